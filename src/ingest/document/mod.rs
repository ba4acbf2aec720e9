//! YAML and JSON. A List is split into its items as it streams by, so that damage stays in one item, memory stays
//! small, and items of kinds that nothing uses are never parsed.

mod block;
mod flow;
mod json;
#[cfg(test)]
mod tests;
mod tree;
mod yaml;

use std::sync::Arc;

pub use json::{Json, tokens as json_tokens};
pub use yaml::Yaml;

use super::lines::count_lines;
use super::reading::Reader;
use super::{alarms, objects};
use crate::model::{Excerpt, ExcerptBuilder, KindId, Node, Span, Syntax, Value, Wrapping};

/// A run is looked at again after each line in it that is not plain, so it must not be long.
const LONGEST_RUN: usize = 4096;

/// What the top of an object says it is, found without parsing it.
#[derive(Default)]
struct Header<'t> {
    kind: Option<&'t str>,
    api_version: Option<&'t str>,
}

/// The text of one object as it is gathered.
#[derive(Default)]
struct Draft {
    text: ExcerptBuilder,
    /// The offsets at which something was cut out of it.
    holes: Vec<u32>,
    is_too_large: bool,
}

impl Draft {
    fn push(&mut self, number: u32, line: &str, reader: &Reader<'_>) {
        self.is_too_large |= self.text.text().len() + line.len() > reader.setup.limits.object_bytes();
        if !self.is_too_large {
            self.text.push(number, line);
        }
    }

    /// The start of `text` that a run of lines may take.
    fn room_for_run<'t>(&self, text: &'t str, reader: &Reader<'_>) -> &'t str {
        let room = reader.setup.limits.object_bytes().saturating_sub(self.text.text().len());
        &text[..text.floor_char_boundary(room.min(LONGEST_RUN))]
    }

    /// Takes whole lines, and returns how many lines and bytes they are.
    fn push_run(&mut self, first_number: u32, run: &str) -> (u32, usize) {
        let lines = count_lines(run.as_bytes());
        if let Some(text) = run.strip_suffix('\n') {
            self.text.push_lines(first_number..=first_number.saturating_add(lines - 1), text);
        }
        (lines, run.len())
    }

    fn cut_here(&mut self) {
        self.holes.push(self.text.text().len() as u32);
    }

    fn is_empty(&self) -> bool {
        !self.is_too_large && self.text.text().trim_start().is_empty()
    }

    /// Parses the object if anything uses its kind, and leaves the draft empty.
    fn take(&mut self, header: fn(&str) -> Header<'_>, reader: &mut Reader<'_>) -> Option<Node> {
        let (holes, is_too_large) = (std::mem::take(&mut self.holes), std::mem::take(&mut self.is_too_large));
        let Header { kind, api_version } = header(self.text.text());
        let is_used = |kind: &str| {
            ["Event", "ProwJob"].contains(&kind)
                || kind.ends_with("List")
                || reader.catalog.kinds.iter().any(|known| known.name == kind)
        };
        let is_quiet = kind.is_none()
            && api_version.is_none()
            && reader.command.is_none()
            && !reader.out.file.name().contains(".json")
            && !reader.out.file.name().ends_with("ml");
        let mut object = None;
        match kind {
            Some("CustomResourceDefinition") => reader.out.definitions.push(self.text.finish(&reader.out.file)),
            Some(kind) if !is_used(kind) => {
                let kind = kind.to_owned();
                reader.skip(&kind);
                alarms::in_object(Some(&kind), &self.text.finish(&reader.out.file), reader);
            }
            _ if is_too_large => {
                let most = reader.setup.limits.max_object;
                reader.problem(
                    self.text.first_number(),
                    format!("an object of over {most} MiB was skipped (--max-object)"),
                );
            }
            _ => {
                let deferred = kind.map_or(&[][..], |kind| reader.catalog.inputs.deferred_in(kind));
                object = parse(&self.text.finish(&reader.out.file), deferred, is_quiet, reader);
            }
        }
        self.text.clear();
        if let Some(object) = &mut object {
            holes.iter().for_each(|&hole| object.open_at(hole));
            _ = object.span.excerpt.holes.set(holes);
        }
        object
    }
}

/// `is_quiet` for text that only looks like a document, whose damage is nobody's concern.
fn parse(excerpt: &Arc<Excerpt>, deferred: &[String], is_quiet: bool, reader: &mut Reader<'_>) -> Option<Node> {
    let deepest = reader.setup.limits.max_nesting.into();
    _ = excerpt.syntax.set(Syntax::Document);
    if let Some(node) = flow::parse(excerpt, deepest).or_else(|| block::parse(excerpt, deferred, deepest)) {
        return Some(node);
    }
    let (node, damage) = tree::parse(excerpt, 0..excerpt.text.len(), deepest);
    if let Some((line, message)) = damage.filter(|_| !is_quiet) {
        reader.problem(line, message);
    }
    node
}

/// Parses a whole object that was set aside.
pub fn parse_object(excerpt: &Arc<Excerpt>, deepest: usize) -> Option<Node> {
    let quick = flow::parse(excerpt, deepest).or_else(|| block::parse(excerpt, &[], deepest));
    quick.or_else(|| tree::parse(excerpt, 0..excerpt.text.len(), deepest).0).map(only_item)
}

/// Parses the values that `jq` prints one after another.
pub fn parse_values(excerpt: &Arc<Excerpt>, reader: &mut Reader<'_>) -> Vec<Node> {
    let mut stream = serde_json::Deserializer::from_str(&excerpt.text).into_iter::<serde::de::IgnoredAny>();
    _ = excerpt.syntax.set(Syntax::Document);
    let mut values = Vec::new();
    let mut start = 0;
    while let Some(Ok(_)) = stream.next() {
        values.extend(tree::parse(excerpt, start..stream.byte_offset(), reader.setup.limits.max_nesting.into()).0);
        start = stream.byte_offset();
    }
    if values.is_empty() { parse(excerpt, &[], false, reader).into_iter().collect() } else { values }
}

/// An item that was cut out of a YAML List keeps its dash, and so parses as a list of one.
fn only_item(node: Node) -> Node {
    match node.value {
        Value::List(mut items, _) if items.len() == 1 => items.remove(0),
        _ => node,
    }
}

/// The items of a List that is being read.
struct Items {
    first_observation: usize,
    /// Items that name no kind wait for the List's, which comes after them.
    waiting: Vec<Node>,
    is_damaged: bool,
}

impl Items {
    fn new(reader: &mut Reader<'_>) -> Self {
        reader.enter(Wrapping::List);
        Self { first_observation: reader.out.observations.len(), waiting: Vec::new(), is_damaged: false }
    }

    fn add(&mut self, draft: &mut Draft, header: fn(&str) -> Header<'_>, reader: &mut Reader<'_>) {
        let problems = reader.out.problems.len();
        self.is_damaged |= !draft.holes.is_empty();
        match draft.take(header, reader).map(only_item) {
            Some(item) if item.field("kind").text().is_none() => self.waiting.push(item),
            Some(item) => objects::read(item, None, reader),
            None => {}
        }
        self.is_damaged |= reader.out.problems.len() > problems;
    }

    /// `wrapper` is the List without its items.
    fn finish(self, wrapper: Option<&Node>, end: &Span, reader: &mut Reader<'_>) {
        let field = |name| wrapper.and_then(|wrapper| wrapper.field(name).text());
        let item_kind = field("kind")
            .and_then(|kind| reader.catalog.kind_of_object(kind.strip_suffix("List")?, field("apiVersion")));
        for item in self.waiting {
            objects::read(item, item_kind, reader);
        }
        let is_paged = wrapper
            .is_some_and(|wrapper| wrapper.at("metadata.continue").text().is_some_and(|token| !token.is_empty()));
        if self.is_damaged || is_paged || field("kind").is_none() {
            return;
        }
        let mut kinds: Vec<KindId> = reader.out.observations[self.first_observation..]
            .iter()
            .map(|item| item.target.kind)
            .chain(item_kind)
            .collect();
        kinds.sort();
        kinds.dedup();
        if let ([], [only]) = (&kinds[..], reader.expected_kinds()) {
            kinds.push(*only);
        }
        reader.list(&kinds, self.first_observation, end);
    }
}
