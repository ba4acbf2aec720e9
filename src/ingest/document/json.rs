//! Finds where a JSON document ends, and splits a List into its items, by counting brackets.

use super::{Draft, Header, Items};
use crate::ingest::reading::Reader;
use crate::ingest::transcript::{Block, Offer, is_all_output};
use crate::ingest::unwrap::{Line, indent_of, is_elision};
use crate::ingest::{log, objects};
use crate::model::Excerpt;

#[derive(Default)]
pub struct Json {
    depth: usize,
    /// The document, without the items of its List.
    document: Draft,
    items: Option<Items>,
    item: Draft,
    is_in_items: bool,
    /// Whether the last key at the top was `items`.
    expects_items: bool,
    last_number: u32,
}

/// The brackets and the strings of some JSON, each with its offset. A string runs to the end of the text if it is cut.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = text.as_bytes();
    let mut position = 0;
    std::iter::from_fn(move || {
        let start = position
            + bytes.get(position..)?.iter().position(|byte| matches!(byte, b'{' | b'}' | b'[' | b']' | b'"'))?;
        position = start + 1;
        while bytes[start] == b'"' && position < bytes.len() {
            position += memchr::memchr2(b'"', b'\\', &bytes[position..]).map_or(bytes.len(), |found| found + 1);
            if bytes.get(position - 1) == Some(&b'"') {
                break;
            }
            position += 1;
        }
        Some((start, &text[start..position.min(text.len())]))
    })
}

/// How much deeper a token leads.
fn nesting(token: &str) -> isize {
    match token {
        "{" | "[" => 1,
        "}" | "]" => -1,
        _ => 0,
    }
}

fn header(text: &str) -> Header<'_> {
    let mut header = Header::default();
    let (mut depth, mut key) = (0usize, "");
    for (start, token) in tokens(text) {
        match token {
            "{" | "[" => depth += 1,
            "}" | "]" => depth = depth.saturating_sub(1),
            _ if depth != 1 => {}
            _ if text[start + token.len()..].trim_start().starts_with(':') => key = token,
            _ if key == "\"apiVersion\"" => header.api_version = Some(token.trim_matches('"')),
            // The assisted service's own objects have a kind and no apiVersion.
            _ if key == "\"kind\"" && text.contains("\"apiVersion\"") => {
                return Header { kind: Some(token.trim_matches('"')), ..header };
            }
            _ => {}
        }
    }
    header
}

impl Json {
    pub fn open(line: Line<'_>) -> Option<Box<dyn Block>> {
        let content = line.content();
        let rest = content.strip_prefix(['{', '['])?.trim_start();
        let opens =
            rest.is_empty() || rest.starts_with(if content.starts_with('{') { &['"'][..] } else { &['{', '['] });
        (opens && !log::is_json_record(content)).then(|| Box::new(Self::default()) as _)
    }

    fn draft(&mut self) -> &mut Draft {
        if self.is_in_items && self.depth > 2 { &mut self.item } else { &mut self.document }
    }

    /// What stands between items is only commas.
    fn push(&mut self, number: u32, text: &str, reader: &Reader<'_>) {
        let is_between_items = self.is_in_items && self.depth == 2;
        if !is_between_items && !text.trim().is_empty() {
            self.draft().push(number, text, reader);
        }
    }
}

impl Block for Json {
    fn take_run(&mut self, first_number: u32, text: &str, reader: &Reader<'_>) -> (u32, usize) {
        // Whatever stands this deep begins and ends no item and no document.
        let least = if self.is_in_items { 3 } else { 2 };
        let text = self.draft().room_for_run(text, reader);
        let mut end = 0;
        for next in memchr::memchr_iter(b'\n', text.as_bytes()) {
            let content = &text[end..next][indent_of(&text[end..next])..];
            let is_printed = text[end..].starts_with(' ')
                && content.starts_with(['"', '{', '}', '[', ']'])
                && content.ends_with(|last: char| last.is_ascii_alphanumeric() || ",\"{}[]".contains(last));
            let deeper = |depth: usize, token| depth.checked_add_signed(nesting(token)).filter(|&depth| depth >= least);
            let depth = tokens(content).try_fold(self.depth, |depth, (_, token)| deeper(depth, token));
            match depth.filter(|_| self.depth >= least && is_printed && !is_elision(content) && is_all_output(content))
            {
                Some(depth) => (self.depth, end) = (depth, next + 1),
                None => break,
            }
        }
        let (lines, bytes) = self.draft().push_run(first_number, &text[..end]);
        if lines > 0 {
            self.last_number = first_number.saturating_add(lines - 1);
        }
        (lines, bytes)
    }

    fn offer(&mut self, line: Line<'_>, reader: &mut Reader<'_>) -> Offer {
        let (text, content) = (line.text, line.content());
        if is_elision(content) {
            self.draft().cut_here();
            self.items.iter_mut().for_each(|items| items.is_damaged = true);
            return Offer::Taken;
        }
        let is_json = content.is_empty()
            || content.starts_with(['"', '{', '}', '[', ']', ',', '-'])
            || content.trim_end_matches(',').parse::<f64>().is_ok()
            || matches!(content.trim_end_matches(','), "true" | "false" | "null");
        if !is_json {
            return Offer::Ends(0);
        }
        self.last_number = line.number;
        let mut pushed = 0;
        for (start, token) in tokens(text) {
            let end = start + token.len();
            match token {
                "[" if self.depth == 1 && self.expects_items => {
                    self.push(line.number, &text[pushed..end], reader);
                    (self.items, self.is_in_items, self.depth, pushed) = (Some(Items::new(reader)), true, 2, end);
                }
                "{" | "[" => {
                    if self.is_in_items && self.depth == 2 {
                        pushed = start;
                    }
                    self.depth += 1;
                }
                "}" | "]" if self.depth <= 1 => {
                    self.push(line.number, &text[pushed..end], reader);
                    self.depth = 0;
                    return Offer::Ends(end);
                }
                "}" | "]" => {
                    if self.is_in_items && self.depth == 2 {
                        (self.is_in_items, pushed) = (false, start);
                    } else if let (Some(items), true, 3) = (&mut self.items, self.is_in_items, self.depth) {
                        self.item.push(line.number, &text[pushed..end], reader);
                        items.add(&mut self.item, header, reader);
                    }
                    self.depth -= 1;
                }
                _ if self.depth == 1 => self.expects_items = token == "\"items\"" && self.items.is_none(),
                _ => {}
            }
        }
        self.push(line.number, &text[pushed..], reader);
        Offer::Taken
    }

    fn close(mut self: Box<Self>, _: bool, reader: &mut Reader<'_>) {
        let Some(mut items) = self.items.take() else {
            if let Some(object) = self.document.take(header, reader) {
                objects::read_document(object, "JSON", reader);
            }
            return;
        };
        let end = Excerpt::line(&reader.out.file, self.last_number, "}").whole();
        let wrapper = if self.depth > 0 {
            let problems = reader.out.problems.len();
            if !self.item.is_empty() {
                items.add(&mut self.item, header, reader);
            }
            reader.out.problems.truncate(problems);
            reader.problem(self.last_number, "the List is cut off here; the objects before the cut were read");
            None
        } else {
            self.document.take(|_| Header::default(), reader)
        };
        items.finish(wrapper.as_ref(), &end, reader);
        reader.out.forms.insert("JSON");
    }
}
