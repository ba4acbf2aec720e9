//! Gathers the text of an object in YAML or JSON. A List is split into its items as it streams by, so that damage
//! stays in one item, memory stays small, and Secrets are never parsed.

use super::block::{ListEnd, Parsed};
use super::surroundings::Surroundings;
use super::tree;
use crate::catalog::is_never_read;
use crate::ingest::text::lines::count_lines;
use crate::model::{ExcerptBuilder, Flaw, Node, Span};

pub const LIST_IS_CUT: &str = "the List is cut off here; the objects before the cut were read";
/// A run is looked at again after each line in it that is not plain, so it must not be long.
const LONGEST_RUN: usize = 4096;

/// What the top of an object says it is, found without parsing it.
#[derive(Default)]
pub struct Heading<'t> {
    pub kind: Option<&'t str>,
    pub api_version: Option<&'t str>,
}

pub type FindHeading = fn(&str) -> Heading<'_>;

/// The text of one object as it is gathered.
#[derive(Default)]
pub struct Draft {
    pub text: ExcerptBuilder,
    /// The offsets at which something was cut out of it.
    holes: Vec<u32>,
    is_too_large: bool,
}

/// What became of a draft.
#[derive(Default)]
pub struct Finished {
    pub tree: Option<Node>,
    /// What stands for an object that was not parsed.
    set_aside: Option<Parsed>,
    pub flaw: Option<Flaw>,
    has_holes: bool,
}

impl Draft {
    pub fn push(&mut self, number: u32, line: &str, at: Surroundings<'_>) {
        self.is_too_large |= self.text.text().len() + line.len() > at.limits.object_bytes();
        if !self.is_too_large {
            self.text.push(number, line);
        }
    }

    /// The start of `text` that a run of lines may take.
    pub fn room_for_run<'t>(&self, text: &'t str, at: Surroundings<'_>) -> &'t str {
        let room = at.limits.object_bytes().saturating_sub(self.text.text().len());
        &text[..text.floor_char_boundary(room.min(LONGEST_RUN))]
    }

    /// Takes whole lines, and returns how many lines and bytes they are.
    pub fn push_run(&mut self, first_number: u32, run: &str) -> (u32, usize) {
        let lines = count_lines(run.as_bytes());
        if let Some(text) = run.strip_suffix('\n') {
            self.text
                .push_lines(first_number..=first_number.saturating_add(lines - 1), text);
        }
        (lines, run.len())
    }

    pub fn cut_here(&mut self) {
        self.holes.push(self.text.text().len() as u32);
    }

    pub fn is_empty(&self) -> bool {
        !self.is_too_large && self.text.text().trim_start().is_empty()
    }

    /// Parses the object unless it is of a kind that is never read, and leaves the draft empty.
    pub fn finish(&mut self, find_heading: FindHeading, at: Surroundings<'_>) -> Finished {
        let holes = std::mem::take(&mut self.holes);
        let is_too_large = std::mem::take(&mut self.is_too_large);
        let first_number = self.text.first_number();
        let excerpt = self.text.finish(at.file);
        let heading = find_heading(&excerpt.text);
        let mut finished = Finished {
            has_holes: !holes.is_empty(),
            ..Finished::default()
        };
        match heading.kind {
            Some(kind @ "CustomResourceDefinition") if !is_catalogued(kind, at) => {
                finished.set_aside = Some(Parsed::Definition(excerpt.clone()))
            }
            Some(kind) if is_never_read(kind) && !is_catalogued(kind, at) => {
                finished.set_aside = Some(Parsed::Unread(kind.into(), excerpt.clone()))
            }
            _ if is_too_large => {
                let message = format!(
                    "an object of over {} MiB was skipped (--max-object)",
                    at.limits.max_object
                );
                finished.flaw = Some(Flaw::new(first_number, message));
            }
            kind => {
                let deferred = kind.map_or(&[][..], |kind| at.catalog.inputs.deferred_in(kind));
                let (tree, flaw) = tree::parse(&excerpt, deferred, at.deepest());
                finished.tree = tree;
                finished.flaw = flaw.filter(|_| is_meant_as_object(&heading, at));
            }
        }
        if let Some(tree) = &mut finished.tree {
            for &hole in &holes {
                tree.open_at(hole);
            }
            _ = excerpt.holes.set(holes);
        }
        finished
    }
}

fn is_catalogued(kind: &str, at: Surroundings<'_>) -> bool {
    at.catalog.kinds.iter().any(|known| known.name == kind)
}

/// The damage of a text that only looks like YAML or JSON is nobody's concern.
fn is_meant_as_object(heading: &Heading<'_>, at: Surroundings<'_>) -> bool {
    let name = at.file.name();
    heading.kind.is_some()
        || heading.api_version.is_some()
        || at.command.is_some()
        || name.contains(".json")
        || name.ends_with("ml")
}

impl Finished {
    /// Passes on all but the tree, which it returns.
    pub fn into_tree(self, out: &mut Vec<Parsed>) -> Option<Node> {
        out.extend(self.set_aside);
        out.extend(self.flaw.map(Parsed::Flaw));
        self.tree
    }
}

/// The items of a List that is being read.
#[derive(Default)]
pub struct Items {
    pub is_damaged: bool,
}

impl Items {
    pub fn add(&mut self, item: Finished, out: &mut Vec<Parsed>) {
        self.is_damaged |= item.has_holes || item.flaw.is_some();
        if let Some(tree) = item.into_tree(out) {
            out.push(Parsed::Item(tree::only_item(tree)));
        }
    }

    /// `wrapper` is the List without its items.
    pub fn end(self, wrapper: Option<&Node>, form: &'static str, last_line: Span, at: Surroundings<'_>) -> Parsed {
        let text = |path| wrapper?.at(path).text();
        let item_kind = text("kind")
            .and_then(|kind| kind.strip_suffix("List"))
            .filter(|kind| !kind.is_empty())
            .and_then(|kind| {
                at.catalog.kind_of_object(kind, text("apiVersion")).or_else(|| {
                    at.catalog
                        .stranger(kind, text("apiVersion"))
                        .filter(|_| kind != "Event")
                })
            });
        let is_paged = text("metadata.continue").is_some_and(|token| !token.is_empty());
        let is_whole = !self.is_damaged && !is_paged && text("kind").is_some();
        Parsed::ListEnd(ListEnd {
            form,
            item_kind,
            is_whole,
            last_line,
        })
    }
}
