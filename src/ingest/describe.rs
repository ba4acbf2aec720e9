//! `oc describe` output, whole or as a fragment. It looks like YAML and is not: keys are spaced and title-cased, and
//! list items have no dash, so a new item begins where the sorted keys start over.

use std::cell::OnceCell;
use std::sync::Arc;

use super::reading::Reader;
use super::transcript::{Block, Offer};
use super::unwrap::{Line, indent_of, is_elision};
use super::{log, objects, reindent};
use crate::model::{Excerpt, ExcerptBuilder, Name, Node, Pattern, Shape, Style, Syntax, Text, Value};

const OPENING_KEYS: [&str; 8] = ["Name", "API Version", "Metadata", "Spec", "Status", "Conditions", "Events", "Labels"];
const CONDITION_KEYS: [&str; 5] =
    ["Last Transition Time", "Last Probe Time", "Last Heartbeat Time", "Message", "Reason"];
/// A value with newlines goes on in column zero.
const MOST_STRAY_LINES: usize = 200;

/// A row of a Node's conditions: type, status, two dates, reason and message.
static CONDITION_ROW: Pattern = Pattern::fixed(
    r"^\s*(\w+)\s+(True|False|Unknown)(?:\s+(\w{3}, .{20} [+-]\d{4})\s+(\w{3}, .{20} [+-]\d{4})\s+(\S+)\s*(.*))?$",
);

#[derive(Default)]
pub struct Description {
    text: ExcerptBuilder,
    margin: usize,
    /// Lines that may be the rest of a value, if the description goes on after them.
    strays: Vec<(u32, String)>,
    /// The indentation of the last key, if it had a value.
    last_value_indent: Option<usize>,
    is_whole: bool,
    has_holes: bool,
    has_events: bool,
    has_indentation: bool,
}

/// Splits `Last Transition Time:  2024-…` at the colon that ends its key.
fn split(content: &str) -> Option<(&str, &str)> {
    let colon =
        content.find(": ").or_else(|| content.find(":\t")).or_else(|| content.strip_suffix(':').map(str::len))?;
    Some((&content[..colon], content[colon + 1..].trim()))
}

fn is_title(key: &str) -> bool {
    key.len() < 40
        && key.split(' ').all(|word| {
            word.starts_with(|c: char| c.is_ascii_uppercase())
                && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        })
}

impl Description {
    pub fn open(line: Line<'_>) -> Option<Box<dyn Block>> {
        let (key, value) = split(Some(line.content()).filter(|text| text.starts_with(char::is_uppercase))?)?;
        let opens = match key {
            "Name" | "API Version" => !value.contains(' '),
            "Message" | "Reason" => line.content().contains(":   "),
            _ => CONDITION_KEYS.contains(&key) || (OPENING_KEYS.contains(&key) && value.is_empty()),
        };
        // The keys around a fragment's conditions stand to the left of them.
        let outdent = if CONDITION_KEYS.contains(&key) { 4 } else { 2 * usize::from(key == "Conditions") };
        opens.then(|| {
            Box::new(Self { margin: line.indent().saturating_sub(outdent), is_whole: key == "Name", ..Self::default() })
                as _
        })
    }
}

impl Block for Description {
    fn offer(&mut self, line: Line<'_>, reader: &mut Reader<'_>) -> Offer {
        let content = line.content();
        if content.is_empty() {
            return Offer::Taken;
        }
        if is_elision(content) {
            self.has_holes = true;
            return Offer::Taken;
        }
        let key = split(content).map(|(key, _)| key).filter(|key| is_title(key));
        let is_at_margin = line.indent() <= self.margin;
        let may_be_flattened = self.is_whole && !self.has_indentation;
        let is_flattened = may_be_flattened && key == Some("Name") && self.text.text().contains("\nMetadata:\n");
        let is_first = self.text.text().is_empty();
        if self.text.text().len() > reader.setup.limits.object_bytes()
            || (is_at_margin && !is_first && (self.has_events || (key == Some("Name") && !is_flattened)))
        {
            return Offer::Ends(0);
        }
        let goes_on = match (self.strays.is_empty(), self.last_value_indent) {
            (true, _) => {
                !is_at_margin
                    || key.is_some()
                    || (may_be_flattened && (content.contains("  ") || content.contains(['=', '/'])))
            }
            // After the rest of a message comes the next key of the same condition; after prose, a new fragment.
            (false, Some(indent)) => {
                line.indent() == indent && !is_at_margin && key.is_some_and(|key| !key.starts_with("Last "))
            }
            (false, None) => false,
        };
        if !goes_on {
            self.strays.push((line.number, content.to_owned()));
            let may_go_on = is_at_margin && self.strays.len() < MOST_STRAY_LINES && self.last_value_indent.is_some();
            return if may_go_on { Offer::Stray } else { Offer::Ends(0) };
        }
        for (number, stray) in self.strays.drain(..) {
            self.text.push(number, &format!("\t{stray}"));
        }
        self.text.push(line.number, &line.text[self.margin.min(line.indent())..]);
        self.last_value_indent = split(content).filter(|(_, value)| !value.is_empty()).map(|_| line.indent());
        self.has_indentation |= !is_at_margin;
        self.has_events |= is_at_margin && key == Some("Events");
        Offer::Taken
    }

    fn close(mut self: Box<Self>, is_cut: bool, reader: &mut Reader<'_>) {
        if !self.has_indentation && reindent::is_flattened(self.text.text()) {
            reader.enter(crate::model::Wrapping::Flattened);
            let key_of = |line: &str| split(line).filter(|(key, _)| is_title(key)).map(|(key, _)| field_name(key));
            (self.text, self.has_holes) =
                (reindent::restore(&self.text.finish(&reader.out.file), reader.catalog, key_of), true);
        }
        let excerpt = self.text.finish(&reader.out.file);
        _ = excerpt.syntax.set(Syntax::Description);
        let deepest = reader.setup.limits.max_nesting.into();
        let (mut object, too_deep_at) = parse(&excerpt, deepest);
        if let Some(offset) = too_deep_at {
            let message = format!("what is nested more than {deepest} deep was left out (--max-nesting)");
            reader.problem(excerpt.number_at(offset), message);
        }
        let events: Vec<(usize, &str)> = excerpt.lines().skip_while(|(_, line)| !line.starts_with("Events:")).collect();
        // Every description ends with its Events, so one without them was cut.
        if is_cut || self.has_holes || !self.is_whole || !self.has_events {
            object.make_partial();
        }
        let first = reader.out.observations.len();
        objects::read_document(object, "describe output", reader);
        let described = reader.out.observations.get(first).map(|observation| observation.target.clone());
        let asked_for = || match reader.command.as_ref().map(|command| (&command.kinds[..], &command.names[..])) {
            Some(([kind, ..], [name])) => Some(reader.target(*kind, None, Name::Given(name.clone()))),
            _ => None,
        };
        // A table of one row is as good as a name.
        let only_row = || match &reader.out.observations[..] {
            [only] if reader.table_kind.is_some() => Some(only.target.clone()),
            _ => None,
        };
        match (described.or_else(asked_for).or_else(only_row), &events[..]) {
            (Some(target), rows) => rows
                .iter()
                .for_each(|&(start, row)| log::described_event(&target, excerpt.number_at(start), row.trim(), reader)),
            (None, [(start, _), _, ..]) if !self.is_whole => reader.problem(
                excerpt.number_at(*start),
                "these Events name no object, and no command above them says whose they are",
            ),
            (None, _) => {}
        }
    }
}

/// The object without its Events, and the offset at which it went too deep, if it did.
pub fn parse(excerpt: &Arc<Excerpt>, deepest: usize) -> (Node, Option<usize>) {
    let lines: Vec<(usize, &str)> = excerpt.lines().take_while(|(_, line)| !line.starts_with("Events:")).collect();
    let too_deep_at = OnceCell::new();
    let object = Parser { too_deep_at: &too_deep_at, excerpt, lines: &lines, depth: 0, deepest }.top();
    (object, too_deep_at.into_inner())
}

struct Parser<'e> {
    excerpt: &'e Arc<Excerpt>,
    lines: &'e [(usize, &'e str)],
    depth: usize,
    deepest: usize,
    too_deep_at: &'e OnceCell<usize>,
}

impl<'e> Parser<'e> {
    /// The object, with its name and labels moved under `metadata` and a fragment's conditions under `status`.
    fn top(&mut self) -> Node {
        let mut object = Node { value: Value::Map(Vec::new(), Shape::COMPLETE), span: self.excerpt.whole() };
        while let Some(&(_, line)) = self.lines.first() {
            let is_condition = split(line.trim()).is_some_and(|(key, _)| CONDITION_KEYS.contains(&key));
            let parent = if is_condition {
                "status.conditions"
            } else if indent_of(line) > 0 {
                "status"
            } else {
                ""
            };
            let part = self.block(indent_of(line));
            match parent {
                "status.conditions" => object.set_at(parent, part),
                _ => part.entries().iter().for_each(|(key, value)| {
                    object.set_at(format!("{parent}.{key}").trim_start_matches('.'), value.clone())
                }),
            }
        }
        if object.field("kind").text().is_some() {
            for key in ["name", "namespace", "labels", "annotations"] {
                if let Some(value) = object.take(key) {
                    object.set_at(&format!("metadata.{key}"), value);
                }
            }
        }
        object
    }

    /// Takes the lines that are indented more than `indent`, or that go on with a value.
    fn deeper_than(&mut self, indent: usize) -> &'e [(usize, &'e str)] {
        let count =
            self.lines.iter().take_while(|(_, line)| indent_of(line) > indent || line.starts_with('\t')).count();
        let (deeper, rest) = self.lines.split_at(count);
        self.lines = rest;
        deeper
    }

    /// The lines at one indentation: a map, a list of maps, or a list of bare values.
    fn block(&mut self, indent: usize) -> Node {
        let mut items: Vec<Node> = Vec::new();
        let mut last_key = Text::default();
        // Only a key that comes twice shows that this is a list: a Node's parts are in no order at all.
        let level = self.lines.iter().take_while(|(_, line)| indent_of(line) >= indent || line.starts_with('\t'));
        let mut keys = level.filter(|(_, line)| indent_of(line) == indent).filter_map(|(_, line)| split(line.trim()));
        let mut seen = std::collections::HashSet::new();
        let is_list = keys.any(|(key, _)| !seen.insert(key))
            && seen.iter().all(|key| !["Kind", "Roles"].contains(key) || self.depth > 0);
        while let Some((&(start, line), rest)) =
            self.lines.split_first().filter(|((_, line), _)| indent_of(line) >= indent)
        {
            self.lines = rest;
            let below = self.deeper_than(indent_of(line));
            let end = below.last().map_or(start + line.len(), |(start, line)| start + line.len());
            let span = self.excerpt.span(start + indent_of(line), end);
            let Some((title, value)) = split(line.trim()) else {
                if self.depth > 0 {
                    items.push(Node::scalar(line.trim(), span));
                }
                continue;
            };
            let key = field_name(title);
            let node = Node { value: self.value(&key, value, (start, line), below), span: span.clone() };
            let starts_over = is_list && key <= std::mem::replace(&mut last_key, key.clone());
            if starts_over || items.last().is_none_or(|item| item.text().is_some()) {
                items.push(Node {
                    value: Value::Map(
                        Vec::new(),
                        Shape {
                            complete: true,
                            may_be_list: self.depth + indent > 0 || CONDITION_KEYS.contains(&title),
                        },
                    ),
                    span,
                });
            }
            if let Some(Node { value: Value::Map(entries, _), span }) = items.last_mut() {
                span.end = node.span.end;
                entries.push((key, node));
            }
        }
        match &items[..] {
            [only] if only.text().is_none() => items.remove(0),
            _ => Node { value: Value::List(items, Shape::COMPLETE), span: self.excerpt.whole() },
        }
    }

    fn value(&self, key: &str, value: &str, own: (usize, &'e str), below: &'e [(usize, &'e str)]) -> Value {
        match (key, below.first()) {
            _ if matches!(value, "<none>" | "<nil>" | "<unset>") => Value::Null,
            ("labels" | "annotations", _) if self.depth == 0 => {
                let first = (own.0 + own.1.len() - value.len(), &own.1[own.1.len() - value.len()..]);
                self.pairs(if key == "labels" { '=' } else { ':' }, first, below)
            }
            ("conditions", Some((_, header))) if header.trim_start().starts_with("Type ") => {
                self.condition_table(below)
            }
            (_, Some(_)) if value.is_empty() && self.depth == self.deepest => {
                _ = self.too_deep_at.set(own.0);
                Value::Map(Vec::new(), Shape::PARTIAL)
            }
            (_, Some((_, first))) if value.is_empty() && !first.starts_with('\t') => {
                Parser { lines: below, depth: self.depth + 1, ..*self }.block(indent_of(first)).value
            }
            // `State: Waiting`, with that state's own fields below it.
            ("state" | "lastState", Some(&(start, first)))
                if is_title(value) && self.depth < self.deepest && indent_of(first) == indent_of(own.1) + 2 =>
            {
                let fields = Parser { lines: below, depth: self.depth + 1, ..*self }.block(indent_of(first));
                let span = self.excerpt.span(own.0 + indent_of(own.1), (fields.span.end as usize).max(start));
                Value::Map(vec![(field_name(value), Node { span, ..fields })], Shape::COMPLETE)
            }
            (_, None) if value.is_empty() => Value::Null,
            _ => Value::Scalar(
                below.iter().fold(Text::from(value), |text, (_, line)| text + "\n" + line.trim()),
                Style::Plain,
            ),
        }
    }

    /// Labels are `key=value` and annotations `key: value`; a long annotation has its value on the next line.
    fn pairs(&self, separator: char, first: (usize, &'e str), below: &'e [(usize, &'e str)]) -> Value {
        let mut entries: Vec<(Text, Node)> = Vec::new();
        for &(start, line) in std::iter::once(&first).chain(below) {
            let span = self.excerpt.span(start + indent_of(line), start + line.len());
            let is_key = |key: &str| !key.contains([' ', '"', '{']);
            match (line.trim().split_once(separator).filter(|(key, _)| is_key(key)), entries.last_mut()) {
                (Some((key, value)), _) => {
                    entries.push((key.into(), Node { value: Value::Scalar(value.trim().into(), Style::Quoted), span }))
                }
                (None, Some((_, Node { value: Value::Scalar(text, _), .. }))) => text.push_str(line.trim()),
                (None, _) => {}
            }
        }
        Value::Map(entries, Shape::COMPLETE)
    }

    fn condition_table(&self, rows: &[(usize, &str)]) -> Value {
        let condition = |&(start, row): &(usize, &str)| {
            let [_, cells @ ..] = CONDITION_ROW.groups::<7>(row)?;
            let span = self.excerpt.span(start, start + row.len());
            let keys = ["type", "status", "lastHeartbeatTime", "lastTransitionTime", "reason", "message"];
            let entry = |(key, cell): (&str, &str)| (key.into(), Node::scalar(cell, span.clone()));
            let entries = keys.into_iter().zip(cells).filter(|(_, cell)| !cell.is_empty()).map(entry).collect();
            Some(Node { value: Value::Map(entries, Shape::PARTIAL), span })
        };
        Value::List(rows.iter().filter_map(condition).collect(), Shape::COMPLETE)
    }
}

/// `Last Transition Time` is `lastTransitionTime`, and `API Version` is `apiVersion`.
fn field_name(title: &str) -> Text {
    let (first, rest) = title.split_once(' ').unwrap_or((title, ""));
    let is_acronym = !first.contains(char::is_lowercase);
    let lower = |(index, c): (usize, char)| if index == 0 || is_acronym { c.to_ascii_lowercase() } else { c };
    first.chars().enumerate().map(lower).chain(rest.chars().filter(|&c| c != ' ')).collect()
}
