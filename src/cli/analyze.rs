//! `fleetdiag analyze`, `render` and `fleet`: the commands that print a report.

use std::path::{Path, PathBuf};

use super::options::{FailOn, InputOptions, Redaction};
use super::{Status, files, output, stored, why};
use crate::document::{Input, Report, Severity, Verdict};
use crate::error::Error;
use crate::privacy::Masked;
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
    /// Only this group or finding, as one ticket. Any beginning of an id will do that only one has
    #[arg(long, value_name = "ID")]
    cause: Option<String>,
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
    /// In place of the report, say what kept this rule from flagging its candidates, the nearest miss first
    #[arg(long, value_name = "ID", conflicts_with_all = ["format", "files", "cause"])]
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
    let Analyze {
        paths, delivery, input, ..
    } = options;
    let engine = input.engine()?;
    for (file, _) in &delivery.files {
        files::spare_inputs(file, &input.all_read(paths), |file| engine.is_own_report(file))?;
    }
    if let [only] = &paths[..]
        && stored::is_report(only)
        && stored::read(only).is_ok()
    {
        return Err(Error::io(
            only,
            "this is a saved report; `fleetdiag render` prints it in any format",
        ));
    }
    let Some(id) = &options.why else {
        return delivery.deliver(input.examine(&engine, paths, delivery.redaction, |case| case.report())?);
    };
    if engine.rule(id).is_err() && engine.catalog.errors.named(id).is_some() {
        return Err(Error::new(format!(
            "`{id}` is a known error and no rule; `--only {id}` shows the findings that have it as their reason"
        )));
    }
    engine.rule(id)?;
    output::print(&input.examine(&engine, paths, delivery.redaction, |case| {
        // Its subjects are compared with the graph's, so they keep their names until the text is masked.
        let report = case.report_with(&mut case.masker_for(false))?;
        understood(&report)?;
        Ok(case.masker().text(&why::explain(
            case.graph,
            case.rule(id)?,
            &report,
            case.focus,
            delivery.all,
        )))
    })?)
}

pub fn render(options: &Render) -> Result<Status, Error> {
    let Render { report, delivery } = options;
    for (file, _) in &delivery.files {
        files::spare_inputs(file, std::slice::from_ref(report), |_| false)?;
    }
    delivery.deliver(delivery.redaction.masker().mask(&stored::read(report)?)?)
}

pub fn fleet(options: &Fleet) -> Result<Status, Error> {
    let Fleet { input, redaction, .. } = options;
    let report = match &options.paths[..] {
        [only] if stored::is_report(only) => {
            if input.filter().is_some() {
                return Err(Error::io(
                    only,
                    "the figures of a saved report cannot be filtered; give the dump instead",
                ));
            }
            redaction.masker().mask(&stored::read(only)?)?
        }
        paths => input.examine(&input.engine()?, paths, *redaction, |case| case.report())?,
    };
    understood(&report)?;
    // A remark among its rows would spoil a table for a spreadsheet.
    if let (FleetFormat::Csv, Some(filter)) = (options.format, &report.filter) {
        output::say(Severity::Info, &report::describe_filter(filter));
    }
    output::print(&report.as_ref().map(|report| match options.format {
        FleetFormat::Text => report::fleet::text(report),
        FleetFormat::Json => report::json(report),
        FleetFormat::Csv => report::fleet::csv(&report.clusters),
    }))?;
    Ok(options.fail_on.status(&report.findings))
}

impl Delivery {
    fn deliver(&self, mut report: Masked<Report>) -> Result<Status, Error> {
        if let Some(id) = self.cause.as_ref().filter(|_| report.verdict != Verdict::NotUnderstood) {
            report = report.map(|report| report.narrowed_to(id)).transpose()?;
        }
        let render = |format| {
            report
                .as_ref()
                .map(|report| report::render(report, format, Detail { all: self.all }))
        };
        // Programs still get their output when nothing was understood, and its verdict says so.
        if report.verdict != Verdict::NotUnderstood || self.format != Format::Text {
            output::print(&render(self.format))?;
        }
        // One file that cannot be written does not cost the others.
        let mut written = Ok(());
        for (file, format) in &self.files {
            let bytes = render(*format).map(|text| anstream::adapter::strip_str(&text).to_string().into_bytes());
            written = written.and(files::replace(file, &bytes));
        }
        written?;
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
    lines.extend(
        report
            .coverage
            .problems
            .iter()
            .take(MOST_LISTED)
            .map(report::describe_problem),
    );
    let seen = |input: &Input| match input.bytes {
        0 if report.coverage.problems.is_empty() && input.files > 0 => format!("{}: it is empty", input.path),
        _ => format!("{}: {}", input.path, report::describe_input(input)),
    };
    lines.extend(report.inputs.iter().take(MOST_LISTED).map(seen));
    lines.extend(
        report
            .coverage
            .unjudged
            .iter()
            .map(|place| format!("not judged: {}", report::describe_unjudged(place))),
    );
    let has_unread = !report.coverage.skipped.is_empty() || !report.coverage.unopened.is_empty();
    let unread = report::describe_unread(&report.coverage, Detail::default()).filter(|_| has_unread);
    lines.extend(unread.map(|unread| format!("Not read: {unread}.")));
    lines.push(report::terminal::wrap(report::WHAT_IS_READ, 2));
    Err(Error::new(lines.join("\n  ")))
}
