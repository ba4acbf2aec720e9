//! Walks a folder on all cores. A hub's dump has more folders than files, so listing them is much of the work.

use std::fs::DirEntry;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use rayon::prelude::*;
use same_file::Handle;

use super::{Visitor, Walk};
use crate::model::File;

struct Root<'p> {
    given: &'p Path,
    real: &'p Path,
    input: usize,
    /// Standard output, if it is a file.
    output: Option<Handle>,
}

fn is_same(output: &Handle, file: &std::fs::File) -> bool {
    file.metadata().is_ok_and(|file| file.len() == 0)
        && file
            .try_clone()
            .and_then(Handle::from_file)
            .is_ok_and(|file| file == *output)
}

impl<V: Visitor> Walk<'_, V> {
    pub(super) fn folder(&self, given: &Path, input: usize) {
        let real = given.canonicalize().unwrap_or_else(|_| given.to_owned());
        let output = Handle::stdout()
            .ok()
            .filter(|output| output.as_file().metadata().is_ok_and(|file| file.is_file()));
        let root = Root {
            given,
            real: &real,
            input,
            output,
        };
        rayon::scope(|tasks| self.list(given, &root, tasks));
    }

    /// Folders are tasks and not calls, so that no depth of them can exhaust the stack.
    fn list<'s>(&'s self, folder: &Path, root: &'s Root<'_>, tasks: &rayon::Scope<'s>) {
        // An entry keeps its folder open, so only what it says is kept.
        let described = |entry: io::Result<DirEntry>| entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)));
        match folder
            .read_dir()
            .and_then(|entries| entries.map(described).collect::<io::Result<Vec<_>>>())
        {
            Err(error) => self.problem(&folder.display().to_string(), error),
            Ok(entries) => entries.into_par_iter().with_max_len(1).for_each(|(path, of_type)| {
                if of_type.is_dir() {
                    tasks.spawn(move |tasks| self.list(&path, root, tasks));
                } else {
                    self.member_of_folder(&path, of_type, root);
                }
            }),
        }
    }

    fn member_of_folder(&self, path: &Path, of_type: std::fs::FileType, root: &Root<'_>) {
        let inner = path
            .strip_prefix(root.given)
            .unwrap_or(path)
            .to_string_lossy()
            .replace(MAIN_SEPARATOR, "/");
        let file = File::new(path.to_string_lossy().into_owned(), inner, root.input);
        if of_type.is_symlink() {
            // What a link leads to inside the folder is read under its own name.
            if !path.canonicalize().is_ok_and(|target| target.starts_with(root.real)) {
                self.problem(
                    &file.path,
                    "a link that leads out of the input, or nowhere, was not followed",
                );
            }
        } else if !of_type.is_file() {
            self.problem(&file.path, "a device, socket or pipe was skipped");
        } else if self.admit(&file) {
            match std::fs::File::open(path) {
                // `fleetdiag analyze . > report.txt` makes its report before the folder is read.
                Ok(opened) if root.output.as_ref().is_some_and(|output| is_same(output, &opened)) => {}
                Ok(opened) => self.opened(file, opened),
                Err(error) => self.problem(&file.path, error),
            }
        }
    }
}
