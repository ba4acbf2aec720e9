//! `fleetdiag diff`: what is new, what was fixed and what is as it was.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::analyze::understood;
use super::options::{FailOn, Reading, Redaction, TextOrJson};
use super::{Status, output, stored};
use crate::document::{Finding, Report, Severity};
use crate::error::Error;
use crate::report::json;
use crate::report::terminal::{BOLD, paint};

const MOST_LISTED: usize = 30;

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
    reading: Reading,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Key {
    #[default]
    Id,
    Signature,
}

#[derive(Serialize, Deserialize)]
struct Difference {
    new: Vec<Finding>,
    fixed: Vec<Finding>,
    unchanged: Vec<Finding>,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let flagged = |path: &PathBuf| {
        let report: Report = stored::read_or_analyze(path, &options.reading)?;
        understood(&report).map_err(|error| Error::io(path, error))?;
        Ok::<Vec<Finding>, Error>(
            report
                .findings
                .into_iter()
                .filter(|finding| finding.severity != Severity::Info && options.reading.admits(finding))
                .collect(),
        )
    };
    let (old, new) = (flagged(&options.old)?, flagged(&options.new)?);
    let key =
        |finding: &Finding| if matches!(options.by, Key::Id) { finding.id.clone() } else { finding.signature.clone() };
    let worst = |findings: &[Finding]| {
        let mut worst = HashMap::new();
        findings.iter().for_each(|finding| {
            _ = worst
                .entry(key(finding))
                .and_modify(|known| *known = finding.severity.min(*known))
                .or_insert(finding.severity)
        });
        worst
    };
    let (before, after) = (worst(&old), worst(&new));
    // A warning that has become an error is news.
    let (unchanged, new) = new
        .into_iter()
        .partition(|finding| before.get(&key(finding)).is_some_and(|&severity| severity <= finding.severity));
    let fixed = old.into_iter().filter(|finding| !after.contains_key(&key(finding))).collect();
    let difference = options.redaction.apply(Difference { new, fixed, unchanged })?;
    output::print(&match options.format {
        TextOrJson::Text => text(&difference, if options.all { usize::MAX } else { MOST_LISTED }),
        TextOrJson::Json => json(&difference),
    })?;
    Ok(options.fail_on.status(&difference.new))
}

fn text(difference: &Difference, most: usize) -> String {
    let parts =
        [("new", '+', &difference.new), ("fixed", '-', &difference.fixed), ("unchanged", '=', &difference.unchanged)];
    let mut out = String::new();
    for (name, sign, findings) in parts.iter().filter(|(.., findings)| !findings.is_empty()) {
        out += &(paint(BOLD, name) + "\n");
        out.extend(
            findings
                .iter()
                .take(most)
                .map(|finding| format!("{sign} {}[{}]: {}\n", finding.severity, finding.rule, finding.message)),
        );
        out.extend(
            (findings.len() > most).then(|| format!("{sign} and {} more (--all shows each)\n", findings.len() - most)),
        );
        out.push('\n');
    }
    out + &parts.map(|(name, _, findings)| format!("{} {name}", findings.len())).join(", ") + "\n"
}
