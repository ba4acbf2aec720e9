//! Turns paths, archives and standard input into named streams of bytes. It never knows what they mean.

mod archive;
mod folder;
mod limits;
mod meter;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};

pub use limits::Limits;
use rayon::prelude::*;

use crate::error::Error;
use crate::model::{File, Problem};

/// One argument: a body of files that was captured together.
#[derive(Clone, Debug)]
pub struct Input {
    /// As given, and as evidence cites it.
    pub path: String,
    /// The cluster that it was taken from, where the user said so.
    pub scope: Option<String>,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Disk(PathBuf),
    StandardInput,
    /// Paths and contents, as a fixture or a bundle that is being checked holds them.
    Memory(Vec<(String, Vec<u8>)>),
}

impl Input {
    /// Reads `PATH`, `-` or `NAME=PATH`. A path that exists is never split at its `=`.
    pub fn from_argument(argument: &Path) -> Self {
        let text = argument.to_string_lossy();
        let named = text
            .split_once('=')
            .filter(|(name, _)| !name.is_empty() && !name.contains('/') && !argument.exists());
        let path = named.map_or(argument, |(_, path)| Path::new(path));
        let content = if path == Path::new("-") {
            Content::StandardInput
        } else {
            Content::Disk(path.to_owned())
        };
        Self {
            path: path.to_string_lossy().into_owned(),
            scope: named.map(|(name, _)| name.to_owned()),
            content,
        }
    }

    /// A pipe cannot.
    pub fn can_be_read_again(&self) -> bool {
        match &self.content {
            Content::Disk(path) => path.metadata().map_or(true, |found| found.is_dir() || found.is_file()),
            Content::StandardInput => false,
            Content::Memory(_) => true,
        }
    }

    /// Its bytes on disk, if it is there.
    pub fn size(&self) -> Option<u64> {
        let Content::Disk(path) = &self.content else {
            return None;
        };
        Some(
            walkdir::WalkDir::new(path)
                .into_iter()
                .flatten()
                .filter_map(|entry| entry.metadata().ok())
                .filter(|file| file.is_file())
                .map(|file| file.len())
                .sum(),
        )
    }

    pub fn from_memory(files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>) -> Self {
        let files = files
            .into_iter()
            .map(|(name, bytes)| (name.into(), bytes.into()))
            .collect();
        Self {
            path: String::new(),
            scope: None,
            content: Content::Memory(files),
        }
    }
}

/// What to do with the files that are found.
pub trait Visitor: Sync {
    type Output: Send;

    /// Whether to open a file at all, judging by its path below the argument.
    fn wants(&self, inner_path: &str) -> bool;
    fn read(&self, file: Arc<File>, bytes: &mut dyn Read) -> Self::Output;
}

/// Every file with what the visitor made of it, or `None` if it was not wanted.
pub type Visited<T> = Vec<(Arc<File>, Option<T>)>;

/// Visits every file of every input, on all cores. The result is in the order of the paths.
pub fn visit<V: Visitor>(
    inputs: &[Input],
    limits: &Limits,
    progress: &AtomicU64,
    visitor: &V,
) -> Result<(Visited<V::Output>, Vec<Problem>), Error> {
    let walk = Walk {
        visitor,
        limits,
        progress,
        visited: Mutex::default(),
        problems: Mutex::default(),
    };
    for (index, input) in inputs.iter().enumerate() {
        match &input.content {
            Content::StandardInput => walk.stream(
                File::argument("-".into(), "stdin".into(), index),
                &mut io::stdin().lock(),
            ),
            Content::Disk(path) if path.is_dir() => walk.folder(path, index),
            Content::Disk(path) => {
                let opened = match std::fs::File::open(path) {
                    Ok(opened) => opened,
                    // A mistyped name stops the run, but one bad file among those of a glob does not.
                    Err(error) if inputs.len() > 1 && path.symlink_metadata().is_ok() => {
                        walk.problem(&input.path, error);
                        continue;
                    }
                    Err(error) => return Err(Error::io(path, error)),
                };
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                walk.opened(File::argument(input.path.clone(), name, index), opened);
            }
            Content::Memory(files) => {
                for (name, bytes) in files {
                    let file = File::new(name.clone(), name.clone(), index);
                    if walk.admit(&file) {
                        walk.stream(file, &mut bytes.as_slice());
                    }
                }
            }
        }
    }
    let mut visited = walk.visited.into_inner().unwrap_or_else(PoisonError::into_inner);
    visited.par_sort_by(|(a, _), (b, _)| (a.order(), &a.path).cmp(&(b.order(), &b.path)));
    Ok((
        visited,
        walk.problems.into_inner().unwrap_or_else(PoisonError::into_inner),
    ))
}

struct Walk<'a, V: Visitor> {
    visitor: &'a V,
    limits: &'a Limits,
    progress: &'a AtomicU64,
    visited: Mutex<Visited<V::Output>>,
    problems: Mutex<Vec<Problem>>,
}

impl<V: Visitor> Walk<'_, V> {
    /// A file that is not wanted is still listed, because its path says what kind of dump this is.
    fn admit(&self, file: &Arc<File>) -> bool {
        let is_wanted = self.visitor.wants(&file.inner);
        if !is_wanted {
            self.record(Arc::clone(file), None);
        }
        is_wanted
    }

    fn read(&self, file: Arc<File>, bytes: &mut dyn Read) {
        let output = self.visitor.read(Arc::clone(&file), bytes);
        self.record(file, Some(output));
    }

    fn record(&self, file: Arc<File>, output: Option<V::Output>) {
        self.visited
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push((file, output));
    }

    fn problem(&self, path: &str, message: impl ToString) {
        let problem = Problem {
            file: path.to_owned(),
            line: None,
            message: message.to_string(),
        };
        self.problems
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(problem);
    }
}
