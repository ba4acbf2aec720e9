//! Turns a row into a partial object whose fields are the ones that its columns show.

use std::sync::Arc;

use super::cells::Cut;
use super::grid::{Grid, Slot};
use crate::catalog::{Cell, Column};
use crate::ingest::parse::block::Parsed;
use crate::ingest::parse::surroundings::Surroundings;
use crate::model::{Excerpt, Flaw, Name, Node, PathPart, Shape, Span, Style, Value};

pub fn parse(row: &Arc<Excerpt>, cut: &Cut, grid: &Grid, at: Surroundings<'_>, out: &mut Vec<Parsed>) {
    let mut object = Node::partial(row.whole());
    let (mut name, mut namespace) = ("", None);
    let mut fields = Vec::new();
    for (slot, range) in grid.slots.iter().zip(&cut.cells) {
        let Some(range) = range else { continue };
        let (text, span) = (&row.text[range.clone()], row.span(range.start, range.end));
        match slot {
            Slot::Namespace => namespace = Some(text),
            Slot::Name => name = text.rsplit('/').next().unwrap_or_default(),
            Slot::Labels => object.set_at("metadata.labels", labels(text, &span)),
            Slot::Columns(choices) => fields.extend(grid.choose(choices, text).map(|column| (column, text, span))),
            Slot::Other => {}
        }
    }
    // A column that selects an item by its value needs the column that gives that value to go first.
    fields.sort_by_key(|(column, ..)| selects_by_value(&grid.columns.columns[*column]));
    for (column, text, span) in fields {
        set_cell(&mut object, &grid.columns.columns[column], text, span);
    }
    if !cut.ambiguous.is_empty() {
        let headers: Vec<&str> = cut.ambiguous.iter().map(|&slot| grid.header_of(slot)).collect();
        let headers = headers.join(", ");
        let message = format!(
            "this row lost its spacing and has empty cells, so {headers} cannot be told apart and were not read"
        );
        out.push(Parsed::Flaw(Flaw::new(row.number_at(0), message)));
    }
    object.set_at("metadata.name", Node::scalar(name, row.whole()));
    out.push(Parsed::Row(
        at.target(grid.kind, namespace, Name::Given(name.into())),
        object,
    ));
}

/// As `history[state=Completed].version` does. A blank cell then says that there is no such item.
fn selects_by_value(column: &Column) -> bool {
    column
        .path
        .iter()
        .flat_map(|path| path.parts())
        .any(|part| matches!(part, PathPart::Where(key, _) if key != "type"))
}

fn set_cell(object: &mut Node, column: &Column, text: &str, span: Span) {
    if matches!(text, "<unknown>" | "<invalid>") {
        return;
    }
    let text = if text == "<none>" { "" } else { text };
    if let Some(path) = column
        .path
        .as_ref()
        .filter(|_| !text.is_empty() || !selects_by_value(column))
    {
        let mut node = Node::scalar(text, span.clone());
        if let (Cell::Age, Value::Scalar(_, style)) = (&column.like, &mut node.value) {
            *style = Style::Age;
        }
        object.set(path.parts(), node);
    }
    for (pattern, assignments) in &column.cells {
        if let Some(groups) = pattern.named(text) {
            assignments.apply(object, &span, |name| {
                groups.iter().find(|(known, _)| *known == name).map(|(_, value)| *value)
            });
        }
    }
}

fn labels(text: &str, span: &Span) -> Node {
    let label = |pair: &str| {
        pair.split_once('=').map(|(key, value)| {
            (
                key.into(),
                Node {
                    value: Value::Scalar(value.into(), Style::Quoted),
                    span: span.clone(),
                },
            )
        })
    };
    Node {
        value: Value::Map(text.split(',').filter_map(label).collect(), Shape::COMPLETE),
        span: span.clone(),
    }
}
