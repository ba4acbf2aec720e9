//! Turns text into observations and log events, each with its file and line. It never knows about rules.
//!
//! Its layers import only those above them in this list:
//!
//! 1. [`text`] turns bytes into lines, and takes off what a paste put around them.
//! 2. [`layout`] knows what paths say.
//! 3. [`segment`] finds fences, prompts and commands.
//! 4. [`parse`] has a parser for each form. They return values and change nothing.
//! 5. [`logs`] finds the catalogue's events among records.
//! 6. [`collect`] puts it all into the file's [`Reading`].
//! 7. [`transcript`] and [`file`] drive the others over one file.
//!
//! The rest work on all files at once, after they were read.

mod captures;
mod collect;
mod copies;
mod file;
mod jobs;
mod layout;
mod log_files;
mod logs;
mod parse;
mod reading;
mod segment;
mod skimmer;
mod strangers;
mod text;
mod transcript;
mod unknown_tables;
mod years;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use captures::Capture;
use file::FileReader;
pub use layout::bundle_index;
use layout::place;
pub use layout::place::{Container, Refusal};
pub use log_files::{LogFile, LogReader, Logs, read_logs, time_in};
pub use logs::digest::MOST_MIB as MOST_DIGEST_MIB;
pub use logs::last_words::LINES_SEEN;
pub use logs::scanner::Scanners;
pub use logs::tail::numbered;
pub use logs::yearless::ANY_LEAP_YEAR;
pub use parse::record::JUNIT;
pub use reading::Reading;

use crate::catalog::Catalog;
use crate::error::Error;
use crate::model::{Excerpt, File, Node, Pattern, Problem, Syntax};
use crate::source::{self, Input, Limits, Visitor};

/// Everything that was read, in the order of the paths.
pub struct Body {
    pub readings: Vec<Reading>,
    pub captures: Vec<Capture>,
    pub problems: Vec<Problem>,
    pub unopened: Vec<(Arc<File>, Refusal)>,
}

/// Reads the inputs. The kinds that are first seen in them are added to the catalogue.
pub fn read(
    inputs: &[Input],
    catalog: &mut Catalog,
    scanners: &Scanners,
    limits: &Limits,
    progress: &AtomicU64,
) -> Result<Body, Error> {
    let reader = FileReader {
        catalog,
        limits,
        scanners,
    };
    let (mut visited, mut problems) = source::visit(inputs, limits, progress, &reader)?;
    // A report that was saved beside its input changes nothing about the next one.
    visited.retain(|(file, reading)| file.is_argument || !reading.as_ref().is_some_and(Reading::is_own_report));
    let captures = captures::assign(inputs, &visited, catalog);
    let (mut readings, mut unopened) = (Vec::new(), Vec::new());
    for (file, reading) in visited {
        match reading {
            Some(reading) => readings.push(reading),
            None => unopened.extend(place::refusal(&file.inner, catalog).map(|refusal| (file, refusal))),
        }
    }
    for reading in readings.iter().filter(|reading| reading.is_own_report()) {
        problems.push(Problem::of(
            &reading.file,
            "this is a report that fleetdiag wrote, which is no evidence",
        ));
    }
    for (file, refusal) in &unopened {
        if *refusal == Refusal::AmongKeys && !captures[file.capture()].is_dump {
            problems.push(Problem::of(
                file,
                "it stands among keys, so it was not opened; name it by itself to have it read",
            ));
        }
    }
    unknown_tables::add_defined_kinds(&mut readings, catalog, limits);
    strangers::admit(&mut readings, catalog);
    unknown_tables::read(&mut readings, catalog, scanners, limits);
    jobs::place_steps(&mut readings, &captures, catalog);
    years::date_events(&mut readings, &captures);
    copies::join_copies_of_runs(&mut readings, &captures);
    copies::leave_unnamed(&mut readings);
    problems.extend(
        readings
            .iter_mut()
            .flat_map(|reading| std::mem::take(&mut reading.problems)),
    );
    Ok(Body {
        readings,
        captures,
        problems,
        unopened,
    })
}

/// Whether the file holds a report that fleetdiag wrote, and nothing else.
pub fn is_own_report(path: &Path, catalog: &Catalog, scanners: &Scanners) -> bool {
    let reader = FileReader {
        catalog,
        limits: &Limits::DEFAULT,
        scanners,
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    std::fs::File::open(path).is_ok_and(|mut file| {
        reader
            .read(File::argument(name.clone(), name, 0), &mut file)
            .is_own_report()
    })
}

/// The message of one line of a log, with its error and without its time, its level and its other fields.
pub fn message_in(line: &str) -> String {
    let record = parse::record::parse(text::line::Line::new(0, line).as_record().text);
    crate::model::error_text::tidy(&logs::loose::with_error(&record.message, &record))
}

/// The messages of those records whose level matches, in a log that stands in a field of an object.
pub fn messages_in(log: &str, level: &Pattern) -> Vec<String> {
    let mut messages = Vec::new();
    for line in log.lines().map(text::characters::plain_characters) {
        // A field may have words of its own before the first record.
        let start = parse::record::starts_in(&line).next().unwrap_or_default();
        let record = parse::record::parse(text::line::Line::new(0, &line[start..]).as_record().text);
        if level.is_match(record.fields.get("level").unwrap_or_default()) {
            messages.push(logs::loose::with_error(&record.message, &record));
        }
    }
    messages
}

/// The tree of an object as its own text has it, before it was merged with anything.
pub fn parse_again(excerpt: &Arc<Excerpt>) -> Option<Node> {
    // It was parsed once already, so it is within whatever limit the run has.
    const DEEPEST: usize = 512;
    match excerpt.syntax.get()? {
        Syntax::YamlOrJson => parse::tree::parse_object(excerpt, DEEPEST),
        Syntax::Description => Some(parse::describe::parse(excerpt, DEEPEST).0),
    }
}
