//! `fleetdiag analyze`

use std::path::PathBuf;

use super::options::{FailOn, Reading};
use super::{Status, output, why};
use crate::document::{Report, Verdict};
use crate::error::Error;
use crate::report::{self, Detail, Format};

#[derive(clap::Args)]
pub struct Options {
    /// A folder, a file, an archive, or - for standard input. NAME=PATH says which cluster it was taken from
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: Format,
    /// The severity at which to exit with 1
    #[arg(long, value_enum, value_name = "LEVEL", default_value_t)]
    fail_on: FailOn,
    /// Tell every finding in full, rather than one of each group
    #[arg(long)]
    all: bool,
    /// In place of the report, say for each candidate of this rule what was false or unknown
    #[arg(long, value_name = "ID", conflicts_with = "format")]
    why: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let (engine, request) = (options.reading.engine()?, options.reading.request(&options.paths));
    if let Some(id) = &options.why {
        let rule = engine.rule(id)?;
        return engine.examine(&request, |case| {
            let report = case.report()?;
            understood(&report)?;
            output::print(&why::explain(case.graph, rule, &report, &request.focus))
        });
    }
    let report = engine.analyze(&request)?;
    // A script still gets its JSON, whose verdict says that nothing was understood.
    if report.verdict != Verdict::NotUnderstood || options.format != Format::Text {
        output::print(&report::render(&report, options.format, Detail { all: options.all }))?;
    }
    understood(&report)?;
    Ok(if report.findings.iter().any(|finding| options.fail_on.is_met_by(finding)) {
        Status::Flagged
    } else {
        Status::Passed
    })
}

/// Input of which nothing was understood must never read as healthy.
pub fn understood(report: &Report) -> Result<(), Error> {
    const MOST_LISTED: usize = 10;
    if report.verdict != Verdict::NotUnderstood {
        return Ok(());
    }
    let mut lines = vec!["nothing in the input was understood, so nothing was checked".to_owned()];
    lines.extend(report::failed_steps(report));
    for problem in report.coverage.problems.iter().take(MOST_LISTED) {
        lines.push(format!(
            "{}{}: {}",
            problem.file,
            problem.line.map(|line| format!(":{line}")).unwrap_or_default(),
            problem.message
        ));
    }
    let skipped: Vec<&str> = report.coverage.skipped.keys().take(MOST_LISTED).map(String::as_str).collect();
    lines.extend((!skipped.is_empty()).then(|| format!("No rule uses what it holds: {}.", skipped.join(", "))));
    lines.push(report::terminal::wrap(report::WHAT_IS_READ, 2));
    Err(Error::new(lines.join("\n  ")))
}
