//! Goes through the logs of an input as they stand, for the commands that show or count their lines.

use std::cell::Cell;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::layout::place::{self, Container, Place, ReadAs};
use super::logs::{lines as log_lines, loose, yearless};
use super::text::characters::{plain_characters, without_terminal_codes};
use super::text::line::Line;
use super::text::lines::{self, Failure, Piece, decode};
use crate::catalog::Catalog;
use crate::error::Error;
use crate::model::time::parse_time;
use crate::model::{File, Problem};
use crate::privacy::Secrets;
use crate::source::{self, Input, Limits, Visitor};

pub struct LogFile {
    pub file: Arc<File>,
    pub container: Option<Container>,
    /// Otherwise it may be a paste, of which only the lines that are records may be shown.
    is_all_log: bool,
}

pub trait LogReader: Sync {
    /// What it makes of one file.
    type State: Send;

    /// Whether the other files are opened too, to learn the secrets in them.
    const LEARNS_SECRETS: bool = false;

    /// `None` for a file that is of no interest.
    fn begin(&self, log: &LogFile) -> Option<Self::State>;
    /// Takes whole lines, and returns whether it wants more.
    fn lines(&self, log: &LogFile, state: &mut Self::State, first_number: u32, text: &[u8]) -> bool;
}

pub struct Logs<S> {
    /// In the order of their paths.
    pub read: Vec<(LogFile, S)>,
    /// Those of all files, opened or not.
    pub paths: Vec<Arc<File>>,
    pub secrets: Secrets,
    pub problems: Vec<Problem>,
    /// When a collector last said that it ran.
    pub captured: Option<i64>,
}

pub fn read_logs<R: LogReader>(
    inputs: &[Input],
    catalog: &Catalog,
    limits: &Limits,
    reader: &R,
) -> Result<Logs<R::State>, Error> {
    let visitor = LogVisitor {
        catalog,
        limits,
        reader,
    };
    let (visited, problems) = source::visit(inputs, limits, &AtomicU64::new(0), &visitor)?;
    let mut logs = Logs {
        read: Vec::new(),
        paths: Vec::new(),
        secrets: Secrets::default(),
        problems,
        captured: None,
    };
    for (file, seen) in visited {
        logs.paths.push(file);
        if let Some(seen) = seen {
            logs.read.extend(seen.log);
            logs.secrets.extend(&seen.secrets);
            logs.problems.extend(seen.problem);
            logs.captured = logs.captured.max(seen.captured);
        }
    }
    logs.problems.sort();
    Ok(logs)
}

struct LogVisitor<'v, R> {
    catalog: &'v Catalog,
    limits: &'v Limits,
    reader: &'v R,
}

struct Seen<S> {
    log: Option<(LogFile, S)>,
    secrets: Secrets,
    problem: Option<Problem>,
    captured: Option<i64>,
}

/// Ends early once its reader has had enough.
struct Until<'a>(&'a Cell<bool>, &'a mut dyn Read);

impl Read for Until<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.get() { Ok(0) } else { self.1.read(buffer) }
    }
}

impl<R: LogReader> Visitor for LogVisitor<'_, R> {
    type Output = Seen<R::State>;

    fn wants(&self, inner_path: &str) -> bool {
        (R::LEARNS_SECRETS || !place::is_of_objects(inner_path)) && place::refusal(inner_path, self.catalog).is_none()
    }

    fn read(&self, file: Arc<File>, bytes: &mut dyn Read) -> Self::Output {
        let place = Place::of(&file, self.catalog);
        let log = LogFile::of(&file, &place, self.catalog).and_then(|log| Some((self.reader.begin(&log)?, log)));
        let mut seen = Seen {
            log: log.map(|(state, log)| (log, state)),
            secrets: Secrets::default(),
            problem: None,
            captured: None,
        };
        let learns =
            R::LEARNS_SECRETS && place.read_as == ReadAs::Transcript && (!place.is_in_dump || !place.kinds.is_empty());
        if seen.log.is_none() && !learns && place.read_as != ReadAs::Stamp {
            return seen;
        }
        let (is_done, mut too_long) = (Cell::new(false), None);
        let (_, failure) = lines::read(
            &mut Until(&is_done, bytes),
            self.limits.line_bytes(),
            |piece| match piece {
                Piece::Lines(number, text) | Piece::PartOfList(number, text) => {
                    if learns {
                        seen.secrets.learn(&decode(text));
                    }
                    if place.read_as == ReadAs::Stamp {
                        seen.captured = decode(text).lines().filter_map(parse_time).map(|time| time.low).max();
                    }
                    if let Some((log, state)) = seen.log.as_mut().filter(|_| !is_done.get()) {
                        is_done.set(!self.reader.lines(log, state, number, text));
                    }
                }
                Piece::TooLong(number) => {
                    too_long = Some((number, "a very long line was skipped (--max-line)".to_owned()))
                }
            },
        );
        let flaw = match failure {
            Some(Failure::Unreadable(number, error)) => {
                Some((number, format!("the rest of the file could not be read: {error}")))
            }
            _ => too_long,
        };
        seen.problem = flaw.filter(|_| seen.log.is_some()).map(|(line, message)| Problem {
            line: Some(line),
            ..Problem::of(&file, &message)
        });
        seen
    }
}

impl LogFile {
    fn of(file: &Arc<File>, place: &Place, catalog: &Catalog) -> Option<Self> {
        let name = file.name();
        let is_document = [".yaml", ".yml", ".json", ".xml", ".html"]
            .iter()
            .any(|ending| name.ends_with(ending));
        let is_all_log = place.read_as == ReadAs::Log || name.contains(".log") || name.ends_with("log.txt");
        let may_have_records =
            place.read_as == ReadAs::Transcript && !place.is_in_dump && (file.is_argument || !is_document);
        (place.read_as == ReadAs::Log || may_have_records).then(|| Self {
            file: Arc::clone(file),
            container: Container::of(file, catalog),
            is_all_log,
        })
    }

    /// The line as it may be shown, or `None` if it may be part of something else, such as a pasted Secret.
    pub fn shown(&self, bytes: &[u8]) -> Option<String> {
        let text = without_terminal_codes(decode(bytes).trim_end_matches(['\n', '\r'])).into_owned();
        (self.is_all_log || loose::is_logged(Line::new(0, &plain_characters(&text)).as_record())).then_some(text)
    }
}

/// The time of a log's line. `now` gives a year to one that has none.
pub fn time_in(text: &str, now: Option<i64>) -> Option<i64> {
    let line = Line::new(0, text).as_record();
    log_lines::time_of(line)
        .or_else(|| yearless::time_of(text, now?))
        .map(|time| time.low)
}
