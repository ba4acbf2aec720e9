//! A quick reader for the block YAML that `oc` writes. It gives up on anything else, and leaves every value that needs
//! unescaping to the full parser, so it never has to be right about the hard parts of YAML.

use std::sync::Arc;

use memchr::{memchr, memchr_iter};

use super::tree;
use crate::model::{Excerpt, Node, Shape, Style, Text, Value};

/// YAML allows no longer key without a `?` before it.
const LONGEST_KEY: usize = 1000;

pub fn parse(excerpt: &Arc<Excerpt>, deepest: usize) -> Option<Node> {
    if memchr(b'\t', excerpt.text.as_bytes()).is_some() {
        return None;
    }
    let mut cursor = Cursor { excerpt, line: None, entries: Vec::new() };
    cursor.go_to(0);
    let root = cursor.collection(deepest)?;
    cursor.line.is_none().then_some(root)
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
    line: Option<Rest>,
    /// The entries of all open maps, so that each map is allocated once, at its final size.
    entries: Vec<(Text, Node)>,
}

fn is_item(text: &str) -> bool {
    text.starts_with("- ") || text == "-"
}

/// The offset of the colon that ends a key.
fn colon_in(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    memchr_iter(b':', bytes).find(|&at| bytes.get(at + 1).is_none_or(|&next| next == b' '))
}

/// Whether text with no key in it stands for itself.
fn is_plain(text: &str) -> bool {
    let starts_plainly = match text.as_bytes() {
        [b'-', next, ..] => *next != b' ',
        [first, ..] => first.is_ascii_alphanumeric() || b"/._$(<".contains(first),
        [] => false,
    };
    starts_plainly && !text.ends_with(' ') && memchr(b'#', text.as_bytes()).is_none()
}

fn simple_value(text: &str) -> Option<Value> {
    let quoted =
        |quote: char| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains([quote, '\\']));
    Some(match text {
        "" | "~" | "null" => Value::Null,
        "{}" => Value::Map(Vec::new(), Shape::COMPLETE),
        "[]" => Value::List(Vec::new(), Shape::COMPLETE),
        _ if is_plain(text) && colon_in(text).is_none() => Value::Scalar(text.into(), Style::Plain),
        _ => Value::Scalar(quoted('"').or_else(|| quoted('\''))?.into(), Style::Quoted),
    })
}

impl<'e> Cursor<'e> {
    fn go_to(&mut self, offset: usize) {
        let bytes = self.excerpt.text.as_bytes();
        self.line = bytes.get(offset..).filter(|rest| !rest.is_empty()).map(|rest| {
            let column = rest.iter().take_while(|&&byte| byte == b' ').count();
            Rest { column, start: offset + column, end: offset + memchr(b'\n', rest).unwrap_or(rest.len()) }
        });
    }

    fn text(&self, line: Rest) -> &'e str {
        &self.excerpt.text[line.start..line.end]
    }

    fn deeper_than(&self, column: usize) -> Option<Rest> {
        self.line.filter(|line| line.column > column)
    }

    /// `room` is how much deeper the tree may go.
    fn collection(&mut self, room: usize) -> Option<Node> {
        let first = self.line?;
        let room = room.checked_sub(1).filter(|&room| room > 0)?;
        let (value, end) = if is_item(self.text(first)) {
            let mut items = Vec::new();
            while let Some(line) = self.line.filter(|&line| line.column == first.column && is_item(self.text(line))) {
                items.push(self.item(line, room)?);
            }
            let end = items.last()?.span.end;
            items.shrink_to_fit();
            (Value::List(items, Shape::COMPLETE), end)
        } else {
            let outer = self.entries.len();
            while let Some(line) = self.line.filter(|line| line.column == first.column) {
                let entry = self.entry(line, room)?;
                self.entries.push(entry);
            }
            let end = self.entries.last()?.1.span.end;
            (Value::Map(self.entries.drain(outer..).collect(), Shape::COMPLETE), end)
        };
        self.deeper_than(first.column)
            .is_none()
            .then(|| Node { value, span: self.excerpt.span(first.start, end as usize) })
    }

    fn item(&mut self, line: Rest, room: usize) -> Option<Node> {
        let text = self.text(line).strip_prefix("- ").filter(|text| !text.is_empty())?;
        if colon_in(text).is_some_and(|colon| is_plain(&text[..colon])) {
            self.line = Some(Rest { column: line.column + 2, start: line.start + 2, ..line });
            return self.collection(room);
        }
        self.go_to(line.end + 1);
        self.value(line, line.start + 2, text, room)
    }

    fn entry(&mut self, line: Rest, room: usize) -> Option<(Text, Node)> {
        let text = self.text(line);
        let (key, text) = text.split_at(colon_in(text)?);
        if !is_plain(key)
            || key.len() > LONGEST_KEY
            || ["<<", "null"].contains(&key)
            || key.starts_with(['-'])
            || key.starts_with("...")
        {
            return None;
        }
        self.go_to(line.end + 1);
        let opens = |next: Rest| next.column > line.column || (next.column == line.column && is_item(self.text(next)));
        let mut node = if text == ":" && self.line.is_some_and(opens) {
            self.collection(room)?
        } else {
            self.value(line, line.start, text.get(2..).unwrap_or_default(), room)?
        };
        node.span.start = line.start as u32;
        Some((key.into(), node))
    }

    /// The value that begins with `text` at the end of `line`, which has been passed.
    fn value(&mut self, line: Rest, start: usize, text: &str, room: usize) -> Option<Node> {
        if self.deeper_than(line.column).is_none()
            && let Some(value) = simple_value(text)
        {
            return Some(Node { value, span: self.excerpt.span(start, line.end) });
        }
        // The piece is parsed without its margin, which would shift a block that states its own indentation.
        let is_free_of_margin =
            ["|", "|-", ">", ">-"].contains(&text) || text.starts_with(['"', '\'']) || is_plain(text);
        let mut end = line.end;
        while let Some(next) = self.deeper_than(line.column) {
            end = next.end;
            self.go_to(end + 1);
        }
        let range = line.start..self.excerpt.text.len().min(end + 1);
        let (Some(piece), None) = is_free_of_margin.then(|| tree::parse(self.excerpt, range, room))? else {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ExcerptBuilder, File};

    const OBJECT: &str = "- apiVersion: v1\n  kind: Pod\n  metadata:\n    annotations:\n      note: 'it''s: here'\n      empty:\n      script: |\n        a: b\n          # c\n      folded: one two\n        three\n    managedFields:\n    - fieldsV1:\n        k:{\"type\":\"Ready\"}:\n          .: {}\n  spec:\n    args:\n    - --v=2\n    - \"a\\tb\n      c\"\n    - http://x:80\n    - name: a\n      ports: []\n    nested:\n      - \"7\"\n      - null\n";

    fn outline(node: &Node) -> String {
        let inside = match &node.value {
            Value::Null => return "null".to_owned(),
            Value::Scalar(text, style) => format!("{text:?} {style:?} {:?}", node.span.text().trim_end()),
            Value::List(items, _) => format!("[{}]", items.iter().map(outline).collect::<String>()),
            Value::Map(entries, _) => entries.iter().map(|(key, value)| format!("{key}={}", outline(value))).collect(),
        };
        format!("({} {inside})", node.span.line())
    }

    /// Whether the quick reader took the text; if it did, the full parser must agree.
    fn agrees(text: &str) -> bool {
        let mut builder = ExcerptBuilder::default();
        text.lines().zip(1..).for_each(|(line, number)| builder.push(number, line));
        let excerpt = builder.finish(&File::new("a".into(), "a".into(), 0));
        let Some(quick) = parse(&excerpt, 50) else { return false };
        let (full, damage) = tree::parse(&excerpt, 0..excerpt.text.len(), 50);
        assert_eq!((Some(outline(&quick)), None), (full.as_ref().map(outline), damage), "{text}");
        true
    }

    #[test]
    fn the_quick_reader_agrees_with_the_full_parser_or_gives_up() {
        assert!(agrees(OBJECT));
        let mut taken = 0;
        for at in 0..OBJECT.len() {
            taken += usize::from(agrees(&format!("{}{}", &OBJECT[..at], &OBJECT[at + 1..])));
            for piece in
                [" ", "\n", "- ", ": ", ":", " #", "'", "\"", "&a ", "*a", "|", "{", "]", "? ", "%", "é", "\n  "]
            {
                taken += usize::from(agrees(&format!("{}{piece}{}", &OBJECT[..at], &OBJECT[at..])));
            }
        }
        assert!(taken > 1000, "{taken}");
    }
}
