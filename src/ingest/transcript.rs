//! Hands each line of a file to the block that it belongs to, or takes it as a command or a loose line.
//!
//! A clean YAML file is just a transcript with one block, so pastes and dumps share every parser.

use super::collect::Claim;
use super::collect::{Batch, Collector, Loose};
use super::logs::continuation::Held;
use super::parse::block::{Block, Offer, Parsed};
use super::parse::embedded::Embedded;
use super::parse::record;
use super::parse::surroundings::Surroundings;
use super::parse::{block_at, block_below_command};
use super::segment::command::Command;
use super::segment::marks;
use super::segment::projection::Projection;
use super::segment::session::{Session, ends_sitting};
use super::text::characters::plain_characters;
use super::text::line::{Line, without_quote_marks};
use super::text::own_report::{OwnReport, Part};
use super::text::tabs::Tabs;
use crate::model::Flaw;
use crate::model::date_output;

/// Text inside a JSON string inside a JSON string is as deep as Ansible goes.
const DEEPEST_EMBEDDING: usize = 2;
const LONGEST_DATE: usize = 40;

pub struct Transcript<'t, 's> {
    around: Surroundings<'s>,
    collector: &'t mut Collector<'s>,
    session: Session,
    /// The command whose output is being read.
    command: Option<Command>,
    /// Whether that command has had output, so that prose now ends it.
    has_output: bool,
    open: Option<(Box<dyn Block>, Batch)>,
    /// What the open block has just returned. It is kept for its room.
    parsed: Vec<Parsed>,
    /// Whether the file has shown prose, a fence or a prompt. Until then, an indented line needs no unwrapping.
    is_paste: bool,
    held: Option<Held>,
    /// Whether the last command was `date`, or began with it.
    expects_date: bool,
    has_changed_cluster: bool,
    embedding_depth: usize,
    own_report: OwnReport,
    tabs: Tabs,
}

impl<'t, 's> Transcript<'t, 's> {
    pub fn new(around: Surroundings<'s>, collector: &'t mut Collector<'s>) -> Self {
        Self {
            around,
            collector,
            session: Session::default(),
            command: None,
            has_output: false,
            open: None,
            parsed: Vec::new(),
            is_paste: false,
            held: None,
            expects_date: false,
            has_changed_cluster: false,
            embedding_depth: 0,
            own_report: OwnReport::default(),
            tabs: Tabs::default(),
        }
    }

    pub fn collector(&mut self) -> &mut Collector<'s> {
        self.collector
    }

    pub fn is_in_block(&self) -> bool {
        self.open.is_some()
    }

    /// Takes a piece of the file.
    pub fn lines(&mut self, first_number: u32, text: &str) {
        self.read(first_number, text);
        let telling = self.collector.telling_lines(first_number, text.as_bytes());
        self.collector.end_of_piece(first_number, text.as_bytes(), &telling);
    }

    /// Counts log records that are not read.
    pub fn pass_over(&mut self, count: u64, last: &str) {
        self.release();
        self.is_paste = true;
        self.collector.pass_over(count, last);
    }

    /// Searches a record that is passed over.
    pub fn events_in(&mut self, number: u32, record: &str) {
        self.release();
        self.collector.events_in(number, record);
    }

    /// Reads whole lines of a piece.
    pub fn read(&mut self, first_number: u32, text: &str) {
        // The other files of a dump, such as its definitions of kinds, speak much of secrets and hold none.
        if !self.around.place.is_in_dump || !self.around.place.kinds.is_empty() {
            self.collector.learn_secrets(text);
        }
        let mut number = first_number;
        let mut rest = text;
        while !rest.is_empty() {
            let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
            let is_idle = self.line(number, line);
            number = number.saturating_add(1);
            rest = rest.get(line.len() + 1..).unwrap_or_default();
            let (lines, bytes) = match &mut self.open {
                Some((block, _)) if !self.is_paste => block.take_run(number, rest, self.around),
                // A decompression bomb is little else, and must reach its limit quickly.
                None if is_idle && self.command.is_none() => copies_at_start(rest, line),
                _ => (0, 0),
            };
            number = number.saturating_add(lines);
            rest = &rest[bytes..];
        }
    }

    /// Part of a List on one line. No paste is so long, so it is taken as it stands.
    pub fn part_of_list(&mut self, number: u32, text: &str) {
        self.collector.learn_secrets(text);
        self.output(Line::verbatim(number, text.trim_end()));
    }

    pub fn skipped_line(&mut self, flaw: Flaw) {
        self.close(true);
        self.collector.flaw(flaw);
    }

    /// `is_cut` when the file is known to end too early.
    pub fn finish(mut self, is_cut: bool) {
        self.release();
        self.close(is_cut);
        if let Some(number) = self.own_report.unfinished() {
            let message = "a report of fleetdiag's begins here and has lost its end, so nothing below was read";
            self.collector.flaw(Flaw::new(number, message));
        }
    }

    /// Returns whether the line was idle: neither part of a block, nor a command, nor an event.
    fn line(&mut self, number: u32, raw: &str) -> bool {
        let mut is_idle = true;
        for piece in split_at_returns(raw) {
            let plain = plain_characters(piece);
            let plain = self.tabs.expand(&plain);
            let mut rest = plain.as_ref();
            if !self.is_paste
                && self.is_owned(rest)
                && matches!(self.offer(Line::verbatim(number, rest)), Some(Offer::Taken))
            {
                is_idle = false;
                continue;
            }
            if self.is_in_own_report(number, rest) {
                continue;
            }
            while let Some((before, after)) = marks::split_at_fence(rest) {
                is_idle &= self.between_fences(Line::new(number, before));
                // A command in one fence often has its output in the next.
                if self.has_output {
                    self.end_command();
                }
                self.release();
                self.collector.saw_fence();
                self.is_paste = true;
                rest = after;
            }
            is_idle &= self.between_fences(Line::new(number, rest));
        }
        is_idle
    }

    fn is_owned(&self, text: &str) -> bool {
        self.open.as_ref().is_some_and(|(block, _)| block.owns(text))
    }

    fn is_in_own_report(&mut self, number: u32, line: &str) -> bool {
        if self.around.place.is_in_dump {
            return false;
        }
        let part = self.own_report.take(number, without_quote_marks(line));
        if part == Part::Foreign {
            return false;
        }
        self.end_command();
        if part == Part::Last {
            self.collector.saw_own_report();
        }
        true
    }

    /// Returns whether the line was idle.
    fn between_fences(&mut self, line: Line<'_>) -> bool {
        if let Some(time) = line.time {
            self.collector.saw_time(time.low);
        }
        let indentation = line.text.len() - line.content().len();
        let prompt_start = marks::glued_prompt(line.content()).map_or(0, |start| indentation + start);
        let (output, rest) = line.text.split_at(prompt_start);
        if !output.is_empty() {
            self.output(Line {
                text: output,
                stamped: output,
                ..line
            });
        }
        // A long value that was folded may go on with a `#` or a `$`.
        match marks::typed(rest.trim_start()).filter(|typed| !self.is_owned(line.text) || marks::is_client(typed)) {
            Some(typed) => self.begin_command(line, typed),
            None if output.is_empty() => return self.output(line),
            None => {}
        }
        false
    }

    fn begin_command(&mut self, line: Line<'_>, typed: &str) {
        self.release();
        self.end_command();
        self.collector.saw_command(typed);
        self.expects_date = typed.split([' ', ';']).next() == Some("date");
        self.is_paste = true;
        self.tabs = Tabs::default();
        self.collector.saw_loose_line(line.text);
        self.session
            .note_prompt(line.text.strip_suffix(typed).unwrap_or_default());
        self.command = self.session.run(typed, self.around.catalog);
        self.note_change_of_cluster(typed);
        let at = self.around.below(self.command.as_ref());
        self.open = block_below_command(at).map(|block| (block, Batch::new(at)));
        if let Loose::Embedding(texts) = self.collector.loose_line(Line { text: typed, ..line }, at) {
            self.read_embedded(texts);
        }
    }

    fn end_command(&mut self) {
        self.close(false);
        self.command = None;
        self.has_output = false;
    }

    /// Offers the line to the open block, and what that leaves to a new one. Returns whether the line was idle.
    fn output(&mut self, mut line: Line<'_>) -> bool {
        let at = self.around.below(self.command.as_ref());
        if self
            .held
            .as_mut()
            .is_some_and(|held| held.take(line, || block_at(line, at).is_some()))
        {
            return false;
        }
        self.release();
        let mut is_idle = self.open.is_none();
        match self.offer(line) {
            Some(Offer::Taken) => {
                self.has_output |= !line.text.is_empty();
                return false;
            }
            Some(Offer::Stray) if block_at(line, self.around.below(self.command.as_ref())).is_none() => {
                self.loose_line(line);
                self.release();
                return false;
            }
            // One may begin on the line where another ends: `}apiVersion: v1`.
            Some(Offer::Ends(taken)) => line.text = &line.text[taken..],
            Some(Offer::Stray) | None => {}
        }
        self.close(false);
        loop {
            if line.content().is_empty() {
                return is_idle;
            }
            let at = self.around.below(self.command.as_ref());
            let Some(block) = block_at(line, at) else { break };
            self.open = Some((block, Batch::new(at)));
            match self.offer(line) {
                Some(Offer::Taken) => {
                    self.has_output = true;
                    return false;
                }
                Some(Offer::Ends(taken @ 1..)) => {
                    self.close(false);
                    self.has_output = true;
                    is_idle = false;
                    line.text = &line.text[taken..];
                }
                _ => {
                    self.open = None;
                    break;
                }
            }
        }
        is_idle &= self.loose_line(line);
        if self.has_output {
            self.end_command();
        }
        is_idle
    }

    /// `None` if no block is open.
    fn offer(&mut self, line: Line<'_>) -> Option<Offer> {
        let (block, batch) = self.open.as_mut()?;
        let at = self.around.below(self.command.as_ref());
        let offer = block.offer(line, at, &mut self.parsed);
        self.collector.take(self.parsed.drain(..), batch, at);
        Some(offer)
    }

    fn close(&mut self, is_cut: bool) {
        let Some((block, mut batch)) = self.open.take() else {
            return;
        };
        let at = self.around.below(self.command.as_ref());
        block.close(is_cut, at, &mut self.parsed);
        self.collector.take(self.parsed.drain(..), &mut batch, at);
        self.session.note_listing();
        self.read_embedded(batch.embedded);
    }

    /// Returns whether the line was idle.
    fn loose_line(&mut self, line: Line<'_>) -> bool {
        let content = line.content();
        self.is_paste |= !content.starts_with('#') && content != "---";
        self.collector.saw_loose_line(content);
        self.session.note_output(content);
        self.note_change_of_cluster(content);
        if self.command.is_some() && content.starts_with("No resources found") {
            self.collector
                .empty_listing(line.number, content, self.around.below(self.command.as_ref()));
            return false;
        }
        self.check_unread_output(line);
        if content.len() < LONGEST_DATE && self.read_date(content) {
            return true;
        }
        self.collector.saw_prose(content);
        if content == "---" {
            return true;
        }
        self.held = Held::new(line, self.command.as_ref(), &self.around.catalog.errors);
        if self.held.is_some() {
            return false;
        }
        let command = self.command.take();
        // Whatever may be an error was held, unless it is too long for that.
        let is_idle = self.read_whole(line, command.as_ref(), line.text.len() >= Held::LONGEST);
        self.command = self.command.take().or(command);
        is_idle
    }

    /// Returns whether the line is a time. Of a zone that may be one of several, the earliest reading is a lower bound.
    fn read_date(&mut self, content: &str) -> bool {
        let times = date_output::readings(content);
        let Some(&earliest) = times.first() else { return false };
        self.collector.saw_time(earliest);
        if self.expects_date && times.len() == 1 {
            self.collector.saw_date(earliest);
        }
        true
    }

    /// Reads the line that was held, now that nothing more of it follows.
    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.read_whole(Line::new(held.number, &held.text), held.command.as_ref(), true);
        }
    }

    /// Reads a loose line with its continuation. Returns whether it was idle.
    fn read_whole(&mut self, line: Line<'_>, command: Option<&Command>, may_be_error: bool) -> bool {
        let line = line.without_marks();
        match self.collector.loose_line(line, self.around.below(command)) {
            Loose::Event(claim) => {
                self.collector.remark(line, claim, may_be_error);
                false
            }
            Loose::Embedding(texts) if self.embedding_depth < DEEPEST_EMBEDDING => {
                // An error may well have a newline in it.
                if record::begins(line.as_record().text) {
                    self.collector.remark(line, Claim::None, may_be_error);
                }
                self.read_embedded(texts)
            }
            Loose::Embedding(_) | Loose::Other => {
                self.collector.remark(line, Claim::None, may_be_error);
                true
            }
        }
    }

    /// Says so if the first line below a command for a known kind is output that no parser took.
    fn check_unread_output(&mut self, line: Line<'_>) {
        let Some(command) = &self.command else { return };
        if self.has_output || command.kinds.is_empty() {
            return;
        }
        if line.content().starts_with("NAME") {
            let message = "this looks like the header of a table but has other words in it, so its rows may be unread";
            self.collector.flaw(Flaw::new(line.number, message));
        }
        if matches!(command.projection, Some(Projection::Other)) {
            self.has_output = true;
            let message = "fleetdiag cannot tell which fields this command printed; paste `-o yaml`";
            self.collector.flaw(Flaw::new(line.number, message));
        }
    }

    fn note_change_of_cluster(&mut self, line: &str) {
        if self.collector.has_objects() && ends_sitting(line) {
            self.collector.begin_sitting();
        }
        if self.session.has_left_first_cluster() && !self.has_changed_cluster {
            self.has_changed_cluster = true;
            self.collector.leave_first_cluster();
        }
    }

    /// Returns whether all their lines were idle.
    fn read_embedded(&mut self, texts: Vec<Embedded>) -> bool {
        if self.embedding_depth == DEEPEST_EMBEDDING || texts.is_empty() {
            return true;
        }
        let outer = self.open.take();
        self.embedding_depth += 1;
        let mut is_idle = true;
        for Embedded { number, text } in texts {
            for line in text.lines() {
                is_idle &= self.line(number, line);
            }
            self.release();
            self.close(false);
        }
        self.embedding_depth -= 1;
        self.open = outer;
        is_idle
    }
}

/// How many lines and bytes at the start of the text are copies of the line.
fn copies_at_start(text: &str, line: &str) -> (u32, usize) {
    let mut lines = 0;
    let mut rest = text;
    while let Some(after) = rest.strip_prefix(line).and_then(|after| after.strip_prefix('\n')) {
        lines += 1;
        rest = after;
    }
    (lines, text.len() - rest.len())
}

/// A terminal recording returns the carriage inside a line, and some editors end lines with nothing else.
fn split_at_returns(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim_end_matches('\r');
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\r', line.as_bytes()).chain([line.len()]);
    ends.map(move |end| &line[std::mem::replace(&mut start, end + 1)..end])
}
