//! Turns text into observations and log events, each with its file and line. It never knows about rules.
//!
//! Every file goes through the same steps: [`lines`] decodes it, [`unwrap`] takes off what a paste put around each
//! line, [`transcript`] splits the lines into blocks, and a reader for each form parses its blocks.

mod alarms;
mod captures;
mod command;
mod crd;
mod describe;
mod document;
mod escaped;
mod job;
mod lines;
mod log;
pub mod manifest;
mod objects;
mod own_report;
mod place;
mod projection;
mod reading;
mod reindent;
mod roots;
mod table;
mod tabs;
mod transcript;
mod unwrap;

use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use captures::Capture;
pub use log::Scanners;
pub use place::Refusal;
pub use reading::Reading;

use crate::catalog::Catalog;
use crate::error::Error;
use crate::model::{Excerpt, File, Node, Problem, Syntax};
use crate::source::{self, Input, Limits, Visitor};

/// Where `oc adm inspect` and must-gather write when they ran.
const STAMP_FILE: &str = "timestamp";

/// Everything that was read, in the order of the paths.
pub struct Body {
    pub readings: Vec<Reading>,
    pub captures: Vec<Capture>,
    pub problems: Vec<Problem>,
    pub unopened: Vec<(Arc<File>, Refusal)>,
}

/// Reads the inputs. Kinds that a CRD among them defines, and that a table needs, are added to the catalogue.
pub fn read(
    inputs: &[Input],
    catalog: &mut Catalog,
    scanners: &Scanners,
    limits: &Limits,
    progress: &AtomicU64,
) -> Result<Body, Error> {
    let setup = Setup { catalog, limits, scanners };
    let (mut visited, mut problems) = source::visit(inputs, limits, progress, &setup)?;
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
        problems.push(Problem::of(&reading.file, "this is a report that fleetdiag wrote, which is no evidence"));
    }
    for (file, refusal) in &unopened {
        if *refusal == Refusal::AmongKeys && !captures[file.capture()].is_dump {
            problems.push(Problem::of(
                file,
                "it stands among keys, so it was not opened; name it by itself to have it read",
            ));
        }
    }
    crd::read_tables_of_unknown_kinds(&mut readings, catalog, scanners, limits);
    log::join_copies_of_runs(&mut readings);
    problems.extend(readings.iter_mut().flat_map(|reading| std::mem::take(&mut reading.problems)));
    Ok(Body { readings, captures, problems, unopened })
}

/// Whether the file holds a report that fleetdiag wrote, and nothing else.
pub fn is_own_report(path: &Path, catalog: &Catalog, scanners: &Scanners) -> bool {
    let setup = Setup { catalog, limits: &Limits::DEFAULT, scanners };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    std::fs::File::open(path)
        .is_ok_and(|mut file| setup.read(File::argument(name.clone(), name, 0), &mut file).is_own_report())
}

/// The tree of an object as its own text has it, before it was merged with anything.
pub fn parse_again(excerpt: &Arc<Excerpt>) -> Option<Node> {
    // It was parsed once already, so it is within whatever limit the run has.
    const DEEPEST: usize = 512;
    match excerpt.syntax.get()? {
        Syntax::Document => document::parse_object(excerpt, DEEPEST),
        Syntax::Description => Some(describe::parse(excerpt, DEEPEST).0),
    }
}

/// What the readers of all files share.
struct Setup<'c> {
    catalog: &'c Catalog,
    limits: &'c Limits,
    scanners: &'c Scanners,
}

impl Visitor for Setup<'_> {
    type Output = Reading;

    fn wants(&self, inner_path: &str) -> bool {
        place::refusal(inner_path, self.catalog).is_none()
    }

    fn read(&self, file: Arc<File>, bytes: &mut dyn Read) -> Reading {
        let reader = reading::Reader::new(self, file);
        if reader.out.file.name() == manifest::FILE_NAME {
            manifest::read(reader, bytes)
        } else {
            transcript::read(reader, bytes)
        }
    }
}
