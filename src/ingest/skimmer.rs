//! Reads the middle of a long loose log much as a pod's log is read.
//!
//! A loose file could hold anything, so each line is looked at. Of a gigabyte of records, though, only the errors at
//! the end can stand, and the digest keeps what was said of each object. So between its start and its end a record is
//! only searched for events, unless it is among the first few errors of its sort. Every other line is read.

use foldhash::HashMap;

use super::logs::digest::template_of;
use super::logs::{loose, tail, trace};
use super::parse::record;
use super::text::line::{Line, without_prefixes};
use super::text::lines::{count_lines, decode};
use super::transcript::Transcript;
use crate::model::Flaw;

/// So much at the start is read whole, which is all of most files.
const START: u64 = 4 << 20;
/// The last piece of a file may be a single line, so one this short is joined to the one before it.
const SHORTEST_END: usize = 128 * 1024;
/// So many records of one template are read, in each stretch of this many bytes.
const READ_ALIKE: u32 = 16;
const STRETCH: u64 = 32 << 20;
const MOST_SORTS: usize = 5000;

#[derive(Default)]
pub struct Skimmer {
    bytes: u64,
    /// The latest piece, with the number of its first line. It waits to see whether it is the last.
    held: (u32, Vec<u8>),
    errors: Errors,
}

impl Skimmer {
    /// Takes the next whole lines.
    pub fn take(&mut self, first_number: u32, text: &[u8], transcript: &mut Transcript<'_, '_>) {
        let before = self.bytes;
        self.bytes += text.len() as u64;
        if before < START || (self.held.1.is_empty() && !has_log_line(text)) {
            return transcript.lines(first_number, &decode(text));
        }
        if before / STRETCH != self.bytes / STRETCH {
            self.errors.counts.clear();
        }
        if self.held.1.is_empty() || text.len() >= SHORTEST_END || self.held.1.len() as u64 >= START {
            self.skim(transcript);
            self.held.0 = first_number;
        }
        self.held.1.extend_from_slice(text);
    }

    /// Reads what is held whole, since no more lines follow it.
    pub fn finish(&mut self, transcript: &mut Transcript<'_, '_>) {
        if !self.held.1.is_empty() {
            transcript.lines(self.held.0, &decode(&self.held.1));
            self.held.1.clear();
        }
        if let Some(number) = self.errors.past_the_limit.take() {
            let message = format!(
                "it has over {MOST_SORTS} different errors in {} MiB, so some from here on were searched only for known events",
                STRETCH >> 20
            );
            transcript.collector().flaw(Flaw::new(number, message));
        }
    }

    fn skim(&mut self, transcript: &mut Transcript<'_, '_>) {
        let (first_number, decoded) = (self.held.0, decode(&self.held.1));
        let text = &*decoded;
        let events = transcript
            .collector()
            .lines_with_literals(first_number, text.as_bytes());
        let telling = transcript.collector().telling_lines(first_number, text.as_bytes());
        let (mut events, mut tellings) = (events.iter().peekable(), telling.iter().peekable());
        let mut run = Run {
            first_number,
            start: 0,
            is_read: true,
        };
        let (mut offset, mut last_line) = (0, "");
        for (number, bytes) in tail::numbered(first_number, text.as_bytes()) {
            let line = &text[offset..offset + bytes.len()];
            let is_event = events.next_if(|(own, _)| *own == number).is_some();
            let is_telling = tellings.next_if(|telling| telling.range.start == offset).is_some();
            let content = without_prefixes(line);
            let is_read = if !record::begins(content) {
                // A stack trace goes with the record above it.
                let is_trace = !run.is_read && trace::is_part(content.trim());
                is_event || !(is_trace || is_telling && self.errors.count(number, content).is_none())
            } else if is_telling || content.starts_with(['E', 'F']) {
                self.errors
                    .count(number, content)
                    .is_some_and(|count| count <= READ_ALIKE)
            } else {
                is_event
            };
            if is_read != run.is_read {
                run.end(&text[run.start..offset], number, last_line, transcript);
                run = Run {
                    first_number: number,
                    start: offset,
                    // The lines of a block look like anything, so they are read as they come.
                    is_read: is_read || transcript.is_in_block(),
                };
            }
            if is_event && !run.is_read {
                transcript.events_in(number, line.trim_end());
            }
            (offset, last_line) = (offset + bytes.len(), line);
        }
        let next_number = run
            .first_number
            .saturating_add(count_lines(&text.as_bytes()[run.start..]));
        run.end(&text[run.start..], next_number, last_line, transcript);
        if !text.is_empty() {
            transcript
                .collector()
                .end_of_piece(first_number, text.as_bytes(), &telling);
        }
        drop(decoded);
        self.held.1.clear();
    }
}

/// How often each sort of error has come in this stretch of the file.
#[derive(Default)]
struct Errors {
    counts: HashMap<u64, u32>,
    /// The first line that was of one sort too many.
    past_the_limit: Option<u32>,
}

impl Errors {
    /// Counts the line. `None` if there is no room for its sort.
    fn count(&mut self, number: u32, line: &str) -> Option<u32> {
        let template = template_of(line.as_bytes());
        if self.counts.len() == MOST_SORTS && !self.counts.contains_key(&template) {
            self.past_the_limit.get_or_insert(number);
            return None;
        }
        let count = self.counts.entry(template).or_default();
        *count = count.saturating_add(1);
        Some(*count)
    }
}

/// A long List has none, and is not slowed by being skimmed.
fn has_log_line(text: &[u8]) -> bool {
    const LOOKED_AT: usize = 40;
    tail::numbered(1, text)
        .take(LOOKED_AT)
        .any(|(number, line)| loose::is_logged(Line::new(number, &decode(line)).as_record()))
}

/// Neighbouring lines that are all read, or all passed over.
struct Run {
    first_number: u32,
    start: usize,
    is_read: bool,
}

impl Run {
    fn end(&self, text: &str, next_number: u32, last_line: &str, transcript: &mut Transcript<'_, '_>) {
        if self.is_read {
            transcript.read(self.first_number, text);
        } else {
            transcript.pass_over((next_number - self.first_number).into(), last_line);
        }
    }
}
