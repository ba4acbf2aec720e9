//! Finds where a JSON document ends, and splits a List into its items, by counting brackets.

use super::block::{Block, Offer, Parsed};
use super::draft::{Draft, Heading, Items, LIST_IS_CUT};
use super::surroundings::Surroundings;
use crate::ingest::segment::marks::is_all_output;
use crate::ingest::text::line::{Line, indent_of, is_elision};
use crate::ingest::text::quoted::json_tokens;
use crate::model::{Excerpt, Flaw, Wrapping};

const FORM: &str = "JSON";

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

/// How deep the end of the text stands, unless some of it stands less deep than `least`.
fn depth_after(text: &str, mut depth: usize, least: usize) -> Option<usize> {
    for (_, token) in json_tokens(text) {
        match token {
            "{" | "[" => depth += 1,
            "}" | "]" if depth <= least => return None,
            "}" | "]" => depth -= 1,
            _ => {}
        }
    }
    Some(depth)
}

fn heading(text: &str) -> Heading<'_> {
    let mut heading = Heading::default();
    let (mut depth, mut key) = (0usize, "");
    for (start, token) in json_tokens(text) {
        match token {
            "{" | "[" => depth += 1,
            "}" | "]" => depth = depth.saturating_sub(1),
            _ if depth != 1 => {}
            _ if text[start + token.len()..].trim_start().starts_with(':') => key = token,
            _ if key == "\"apiVersion\"" => heading.api_version = Some(token.trim_matches('"')),
            // The assisted service's own objects have a kind and no apiVersion.
            _ if key == "\"kind\"" && text.contains("\"apiVersion\"") => {
                return Heading {
                    kind: Some(token.trim_matches('"')),
                    ..heading
                };
            }
            _ => {}
        }
    }
    heading
}

impl Json {
    pub fn open(line: Line<'_>) -> Option<Box<dyn Block>> {
        let content = line.content();
        let rest = content.strip_prefix(['{', '['])?.trim_start();
        let opens = rest.is_empty()
            || rest.starts_with(if content.starts_with('{') {
                &['"'][..]
            } else {
                &['{', '[']
            });
        opens.then(|| Box::new(Self::default()) as _)
    }

    fn draft(&mut self) -> &mut Draft {
        if self.is_in_items && self.depth > 2 {
            &mut self.item
        } else {
            &mut self.document
        }
    }

    /// What stands between items is only commas.
    fn push(&mut self, number: u32, text: &str, at: Surroundings<'_>) {
        let is_between_items = self.is_in_items && self.depth == 2;
        if !is_between_items && !text.trim().is_empty() {
            self.draft().push(number, text, at);
        }
    }
}

impl Block for Json {
    fn take_run(&mut self, first_number: u32, text: &str, at: Surroundings<'_>) -> (u32, usize) {
        // Whatever stands this deep begins and ends no item and no document.
        let least = if self.is_in_items { 3 } else { 2 };
        let text = self.draft().room_for_run(text, at);
        let mut end = 0;
        for next in memchr::memchr_iter(b'\n', text.as_bytes()) {
            let line = &text[end..next];
            let content = &line[indent_of(line)..];
            let is_printed = line.starts_with(' ')
                && content.starts_with(['"', '{', '}', '[', ']'])
                && content.ends_with(|last: char| last.is_ascii_alphanumeric() || ",\"{}[]".contains(last));
            if self.depth < least || !is_printed || is_elision(content) || !is_all_output(content) {
                break;
            }
            let Some(depth) = depth_after(content, self.depth, least) else {
                break;
            };
            self.depth = depth;
            end = next + 1;
        }
        let (lines, bytes) = self.draft().push_run(first_number, &text[..end]);
        if lines > 0 {
            self.last_number = first_number.saturating_add(lines - 1);
        }
        (lines, bytes)
    }

    fn offer(&mut self, line: Line<'_>, at: Surroundings<'_>, out: &mut Vec<Parsed>) -> Offer {
        let (text, content) = (line.text, line.content());
        if is_elision(content) {
            self.draft().cut_here();
            if let Some(items) = &mut self.items {
                items.is_damaged = true;
            }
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
        for (start, token) in json_tokens(text) {
            let end = start + token.len();
            match token {
                "[" if self.depth == 1 && self.expects_items => {
                    self.push(line.number, &text[pushed..end], at);
                    out.push(Parsed::Wrapping(Wrapping::List));
                    self.items = Some(Items::default());
                    self.is_in_items = true;
                    self.depth = 2;
                    pushed = end;
                }
                "{" | "[" => {
                    if self.is_in_items && self.depth == 2 {
                        pushed = start;
                    }
                    self.depth += 1;
                }
                "}" | "]" if self.depth <= 1 => {
                    self.push(line.number, &text[pushed..end], at);
                    self.depth = 0;
                    return Offer::Ends(end);
                }
                "}" | "]" => {
                    if self.is_in_items && self.depth == 2 {
                        self.is_in_items = false;
                        pushed = start;
                    } else if self.is_in_items
                        && self.depth == 3
                        && let Some(items) = &mut self.items
                    {
                        self.item.push(line.number, &text[pushed..end], at);
                        items.add(self.item.finish(heading, at), out);
                    }
                    self.depth -= 1;
                }
                _ if self.depth == 1 => self.expects_items = token == "\"items\"" && self.items.is_none(),
                _ => {}
            }
        }
        self.push(line.number, &text[pushed..], at);
        Offer::Taken
    }

    fn close(mut self: Box<Self>, _: bool, at: Surroundings<'_>, out: &mut Vec<Parsed>) {
        let Some(mut items) = self.items.take() else {
            if let Some(tree) = self.document.finish(heading, at).into_tree(out) {
                out.push(Parsed::Tree(tree, FORM));
            }
            return;
        };
        let mut wrapper = None;
        if self.depth == 0 {
            wrapper = self.document.finish(|_| Heading::default(), at).into_tree(out);
        } else {
            if !self.item.is_empty() {
                let mut last = self.item.finish(heading, at);
                // The cut is its damage, and is reported once.
                last.flaw = None;
                items.add(last, out);
            }
            out.push(Parsed::Flaw(Flaw::new(self.last_number, LIST_IS_CUT)));
        }
        let last_line = Excerpt::line(at.file, self.last_number, "}").whole();
        out.push(items.end(wrapper.as_ref(), FORM, last_line, at));
    }
}
