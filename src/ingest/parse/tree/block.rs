//! A quick reader for the block YAML that `oc` writes. It gives up on anything else, and leaves every value with a
//! backslash in it to the full parser, so it never has to be right about the hard parts of YAML.

use std::ops::Range;
use std::sync::Arc;

use memchr::{memchr, memchr2, memchr2_iter};

use super::full;
use crate::ingest::text::line::indent_of;
use crate::model::{Excerpt, Node, Shape, Span, Style, Text, Value};

/// YAML allows no longer key without a `?` before it.
const LONGEST_KEY: usize = 1000;

/// What stands under the `deferred` keys is only checked, and is built when it is asked for.
pub fn parse(excerpt: &Arc<Excerpt>, deferred: &[String], deepest: usize) -> Option<Node> {
    if memchr(b'\t', excerpt.text.as_bytes()).is_some() {
        return None;
    }
    parse_lines(excerpt, 0..excerpt.text.len(), deferred, deepest)
}

fn parse_lines(excerpt: &Arc<Excerpt>, lines: Range<usize>, deferred: &[String], deepest: usize) -> Option<Node> {
    let mut cursor = Cursor {
        excerpt,
        text: &excerpt.text[..lines.end],
        deferred,
        line: None,
        entries: Vec::new(),
    };
    cursor.go_to(lines.start);
    let root = cursor.collection(deepest)?;
    cursor.line.is_none().then_some(root)
}

fn parse_below_key(entry: &Span, deepest: usize) -> Option<Node> {
    let (text, last) = (&entry.excerpt.text, entry.end as usize - 1);
    let line_end = |from: usize| memchr(b'\n', &text.as_bytes()[from..]).map(|end| from + end + 1);
    parse_lines(
        &entry.excerpt,
        line_end(entry.start as usize)?..line_end(last)?,
        &[],
        deepest,
    )
}

/// What is left of a line, by its offsets in the excerpt.
#[derive(Clone, Copy)]
struct Rest {
    column: usize,
    start: usize,
    end: usize,
}

struct Cursor<'e> {
    excerpt: &'e Arc<Excerpt>,
    /// The excerpt's, as far as it is to be read.
    text: &'e str,
    deferred: &'e [String],
    line: Option<Rest>,
    /// The entries of all open maps, so that each map is allocated once, at its final size.
    entries: Vec<(Text, Node)>,
}

/// What follows a key or a dash.
enum Follows<'e> {
    /// It begins at the cursor.
    Collection,
    /// It begins with this text, at the end of the line that was just passed.
    Value(&'e str),
}

fn is_item(text: &str) -> bool {
    text.starts_with("- ") || text == "-"
}

/// Whether a comment begins here, or a key ends.
fn is_mark(bytes: &[u8], at: usize) -> bool {
    bytes[at] == b'#' || (bytes[at] == b':' && bytes.get(at + 1).is_none_or(|&next| next == b' '))
}

fn is_plain(text: &str) -> bool {
    let bytes = text.as_bytes();
    has_plain_ends(text) && !memchr2_iter(b':', b'#', bytes).any(|at| is_mark(bytes, at))
}

fn has_plain_ends(text: &str) -> bool {
    let starts_plainly = match text.as_bytes() {
        [b'-', next, ..] => *next != b' ',
        [first, ..] => first.is_ascii_alphanumeric() || matches!(first, b'/' | b'.' | b'_' | b'$' | b'(' | b'<'),
        [] => false,
    };
    starts_plainly && !text.ends_with(' ')
}

fn key_of(text: &str) -> Option<&str> {
    // Keys are too short for memchr to pay.
    let bytes = text.as_bytes();
    let mark = (0..bytes.len()).find(|&at| is_mark(bytes, at))?;
    Some(&text[..mark]).filter(|key| bytes[mark] == b':' && has_plain_ends(key))
}

/// The value of a text on one line, or of lines that were joined with spaces.
fn simple_value(text: &str) -> Option<Value> {
    Some(match text {
        "" | "~" | "null" => Value::Null,
        "{}" => Value::Map(Vec::new(), Shape::COMPLETE),
        "[]" => Value::List(Vec::new(), Shape::COMPLETE),
        _ if is_plain(text) => Value::Scalar(text.into(), Style::Plain),
        _ => Value::Scalar(unquoted(text)?, Style::Quoted),
    })
}

fn unquoted(text: &str) -> Option<Text> {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    if let Some(inner) = inside('"') {
        return memchr2(b'"', b'\\', inner.as_bytes()).is_none().then(|| inner.into());
    }
    let inner = inside('\'')?;
    match memchr(b'\'', inner.as_bytes()) {
        None => Some(inner.into()),
        Some(_) => inner
            .split("''")
            .all(|piece| !piece.contains('\''))
            .then(|| inner.replace("''", "'").into()),
    }
}

/// A value that goes on in the lines `below`.
fn long_value(first: &str, below: &str) -> Option<Value> {
    let lines = || below.split('\n');
    if first.ends_with(' ') || lines().any(|line| line.ends_with(' ')) {
        return None;
    }
    if let "|" | "|-" = first {
        let margin = indent_of(below);
        let lines = lines().map(|line| (indent_of(line) >= margin).then(|| &line[margin..]));
        let text = lines.collect::<Option<Vec<_>>>()?.join("\n") + if first == "|" { "\n" } else { "" };
        return Some(Value::Scalar(text.into(), Style::Quoted));
    }
    let joined: Vec<&str> = [first]
        .into_iter()
        .chain(lines().map(|line| &line[indent_of(line)..]))
        .collect();
    simple_value(&joined.join(" "))
}

impl<'e> Cursor<'e> {
    fn go_to(&mut self, offset: usize) {
        self.line = self.text.get(offset..).filter(|rest| !rest.is_empty()).map(|rest| {
            let column = indent_of(rest);
            Rest {
                column,
                start: offset + column,
                end: offset + memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len()),
            }
        });
    }

    fn text(&self, line: Rest) -> &'e str {
        &self.text[line.start..line.end]
    }

    fn deeper_than(&self, column: usize) -> Option<Rest> {
        self.line.filter(|line| line.column > column)
    }

    /// The items of a list may stand in the column of its key.
    fn is_under(&self, key: Rest, next: Rest) -> bool {
        next.column > key.column || (next.column == key.column && is_item(self.text(next)))
    }

    /// Passes the lines after `line` that stand deeper, and returns where the last ends.
    fn pass_deeper(&mut self, line: Rest) -> usize {
        let mut end = line.end;
        while let Some(next) = self.deeper_than(line.column) {
            end = next.end;
            self.go_to(end + 1);
        }
        end
    }

    /// The next line, if it begins a member of the collection that begins with `first`.
    fn next_member(&self, first: Rest, is_list: bool) -> Option<Rest> {
        self.line
            .filter(|&line| line.column == first.column && (!is_list || is_item(self.text(line))))
    }

    /// `room` is how much deeper the tree may go.
    fn collection(&mut self, room: usize) -> Option<Node> {
        let first = self.line?;
        let room = room.checked_sub(1).filter(|&room| room > 0)?;
        let mut end = 0;
        let value = if is_item(self.text(first)) {
            let mut items = Vec::new();
            while let Some(line) = self.next_member(first, true) {
                let item = match self.pass_dash(line)? {
                    Follows::Collection => self.collection(room)?,
                    Follows::Value(text) => self.value(line, line.start + 2, text, room)?,
                };
                end = item.span.end;
                items.push(item);
            }
            items.shrink_to_fit();
            Value::List(items, Shape::COMPLETE)
        } else {
            let outer = self.entries.len();
            while let Some(line) = self.next_member(first, false) {
                let (key, member) = self.pass_key(line)?;
                let mut node = match member {
                    Follows::Collection if self.deferred.iter().any(|deferred| deferred == key) => {
                        let span = self.excerpt.span(line.start, self.check(room)?);
                        Node::deferred(span, parse_below_key, room)
                    }
                    Follows::Collection => self.collection(room)?,
                    Follows::Value(text) => self.value(line, line.start, text, room)?,
                };
                node.span.start = line.start as u32;
                end = node.span.end;
                self.entries.push((key.into(), node));
            }
            Value::Map(self.entries.drain(outer..).collect(), Shape::COMPLETE)
        };
        self.deeper_than(first.column).is_none().then(|| Node {
            value,
            span: self.excerpt.span(first.start, end as usize),
        })
    }

    /// Passes what [`Self::collection`] would read, building nothing. Returns where it ends.
    fn check(&mut self, room: usize) -> Option<usize> {
        let first = self.line?;
        let room = room.checked_sub(1).filter(|&room| room > 0)?;
        let is_list = is_item(self.text(first));
        let mut end = 0;
        while let Some(line) = self.next_member(first, is_list) {
            let member = if is_list {
                self.pass_dash(line)?
            } else {
                self.pass_key(line)?.1
            };
            end = match member {
                Follows::Collection => self.check(room)?,
                Follows::Value(text) if self.deeper_than(line.column).is_none() && (text == "{}" || is_plain(text)) => {
                    line.end
                }
                Follows::Value(text) => self.value(line, line.start, text, room)?.span.end as usize,
            };
        }
        self.deeper_than(first.column).is_none().then_some(end)
    }

    fn pass_dash(&mut self, line: Rest) -> Option<Follows<'e>> {
        let text = self.text(line).strip_prefix("- ").filter(|text| !text.is_empty())?;
        if key_of(text).is_some() {
            self.line = Some(Rest {
                column: line.column + 2,
                start: line.start + 2,
                ..line
            });
            return Some(Follows::Collection);
        }
        self.go_to(line.end + 1);
        Some(Follows::Value(text))
    }

    fn pass_key(&mut self, line: Rest) -> Option<(&'e str, Follows<'e>)> {
        let text = self.text(line);
        let (key, text) = text.split_at(key_of(text)?.len());
        if key.len() > LONGEST_KEY || matches!(key, "<<" | "null") || key.starts_with('-') || key.starts_with("...") {
            return None;
        }
        self.go_to(line.end + 1);
        if text == ":" && self.line.is_some_and(|next| self.is_under(line, next)) {
            return Some((key, Follows::Collection));
        }
        Some((key, Follows::Value(text.get(2..).unwrap_or_default())))
    }

    /// The value that begins with `text` at the end of `line`, which has been passed.
    fn value(&mut self, line: Rest, start: usize, text: &str, room: usize) -> Option<Node> {
        if self.deeper_than(line.column).is_none()
            && let Some(value) = simple_value(text)
        {
            return Some(Node {
                value,
                span: self.excerpt.span(start, line.end),
            });
        }
        // The piece is parsed without its margin, which would shift a block that states its own indentation.
        let is_free_of_margin =
            ["|", "|-", "|+", ">", ">-", ">+"].contains(&text) || text.starts_with(['"', '\'']) || has_plain_ends(text);
        let end = self.pass_deeper(line);
        if let Some(value) = self
            .excerpt
            .text
            .get(line.end + 1..end)
            .and_then(|below| long_value(text, below))
        {
            return Some(Node {
                value,
                span: self.excerpt.span(start, end),
            });
        }
        let range = line.start..self.excerpt.text.len().min(end + 1);
        if !is_free_of_margin {
            return None;
        }
        let (Some(piece), None) = full::parse(self.excerpt, range, room) else {
            return None;
        };
        let node = match piece.value {
            Value::List(mut items, _) if items.len() == 1 => items.pop()?,
            Value::Map(mut entries, _) if entries.len() == 1 => entries.pop()?.1,
            _ => return None,
        };
        node.text().is_some().then_some(node)
    }
}
