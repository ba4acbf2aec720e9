//! `fleetdiag diff`: what is new, what was fixed and what is as it was.

use std::path::PathBuf;

use super::analyze::understood;
use super::options::{FailOn, InputOptions, Redaction, TextOrJson};
use super::{Status, output, stored};
use crate::diagnosis::difference::{self, Sameness};
use crate::error::Error;
use crate::report::{self, Detail};

#[derive(clap::Args)]
pub struct Options {
    /// The baseline: a dump, or a saved JSON report
    old: PathBuf,
    /// Likewise
    new: PathBuf,
    /// What makes two findings the same; signature suits CI, which names its clusters afresh
    #[arg(long, value_enum, default_value_t)]
    by: Key,
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: TextOrJson,
    /// The severity of a new finding at which to exit with 1
    #[arg(long, value_enum, value_name = "LEVEL", default_value_t)]
    fail_on: FailOn,
    /// In text, list every finding
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    redaction: Redaction,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Key {
    #[default]
    Id,
    Signature,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let engine = options.input.engine()?;
    let report = |path: &PathBuf| {
        let report = if stored::is_report(path) {
            options.input.filtered(stored::read(path)?)
        } else {
            options.input.examine(&engine, std::slice::from_ref(path), |case| case.report())?
        };
        understood(&report).map(|()| report).map_err(|error| Error::io(path, error))
    };
    let sameness = match options.by {
        Key::Id => Sameness::Id,
        Key::Signature => Sameness::Signature,
    };
    let difference =
        options.redaction.apply(difference::between(report(&options.old)?, report(&options.new)?, sameness))?;
    output::print(&match options.format {
        TextOrJson::Text => report::runs::difference(&difference, Detail { all: options.all }),
        TextOrJson::Json => report::json(&difference),
    })?;
    Ok(options.fail_on.status(&difference.new))
}
