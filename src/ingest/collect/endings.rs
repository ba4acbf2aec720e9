//! Keeps what a log says beside its events: the digest, and the last words of the programs that end in it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Collector;
use crate::catalog::{EventKind, LastWords, Medium};
use crate::ingest::layout::place::{Container, ReadAs};
use crate::ingest::logs::digest::{self, Telling};
use crate::ingest::logs::entry::{Entry, Quote};
use crate::ingest::logs::last_words::Search;
use crate::ingest::logs::recognise::{Recognised, recognise};
use crate::ingest::logs::tail::{self, Tail};
use crate::ingest::logs::{lines, loose, neighbours, yearless};
use crate::ingest::parse::record::{Fields, Record};
use crate::ingest::parse::surroundings::Surroundings;
use crate::ingest::reading::ContainerLog;
use crate::ingest::text::line::Line;
use crate::ingest::text::lines::decode;
use crate::model::time::MINUTE;
use crate::model::{Event, EventId, Excerpt, Target, When};

const TAIL: usize = 48 * 1024;
/// A dump has thousands of containers.
const CONTAINER_TAIL: usize = 6 * 1024;
/// Of the programs that end in one piece of a file, only the last are asked.
const MOST_AWAITED: usize = 32;
/// More than a message with its continuation has.
const NEAR_LINES: usize = 24;
const NEAR_END: i64 = 2 * MINUTE;
const NEAR_END_LINES: u32 = 100;

#[derive(Default)]
pub struct Endings {
    tail: Tail,
    /// Events in the piece that is being read, whose programs' last words are still to be found.
    pub(super) awaited: VecDeque<(Recognised, LastWords)>,
    /// The lines in that piece that were kept, and may be shown with their neighbours.
    pub(super) quoted: Vec<Arc<Excerpt>>,
}

impl Collector<'_> {
    /// The lines that the digest may keep.
    pub fn telling_lines(&self, first_number: u32, text: &[u8]) -> Vec<Telling> {
        let place = self.around.place;
        if place.is_in_dump || place.is_audit_log {
            Vec::new()
        } else {
            digest::telling_lines(first_number, text)
        }
    }

    /// Follows the reading of these whole lines.
    pub fn end_of_piece(&mut self, first_number: u32, text: &[u8], telling: &[Telling]) {
        if self.around.place.is_in_dump {
            return;
        }
        self.reading.digest.add(text, telling);
        self.give_neighbours(first_number, text);
        let mut tail = std::mem::take(&mut self.endings.tail);
        self.find_last_words_among(tail.lines().chain(tail::numbered(first_number, text)));
        tail.advance(first_number, text, TAIL);
        self.endings.tail = tail;
    }

    fn give_neighbours(&mut self, first_number: u32, text: &[u8]) {
        let mut quoted = std::mem::take(&mut self.endings.quoted);
        quoted.append(&mut self.remarks.quoted);
        // Of a long run of like lines, most were dropped again at once.
        quoted.retain(|excerpt| Arc::strong_count(excerpt) > 1);
        if quoted.is_empty() {
            return;
        }
        let lines: Vec<_> = tail::numbered(first_number, text).collect();
        for excerpt in quoted {
            let position = excerpt.number_at(0).saturating_sub(first_number) as usize;
            let near = lines
                .iter()
                .skip(position.saturating_sub(NEAR_LINES))
                .take(2 * NEAR_LINES);
            neighbours::give(&excerpt, near.copied(), self.around.place.read_as == ReadAs::Log);
        }
    }

    pub(super) fn await_last_words(&mut self, found: &Recognised, wanted: LastWords) {
        let mut words = Recognised {
            event: found.event.clone(),
            subject: self.runs.meant_by(&found.subject),
            context: found.context.clone(),
            facts: Vec::new(),
        };
        self.runs.place(&mut words, self.reading.newest);
        if self.endings.awaited.len() == MOST_AWAITED {
            self.endings.awaited.pop_front();
        }
        self.endings.awaited.push_back((words, wanted));
    }

    fn find_last_words_among<'l>(&mut self, lines: impl Iterator<Item = (u32, &'l [u8])>) {
        if !self.endings.awaited.is_empty() {
            let lines: Vec<_> = lines.collect();
            self.find_last_words(|number| &lines[..lines.partition_point(|line| line.0 < number)]);
        }
    }

    /// `above` gives the lines that stand above the one with this number.
    pub(super) fn find_last_words<'l>(&mut self, above: impl Fn(u32) -> &'l [(u32, &'l [u8])]) {
        for (mut found, wanted) in std::mem::take(&mut self.endings.awaited) {
            let end = &found.event;
            let is_in_journal = loose::journal_prefix(end.span.text()).is_some();
            let name = found.subject.name.as_deref().filter(|_| is_in_journal);
            let search = Search {
                catalog: self.around.catalog,
                file: self.around.file,
                wanted,
                writer: name.and_then(|name| name.split(['.', '@']).next()),
            };
            if let Some(mut words) = search.among(above(end.span.line())) {
                let of = if wanted == LastWords::Line { "line" } else { "error" };
                words.values.push(("of".into(), of.into()));
                (words.sequence, words.seen) = (end.sequence, end.seen);
                found.event = words;
                self.runs.keep_placed(found);
            }
        }
    }

    /// At the end of the file.
    pub(super) fn end_output(&mut self) -> Tail {
        let tail = std::mem::take(&mut self.endings.tail);
        if tail.last_number > 0 {
            self.await_at_end(tail.last_number.saturating_add(1));
        }
        self.find_last_words_among(tail.lines());
        if self.around.place.read_as == ReadAs::Log {
            self.reading.container_log = self.as_container_log(&tail);
        }
        tail
    }

    fn await_at_end(&mut self, number: u32) {
        let Surroundings { catalog, file, .. } = self.around;
        let is_for_this_file = |id: &EventId| {
            let path = catalog.producer_of(*id).path.as_ref();
            catalog.event_of(*id).at_end && path.is_some_and(|path| path.is_match(&file.path))
        };
        let entry = Entry {
            record: Record::new("end", None, "", Fields::default()),
            when: When::Unknown,
            quote: Quote::Line {
                number,
                text: "".into(),
            },
        };
        let candidates = catalog.events_in(Medium::Log).filter(is_for_this_file).collect();
        for found in recognise(&entry, candidates, self.around) {
            if let Some(wanted) = catalog.event_of(found.event.id).last_words {
                self.reading.forms.insert("log");
                self.await_last_words(&found, wanted);
            }
        }
    }

    fn as_container_log(&self, tail: &Tail) -> Option<Box<ContainerLog>> {
        Some(Box::new(ContainerLog {
            container: Container::of(self.around.file, self.around.catalog)?,
            tail: tail.shortened(CONTAINER_TAIL),
        }))
    }

    pub(super) fn mark_those_near_the_end(&self, events: &mut [(Target, Event)], tail: &Tail) {
        let time_of = |text: &str| {
            lines::time_of(Line::new(0, text)).or_else(|| yearless::time_of(text, yearless::ANY_LEAP_YEAR))
        };
        let is_an_end = |event: &Event| self.around.catalog.event_of(event.id).last_words.is_some();
        let end = std::cell::LazyCell::new(|| time_of(&decode(tail.lines().last()?.1)));
        for (_, event) in events.iter_mut().filter(|(_, event)| is_an_end(event)) {
            let is_near = match (*end, time_of(event.span.text())) {
                (Some(end), Some(own)) => (end.low - own.low).abs() <= NEAR_END,
                _ => tail.last_number.saturating_sub(event.span.line()) <= NEAR_END_LINES,
            };
            if is_near {
                event.values.push((EventKind::NEAR_END.into(), "true".into()));
            }
        }
    }
}
