//! How the stages refer to kinds.

/// A position in the catalogue's list of kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KindId(pub usize);

/// The kinds that a rule, a relation or a field is for.
#[derive(Clone, Debug)]
pub enum KindSet {
    /// `*`, which takes in the kinds that are first seen in the input.
    Every,
    /// In the order that their author prefers them.
    Only(Vec<KindId>),
}

impl KindSet {
    pub fn contains(&self, kind: KindId) -> bool {
        match self {
            Self::Every => true,
            Self::Only(kinds) => kinds.contains(&kind),
        }
    }
}

/// Who defined something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Author {
    BuiltIn,
    User,
    /// Nobody did: it was first seen in the input.
    #[default]
    Input,
}
