//! Turns text into observations and log events, each with its file and line. It never knows about rules.
//!
//! Every file goes through the same steps: [`lines`] decodes it, [`unwrap`] takes off what a paste put around each
//! line, [`transcript`] splits the lines into blocks, and a reader for each form parses its blocks.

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
mod place;
mod projection;
mod reading;
mod reindent;
mod roots;
mod table;
mod transcript;
mod unwrap;

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use captures::Capture;
pub use log::Scanners;
pub use reading::Reading;

use crate::catalog::Catalog;
use crate::error::Error;
use crate::model::{File, Problem};
use crate::source::{self, Input, Limits, Visitor};

/// Where `oc adm inspect` and must-gather write when they ran.
const STAMP_FILE: &str = "timestamp";

/// Everything that was read, in the order of the paths.
pub struct Body {
    pub readings: Vec<Reading>,
    pub captures: Vec<Capture>,
    pub problems: Vec<Problem>,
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
    let (visited, mut problems) = source::visit(inputs, limits, progress, &setup)?;
    let captures = captures::assign(inputs, &visited, catalog);
    let mut readings: Vec<Reading> = visited.into_iter().filter_map(|(_, reading)| reading).collect();
    crd::read_tables_of_unknown_kinds(&mut readings, catalog, scanners, limits);
    log::join_copies_of_runs(&mut readings);
    problems.extend(readings.iter_mut().flat_map(|reading| std::mem::take(&mut reading.problems)));
    Ok(Body { readings, captures, problems })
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
        place::is_wanted(inner_path, self.catalog)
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
