//! `fleetdiag diff`: what is new, what was fixed and what is as it was.

use std::path::PathBuf;

use super::analyze::understood;
use super::options::{FailOn, InputOptions, Redaction, TextOrJson};
use super::{Status, output, stored};
use crate::compare::difference::{self, Sameness};
use crate::error::Error;
use crate::privacy::Masked;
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
    let input = &options.input;
    let engine = input.engine()?;
    // A dump refuses a filter that selects nothing in it. A saved report names only some of what its input had.
    let mut is_anything_selected = false;
    let mut report = |path: &PathBuf| {
        let report = if stored::is_report(path) {
            let saved = stored::read(path)?;
            is_anything_selected |= input.selects_in(&saved);
            input.filtered(saved)
        } else {
            is_anything_selected = true;
            // Placeholders are given afterwards, so that they mean the same on both sides.
            let fresh = input.examine(&engine, std::slice::from_ref(path), Redaction::default(), |case| {
                case.report()
            });
            fresh.map(Masked::into_inner)?
        };
        understood(&report)
            .map(|()| report)
            .map_err(|error| Error::io(path, error))
    };
    let (old, new) = (report(&options.old)?, report(&options.new)?);
    if !is_anything_selected {
        return Err(Error::new("the filter selects nothing in either report"));
    }
    let sameness = match options.by {
        Key::Id => Sameness::Id,
        Key::Signature => Sameness::Signature,
    };
    let difference = options
        .redaction
        .masker()
        .mask(&difference::between(&old, &new, sameness))?;
    output::print(&difference.as_ref().map(|difference| match options.format {
        TextOrJson::Text => report::runs::difference(difference, Detail { all: options.all }),
        TextOrJson::Json => report::json(difference),
    }))?;
    Ok(options.fail_on.status(&difference.new))
}
