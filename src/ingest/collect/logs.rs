//! Collects events from the lines of a log, from loose lines, and from Kubernetes Events.

use std::sync::Arc;

use memchr::{memchr, memrchr};

use super::Collector;
use crate::catalog::Medium;
use crate::ingest::layout::place::ReadAs;
use crate::ingest::logs::entry::{Entry, Quote};
use crate::ingest::logs::recognise::recognise;
use crate::ingest::logs::scanner::Scanner;
use crate::ingest::logs::{kubernetes, lines, loose};
use crate::ingest::parse::embedded::{self, Embedded};
use crate::ingest::parse::surroundings::Surroundings;
use crate::ingest::parse::{alarms, record};
use crate::ingest::text::characters::plain_characters;
use crate::ingest::text::line::Line;
use crate::ingest::text::lines::decode;
use crate::model::When;

/// What a line outside every block turned out to be.
pub enum Loose {
    Event(Claim),
    /// JSON that holds these texts.
    Embedding(Vec<Embedded>),
    Other,
}

/// How far the catalogue's events speak for a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    None,
    /// It is an event, and may be an error besides.
    Shared,
    Whole,
}

impl Collector<'_> {
    fn scanner(&self) -> &Scanner {
        let Surroundings {
            catalog, file, place, ..
        } = self.around;
        self.scanner.get_or_init(|| {
            self.scanners
                .for_file(catalog, &file.path, place.read_as == ReadAs::Log)
        })
    }

    /// The lines that may be events, each with its number.
    pub fn lines_with_literals<'t>(&self, first_number: u32, text: &'t [u8]) -> Vec<(u32, &'t [u8])> {
        self.scanner().lines_in(first_number, text)
    }

    /// Counts records of a long loose log that are not read. The last of them dates the log.
    pub fn pass_over(&mut self, count: u64, last: &str) {
        self.reading.has_loose_lines = true;
        self.remarks.pass_over(count);
        self.date_by(Line::new(0, last).as_record());
    }

    /// Reads a record for its events alone.
    pub fn events_in(&mut self, number: u32, raw: &str) {
        let plain = plain_characters(raw);
        let line = Line::new(number, &plain).as_record();
        self.date_by(line);
        self.records(line, self.around);
    }

    /// Searches whole lines of a file that can hold nothing but log records.
    pub fn log(&mut self, first_number: u32, text: &[u8]) {
        let (events, telling) = (
            self.lines_with_literals(first_number, text),
            self.telling_lines(first_number, text),
        );
        for (number, bytes) in events {
            self.events_in(number, &decode(bytes));
        }
        // Someone who names a container's log by itself has nothing else to be judged by.
        if self.around.file.is_argument && self.has_room_for_alarms() {
            for (number, raw) in (first_number..).zip(decode(text).lines()) {
                if !self.scanner().finds_any(raw) && alarms::is_in_line(Line::new(number, raw).as_record().text) {
                    self.alarm(number, raw, true);
                }
            }
        }
        self.end_of_piece(first_number, text, &telling);
        // The last line dates the log, whatever it says.
        let text = text.trim_ascii_end();
        let last = decode(&text[memrchr(b'\n', text).map_or(0, |end| end + 1)..]);
        self.date_by(Line::new(0, &last));
    }

    /// Reads a line of a transcript that belongs to no block.
    pub fn loose_line(&mut self, line: Line<'_>, at: Surroundings<'_>) -> Loose {
        let line = line.as_record();
        self.date_by(line);
        let is_record = record::begins(line.text);
        if !is_record {
            if let Some(entry) = kubernetes::of_listed_row(line.number, line.content(), at.expected_namespace()) {
                return match self.entry(&entry, at) {
                    Claim::None => Loose::Other,
                    claim => Loose::Event(claim),
                };
            }
            if kubernetes::is_header(line.content()) {
                return Loose::Other;
            }
        }
        let has_literal = self.scanner().finds_any(line.stamped);
        if has_literal && let claim @ (Claim::Shared | Claim::Whole) = self.records(line, at) {
            return Loose::Event(claim);
        }
        // Lines inside a record are parted by an escape, and a single one matters only if an event needs it.
        if is_record && !has_literal && memchr(b'\\', line.text.as_bytes()).is_none() {
            return Loose::Other;
        }
        let texts = embedded::in_line(line);
        if texts.is_empty() {
            Loose::Other
        } else {
            Loose::Embedding(texts)
        }
    }

    /// Notes a loose line that is output and no command, if it is an error or looks like one.
    pub fn remark(&mut self, line: Line<'_>, claim: Claim, may_be_error: bool) {
        let record = line.as_record();
        if !self.around.place.is_in_dump {
            self.remarks
                .offer(record, claim == Claim::Whole, may_be_error, self.around);
        }
        let is_harmless = || self.around.catalog.errors.is_harmless(record.text);
        if claim == Claim::None && self.has_room_for_alarms() && alarms::is_in_line(record.text) && !is_harmless() {
            self.alarm(line.number, line.stamped, true);
        }
    }

    fn date_by(&mut self, line: Line<'_>) {
        if let Some(time) = lines::time_of(line) {
            self.saw_time(time.low);
            self.remarks.saw_time(time.low);
        }
    }

    fn records(&mut self, line: Line<'_>, at: Surroundings<'_>) -> Claim {
        let mut claim = Claim::None;
        for entry in lines::entries(line, &at.catalog.inputs) {
            claim = claim.max(self.entry(&entry, at));
        }
        claim
    }

    pub(super) fn entry(&mut self, entry: &Entry<'_>, at: Surroundings<'_>) -> Claim {
        if let When::At(time) = entry.when {
            self.saw_time(time.low);
        }
        if let Some(kind) = at.catalog.requested_events() {
            self.reading.observations.extend(kubernetes::as_object(entry, kind, at));
        }
        let candidates = match &entry.quote {
            Quote::Line { text, .. } => self.scanner().candidates(text.as_bytes()),
            Quote::Row { .. } | Quote::Message(_) => at.catalog.events_in(Medium::Event).collect(),
        };
        let recognised = recognise(entry, candidates, at);
        let mut claim = Claim::None;
        for found in recognised {
            claim = claim.max(if at.catalog.event_of(found.event.id).shared {
                Claim::Shared
            } else {
                Claim::Whole
            });
            if at.catalog.event_of(found.event.id).secondary {
                // It may yet be dropped, so it does not show that the file was understood.
                if loose::success_in(&entry.record.message).is_none() {
                    self.alarm(found.event.span.line(), found.event.span.text(), true);
                }
            } else {
                self.reading.forms.insert(entry.form());
            }
            if let Some(wanted) = at.catalog.event_of(found.event.id).last_words {
                self.await_last_words(&found, wanted);
            }
            if matches!(entry.quote, Quote::Line { .. }) && !self.around.place.is_in_dump {
                self.endings.quoted.push(Arc::clone(&found.event.span.excerpt));
            }
            self.runs.keep(found, self.reading.newest);
        }
        claim
    }
}
