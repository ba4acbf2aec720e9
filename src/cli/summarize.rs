//! `fleetdiag summarize`: finds saved reports, and ranks their causes.

use std::path::PathBuf;

use super::options::{Redaction, TextOrJson};
use super::{Status, output, stored};
use crate::compare::summary::Tallies;
use crate::document::Severity;
use crate::error::Error;
use crate::report::{self, json};

#[derive(clap::Args)]
pub struct Options {
    /// Saved JSON reports, or folders that hold them
    #[arg(value_name = "REPORT", required = true)]
    paths: Vec<PathBuf>,
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    redaction: Redaction,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let mut tallies = Tallies::default();
    for entry in options
        .paths
        .iter()
        .flat_map(|path| walkdir::WalkDir::new(path).sort_by_file_name())
    {
        let report = match entry {
            Err(error) if error.depth() == 0 => return Err(Error::new(error.to_string())),
            Err(error) => Err(Error::new(error.to_string())),
            // A folder of CI artifacts has other JSON in it too.
            Ok(entry)
                if entry.file_type().is_dir()
                    || (entry.depth() > 0 && !stored::is_report(entry.path()) && !is_empty_json(&entry)) =>
            {
                continue;
            }
            Ok(entry) => stored::read(entry.path()).map(|report| tallies.add(&report, entry.path())),
        };
        if let Err(error) = report {
            output::say(Severity::Warning, &error.to_string());
            tallies.add_unreadable();
        }
    }
    let summary = tallies.ranked();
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
                TextOrJson::Text => report::runs::summary(&summary),
                TextOrJson::Json => json(&summary),
            }),
    )
}

/// What `analyze > FILE.json` leaves when it is killed.
fn is_empty_json(entry: &walkdir::DirEntry) -> bool {
    entry.path().extension().is_some_and(|ending| ending == "json")
        && entry.metadata().is_ok_and(|file| file.len() == 0)
}
