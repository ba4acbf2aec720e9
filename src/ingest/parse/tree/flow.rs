//! A quick reader for valid JSON. It gives up on anything else, which the full parser then reads as far as it can.

use std::sync::Arc;

use crate::ingest::text::line::indent_of;
use crate::ingest::text::quoted::json_tokens;
use crate::model::{Excerpt, Node, Shape, Style, Text, Value};

pub fn parse(excerpt: &Arc<Excerpt>, deepest: usize) -> Option<Node> {
    let mut cursor = Cursor { excerpt, at: 0 };
    let root = cursor
        .next()
        .filter(|first| b"{[".contains(first))
        .and_then(|_| cursor.value(deepest))?;
    cursor.next().is_none().then_some(root)
}

struct Cursor<'e> {
    excerpt: &'e Arc<Excerpt>,
    at: usize,
}

impl Cursor<'_> {
    /// The next byte that is no space, which is not passed.
    fn next(&mut self) -> Option<u8> {
        // Most of printed JSON is the indentation after a newline.
        if let Some(line) = self.excerpt.text[self.at..].strip_prefix('\n') {
            self.at += 1 + indent_of(line);
        }
        let rest = self.excerpt.text.as_bytes()[self.at..].trim_ascii_start();
        self.at = self.excerpt.text.len() - rest.len();
        rest.first().copied()
    }

    fn pass(&mut self, byte: u8) -> Option<()> {
        (self.next()? == byte).then(|| self.at += 1)
    }

    /// `room` is how much deeper the tree may go.
    fn value(&mut self, room: usize) -> Option<Node> {
        let (first, start) = (self.next()?, self.at);
        let (value, end) = match first {
            b'{' => {
                let entries = self.members(b'}', |cursor| cursor.entry(room.checked_sub(1)?))?;
                let end = entries.last().map_or(start + 1, |(_, last)| last.span.end as usize);
                (Value::Map(entries, Shape::COMPLETE), end)
            }
            b'[' => {
                let items = self.members(b']', |cursor| cursor.value(room.checked_sub(1)?))?;
                let end = items.last().map_or(start + 1, |last| last.span.end as usize);
                (Value::List(items, Shape::COMPLETE), end)
            }
            b'"' => (Value::Scalar(self.string()?, Style::Quoted), self.at),
            _ => (self.word()?, self.at),
        };
        (room > 0).then(|| Node {
            value,
            span: self.excerpt.span(start, end),
        })
    }

    fn members<T>(&mut self, close: u8, mut member: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut members = Vec::new();
        self.at += 1;
        while self.pass(close).is_none() {
            if !members.is_empty() {
                self.pass(b',')?;
            }
            members.push(member(self)?);
        }
        members.shrink_to_fit();
        Some(members)
    }

    fn entry(&mut self, room: usize) -> Option<(Text, Node)> {
        let start = self.next().filter(|&first| first == b'"').map(|_| self.at)?;
        // YAML gives this key a meaning.
        let key = self.string().filter(|key| key != "<<")?;
        self.pass(b':')?;
        let mut node = self.value(room)?;
        node.span.start = start as u32;
        Some((key, node))
    }

    fn string(&mut self) -> Option<Text> {
        let (_, token) = json_tokens(&self.excerpt.text[self.at..]).next()?;
        self.at += token.len();
        match memchr::memchr2(b'\\', b'\n', token.as_bytes()) {
            None => token[1..].strip_suffix('"').map(Text::from),
            Some(_) => serde_json::from_str(token).ok(),
        }
    }

    fn word(&mut self) -> Option<Value> {
        let rest = &self.excerpt.text[self.at..];
        let word = &rest[..rest
            .bytes()
            .position(|byte| !byte.is_ascii_alphanumeric() && !b"+-.".contains(&byte))?];
        self.at += word.len();
        let is_json = ["true", "false"].contains(&word) || word.parse::<serde_json::Number>().is_ok();
        if word == "null" {
            Some(Value::Null)
        } else {
            is_json.then(|| Value::Scalar(word.into(), Style::Plain))
        }
    }
}
