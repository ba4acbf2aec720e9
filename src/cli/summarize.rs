//! `fleetdiag summarize`: the causes of many runs, ranked. Reports are read one at a time, so memory stays flat.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::options::{Redaction, TextOrJson};
use super::{Status, output, stored};
use crate::diagnosis::secrets;
use crate::document::{Report, Severity, Verdict};
use crate::error::Error;
use crate::model::time::{format_time, parse_time};
use crate::report::terminal::{BOLD, paint};
use crate::report::{count, json};

const EXAMPLES: usize = 3;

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

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    runs: usize,
    runs_with_findings: usize,
    runs_not_understood: usize,
    unreadable: usize,
    signatures: Vec<Tally>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tally {
    signature: String,
    rule: String,
    severity: Severity,
    runs: usize,
    findings: usize,
    first_seen: Option<String>,
    last_seen: Option<String>,
    /// The message of the first such finding.
    message: String,
    /// Jobs, or the paths of reports that name none.
    examples: Vec<String>,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let (mut summary, mut tallies) = (Summary::default(), BTreeMap::new());
    for entry in options.paths.iter().flat_map(|path| walkdir::WalkDir::new(path).sort_by_file_name()) {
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
            Ok(entry) => {
                stored::read(entry.path()).map(|report| add(&report, entry.path(), &mut summary, &mut tallies))
            }
        };
        if let Err(error) = report {
            output::say(Severity::Warning, &error.to_string());
            summary.unreadable += 1;
        }
    }
    if summary.runs == 0 {
        return Err(Error::new("no report was found; save one with `fleetdiag analyze PATH --write FILE.json`"));
    }
    summary.signatures = tallies.into_values().collect();
    summary.signatures.sort_by_key(|tally: &Tally| std::cmp::Reverse((tally.runs, tally.findings)));
    let summary = options.redaction.apply(summary)?;
    output::print(&match options.format {
        TextOrJson::Text => text(&summary),
        TextOrJson::Json => json(&summary),
    })
}

/// What `analyze > FILE.json` leaves when it is killed.
fn is_empty_json(entry: &walkdir::DirEntry) -> bool {
    entry.path().extension().is_some_and(|ending| ending == "json")
        && entry.metadata().is_ok_and(|file| file.len() == 0)
}

fn add(report: &Report, path: &Path, summary: &mut Summary, tallies: &mut BTreeMap<String, Tally>) {
    summary.runs += 1;
    summary.runs_with_findings += usize::from(report.verdict == Verdict::Findings);
    summary.runs_not_understood += usize::from(report.verdict == Verdict::NotUnderstood);
    // In whole seconds, times sort as text.
    let time = report
        .inputs
        .iter()
        .filter_map(|input| parse_time(input.captured_at.as_deref()?))
        .map(|time| format_time(time.value - time.value % 1000))
        .max();
    let job = report.inputs.iter().find_map(|input| input.job.as_ref().filter(|job| job.name.is_some()));
    let example = job.map_or_else(
        || secrets::one_line(&path.display().to_string()),
        |job| [&job.name, &job.id].into_iter().flatten().cloned().collect::<Vec<_>>().join("/"),
    );
    let mut counted = BTreeSet::new();
    for finding in report.findings.iter().filter(|finding| finding.is_root_cause()) {
        let tally = tallies.entry(finding.signature.clone()).or_insert_with(|| Tally {
            signature: finding.signature.clone(),
            rule: finding.rule.clone(),
            severity: finding.severity,
            runs: 0,
            findings: 0,
            first_seen: None,
            last_seen: None,
            message: finding.message.clone(),
            examples: Vec::new(),
        });
        tally.findings += 1;
        if counted.insert(&finding.signature) {
            tally.runs += 1;
            tally.first_seen = tally.first_seen.take().into_iter().chain(time.clone()).min();
            tally.last_seen = tally.last_seen.take().max(time.clone());
            tally.examples.extend((tally.examples.len() < EXAMPLES).then(|| example.clone()));
        }
    }
}

fn text(summary: &Summary) -> String {
    let entry = |tally: &Tally| {
        let seen = tally
            .first_seen
            .as_ref()
            .zip(tally.last_seen.as_ref())
            .map(|(first, last)| format!("  seen from {first} to {last}\n"));
        let headline = paint(BOLD, format!("{}: {}", count(tally.runs, "run"), tally.signature));
        format!(
            "{headline}\n  {}\n{}  such as {}\n\n",
            tally.message,
            seen.unwrap_or_default(),
            tally.examples.join(", ")
        )
    };
    let others = [(summary.runs_not_understood, "not understood"), (summary.unreadable, "more unreadable")];
    let others: String =
        others.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!(", {number} {what}")).collect();
    format!(
        "{}{}, {} with findings{others}\n",
        summary.signatures.iter().map(entry).collect::<String>(),
        count(summary.runs, "run"),
        summary.runs_with_findings
    )
}
