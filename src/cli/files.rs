//! The files that a command writes. None may take the place of evidence, and none is left half written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use same_file::Handle;
use signal_hook::{flag, low_level};

use crate::error::Error;
use crate::privacy::Masked;
use crate::source::Input;

/// Refuses an output that is one of the inputs or stands in one of their folders, unless it is an earlier report.
pub fn spare_inputs(output: &Path, inputs: &[PathBuf], is_own_report: impl Fn(&Path) -> bool) -> Result<(), Error> {
    let Ok(real) = output.canonicalize() else { return Ok(()) };
    if !real.is_file() {
        return Err(Error::io(output, "is not an ordinary file, so it cannot be replaced"));
    }
    for input in inputs
        .iter()
        .map(|argument| PathBuf::from(Input::from_argument(argument).path))
    {
        let is_input = if input == Path::new("-") {
            Handle::stdin().is_ok_and(|stdin| Handle::from_path(&real).is_ok_and(|file| file == stdin))
        } else if input.is_dir() {
            // A folder can have two paths, through a mount or on a file system that ignores case.
            let is_inside = real.ancestors().skip(1).any(|folder| is_same(folder, &input));
            is_inside && !real.metadata().is_ok_and(|file| file.len() == 0) && !is_own_report(&real)
        } else {
            // Opening a pipe to compare it could block, or take its data.
            input.is_file() && is_same(&real, &input)
        };
        if is_input {
            return Err(Error::io(
                output,
                "is part of the input, and fleetdiag never changes its input",
            ));
        }
    }
    Ok(())
}

fn is_same(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or_else(|_| one == other.canonicalize().unwrap_or_default())
}

/// Replaces a file whole or not at all, so that a full disk or a killed job leaves the old one.
pub fn replace(path: &Path, bytes: &Masked<Vec<u8>>) -> Result<(), Error> {
    // A link stays, and the file that it leads to is replaced.
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    uninterrupted(|| write(&real, bytes)).map_err(|error| {
        // The temporary file's name, which follows the reason, is of no use to anyone.
        let reason = error.to_string();
        Error::io(
            path,
            format!(
                "could not be written: {}",
                reason.split(" at path ").next().unwrap_or_default()
            ),
        )
    })
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old_permissions = path.metadata().ok().map(|old| old.permissions());
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default, and a new report is for others to read.
    #[cfg(unix)]
    if old_permissions.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let mut file = builder.tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = old_permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// Puts off a signal that would end the program until the work is done, and its temporary file is gone.
fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
    static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(|| {
        let caught = Arc::default();
        #[cfg(unix)]
        let others = [signal_hook::consts::SIGHUP, signal_hook::consts::SIGXFSZ];
        #[cfg(not(unix))]
        let others = [];
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&others) {
            _ = flag::register_conditional_default(signal, Arc::clone(&IS_IDLE));
            _ = flag::register_usize(signal, Arc::clone(&caught), signal as usize);
        }
        caught
    });
    IS_IDLE.store(false, Ordering::SeqCst);
    LazyLock::force(&CAUGHT);
    let outcome = work();
    IS_IDLE.store(true, Ordering::SeqCst);
    if let signal @ 1.. = CAUGHT.load(Ordering::SeqCst) {
        _ = low_level::emulate_default_handler(signal as i32);
    }
    outcome
}
