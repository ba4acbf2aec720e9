//! Standard output and standard error. They take only what has been masked.

use std::io::{ErrorKind, Write};

use super::Status;
use crate::document::Severity;
use crate::error::Error;
use crate::privacy::{Masked, Masker};
use crate::report::terminal::{colour, paint};

/// Colour reaches only a terminal. A reader that has had enough, such as `head`, is no error.
pub fn print(text: &Masked<String>) -> Result<Status, Error> {
    print_part(text).map(|_| Status::Passed)
}

/// Returns whether anyone is still reading.
pub fn print_part(text: &Masked<String>) -> Result<bool, Error> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::io("standard output", error)),
        written => Ok(written.is_ok()),
    }
}

pub fn complain(message: impl std::fmt::Display) {
    say(Severity::Error, &message.to_string());
}

pub fn say(severity: Severity, message: &str) {
    _ = writeln!(
        anstream::stderr(),
        "{}: {}",
        paint(colour(severity), severity),
        *Masker::default().text(message)
    );
}
