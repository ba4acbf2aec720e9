//! Finds the roots of the dumps among the files, and names their layouts.

use std::collections::BTreeMap;

use memchr::memmem::Finder;

use super::place::STAMP_FILE;
use crate::catalog::Layout;
use crate::model::File;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Root {
    /// The position of the input on the command line.
    pub input: usize,
    /// With a slash at each end.
    pub folder: String,
}

/// `None` for the root of a bundle's capture, which has lost its layout.
pub struct Roots<'c>(pub BTreeMap<Root, Option<&'c Layout>>);

impl<'c> Roots<'c> {
    /// Each file comes with its path as [`rooted`] gives it.
    pub fn find<'f>(files: impl Iterator<Item = (&'f File, &'f str)>, layouts: &'c [Layout]) -> Self {
        let markers: Vec<_> = layouts
            .iter()
            .flat_map(|layout| layout.roots.iter().map(move |piece| (Finder::new(piece), layout)))
            .collect();
        let stamped = layouts.iter().find(|layout| layout.stamped);
        let mut marked = BTreeMap::new();
        for (file, path) in files {
            // A guest's or a snapshot's marker comes after that of the dump around it.
            let found = markers
                .iter()
                .filter_map(|(piece, layout)| Some((piece.find(path.as_bytes())?, *layout)));
            if let Some((end, layout)) = found.min_by_key(|(end, _)| *end) {
                let folder = &path[..path.ceil_char_boundary(end + 1)];
                let own = refining(layouts, Some(layout)).find(|own| cluster_in(folder, own).is_some());
                marked.insert(
                    Root {
                        input: file.input,
                        folder: folder.to_owned(),
                    },
                    own.unwrap_or(layout),
                );
            } else if let Some(layout) = stamped.filter(|_| file.name() == STAMP_FILE && !file.is_argument) {
                let folder = path[..path.len() - STAMP_FILE.len()].to_owned();
                marked
                    .entry(Root {
                        input: file.input,
                        folder,
                    })
                    .or_insert(layout);
            }
        }
        // The folders of several images, and those of a plug-in, are parts of the dump around them.
        let mut roots = Self(BTreeMap::new());
        for (root, layout) in marked {
            if layout.snapshot || layout.folder_prefix.is_some() || roots.innermost(root.input, &root.folder).is_none()
            {
                roots.0.insert(root, Some(layout));
            }
        }
        roots
    }

    pub fn layout_of(&self, root: &Root) -> Option<&'c Layout> {
        self.0.get(root).copied().flatten()
    }

    pub fn innermost(&self, input: usize, path: &str) -> Option<&Root> {
        let mut wanted = Root {
            input,
            folder: path.to_owned(),
        };
        memchr::memrchr_iter(b'/', path.as_bytes()).find_map(|end| {
            wanted.folder.truncate(end + 1);
            self.0.get_key_value(&wanted).map(|(root, _)| root)
        })
    }
}

pub fn rooted(file: &File) -> String {
    ["/", &file.inner].concat()
}

/// The cluster that the name of a root gives.
pub fn cluster_in<'f>(folder: &'f str, layout: &Layout) -> Option<&'f str> {
    folder
        .rsplit('/')
        .nth(1)?
        .strip_prefix(layout.folder_prefix.as_deref()?)
}

/// The layout that says more exactly what these files are. `general` is `None` for loose files.
pub fn refined<'c>(layouts: &'c [Layout], general: Option<&Layout>, paths: &[&str]) -> Option<&'c Layout> {
    let is_there = |piece: &String| {
        let piece = Finder::new(piece);
        paths.iter().any(|path| piece.find(path.as_bytes()).is_some())
    };
    refining(layouts, general).find(|layout| layout.has.iter().any(is_there))
}

fn refining<'c>(layouts: &'c [Layout], general: Option<&Layout>) -> impl Iterator<Item = &'c Layout> {
    layouts
        .iter()
        .filter(move |layout| layout.within.as_ref() == general.map(|general| &general.name))
}
