//! Reads JUnit XML as a stream, and keeps the end of each failure's text.

use std::collections::{HashSet, VecDeque};
use std::io::{BufReader, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::ingest::text::lines::count_lines;
use crate::model::{Flaw, Pattern};

/// Enough of a file to show its first element.
pub const HEAD: u64 = 1024;
const MOST_FAILURES: usize = 200;
const DEEPEST: usize = 128;
const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 4 * 1024;
/// A tag, or a text between two tags.
const LONGEST_PIECE_MIB: u64 = 64;

static START: Pattern =
    Pattern::fixed(r"^\s*(?:<\?[^>]*>\s*|<!--[^>]*>\s*)*<(?:!DOCTYPE(?:\s+|(?s:.*)<))?testsuites?[\s>\[]");

pub struct Case {
    pub number: u32,
    /// As it stands in the file.
    pub tag: String,
    pub name: String,
    pub failure: Option<Failure>,
}

#[derive(Default)]
pub struct Failure {
    /// Its `message`, or else the first line of its text.
    pub summary: String,
    /// The last lines of its text. Those that an entity parts have the same number.
    pub lines: VecDeque<(u32, String)>,
}

pub fn begins(head: &str) -> bool {
    START.is_match(head)
}

#[derive(Default)]
struct Suite {
    open: Option<Case>,
    is_skipped: bool,
    is_in_failure: bool,
    failed: Vec<Case>,
    left_out: usize,
    passed: HashSet<String>,
}

/// Calls `each` for every case that passed, and then for those that failed and never passed.
pub fn read(bytes: impl Read, mut each: impl FnMut(Case)) -> (u64, Option<Flaw>) {
    let text = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes);
    let mut reader = Reader::from_reader(BufReader::new(text).take(0));
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut suite, mut buffer) = (Suite::default(), Vec::new());
    let (mut number, mut depth) = (1_u32, 0_usize);
    let mut has_entities = false;
    let fault = loop {
        reader.get_mut().set_limit(LONGEST_PIECE_MIB << 20);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 {
            break Some(format!("it has a text of over {LONGEST_PIECE_MIB} MiB"));
        }
        match event {
            Ok(Event::Start(_)) if depth == DEEPEST => break Some(format!("it is nested more than {DEEPEST} deep")),
            Ok(Event::DocType(text)) => has_entities = text.contains("<!ENTITY"),
            Ok(Event::Start(tag)) => {
                depth += 1;
                suite.start(&tag, number);
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                suite.end(&tag).into_iter().for_each(&mut each);
            }
            Ok(Event::Text(text)) => suite.text(&text, number),
            Ok(Event::CData(text)) => suite.text(&text, number),
            Ok(Event::GeneralRef(name)) => suite.text(&resolved(&name), number),
            Ok(Event::Eof) => break (depth > 0).then(|| "it is cut off".to_owned()),
            Ok(_) => {}
            Err(error) => break Some(error.to_string()),
        }
        number = number.saturating_add(count_lines(&buffer));
        buffer.clear();
    };
    // What a cut file has of its last failure still counts.
    suite.failed.extend(suite.open.filter(|case| case.failure.is_some()));
    for case in suite.failed {
        if !suite.passed.contains(&case.name) {
            each(case);
        }
    }
    let flaw = match (fault, suite.left_out) {
        (Some(fault), _) => Some(format!("the rest of this JUnit file could not be read: {fault}")),
        (None, 0) => has_entities.then(|| "the entities that this JUnit file defines were not expanded".to_owned()),
        (None, more) => Some(format!("{more} failures after the first {MOST_FAILURES} were not read")),
    };
    (reader.buffer_position(), flaw.map(|flaw| Flaw::new(number, flaw)))
}

/// An entity that the file defines itself is never expanded.
fn resolved(name: &BytesRef<'_>) -> String {
    match (name.resolve_char_ref(), resolve_predefined_entity(name)) {
        (Ok(Some(character)), _) => character.to_string(),
        (_, Some(text)) => text.to_owned(),
        _ => format!("&{};", &**name),
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    let value = attribute.and_then(|attribute| attribute.normalized_value(XmlVersion::Explicit1_0).ok());
    cut(value.unwrap_or_default().trim(), LONGEST_LINE).to_owned()
}

fn cut(text: &str, longest: usize) -> &str {
    &text[..text.floor_char_boundary(longest)]
}

impl Suite {
    fn start(&mut self, tag: &BytesStart<'_>, number: u32) {
        match (tag.split_whitespace().next().unwrap_or_default(), &mut self.open) {
            ("testcase", _) => {
                self.is_skipped = false;
                self.open = Some(Case {
                    number,
                    tag: format!("<{}>", cut(tag, LONGEST_LINE)),
                    name: attribute(tag, "name"),
                    failure: None,
                });
            }
            ("failure" | "error", Some(case)) if case.failure.is_none() => {
                self.is_in_failure = true;
                case.failure = Some(Failure {
                    summary: attribute(tag, "message"),
                    lines: VecDeque::from([(number, String::new())]),
                });
            }
            ("skipped", _) => self.is_skipped = true,
            _ => {}
        }
    }

    /// Returns a case that ends here and has passed.
    fn end(&mut self, name: &str) -> Option<Case> {
        if self.is_in_failure {
            self.text("\n", 0);
            self.is_in_failure = false;
        }
        let case = self.open.take_if(|_| name == "testcase")?;
        match case.failure {
            None if self.is_skipped => {}
            None => {
                self.passed.insert(case.name.clone());
                return Some(case);
            }
            Some(_) if self.failed.len() < MOST_FAILURES => self.failed.push(case),
            Some(_) => self.left_out += 1,
        }
        None
    }

    fn text(&mut self, text: &str, number: u32) {
        let failure = self.open.as_mut().and_then(|case| case.failure.as_mut());
        let Some(Failure { summary, lines }) = failure.filter(|_| self.is_in_failure) else {
            return;
        };
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                if summary.is_empty() {
                    lines.back().map_or("", |(_, line)| line.trim()).clone_into(summary);
                }
                if lines.len() == MOST_LINES {
                    lines.pop_front();
                }
                lines.push_back((number, String::new()));
            }
            if let Some((own_number, line)) = lines.back_mut() {
                if line.is_empty() {
                    *own_number = number.saturating_add(index as u32);
                }
                line.push_str(cut(piece, LONGEST_LINE.saturating_sub(line.len())));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failures(xml: &str) -> (Vec<(String, Failure)>, Option<Flaw>) {
        let mut failed = Vec::new();
        let (_, flaw) = read(xml.as_bytes(), |case| {
            failed.extend(case.failure.map(|failure| (case.name, failure)));
        });
        (failed, flaw)
    }

    #[test]
    fn a_failure_has_its_lines_by_their_numbers_and_a_flake_is_none() {
        let (failed, flaw) = failures(
            "<testsuite>\n<testcase name=\"flaky\"><failure>x</failure></testcase><testcase name=\"flaky\"/>\n\
             <testcase name=\"a &amp; b\"><failure>one &#34;1&#34;&#xA;two\n<![CDATA[<three>]]></failure></testcase></testsuite>",
        );
        let [(name, failure)] = &failed[..] else {
            panic!("{}", failed.len())
        };
        let lines: Vec<_> = failure
            .lines
            .iter()
            .map(|(number, line)| (*number, line.as_str()))
            .collect();
        assert_eq!(
            (name.as_str(), failure.summary.as_str(), flaw),
            ("a & b", "one \"1\"", None)
        );
        assert_eq!(lines[..3], [(3, "one \"1\""), (3, "two"), (4, "<three>")]);
    }

    #[test]
    fn a_cut_file_keeps_its_failure_and_an_own_entity_stays_a_name() {
        let (failed, flaw) =
            failures("<!DOCTYPE t [<!ENTITY a \"aaaa\">]><testsuite><testcase name=\"n\"><failure>&a;\nand");
        assert_eq!(failed[0].1.summary, "&a;");
        assert!(flaw.unwrap().message.ends_with("it is cut off"));
    }
}
