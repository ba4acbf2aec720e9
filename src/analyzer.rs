//! The library's way in.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::document::Report;
use crate::error::Error;
use crate::pipeline::{Engine, Request};
use crate::privacy::Masked;
use crate::rule::Selection;
use crate::source::Input;

/// The rules, loaded once for any number of inputs. It gives the report that `fleetdiag analyze` does.
///
/// Damage to a file is a problem in the report, and input of which nothing was understood gives a report with that
/// verdict. Neither is an error.
pub struct Analyzer {
    engine: Engine,
    capture_time: Option<i64>,
}

impl Analyzer {
    /// Loads the built-in rules, and then those in each of these folders.
    ///
    /// # Errors
    ///
    /// If a folder cannot be read, or a file in it is wrong.
    pub fn new(rule_folders: &[&Path]) -> Result<Self, Error> {
        let folders: Vec<_> = rule_folders.iter().map(|folder| folder.to_path_buf()).collect();
        Ok(Self {
            engine: Engine::load(&folders, Selection::default())?,
            capture_time: None,
        })
    }

    /// Sets the capture time of input that does not state one, as `--now` does.
    pub fn set_capture_time(&mut self, time: Option<SystemTime>) {
        self.capture_time = time
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok())
            .map(|since| since.as_millis() as i64);
    }

    /// Analyzes folders, files and archives. `-` is standard input, and `NAME=PATH` names a path's cluster.
    ///
    /// # Errors
    ///
    /// If a path cannot be opened.
    pub fn analyze(&self, paths: &[&Path]) -> Result<Report, Error> {
        self.run(paths.iter().map(|path| Input::from_argument(path)).collect())
    }

    /// Analyzes files that are in memory, each with its path, as if they stood in one folder.
    ///
    /// # Errors
    ///
    /// If the report cannot be masked.
    pub fn analyze_files(&self, files: &[(&str, &[u8])]) -> Result<Report, Error> {
        self.run(vec![Input::from_memory(files.iter().copied())])
    }

    fn run(&self, inputs: Vec<Input>) -> Result<Report, Error> {
        self.engine
            .analyze(&Request {
                inputs,
                now: self.capture_time,
                ..Request::default()
            })
            .map(Masked::into_inner)
    }
}
