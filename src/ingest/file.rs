//! Reads one file as what its path says it is.

use std::io::{ErrorKind, Read};
use std::sync::Arc;

use super::collect::Collector;
use super::layout::bundle_index;
use super::layout::place::{self, Place, ReadAs};
use super::logs::scanner::Scanners;
use super::parse::junit;
use super::parse::surroundings::Surroundings;
use super::reading::Reading;
use super::skimmer::Skimmer;
use super::text::characters::plain_characters;
use super::text::line::Line;
use super::text::lines::{self, Failure, Piece, decode};
use super::text::own_report;
use super::transcript::Transcript;
use crate::catalog::Catalog;
use crate::model::time::parse_time;
use crate::model::{File, Flaw};
use crate::source::{Limits, Visitor};

/// What all files are read with.
pub struct FileReader<'c> {
    pub catalog: &'c Catalog,
    pub limits: &'c Limits,
    pub scanners: &'c Scanners,
}

impl Visitor for FileReader<'_> {
    type Output = Reading;

    fn wants(&self, inner_path: &str) -> bool {
        place::refusal(inner_path, self.catalog).is_none()
    }

    fn read(&self, file: Arc<File>, bytes: &mut dyn Read) -> Reading {
        let place = Place::of(&file, self.catalog);
        let at = Surroundings {
            catalog: self.catalog,
            limits: self.limits,
            file: &file,
            place: &place,
            command: None,
        };
        let mut collector = Collector::new(at, self.scanners);
        let (size, failure) = match place.read_as {
            ReadAs::Transcript if place.is_in_dump => read_transcript(bytes, at, &mut collector),
            ReadAs::Transcript => read_by_content(bytes, at, &mut collector),
            ReadAs::Log => read_lines(bytes, at, &mut collector, Collector::log),
            ReadAs::Stamp => read_lines(bytes, at, &mut collector, read_stamps),
            ReadAs::BundleIndex => {
                match bundle_index::parse(bytes.take(self.limits.object_bytes() as u64)) {
                    Ok(index) => collector.bundle_index(index),
                    Err(flaw) => collector.flaw(flaw),
                }
                (0, None)
            }
        };
        if let Some(flaw) = failure.and_then(|failure| flaw_of(failure, at)) {
            collector.flaw(flaw);
        }
        collector.end_of_file(size);
        collector.finish()
    }
}

/// JUnit is told by its first element, since it is also piped and renamed.
fn read_by_content<'s>(
    bytes: &mut dyn Read,
    at: Surroundings<'s>,
    collector: &mut Collector<'s>,
) -> (u64, Option<Failure>) {
    let mut head = Vec::new();
    let error = (&mut *bytes).take(junit::HEAD).read_to_end(&mut head).err();
    if let Some(error) = error {
        let (size, _) = read_transcript(&mut head.as_slice(), at, collector);
        return (size, Some(Failure::Unreadable(1 + lines::count_lines(&head), error)));
    }
    let start = encoding_rs::UTF_8.decode(&head).0;
    let mut whole = head.as_slice().chain(bytes);
    if !junit::begins(&start) || start.contains(own_report::JUNIT_START) {
        return read_transcript(&mut whole, at, collector);
    }
    let (size, flaw) = junit::read(whole, |case| collector.test_case(case));
    if let Some(flaw) = flaw {
        collector.flaw(flaw);
    }
    (size, None)
}

fn read_transcript<'s>(
    bytes: &mut dyn Read,
    at: Surroundings<'s>,
    collector: &mut Collector<'s>,
) -> (u64, Option<Failure>) {
    let mut transcript = Transcript::new(at, collector);
    let mut skimmer = Skimmer::default();
    let mut ends_in_newline = true;
    let (size, failure) = lines::read(bytes, at.limits.line_bytes(), |piece| {
        if !matches!(piece, Piece::Lines(..)) {
            skimmer.finish(&mut transcript);
        }
        match piece {
            Piece::Lines(number, text) => {
                ends_in_newline = text.ends_with(b"\n");
                skimmer.take(number, text, &mut transcript);
            }
            Piece::PartOfList(number, text) => transcript.part_of_list(number, &decode(text)),
            Piece::TooLong(number) => transcript.skipped_line(too_long(number, at.limits)),
        }
    });
    skimmer.finish(&mut transcript);
    // People paste without a final newline, but a collector never writes an object so.
    transcript.finish(failure.is_some() || (at.place.is_in_dump && !ends_in_newline));
    (size, failure)
}

/// For a file whose lines stand each by itself.
fn read_lines<'s>(
    bytes: &mut dyn Read,
    at: Surroundings<'_>,
    collector: &mut Collector<'s>,
    read: fn(&mut Collector<'s>, u32, &[u8]),
) -> (u64, Option<Failure>) {
    lines::read(bytes, at.limits.line_bytes(), |piece| match piece {
        Piece::Lines(number, text) | Piece::PartOfList(number, text) => read(collector, number, text),
        Piece::TooLong(number) => collector.flaw(too_long(number, at.limits)),
    })
}

/// A stamp stands where the time prefix of a log would, with the zone after it.
fn read_stamps(collector: &mut Collector<'_>, number: u32, text: &[u8]) {
    for line in decode(text).split(['\n', '\r']) {
        if let Some(time) = parse_time(Line::new(number, &plain_characters(line)).stamped) {
            collector.saw_time(time.low);
        }
    }
}

fn too_long(number: u32, limits: &Limits) -> Flaw {
    Flaw::new(
        number,
        format!("a line of over {} MiB was skipped (--max-line)", limits.max_line),
    )
}

/// `None` for a binary file that nobody would take for text.
fn flaw_of(failure: Failure, at: Surroundings<'_>) -> Option<Flaw> {
    const TEXT_ENDINGS: [&str; 10] = [
        ".yaml", ".yml", ".json", ".txt", ".log", ".md", ".log.gz", ".bz2", ".7z", ".rar",
    ];
    match failure {
        Failure::Unreadable(number, error) => {
            // Each decompressor has its own words for an early end.
            let is_cut = error.kind() == ErrorKind::UnexpectedEof || error.to_string().contains("UnexpectedEof");
            let reason = if is_cut {
                "it is cut off".to_owned()
            } else {
                error.to_string()
            };
            Some(Flaw::new(
                number,
                format!("the rest of the file could not be read: {reason}"),
            ))
        }
        Failure::NotText => {
            let has_text_name = TEXT_ENDINGS.iter().any(|ending| at.file.name().ends_with(ending));
            let message =
                "this is not text: it is binary, packed in an unsupported way, or UTF-16 with no byte order mark";
            (at.file.is_argument || at.place.is_in_dump || has_text_name).then(|| Flaw::new(None, message))
        }
    }
}
