//! `fleetdiag analyze`, `render` and `fleet`: the commands that print a report.

use std::path::{Path, PathBuf};

use super::options::{FailOn, InputOptions, Redaction};
use super::{Status, output, stored, why};
use crate::document::{Input, Report, Verdict};
use crate::error::Error;
use crate::report::{self, Detail, Format};

/// What to do with a report.
#[derive(clap::Args)]
pub struct Delivery {
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: Format,
    /// Also write a .json, .md, .jira, .html, .xml or .txt file
    #[arg(long = "write", value_name = "FILE", value_parser = report_file)]
    files: Vec<(PathBuf, Format)>,
    /// The severity at which to exit with 1
    #[arg(long, value_enum, value_name = "LEVEL", default_value_t)]
    fail_on: FailOn,
    /// In text, tell every finding in full, rather than one of each group
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    redaction: Redaction,
}

#[derive(clap::Args)]
struct HabitualFrom {
    /// Other commands take their input after -f, and habit brings it here
    #[arg(short = 'f', hide = true, action = clap::ArgAction::Count)]
    _from: u8,
}

#[derive(clap::Args)]
pub struct Analyze {
    /// A folder, a file, an archive, or - for standard input. NAME=PATH says which cluster it was taken from
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    _habit: HabitualFrom,
    #[command(flatten)]
    delivery: Delivery,
    /// In place of the report, say for each candidate of this rule what was false or unknown
    #[arg(long, value_name = "ID", conflicts_with_all = ["format", "files"])]
    why: Option<String>,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(clap::Args)]
pub struct Render {
    /// A report that was saved as JSON, or - for standard input
    report: PathBuf,
    #[command(flatten)]
    delivery: Delivery,
}

#[derive(clap::Args)]
pub struct Fleet {
    /// As for analyze, or one saved JSON report
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    _habit: HabitualFrom,
    /// What to print; csv is one row for each cluster
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: FleetFormat,
    /// The severity at which to exit with 1
    #[arg(long, value_enum, value_name = "LEVEL", default_value_t)]
    fail_on: FailOn,
    #[command(flatten)]
    redaction: Redaction,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum FleetFormat {
    #[default]
    Text,
    Json,
    Csv,
}

fn report_file(path: &str) -> Result<(PathBuf, Format), String> {
    let format =
        Format::of_file(Path::new(path)).ok_or("its name must end in .json, .md, .jira, .html, .xml or .txt")?;
    Ok((path.into(), format))
}

pub fn analyze(options: &Analyze) -> Result<Status, Error> {
    options.delivery.files.iter().try_for_each(|(file, _)| output::spare_inputs(file, &options.paths))?;
    if let [only] = &options.paths[..]
        && stored::is_report(only)
        && stored::read(only).is_ok()
    {
        return Err(Error::io(only, "this is a saved report; `fleetdiag render` prints it in any format"));
    }
    let Some(id) = &options.why else { return options.delivery.deliver(options.input.analyze(&options.paths)?) };
    let engine = options.input.engine()?;
    let rule = engine.rule(id)?;
    let text = options.input.examine(&engine, &options.paths, |case| {
        let report = case.report()?;
        understood(&report)?;
        Ok(why::explain(case.graph, rule, &report, case.focus))
    })?;
    output::print(&options.delivery.redaction.apply(text)?)
}

pub fn render(options: &Render) -> Result<Status, Error> {
    options
        .delivery
        .files
        .iter()
        .try_for_each(|(file, _)| output::spare_inputs(file, std::slice::from_ref(&options.report)))?;
    options.delivery.deliver(stored::read(&options.report)?)
}

pub fn fleet(options: &Fleet) -> Result<Status, Error> {
    let report = match &options.paths[..] {
        [only] if stored::is_report(only) => {
            if options.input.has_filter() {
                return Err(Error::io(only, "the figures of a saved report cannot be filtered; give the dump instead"));
            }
            stored::read(only)?
        }
        paths => options.input.analyze(paths)?,
    };
    understood(&report)?;
    let report = options.redaction.apply(report)?;
    output::print(&match options.format {
        FleetFormat::Text => report::fleet::text(&report),
        FleetFormat::Json => report::json(&report),
        FleetFormat::Csv => report::fleet::csv(&report.clusters),
    })?;
    Ok(options.fail_on.status(&report.findings))
}

impl Delivery {
    fn deliver(&self, report: Report) -> Result<Status, Error> {
        let report = self.redaction.apply(report)?;
        let render = |format| report::render(&report, format, Detail { all: self.all });
        // Programs still get their output when nothing was understood, and its verdict says so.
        if report.verdict != Verdict::NotUnderstood || self.format != Format::Text {
            output::print(&render(self.format))?;
        }
        // One file that cannot be written does not cost the others.
        let written: Vec<_> = self
            .files
            .iter()
            .map(|(file, format)| {
                output::replace(file, anstream::adapter::strip_str(&render(*format)).to_string().as_bytes())
            })
            .collect();
        written.into_iter().collect::<Result<(), _>>()?;
        understood(&report)?;
        Ok(self.fail_on.status(&report.findings))
    }
}

/// Input of which nothing was understood must never read as healthy.
pub fn understood(report: &Report) -> Result<(), Error> {
    const MOST_LISTED: usize = 10;
    if report.verdict != Verdict::NotUnderstood {
        return Ok(());
    }
    let mut lines = vec!["nothing in the input was understood, so nothing was checked".to_owned()];
    lines.extend(report::failed_steps(report));
    lines.extend(report.coverage.problems.iter().take(MOST_LISTED).map(report::describe_problem));
    let seen = |input: &Input| match input.bytes {
        0 if report.coverage.problems.is_empty() && input.files > 0 => format!("{}: it is empty", input.path),
        _ => format!("{}: {}", input.path, report::describe_input(input)),
    };
    lines.extend(report.inputs.iter().take(MOST_LISTED).map(seen));
    let unread = report::describe_unread(&report.coverage).filter(|_| !report.coverage.skipped.is_empty());
    lines.extend(unread.map(|unread| format!("Not read: {unread}.")));
    lines.push(report::terminal::wrap(report::WHAT_IS_READ, 2));
    Err(Error::new(lines.join("\n  ")))
}
