//! The output of `jq` or a JSONPath, where the command line says which fields they are.

use std::sync::Arc;

use super::block::{Block, Offer, Parsed};
use super::surroundings::Surroundings;
use super::tree::parse_values;
use crate::ingest::segment::projection::Projection;
use crate::ingest::text::line::Line;
use crate::model::{Excerpt, ExcerptBuilder, FieldPath, Node, PathPart, Shape, Value};

pub struct Projected {
    projection: Projection,
    text: ExcerptBuilder,
}

impl Projected {
    pub fn open(at: Surroundings<'_>) -> Option<Box<dyn Block>> {
        let command = at.command.filter(|command| !command.kinds.is_empty())?;
        let projection = command
            .projection
            .clone()
            .filter(|projection| !matches!(projection, Projection::Other))?;
        Some(Box::new(Self {
            projection,
            text: ExcerptBuilder::default(),
        }))
    }

    fn is_structured(&self) -> bool {
        let text = self.text.text().trim_start();
        text.starts_with(['{', '[', '"']) || text.starts_with("- ") || text.starts_with("null\n")
    }
}

impl Block for Projected {
    fn offer(&mut self, line: Line<'_>, at: Surroundings<'_>, _: &mut Vec<Parsed>) -> Offer {
        let (content, so_far) = (line.content(), self.text.text());
        let belongs = if so_far.is_empty() {
            !content.starts_with("error: ") && !content.starts_with("Error from server") && !content.starts_with("jq: ")
        } else if self.is_structured() {
            content.is_empty()
                || line.indent() > 0
                || content == "null"
                || content.starts_with(['{', '}', '[', ']', '"', '-'])
        } else {
            match &self.projection {
                Projection::FieldOfEachItem(_) => true,
                Projection::Fields(paths) => so_far.lines().count() < paths.len(),
                Projection::Rows(..) => content.contains('\t') || content.contains("  "),
                Projection::Field(_) | Projection::Other => false,
            }
        };
        if !belongs || so_far.len() > at.limits.object_bytes() {
            return Offer::Ends(0);
        }
        if !(so_far.is_empty() && content.is_empty()) {
            self.text.push(line.number, line.text);
        }
        Offer::Taken
    }

    fn close(mut self: Box<Self>, _: bool, at: Surroundings<'_>, out: &mut Vec<Parsed>) {
        if self.text.text().is_empty() {
            return;
        }
        let is_structured = self.is_structured();
        let excerpt = self.text.finish(at.file);
        let (values, flaw) = if is_structured {
            parse_values(&excerpt, at.deepest())
        } else {
            (lines(&excerpt), None)
        };
        out.extend(flaw.map(Parsed::Flaw));
        out.push(Parsed::Projected(objects(&self.projection, values, &excerpt)));
    }
}

/// Puts the values back where they were taken from.
fn objects(projection: &Projection, values: Vec<Node>, excerpt: &Arc<Excerpt>) -> Vec<Node> {
    let list = |items| Node {
        value: Value::List(items, Shape::COMPLETE),
        span: excerpt.whole(),
    };
    let holding = |path: &FieldPath, value: Node| {
        let mut object = Node::partial(value.span.clone());
        object.set(path.parts(), value);
        object
    };
    match projection {
        // `jq '.status.conditions[]'` prints the items of one list.
        Projection::Field(path)
            if path.parts().last() == Some(&PathPart::Key("conditions".into()))
                && values.iter().all(|value| !value.entries().is_empty()) =>
        {
            vec![holding(path, list(values))]
        }
        Projection::Field(path) | Projection::FieldOfEachItem(path) => {
            values.into_iter().map(|value| holding(path, value)).collect()
        }
        Projection::Fields(paths) if paths.len() == values.len() => {
            let mut object = Node::partial(excerpt.whole());
            for (path, value) in paths.iter().zip(values) {
                object.set(path.parts(), value);
            }
            vec![object]
        }
        Projection::Rows(path, keys) => vec![holding(
            path,
            list(values.iter().map(|line| item(line, keys)).collect()),
        )],
        Projection::Fields(_) | Projection::Other => Vec::new(),
    }
}

fn lines(excerpt: &Arc<Excerpt>) -> Vec<Node> {
    let lines = excerpt.lines().take(excerpt.text.trim_end().lines().count());
    // `jq -r` prints a missing field so.
    let value = |line: &str| {
        if line.trim() == "null" {
            String::new()
        } else {
            line.trim().to_owned()
        }
    };
    lines
        .map(|(start, line)| Node::scalar(&value(line), excerpt.span(start, start + line.len())))
        .collect()
}

/// Where the tabs were lost, only the last cell can hold spaces.
fn item(line: &Node, keys: &[String]) -> Node {
    let mut item = Node::partial(line.span.clone());
    let mut rest = line.text().unwrap_or_default();
    let separator = if rest.contains('\t') { '\t' } else { ' ' };
    for (position, key) in keys.iter().enumerate() {
        let (cell, after) = rest
            .split_once(separator)
            .filter(|_| position + 1 < keys.len())
            .unwrap_or((rest, ""));
        item.set_at(key, Node::scalar(cell, line.span.clone()));
        rest = after.trim_start_matches(' ');
    }
    item
}
