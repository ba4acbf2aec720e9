//! The causes of many runs, ranked. Reports are added one at a time, and only a line is kept of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::document::{Input, Report, SCHEMA_VERSION, Severity, Verdict};
use crate::error::Error;
use crate::model::time::{format_time, parse_time};

const EXAMPLES: usize = 3;
const DATE_LENGTH: usize = "2026-01-02".len();

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub runs: usize,
    pub runs_with_findings: usize,
    pub runs_not_understood: usize,
    pub unreadable: usize,
    pub since: Option<String>,
    #[serde(flatten)]
    pub counts: Counts,
    /// The most frequent first.
    pub signatures: Vec<Tally>,
}

/// Runs that have no time, or that name no job, are left out of that count.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub by_day: Vec<Count>,
    pub by_job: Vec<Count>,
}

/// A name is a value and no key, so that it is masked as any other text is.
#[derive(Serialize, Deserialize)]
pub struct Count {
    pub name: String,
    pub runs: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub signature: String,
    pub rule: String,
    pub severity: Severity,
    pub runs: usize,
    pub findings: usize,
    pub first_seen: Option<String>,
    pub last_seen: Option<String>,
    /// Whether it was first seen at or after `since`.
    pub is_new: bool,
    /// The message of the first such finding.
    pub message: String,
    /// The names of the first few runs.
    pub examples: Vec<String>,
    #[serde(flatten)]
    pub counts: Counts,
    /// The newest first.
    pub occurrences: Vec<Run>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    /// The job and the run's id, or the path of a report that names none.
    pub name: String,
    pub job: Option<String>,
    pub url: Option<String>,
    pub time: Option<String>,
}

#[derive(Default)]
pub struct Tallies {
    summary: Summary,
    runs: Vec<Run>,
    tallies: BTreeMap<String, Tally>,
}

/// In whole seconds, times sort as text.
fn in_seconds(time: i64) -> String {
    format_time(time - time.rem_euclid(1000))
}

/// What a summary needs of a saved report. The rest is only passed over, which is most of it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    schema_version: u32,
    verdict: Verdict,
    inputs: Vec<Input>,
    findings: Vec<Headline>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Headline {
    signature: String,
    rule: String,
    severity: Severity,
    message: String,
    caused_by: Option<String>,
}

impl Outline {
    /// Its text has yet to be masked.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        match serde_json::from_str::<Self>(json) {
            Ok(mut outline) if outline.schema_version <= SCHEMA_VERSION => {
                outline
                    .findings
                    .retain(|finding| finding.caused_by.is_none() && finding.severity.is_flagged());
                Ok(outline)
            }
            // The full reader says what is wrong with it.
            _ => Err(Report::unmasked_from_json(json)
                .err()
                .unwrap_or_else(|| Error::new("this fleetdiag report is damaged"))),
        }
    }
}

impl Run {
    fn of(report: &Outline, path: &Path) -> Self {
        let times = report
            .inputs
            .iter()
            .filter_map(|input| parse_time(input.captured_at.as_deref()?));
        let job = report
            .inputs
            .iter()
            .find_map(|input| input.job.as_ref().filter(|job| job.name.is_some()));
        let words: Vec<&str> = job
            .iter()
            .flat_map(|job| [&job.name, &job.id])
            .flatten()
            .map(String::as_str)
            .collect();
        Self {
            name: if words.is_empty() {
                path.display().to_string()
            } else {
                words.join("/")
            },
            job: job.and_then(|job| job.name.clone()),
            url: job.and_then(|job| job.url.clone()),
            time: times.map(|time| time.value).max().map(in_seconds),
        }
    }
}

impl Counts {
    fn of(runs: &[Run]) -> Self {
        let mut by_job = counted(runs.iter().filter_map(|run| run.job.as_deref()));
        by_job.sort_by_key(|count| std::cmp::Reverse(count.runs));
        Self {
            by_day: counted(runs.iter().filter_map(|run| run.time.as_deref()?.get(..DATE_LENGTH))),
            by_job,
        }
    }
}

fn counted<'n>(names: impl Iterator<Item = &'n str>) -> Vec<Count> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    counts
        .into_iter()
        .map(|(name, runs)| Count {
            name: name.to_owned(),
            runs,
        })
        .collect()
}

impl Tallies {
    pub fn add(&mut self, report: &Outline, path: &Path) {
        let Self { summary, runs, tallies } = self;
        summary.runs += 1;
        summary.runs_with_findings += usize::from(report.verdict == Verdict::Findings);
        summary.runs_not_understood += usize::from(report.verdict == Verdict::NotUnderstood);
        let run = Run::of(report, path);
        let mut counted = BTreeSet::new();
        for finding in &report.findings {
            let tally = tallies.entry(finding.signature.clone()).or_insert_with(|| Tally {
                signature: finding.signature.clone(),
                rule: finding.rule.clone(),
                severity: finding.severity,
                runs: 0,
                findings: 0,
                first_seen: None,
                last_seen: None,
                is_new: false,
                message: finding.message.clone(),
                examples: Vec::new(),
                counts: Counts::default(),
                occurrences: Vec::new(),
            });
            tally.findings += 1;
            if counted.insert(&finding.signature) {
                tally.occurrences.push(run.clone());
            }
        }
        runs.push(run);
    }

    pub fn add_unreadable(&mut self) {
        self.summary.unreadable += 1;
    }

    pub fn ranked(self, since: Option<i64>) -> Summary {
        let since = since.map(in_seconds);
        let mut signatures: Vec<Tally> = self.tallies.into_values().collect();
        for tally in &mut signatures {
            let runs = &mut tally.occurrences;
            tally.runs = runs.len();
            tally.examples = runs.iter().take(EXAMPLES).map(|run| run.name.clone()).collect();
            runs.sort_by(|one, other| other.time.cmp(&one.time));
            tally.last_seen = runs.iter().find_map(|run| run.time.clone());
            tally.first_seen = runs.iter().rev().find_map(|run| run.time.clone());
            tally.is_new = since.is_some() && tally.first_seen >= since;
            tally.counts = Counts::of(runs);
        }
        signatures.sort_by_key(|tally| std::cmp::Reverse((tally.runs, tally.findings)));
        Summary {
            signatures,
            since,
            counts: Counts::of(&self.runs),
            ..self.summary
        }
    }
}
