//! Splits the lines of any file into commands, blocks of output, log records and prose.
//!
//! A clean YAML file is just a transcript with one block, so pastes and dumps share every reader.

use std::io::Read;

use super::command::{self, Session};
use super::describe::Description;
use super::document::{Json, Yaml};
use super::lines::{self, Piece, Stop};
use super::own_report::{self, OwnReport, Part};
use super::projection::{Projected, Projection};
use super::reading::{Reader, Reading};
use super::table::Table;
use super::tabs::Tabs;
use super::unwrap::{self, Line};
use super::{alarms, job, log};
use crate::model::time::parse_time;
use crate::model::{Context, Excerpt, Wrapping};

/// Text inside a JSON string inside a JSON string is as deep as Ansible goes.
const DEEPEST_ESCAPE: usize = 2;

/// A run of lines in one form.
pub trait Block {
    fn offer(&mut self, line: Line<'_>, reader: &mut Reader<'_>) -> Offer;
    /// `is_cut` when the file is known to end too early.
    fn close(self: Box<Self>, is_cut: bool, reader: &mut Reader<'_>);

    /// Whether the line is the block's whatever it looks like, as an indented line of a YAML file is.
    fn owns(&self, _line: &str) -> bool {
        false
    }

    /// Takes at once the lines at the start of `text` that it would take one by one and unchanged. Returns how many
    /// lines and bytes those are.
    fn take_run(&mut self, _first_number: u32, _text: &str, _reader: &Reader<'_>) -> (u32, usize) {
        (0, 0)
    }
}

pub enum Offer {
    Taken,
    /// The block ends after this many bytes of the line.
    Ends(usize),
    /// Not the block's, but the block may go on after it.
    Stray,
}

/// Whether the text of a line is offered as it stands: it has no odd character, fence or prompt.
pub fn is_all_output(text: &str) -> bool {
    unwrap::is_plain(text)
        && unwrap::split_at_fence(text).is_none()
        && command::glued_prompt(text).is_none()
        && command::typed(text).is_none()
}

pub fn read(reader: Reader<'_>, bytes: &mut dyn Read) -> Reading {
    let longest = reader.setup.limits.line_bytes();
    let mut transcript = Transcript::new(reader);
    let mut ends_in_newline = true;
    let (size, stop) = lines::read(bytes, longest, |piece| match piece {
        Piece::Lines(number, text) => {
            ends_in_newline = text.ends_with(b"\n");
            transcript.lines(number, text);
        }
        Piece::PartOfList(number, text) => transcript.part_of_list(number, text),
        Piece::TooLong(number) => {
            transcript.close(true);
            let most = transcript.reader.setup.limits.max_line;
            transcript.reader.problem(number, format!("a line of over {most} MiB was skipped (--max-line)"));
        }
    });
    // People paste without a final newline, but a collector never writes an object so.
    let is_cut = stop.is_some() || (transcript.reader.place.is_in_dump && !ends_in_newline);
    transcript.close(is_cut);
    let mut reader = transcript.reader;
    if let Some(number) = transcript.own_report.unfinished() {
        reader.problem(number, "a report of fleetdiag's begins here and has lost its end, so nothing below was read");
    }
    match stop {
        Some(Stop::Failed(number, error)) => {
            // Each decompressor has its own words for an early end.
            let is_cut =
                error.kind() == std::io::ErrorKind::UnexpectedEof || error.to_string().contains("UnexpectedEof");
            let reason = if is_cut { "it is cut off".to_owned() } else { error.to_string() };
            reader.problem(number, format!("the rest of the file could not be read: {reason}"))
        }
        Some(Stop::NotText)
            if reader.out.file.is_argument || reader.place.is_in_dump || has_text_name(reader.out.file.name()) =>
        {
            reader.problem(
                None,
                "this is not text: it is binary, packed in an unsupported way, or UTF-16 with no byte order mark",
            );
        }
        _ => {}
    }
    reader.out.bytes = size;
    check_for_objects(&mut reader);
    reader.finish()
}

/// A collector that was refused or killed leaves a file with the client's error in it, or with nothing.
fn check_for_objects(reader: &mut Reader<'_>) {
    let out = &reader.out;
    let is_named_for_objects =
        !reader.place.kinds.is_empty() && [".yaml", ".json"].iter().any(|ending| out.file.name().ends_with(ending));
    let is_owed = reader.place.is_in_dump || (is_named_for_objects && out.bytes == 0 && !out.file.is_argument);
    let has_objects = !out.skipped.is_empty() || out.forms.iter().any(|form| *form != "log");
    if is_owed && !has_objects && out.definitions.is_empty() && out.problems.is_empty() {
        let what = match (out.bytes, reader.caption.as_str()) {
            (0, _) => "it is empty".to_owned(),
            (_, "") => "it holds none".to_owned(),
            (_, said) => format!("it says: {said}"),
        };
        reader.problem(None, format!("this file should hold objects, but {what}"));
    }
}

fn has_text_name(name: &str) -> bool {
    [".yaml", ".yml", ".json", ".txt", ".log", ".md", ".log.gz", ".bz2", ".7z", ".rar"]
        .iter()
        .any(|ending| name.ends_with(ending))
}

pub struct Transcript<'s> {
    pub reader: Reader<'s>,
    session: Session,
    block: Option<Box<dyn Block>>,
    /// Whether the current command has had output, so that prose now ends it.
    has_output: bool,
    /// Whether the file has held nothing but blocks, and so is no paste.
    is_pure: bool,
    has_changed_cluster: bool,
    escapes: usize,
    own_report: OwnReport,
    tabs: Tabs,
}

impl<'s> Transcript<'s> {
    pub fn new(reader: Reader<'s>) -> Self {
        Self {
            reader,
            session: Session::default(),
            block: None,
            has_output: false,
            is_pure: true,
            has_changed_cluster: false,
            escapes: 0,
            own_report: OwnReport::default(),
            tabs: Tabs::default(),
        }
    }

    fn lines(&mut self, first_number: u32, text: &[u8]) {
        if self.reader.place.is_pod_log {
            return log::search(first_number, text, &mut self.reader);
        }
        let text = encoding_rs::UTF_8.decode_without_bom_handling(text).0;
        // The other files of a dump, such as its definitions of kinds, speak much of secrets and hold none.
        if !self.reader.place.is_in_dump || !self.reader.place.kinds.is_empty() {
            self.reader.out.secrets.learn(&text);
        }
        let (mut number, mut rest) = (first_number, text.as_ref());
        while !rest.is_empty() {
            let end = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
            let (line, before) = (&rest[..end], self.progress_outside_blocks());
            self.line(number, line);
            (number, rest) = (number.saturating_add(1), rest.get(end + 1..).unwrap_or_default());
            // A line that said nothing says nothing when it is repeated, and a decompression bomb is little else.
            if before.is_some() && before == self.progress_outside_blocks() {
                while let Some(after) = rest.strip_prefix(line).and_then(|after| after.strip_prefix('\n')) {
                    (number, rest) = (number.saturating_add(1), after);
                }
            }
            let (lines, bytes) = match &mut self.block {
                Some(block) if self.is_pure => block.take_run(number, rest, &self.reader),
                None if !self.is_pure && self.reader.command.is_none() && !self.own_report.is_open() => {
                    log::pass_routine_records(rest, &mut self.reader)
                }
                _ => (0, 0),
            };
            (number, rest) = (number.saturating_add(lines), &rest[bytes..]);
        }
    }

    /// Part of a List on one line. No paste is so long, so it is taken as it stands.
    fn part_of_list(&mut self, number: u32, text: &[u8]) {
        let text = encoding_rs::UTF_8.decode_without_bom_handling(text).0;
        self.reader.out.secrets.learn(&text);
        let text = text.trim_end();
        self.output(Line { number, text, stamped: text, time: None });
    }

    /// How much was found so far, or `None` inside a block or a command's output.
    fn progress_outside_blocks(&self) -> Option<(u64, usize)> {
        let is_outside = self.block.is_none() && self.reader.command.is_none();
        is_outside.then(|| (self.reader.collector.count(), self.reader.out.observations.len()))
    }

    pub fn line(&mut self, number: u32, raw: &str) {
        // A terminal recording returns the carriage inside a line, and some editors end lines with nothing else.
        for piece in raw.trim_end_matches('\r').split('\r') {
            let plain = unwrap::plain_characters(piece);
            let plain = self.tabs.expand(&plain);
            let mut rest = plain.as_ref();
            if let Some(block) = self.block.as_mut().filter(|block| self.is_pure && block.owns(rest))
                && let Offer::Taken =
                    block.offer(Line { number, text: rest, stamped: rest, time: None }, &mut self.reader)
            {
                continue;
            }
            if self.is_in_own_report(number, rest) {
                continue;
            }
            while let Some((before, after)) = unwrap::split_at_fence(rest) {
                self.unwrapped(Line::new(number, before));
                // A command in one fence often has its output in the next.
                if self.has_output {
                    self.end_command();
                }
                self.is_pure = false;
                rest = after;
            }
            self.unwrapped(Line::new(number, rest));
        }
    }

    fn is_in_own_report(&mut self, number: u32, line: &str) -> bool {
        if self.reader.place.is_in_dump {
            return false;
        }
        let part = self.own_report.take(number, unwrap::without_quote_marks(line));
        if part != Part::Foreign {
            self.end_command();
            self.reader.out.has_own_report |= part == Part::Last;
        }
        part != Part::Foreign
    }

    fn unwrapped(&mut self, line: Line<'_>) {
        // A collector's `timestamp` file: its time stands where a prefix would, with the zone after it.
        if self.reader.out.file.name() == super::STAMP_FILE {
            return parse_time(line.stamped).into_iter().for_each(|time| self.reader.saw_time(time.low));
        }
        if let Some(time) = line.time {
            self.reader.saw_time(time.low);
        }
        let (output, typed) = line.text.split_at(
            command::glued_prompt(line.content()).map_or(0, |start| start + line.text.len() - line.content().len()),
        );
        if !output.is_empty() {
            self.output(Line { text: output, stamped: output, ..line });
        }
        // A long value that was folded may go on with a `#` or a `$`.
        let is_owned = self.block.as_ref().is_some_and(|block| block.owns(line.text));
        match command::typed(typed.trim_start()).filter(|typed| !is_owned || command::is_client(typed)) {
            Some(typed) => {
                self.end_command();
                self.is_pure = false;
                self.tabs = Tabs::default();
                self.reader.out.has_loose_lines = true;
                self.session.note_prompt(line.text.strip_suffix(typed).unwrap_or_default());
                self.reader.command = self.session.run(typed, self.reader.catalog);
                self.note_change_of_cluster(typed);
                self.reader.enter(Wrapping::None);
                self.block = Projected::open(&self.reader);
                log::line(Line { text: typed, ..line }, &mut self.reader);
            }
            None if output.is_empty() => self.output(line),
            None => {}
        }
    }

    fn output(&mut self, mut line: Line<'_>) {
        loop {
            match self.block.as_mut().map(|block| block.offer(line, &mut self.reader)) {
                Some(Offer::Taken) => {
                    self.has_output |= !line.text.is_empty();
                    return;
                }
                Some(Offer::Stray) if self.open(line).is_none() => return self.log_or_prose(line),
                // A document may begin on the line where another ends: `}apiVersion: v1`.
                Some(Offer::Ends(taken)) => line.text = &line.text[taken..],
                Some(Offer::Stray) | None => {}
            }
            self.close(false);
            if line.content().is_empty() {
                return;
            }
            let Some(mut block) = self.open(line) else { break };
            match block.offer(line, &mut self.reader) {
                Offer::Taken => {
                    (self.block, self.has_output) = (Some(block), true);
                    return;
                }
                Offer::Ends(taken @ 1..) => {
                    self.block = Some(block);
                    self.close(false);
                    self.has_output = true;
                    line.text = &line.text[taken..];
                }
                Offer::Ends(0) | Offer::Stray => break,
            }
        }
        self.log_or_prose(line);
        if self.has_output {
            self.end_command();
        }
    }

    fn open(&self, line: Line<'_>) -> Option<Box<dyn Block>> {
        let reader = &self.reader;
        Json::open(line)
            .or_else(|| Yaml::open(line, reader))
            .or_else(|| Description::open(line))
            .or_else(|| Table::open(line, reader))
    }

    fn log_or_prose(&mut self, line: Line<'_>) {
        let content = line.content();
        self.is_pure &= content.starts_with('#') || content == "---";
        self.reader.out.has_loose_lines |= !own_report::may_be_preamble(content);
        self.session.note_output(content);
        self.note_change_of_cluster(content);
        if content.starts_with("No resources found") && self.reader.command.is_some() {
            let span = Excerpt::line(&self.reader.out.file, line.number, content).whole();
            let (kinds, first) = (self.reader.expected_kinds().to_vec(), self.reader.out.observations.len());
            return self.reader.list(&kinds, first, &span);
        }
        if content.starts_with("NAME")
            && !self.has_output
            && self.reader.command.as_ref().is_some_and(|command| !command.kinds.is_empty())
        {
            self.reader.problem(
                line.number,
                "this looks like the header of a table but has other words in it, so its rows may be unread",
            );
        }
        let is_projected =
            self.reader.command.as_ref().is_some_and(|command| {
                !command.kinds.is_empty() && matches!(command.projection, Some(Projection::Other))
            });
        if is_projected && !std::mem::replace(&mut self.has_output, true) {
            self.reader
                .problem(line.number, "fleetdiag cannot tell which fields this command printed; paste `-o yaml`");
        }
        // The output of `date`.
        if let Some(time) = Some(content).filter(|text| text.len() < 40).and_then(parse_time) {
            return self.reader.saw_time(time.low);
        }
        self.reader.note_caption(content);
        // Most files of a dump have no other loose line, and need no scanner.
        if content == "---" {
            return;
        }
        job::line(content, &mut self.reader);
        let is_event = log::line(line, &mut self.reader);
        if !is_event
            && self.reader.escaped.is_empty()
            && self.reader.has_room_for_alarms()
            && alarms::is_in_line(line.as_record().text)
        {
            self.reader.alarm(line.number, line.stamped, true);
        }
        self.read_escaped();
    }

    /// What was pasted with no command before the terminal went to another cluster is not that cluster's.
    fn note_change_of_cluster(&mut self, line: &str) {
        if !self.reader.out.observations.is_empty() && command::ends_sitting(line) {
            self.reader.sitting = self.reader.sitting.saturating_add(1);
        }
        if self.session.has_left_first_cluster() && !std::mem::replace(&mut self.has_changed_cluster, true) {
            for observation in &mut self.reader.out.observations {
                if observation.target.context == Context::Unstated {
                    observation.target.context = Context::Current;
                }
            }
        }
    }

    fn end_command(&mut self) {
        self.close(false);
        (self.reader.command, self.reader.frame) = (None, None);
        self.has_output = false;
    }

    pub fn close(&mut self, is_cut: bool) {
        if let Some(block) = self.block.take() {
            block.close(is_cut, &mut self.reader);
            self.session.note_listing();
            self.reader.enter(Wrapping::None);
            self.read_escaped();
        }
    }

    /// Every line of an escaped text is cited by the number of the line that holds it.
    fn read_escaped(&mut self) {
        let escaped = std::mem::take(&mut self.reader.escaped);
        if self.escapes == DEEPEST_ESCAPE || escaped.is_empty() {
            return;
        }
        let outer = self.block.take();
        self.escapes += 1;
        for (number, text) in escaped {
            text.lines().for_each(|line| self.line(number, line));
            self.close(false);
        }
        self.escapes -= 1;
        self.block = outer;
    }
}
