//! The library's way in.

use std::path::{Path, PathBuf};

use crate::document::Report;
use crate::error::Error;
use crate::pipeline::{Engine, Request};
use crate::rule::Selection;
use crate::source::Input;

/// A diagnosis that is ready to run: what `fleetdiag analyze` does.
#[derive(Clone, Debug)]
#[must_use]
pub struct Analysis {
    request: Request,
    rules: Vec<PathBuf>,
}

impl Analysis {
    /// Each path is a folder, a file, an archive, `-` for standard input, or `NAME=PATH` to name its cluster.
    pub fn new(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let inputs = paths.into_iter().map(|path| Input::from_argument(path.as_ref())).collect();
        Self { request: Request { inputs, ..Request::default() }, rules: Vec::new() }
    }

    /// Adds a folder of rules, kinds and events to the built-in ones.
    pub fn rules(mut self, folder: impl Into<PathBuf>) -> Self {
        self.rules.push(folder.into());
        self
    }

    /// Gives the capture time of input that does not state one.
    pub fn now(mut self, time: std::time::SystemTime) -> Self {
        self.request.now = time.duration_since(std::time::UNIX_EPOCH).ok().map(|since| since.as_millis() as i64);
        self
    }

    /// Reads the input and runs the rules.
    ///
    /// # Errors
    ///
    /// If a path cannot be opened or a rule is wrong. Damage to a file is a problem in the report, and input of which
    /// nothing was understood gives a report with that verdict.
    pub fn run(&self) -> Result<Report, Error> {
        Engine::load(&self.rules, Selection::default())?.analyze(&self.request)
    }
}
