//! What a program said as it ended: its last real error, or else the last thing that it printed.

use std::sync::Arc;

use super::loose::{self, Loudness};
use super::recognise::LONGEST_VALUE;
use super::{neighbours, trace};
use crate::catalog::{Catalog, ErrorRole, LastWords, Medium, any_matches};
use crate::ingest::parse::record;
use crate::ingest::text::characters::plain_characters;
use crate::ingest::text::line::Line;
use crate::ingest::text::lines::decode;
use crate::model::error_text::{has_fault_word, tidy};
use crate::model::{Event, ExcerptBuilder, File, Pattern, Weight, When};

/// How far above its end an output is looked at.
const MOST_LINES: usize = 400;
/// Marks of clean-up that are no further apart than this are of one clean-up.
const LONGEST_CLEAN_UP: usize = 60;
/// An error with more lines of real output below it did not end the program.
const REACH: usize = 20;
/// Programs sum up below their error, in words that say less.
const SUMMARY_LINES: usize = 6;
const LONGEST_TRACE: usize = 40;

static LEVEL: Pattern = Pattern::fixed(r"^(?:- )?\[?(?i:error|fatal)\]?: +");

/// The value that counts the lines which were looked at. Of two copies of one output, the longer is believed.
pub const LINES_SEEN: &str = "linesSeen";

pub struct Search<'s> {
    pub catalog: &'s Catalog,
    pub file: &'s Arc<File>,
    pub wanted: LastWords,
    /// Whose lines count, where they are those of a journal.
    pub writer: Option<&'s str>,
}

struct Choice {
    position: usize,
    text: String,
    /// Whether it is fatal, and then how much it tells.
    rank: (bool, Weight),
}

impl Search<'_> {
    /// `raw` ends where the program did.
    pub fn among(&self, raw: &[(u32, &[u8])]) -> Option<Event> {
        let id = self.catalog.events_in(Medium::Ending).next()?;
        let raw = &raw[raw.len().saturating_sub(MOST_LINES)..];
        let texts: Vec<String> = raw.iter().map(|(_, bytes)| shown(bytes)).collect();
        let numbered = raw.iter().zip(&texts);
        let all: Vec<Line<'_>> = numbered
            .map(|((number, _), text)| Line::new(*number, text).as_record())
            .collect();
        let (lines, seen) = self.own_output(&all);
        let spoken = self.spoken(lines);
        let error = self.last_error(lines, &spoken);
        let is_error = error.is_some();
        let (position, message) = match error {
            Some(error) => (error.position, without_level(&error.text).to_owned()),
            None => (*spoken.last()?, words_of(lines[*spoken.last()?])),
        };
        let contents: Vec<&str> = lines.iter().map(|line| line.text).collect();
        let below = &contents[position + 1..contents.len().min(position + LONGEST_TRACE)];
        let (frame, cited) = match (
            trace::top_go_frame(below),
            trace::last_python_frame(&contents[..position]),
        ) {
            (Some((frame, end)), _) => (frame, position..=position + 1 + end),
            (None, Some((frame, start))) => (frame, start..=position),
            (None, None) => (String::new(), position..=position),
        };
        let mut excerpt = ExcerptBuilder::default();
        for line in &lines[cited] {
            excerpt.push(line.number, line.stamped);
        }
        let excerpt = excerpt.finish(self.file);
        neighbours::give(&excerpt, raw.iter().copied(), true);
        let time = super::lines::time_of(lines[position]);
        let values = [
            ("message", &message[..message.floor_char_boundary(LONGEST_VALUE)]),
            ("level", if is_error { "error" } else { "" }),
            ("frame", &frame),
            (LINES_SEEN, &seen.to_string()),
        ];
        Some(Event {
            id,
            when: time.map_or(When::Unknown, When::At),
            seen: time.map(|time| time.low),
            sequence: 0,
            values: values.map(|(name, value)| (name.into(), value.into())).into(),
            recorded: Vec::new(),
            count: 1,
            span: excerpt.whole(),
        })
    }

    /// The lines from the start of this program's output to the start of its clean-up, and how many it has in all.
    fn own_output<'l, 't>(&self, all: &'l [Line<'t>]) -> (&'l [Line<'t>], usize) {
        let marks = &self.catalog.inputs.output;
        let start = all.iter().rposition(|line| any_matches(&marks.starts, line.text));
        let lines = &all[start.map_or(0, |start| start + 1)..];
        let mut end = None;
        for (position, line) in lines.iter().enumerate().rev() {
            if self.wanted == LastWords::Line || end.is_some_and(|end| end - position > LONGEST_CLEAN_UP) {
                break;
            }
            if any_matches(&marks.clean_up, line.text) {
                end = Some(position);
            }
        }
        (
            &lines[..end.unwrap_or(lines.len())],
            lines.iter().filter(|line| !line.text.is_empty()).count(),
        )
    }

    /// The positions of the lines that say something of the program's own.
    fn spoken(&self, lines: &[Line<'_>]) -> Vec<usize> {
        let noise = &self.catalog.inputs.output.noise;
        let says_something = |&position: &usize| {
            let text = lines[position].text;
            text.contains(char::is_alphabetic) && !trace::is_part(text) && !any_matches(noise, text)
        };
        let mut spoken: Vec<usize> = (0..lines.len()).filter(says_something).collect();
        let program = |position: &usize| loose::journal_prefix(lines[*position].stamped).map(|(_, program)| program);
        let Some(writer) = self.writer else {
            // A script that prints a journal relays other programs' errors.
            if spoken.iter().any(|position| program(position).is_none()) {
                spoken.retain(|position| program(position).is_none());
            }
            return spoken;
        };
        spoken.retain(|position| program(position) != Some("systemd"));
        let namesake = spoken
            .iter()
            .rev()
            .filter_map(program)
            .find(|program| program.starts_with(writer));
        let just_before = spoken.last().filter(|&&last| lines.len() - last <= 2).and_then(program);
        let own = namesake.or(just_before);
        spoken.retain(|position| program(position) == own);
        spoken
    }

    fn last_error(&self, lines: &[Line<'_>], spoken: &[usize]) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        let mut reach = if self.wanted == LastWords::Line { 0 } else { REACH };
        for (distance, &position) in spoken.iter().rev().enumerate() {
            if distance >= reach {
                break;
            }
            let Some(choice) = self.as_error(lines[position], position) else {
                continue;
            };
            if best.is_none() && choice.rank.1 > Weight::Remark {
                reach = distance + SUMMARY_LINES;
            }
            if best.as_ref().is_none_or(|best| choice.rank > best.rank) {
                best = Some(choice);
            }
        }
        best
    }

    fn as_error(&self, line: Line<'_>, position: usize) -> Option<Choice> {
        let errors = &self.catalog.errors;
        let Some(said) = loose::error_in(line, errors) else {
            let words: Vec<&str> = line.text.split(' ').filter(|word| !word.starts_with("--")).collect();
            let is_fault = !record::begins(line.text) && has_fault_word(&words.join(" "));
            return (is_fault && !errors.is_harmless(line.text)).then(|| Choice {
                position,
                text: words_of(line),
                rank: (false, Weight::Symptom),
            });
        };
        let weight = match errors.role_of(&said.class) {
            _ if said.loudness == Loudness::Quiet => Weight::Remark,
            Some(ErrorRole::Cause) => Weight::Cause,
            Some(ErrorRole::Symptom) => Weight::Symptom,
            _ if has_fault_word(&said.text) || said.loudness == Loudness::Fatal => Weight::Unknown,
            _ => Weight::Remark,
        };
        Some(Choice {
            position,
            rank: (said.loudness == Loudness::Fatal, weight),
            text: said.text,
        })
    }
}

/// As a terminal would leave it, where a progress bar has drawn over itself.
fn shown(bytes: &[u8]) -> String {
    let text = decode(&bytes[..bytes.len().min(LONGEST_VALUE)]);
    plain_characters(text.trim_end().rsplit('\r').next().unwrap_or_default()).into_owned()
}

fn without_level(text: &str) -> &str {
    LEVEL.groups(text).map_or(text, |[level]| &text[level.len()..])
}

fn words_of(line: Line<'_>) -> String {
    tidy(&record::parse(line.text).message)
}
