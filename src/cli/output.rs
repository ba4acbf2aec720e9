//! Standard output and standard error.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::Status;
use crate::diagnosis::secrets;
use crate::document::Severity;
use crate::error::Error;
use crate::report::terminal::{colour, paint};
use crate::source::Input;

/// Colour reaches only a terminal. A reader that has had enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<Status, Error> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::io("standard output", error)),
        _ => Ok(Status::Passed),
    }
}

/// Replaces a file whole or not at all, so that a full disk or a killed job leaves the old one.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let mut builder = tempfile::Builder::new();
        // A temporary file is private by default, and a report is for others to read.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder
            .tempfile_in(path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    // The temporary file's name, which follows the reason, is of no use to anyone.
    write().map_err(|error| {
        Error::io(
            path,
            format!("could not be written: {}", error.to_string().split(" at path ").next().unwrap_or_default()),
        )
    })
}

/// Refuses an output that is one of the inputs.
pub fn spare_inputs(output: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    let real = output.canonicalize().ok();
    if real.is_some()
        && inputs.iter().any(|input| Path::new(&Input::from_argument(input).path).canonicalize().ok() == real)
    {
        return Err(Error::io(output, "is an input, and fleetdiag never changes its input"));
    }
    Ok(())
}

pub fn complain(message: impl std::fmt::Display) {
    say(Severity::Error, &message.to_string());
}

pub fn say(severity: Severity, message: &str) {
    _ = writeln!(anstream::stderr(), "{}: {}", paint(colour(severity), severity), secrets::clean(message));
}
