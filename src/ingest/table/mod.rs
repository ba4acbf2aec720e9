//! `oc get` tables. Each row becomes a partial object whose fields are the ones that its columns show.

mod cells;
mod header;

use std::sync::Arc;

use cells::Cut;
use header::{Header, Layout, Slot};

use super::command::{Command, is_name};
use super::reading::Reader;
use super::transcript::{Block, Offer};
use super::unwrap::{Line, is_elision};
use crate::catalog::{Cell, Column};
use crate::model::{Excerpt, ExcerptBuilder, Form, Name, Node, Segment, Shape, Span, Style, Text, Value, Wrapping};

const MOST_STRAY_LINES: usize = 50;

/// A table of a kind that the catalogue does not have. A CRD elsewhere in the input may yet explain it.
pub struct UnknownTable {
    pub word: Text,
    pub command: Option<Command>,
    pub lines: Vec<(u32, String)>,
}

pub struct Table {
    /// `None` when `grep` or `--no-headers` took it away.
    header: Option<(u32, Header)>,
    /// Settled by the first row, whose name may give the kind.
    layout: Option<Layout>,
    unknown: Option<UnknownTable>,
    first_observation: usize,
    /// It is read only when the next row begins, because older clients print a message with its newlines.
    pending: Option<(ExcerptBuilder, Cut)>,
    /// Lines that are the rest of that message, if another row follows them.
    strays: Vec<(u32, String)>,
    has_holes: bool,
    follows_blank_line: bool,
}

impl Table {
    pub fn open(line: Line<'_>, reader: &Reader<'_>) -> Option<Box<dyn Block>> {
        let header = Header::parse(line.content()).map(|header| (line.number, header));
        let opens = header.is_some() || Layout::without_header(line.content(), reader).is_some();
        let first_observation = reader.out.observations.len();
        opens.then(|| {
            Box::new(Self {
                header,
                layout: None,
                unknown: None,
                first_observation,
                pending: None,
                strays: Vec::new(),
                has_holes: false,
                follows_blank_line: false,
            }) as _
        })
    }

    fn stray(&mut self, line: Line<'_>) -> Offer {
        let ends_in_message = self.pending.as_ref().is_some_and(
            |(row, cut)| matches!(cut.cells.last(), Some(Some(cell)) if row.text()[cell.clone()].contains(' ')),
        );
        if !ends_in_message || self.follows_blank_line || self.strays.len() == MOST_STRAY_LINES {
            return Offer::Ends(0);
        }
        self.strays.push((line.number, line.content().to_owned()));
        Offer::Stray
    }

    fn settle_layout(&mut self, row: &str, reader: &Reader<'_>) {
        let Some((number, header)) = &self.header else {
            self.layout = Layout::without_header(row, reader);
            return;
        };
        let prefix = row
            .split_whitespace()
            .take(2)
            .find_map(|word| Some(word.split_once('/')?.0))
            .filter(|word| word.starts_with(char::is_lowercase));
        self.layout = header.layout(prefix, reader);
        if self.layout.is_none() {
            let typed = reader.command.as_ref().map_or(&reader.place.word, |command| &command.word);
            let word = prefix.or(typed.as_deref()).unwrap_or_default().into();
            self.unknown = Some(UnknownTable {
                word,
                command: reader.command.clone(),
                lines: vec![(*number, header.text.clone())],
            });
        }
    }
}

impl Block for Table {
    fn offer(&mut self, line: Line<'_>, reader: &mut Reader<'_>) -> Offer {
        let row = line.content();
        let is_header = self.header.as_ref().is_some_and(|(_, header)| header.text == row)
            && self.layout.is_none()
            && self.unknown.is_none();
        if row.is_empty() || is_header || is_elision(row) {
            self.has_holes |= is_elision(row);
            self.follows_blank_line = row.is_empty();
            return Offer::Taken;
        }
        if !row.starts_with(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit())
            || (!self.strays.is_empty() && !row.contains("   "))
        {
            return self.stray(line);
        }
        if self.layout.is_none() && self.unknown.is_none() {
            self.settle_layout(row, reader);
            reader.enter(Wrapping::Table(self.header.as_ref().map(|(_, header)| header.text.clone())));
        }
        let is_apart = std::mem::take(&mut self.follows_blank_line);
        let Some(layout) = &self.layout else {
            return match &mut self.unknown {
                Some(unknown) if row.contains("  ") => {
                    unknown.lines.push((line.number, row.to_owned()));
                    Offer::Taken
                }
                _ => Offer::Ends(0),
            };
        };
        // An operator with no status is a bare name, but so is "thanks".
        let Some(cut) = cells::cut(row, layout).filter(|_| row.contains([' ', '\t']) || !is_apart) else {
            let looks_like_row = row.split_whitespace().next().is_some_and(|word| is_name(word) && word.contains('-'))
                && (!is_apart || row.contains("   "));
            if !looks_like_row {
                self.follows_blank_line = is_apart;
                return self.stray(line);
            }
            self.has_holes = true;
            reader.problem(line.number, "this row does not fit the columns of its table, and was left out");
            return Offer::Taken;
        };
        let mut text = ExcerptBuilder::default();
        text.push(line.number, row);
        if let Some((mut text, mut cut)) = self.pending.replace((text, cut)) {
            for (number, stray) in self.strays.drain(..) {
                text.push(number, &stray);
                cut.cells.last_mut().into_iter().flatten().for_each(|message| message.end = text.text().len() - 1);
            }
            read_row(&text.finish(&reader.out.file), &cut, layout, reader);
        }
        Offer::Taken
    }

    fn close(self: Box<Self>, is_cut: bool, reader: &mut Reader<'_>) {
        reader.out.unknown_tables.extend(self.unknown);
        let (Some(layout), Some((mut text, cut))) = (self.layout, self.pending) else { return };
        let last_row = text.finish(&reader.out.file);
        read_row(&last_row, &cut, &layout, reader);
        reader.table_kind = Some(layout.kind);
        reader.out.forms.insert("tables");
        // With no command above it, a single row was probably asked for by name.
        let rows = reader.out.observations.len() - self.first_observation;
        if !self.has_holes
            && !is_cut
            && (self.header.is_some() || reader.command.is_some())
            && (reader.command.is_some() || rows > 1)
        {
            reader.list(&[layout.kind], self.first_observation, &last_row.whole());
        }
    }
}

fn read_row(row: &Arc<Excerpt>, cut: &Cut, layout: &Layout, reader: &mut Reader<'_>) {
    let mut object = Node::partial(row.whole());
    let (mut name, mut namespace) = ("", None);
    let mut fields = Vec::new();
    for (slot, range) in layout.slots.iter().zip(&cut.cells) {
        let Some(range) = range else { continue };
        let (text, span) = (&row.text[range.clone()], row.span(range.start, range.end));
        match slot {
            Slot::Namespace => namespace = Some(text),
            Slot::Name => name = text.rsplit('/').next().unwrap_or_default(),
            Slot::Labels => object.set_at("metadata.labels", labels(text, &span)),
            Slot::Columns(choices) => fields.extend(layout.choose(choices, text).map(|column| (column, text, span))),
            Slot::Other => {}
        }
    }
    // A column that selects an item by its value needs the column that gives that value to go first.
    fields.sort_by_key(|(column, ..)| selects_by_value(&layout.columns.columns[*column]));
    for (column, text, span) in fields {
        set_cell(&mut object, &layout.columns.columns[column], text, span);
    }
    if !cut.ambiguous.is_empty() {
        let headers: Vec<&str> = cut.ambiguous.iter().map(|&slot| layout.header_of(slot)).collect();
        reader.problem(
            row.number_at(0),
            format!(
                "this row lost its spacing and has empty cells, so {} cannot be told apart and were not read",
                headers.join(", ")
            ),
        );
    }
    object.set_at("metadata.name", Node::scalar(name, row.whole()));
    reader.observe(reader.target(layout.kind, namespace, Name::Given(name.into())), object, Form::Partial);
}

/// As `history[state=Completed].version` does. A blank cell then says that there is no such item.
fn selects_by_value(column: &Column) -> bool {
    column
        .path
        .iter()
        .flat_map(|path| path.segments())
        .any(|segment| matches!(segment, Segment::Where(key, _) if key != "type"))
}

fn set_cell(object: &mut Node, column: &Column, text: &str, span: Span) {
    if matches!(text, "<unknown>" | "<invalid>") {
        return;
    }
    let text = if text == "<none>" { "" } else { text };
    if let Some(path) = column.path.as_ref().filter(|_| !text.is_empty() || !selects_by_value(column)) {
        let mut node = Node::scalar(text, span.clone());
        if let (Cell::Age, Value::Scalar(_, style)) = (&column.like, &mut node.value) {
            *style = Style::Age;
        }
        object.set(path.segments(), node);
    }
    for (pattern, assignments) in &column.cells {
        if let Some(captures) = pattern.named(text) {
            assignments.apply(object, &span, |name| {
                captures.iter().find(|(known, _)| *known == name).map(|(_, value)| *value)
            });
        }
    }
}

fn labels(text: &str, span: &Span) -> Node {
    let label = |pair: &str| {
        pair.split_once('=').map(|(key, value)| {
            (key.into(), Node { value: Value::Scalar(value.into(), Style::Quoted), span: span.clone() })
        })
    };
    Node { value: Value::Map(text.split(',').filter_map(label).collect(), Shape::COMPLETE), span: span.clone() }
}
