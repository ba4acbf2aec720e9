//! Keeps out of the output what must not be published.
//!
//! [`fields`] decides which parts of an object are shown at all. Everything that is shown then passes the [`Masker`],
//! whole and before anything is cut. Only the masker makes a [`Masked`], and nothing else can be printed or written.

mod escapes;
pub mod fields;
mod masker;
mod redaction;
mod secrets;
mod words;

pub use masker::Masker;
pub use secrets::Secrets;

pub const MASK: &str = "[redacted]";

/// Something that has passed the masker, or was made from such a thing.
#[derive(Clone)]
pub struct Masked<T>(T);

impl<T> Masked<T> {
    /// Renders, cuts or packs it. `make` must bring in no other text from the input.
    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Masked<U> {
        Masked(make(self.0))
    }

    pub fn as_ref(&self) -> Masked<&T> {
        Masked(&self.0)
    }

    pub fn and<U>(self, other: Masked<U>) -> Masked<(T, U)> {
        Masked((self.0, other.0))
    }

    pub fn into_inner(self) -> T {
        self.0
    }
}

impl Masked<String> {
    /// For the commands that read no input, and print only the rules, a script or the manual.
    pub fn manual(text: String) -> Self {
        Self(text)
    }
}

impl<T, E> Masked<Result<T, E>> {
    pub fn transpose(self) -> Result<Masked<T>, E> {
        self.0.map(Masked)
    }
}

impl<T> std::ops::Deref for Masked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
