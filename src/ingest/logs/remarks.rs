//! Keeps the errors among a file's loose lines, and decides which of them still stand where their log ends.

use std::sync::Arc;

use indexmap::IndexMap;

use super::loose::{self, Loudness, Said, Success};
use super::recognise::LONGEST_VALUE;
use super::trace;
use crate::catalog::{Catalog, ErrorRole, Medium};
use crate::ingest::parse::surroundings::Surroundings;
use crate::ingest::text::line::Line;
use crate::model::error_text::{has_fault_word, template, tidy};
use crate::model::time::MINUTE;
use crate::model::{Event, Excerpt, Node, Remark, Span, Text, When};

/// Different errors in one file. Past this, the one that was seen longest ago makes room.
const MOST_KEPT: usize = 200;
const MOST_NAMES: usize = 24;
/// A stretch of no more lines than this was cut out by someone who thought that it mattered.
const LONGEST_EXCERPT: u64 = 60;
const NEAR_THE_END: u64 = 10;
const AT_THE_END: u64 = 2;
const REPEATS: u64 = 3;
/// An error that was last logged this long before the end has stopped.
const STOPPED: i64 = 10 * MINUTE;
/// Controllers retry quietly for some minutes in every good run.
const LONG_RETRY: i64 = 20 * MINUTE;

#[derive(Default)]
pub struct Remarks {
    /// By template and subject, the one seen last at the end.
    open: IndexMap<(String, Option<Text>), Run>,
    /// How many lines of output the stretch has had. A fence or a command begins a new one.
    lines: u64,
    stretch: u64,
    last_time: Option<i64>,
    /// The command whose output this is.
    typed: Option<Text>,
    /// The prose above says that what follows might be seen.
    is_hypothetical: bool,
    /// The lines that were kept since this was last emptied.
    pub quoted: Vec<Arc<Excerpt>>,
}

struct Run {
    remark: Remark,
    count: u64,
    loudness: Loudness,
    role: Option<ErrorRole>,
    is_lasting: bool,
    /// Where it was last seen.
    stretch: u64,
    line: u64,
    typed: Option<Text>,
}

impl Remarks {
    /// `is_event` if the catalogue knows the line, so that it is the rules' to judge. Where `may_be_error` is false, the
    /// line is not searched a second time.
    pub fn offer(&mut self, line: Line<'_>, is_event: bool, may_be_error: bool, at: Surroundings<'_>) {
        // A stack trace is part of the message beside it.
        if trace::is_part(line.text) {
            return;
        }
        let errors = &at.catalog.errors;
        let is_logged = loose::is_logged(line);
        let may_be_error = may_be_error && !is_event && loose::may_be_error(line.text, errors);
        let said = may_be_error.then(|| loose::error_in(line, errors)).flatten();
        if said.is_none() && !is_logged && !is_event && loose::has_prose_word(line.text) {
            self.end_stretch();
            self.is_hypothetical = loose::is_hypothetical(line.text);
            return;
        }
        self.lines += 1;
        let Some(said) = said else {
            let is_output = is_logged || is_event || self.typed.is_some();
            if line.text == "...ignoring" {
                // Ansible says so below a task that may fail.
                self.open.pop();
            } else if is_output
                && !self.open.is_empty()
                && let Some(success) = loose::success_in(line.text)
            {
                self.answer(line, success);
            }
            return;
        };
        if !self.is_hypothetical {
            let span = Excerpt::line(at.file, line.number, line.stamped.trim()).whole();
            self.quoted.push(Arc::clone(&span.excerpt));
            self.keep(&said, span, at.catalog);
        }
    }

    /// The message of a condition that lost its type. Returns whether it reads as an error.
    pub fn take_message(&mut self, message: &Node, at: Surroundings<'_>) -> bool {
        let text = tidy(message.text().unwrap_or_default());
        let class = at.catalog.errors.classify(&text);
        let role = at.catalog.errors.role_of(&class);
        if !role.map_or_else(|| has_fault_word(&text), |role| role > ErrorRole::Harmless) {
            return false;
        }
        let record = crate::ingest::parse::record::parse("");
        let said = Said {
            record,
            when: When::Unknown,
            text,
            class,
            loudness: Loudness::Loud,
            program: None,
        };
        self.end_stretch();
        self.keep(&said, message.span.copied(), at.catalog);
        self.end_stretch();
        true
    }

    pub fn pass_over(&mut self, lines: u64) {
        self.lines += lines;
    }

    pub fn saw_time(&mut self, time: i64) {
        self.last_time = Some(time);
    }

    /// A command that is run again speaks for itself.
    pub fn begin_command(&mut self, typed: &str) {
        self.end_stretch();
        self.open.retain(|_, run| run.typed.as_deref() != Some(typed));
        self.typed = Some(typed.into());
        self.is_hypothetical = false;
    }

    /// A success answers the errors before it that are about the same thing. In one program's log, that is taken for granted.
    fn answer(&mut self, line: Line<'_>, success: Success) {
        let program = loose::program_of(line);
        let names = names_in(line.text);
        let stretch = self.stretch;
        self.open.retain(
            |_,
             Run {
                 remark, stretch: own, ..
             }| {
                let is_of_same_log =
                    *own == stretch && program.is_none_or(|program| remark.program.as_deref() == Some(program));
                match &remark.subject {
                    _ if success == Success::Whole => false,
                    _ if success == Success::Unit => !remark
                        .program
                        .as_ref()
                        .is_some_and(|program| is_of_unit(program, line.text)),
                    Some(subject) => !line.text.contains(subject.as_str()),
                    None if success == Success::Step && is_of_same_log => false,
                    None => !names
                        .iter()
                        .any(|name| remark.names.contains(name) && Some(name.as_str()) != program),
                }
            },
        );
    }

    fn keep(&mut self, said: &Said, span: Span, catalog: &Catalog) {
        let Some(id) = catalog.events_in(Medium::Remark).next() else {
            return;
        };
        let fields = &said.record.fields;
        let message = &said.text[..said.text.floor_char_boundary(LONGEST_VALUE)];
        let level = if said.loudness == Loudness::Fatal {
            "fatal"
        } else {
            fields.get("level").unwrap_or_default()
        };
        let time = if let When::At(time) = said.when {
            Some(time.low)
        } else {
            None
        };
        self.last_time = time.or(self.last_time);
        let event = Event {
            id,
            when: said.when,
            seen: self.last_time,
            sequence: 0,
            values: vec![("message".into(), message.into()), ("level".into(), level.into())],
            recorded: Vec::new(),
            count: 1,
            span,
        };
        let subject = fields.get("name").map(Text::from);
        let key = (template(message), subject.clone());
        let earlier = self.open.shift_remove(&key);
        let count = earlier.as_ref().map_or(0, |run| run.count) + 1;
        let mut events: Vec<Event> = earlier.into_iter().flat_map(|run| run.remark.events).take(1).collect();
        if let Some(first) = events.first_mut() {
            first.count = count - 1;
        }
        let names = names_in(event.span.text());
        events.push(event);
        let error = said.class.error.map(|id| catalog.errors.get(id));
        let run = Run {
            remark: Remark {
                events,
                stands: false,
                subject,
                names,
                program: said.program.as_deref().map(Text::from),
                is_of_run: fields.get("format") == Some("plain"),
            },
            count,
            loudness: said.loudness,
            role: error.map(|error| error.role),
            is_lasting: error.is_some_and(|error| error.lasting),
            stretch: self.stretch,
            line: self.lines,
            typed: self.typed.clone(),
        };
        if self.open.len() == MOST_KEPT {
            self.open.shift_remove_index(0);
        }
        self.open.insert(key, run);
    }

    pub fn end_stretch(&mut self) {
        for run in self
            .open
            .values_mut()
            .rev()
            .take_while(|run| run.stretch == self.stretch)
        {
            run.remark.stands = run.stands(self.lines, self.last_time);
        }
        self.stretch += 1;
        self.lines = 0;
    }

    pub fn finish(mut self) -> Vec<Remark> {
        self.end_stretch();
        self.open.into_values().map(|run| run.remark).collect()
    }
}

impl Run {
    /// For a stretch of so many lines, whose last time is `end`.
    fn stands(&self, lines: u64, end: Option<i64>) -> bool {
        let times = [self.remark.events.first(), self.remark.events.last()].map(|event| Some(event?.time()?.low));
        let lasted = times[1].zip(times[0]).map(|(last, first)| last - first);
        let lines_after = lines - self.line;
        let is_cause = self.role == Some(ErrorRole::Cause);
        let is_excerpt = lines <= LONGEST_EXCERPT;
        let is_repeated = self.count >= REPEATS && lines_after <= NEAR_THE_END;
        if end.zip(times[1]).is_some_and(|(end, last)| end - last > STOPPED) {
            return false;
        }
        match self.loudness {
            Loudness::Fatal => lines_after <= LONGEST_EXCERPT,
            Loudness::Loud if is_excerpt => lines_after <= NEAR_THE_END,
            Loudness::Loud => is_cause && (is_repeated || (self.is_lasting && lines_after <= AT_THE_END)),
            Loudness::Quiet => match lasted {
                Some(lasted) if lasted >= LONG_RETRY => {
                    self.count > 1 && lines_after <= NEAR_THE_END && (is_cause || is_excerpt)
                }
                _ => {
                    is_excerpt
                        && is_cause
                        && ((is_repeated && lasted.is_none()) || (self.is_lasting && lines_after == 0))
                }
            },
        }
    }
}

fn is_of_unit(program: &str, line: &str) -> bool {
    let stem = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
    let (program, unit) = (stem(program), stem(line));
    program == "systemd" || program.starts_with(&unit) || unit.starts_with(&program)
}

/// The words that could only be names: each has a dash, a dot or a digit in it.
fn names_in(text: &str) -> Vec<Text> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
    let mut names: Vec<Text> = Vec::new();
    for word in words.map(|word| word.trim_matches(['.', '-'])) {
        let is_name =
            word.contains(|c: char| c.is_ascii_lowercase()) && word.contains(|c: char| !c.is_ascii_alphabetic());
        if is_name && names.len() < MOST_NAMES && !names.iter().any(|known| known == word) {
            names.push(word.into());
        }
    }
    names
}
