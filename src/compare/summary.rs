//! The causes of many runs, ranked. Reports are added one at a time, so memory stays flat.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::document::{Report, Severity, Verdict};
use crate::model::time::{format_time, parse_time};

const EXAMPLES: usize = 3;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub runs: usize,
    pub runs_with_findings: usize,
    pub runs_not_understood: usize,
    pub unreadable: usize,
    /// The most frequent first.
    pub signatures: Vec<Tally>,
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
    /// The message of the first such finding.
    pub message: String,
    /// Jobs, or the paths of reports that name none.
    pub examples: Vec<String>,
}

#[derive(Default)]
pub struct Tallies {
    summary: Summary,
    tallies: BTreeMap<String, Tally>,
}

impl Tallies {
    pub fn add(&mut self, report: &Report, path: &Path) {
        let Self { summary, tallies } = self;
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
        let job = report
            .inputs
            .iter()
            .find_map(|input| input.job.as_ref().filter(|job| job.name.is_some()));
        let example = job.map_or_else(
            || path.display().to_string(),
            |job| {
                [&job.name, &job.id]
                    .into_iter()
                    .flatten()
                    .cloned()
                    .collect::<Vec<_>>()
                    .join("/")
            },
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
                if tally.examples.len() < EXAMPLES {
                    tally.examples.push(example.clone());
                }
            }
        }
    }

    pub fn add_unreadable(&mut self) {
        self.summary.unreadable += 1;
    }

    pub fn ranked(self) -> Summary {
        let mut signatures: Vec<Tally> = self.tallies.into_values().collect();
        signatures.sort_by_key(|tally| std::cmp::Reverse((tally.runs, tally.findings)));
        Summary {
            signatures,
            ..self.summary
        }
    }
}
