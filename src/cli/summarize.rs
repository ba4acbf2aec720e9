//! `fleetdiag summarize`: finds saved reports, and ranks their causes.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::options::Redaction;
use super::{Status, output, stored};
use crate::compare::summary::{Outline, Tallies};
use crate::document::Severity;
use crate::error::Error;
use crate::model::time::parse_time;
use crate::report::{self, json, summary};

const REPORTS_IN_A_BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Options {
    /// Saved JSON reports, or folders that hold them
    #[arg(value_name = "REPORT", required = true)]
    paths: Vec<PathBuf>,
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: Format,
    /// Mark the causes that were first seen at or after this time: a date, or RFC 3339
    #[arg(long, value_name = "TIME", value_parser = date_or_time)]
    since: Option<i64>,
    #[command(flatten)]
    redaction: Redaction,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let mut tallies = Tallies::default();
    let mut entries = Vec::new();
    for entry in options
        .paths
        .iter()
        .flat_map(|path| walkdir::WalkDir::new(path).sort_by_file_name())
    {
        match entry {
            Err(error) if error.depth() == 0 => return Err(Error::new(error.to_string())),
            entry => entries.push(entry.map_err(|error| Error::new(error.to_string()))),
        }
    }
    for batch in entries.chunks(REPORTS_IN_A_BATCH) {
        for read in batch.par_iter().filter_map(read).collect::<Vec<_>>() {
            match read {
                Ok((outline, path)) => tallies.add(&outline, path),
                Err(error) => {
                    output::say(Severity::Warning, &error.to_string());
                    tallies.add_unreadable();
                }
            }
        }
    }
    let summary = tallies.ranked(options.since);
    if summary.runs == 0 {
        return Err(Error::new(
            "no report was found; save one with `fleetdiag analyze PATH --write FILE.json`",
        ));
    }
    output::print(
        &options
            .redaction
            .masker()
            .mask(&summary)?
            .map(|summary| match options.format {
                Format::Text => summary::text(&summary),
                Format::Json => json(&summary),
                Format::Markdown => summary::markdown(&summary),
                Format::Html => report::summary_page(&summary),
            }),
    )
}

/// `None` for what is not meant as a report: a folder of CI artifacts has other JSON in it too.
fn read(entry: &Result<walkdir::DirEntry, Error>) -> Option<Result<(Outline, &Path), Error>> {
    let entry = match entry {
        Ok(entry) => entry,
        Err(error) => return Some(Err(error.clone())),
    };
    let is_meant =
        !entry.file_type().is_dir() && (entry.depth() == 0 || stored::is_report(entry.path()) || is_empty_json(entry));
    is_meant.then(|| Ok((stored::read_with(entry.path(), Outline::from_json)?, entry.path())))
}

fn date_or_time(text: &str) -> Result<i64, String> {
    let time = parse_time(text).or_else(|| parse_time(&format!("{text}T00:00:00Z")));
    time.map(|time| time.value)
        .ok_or_else(|| "write a date such as 2026-03-04, or a time such as 2026-03-04T10:00:00Z".to_owned())
}

/// What `analyze > FILE.json` leaves when it is killed.
fn is_empty_json(entry: &walkdir::DirEntry) -> bool {
    entry.path().extension().is_some_and(|ending| ending == "json")
        && entry.metadata().is_ok_and(|file| file.len() == 0)
}
