//! Compares the findings of a bundle with those of its input.

use std::collections::BTreeMap;

use crate::document::{Finding, Report};

pub fn differences(expected: &Report, found: &Report) -> Vec<String> {
    let summaries = |report: &Report| {
        let rules: BTreeMap<&str, &str> = report
            .findings
            .iter()
            .map(|finding| (finding.id.as_str(), finding.rule.as_str()))
            .collect();
        let summary = |finding: &Finding| {
            // A run that names no cluster is named after its file, which has moved.
            let name = finding.subject.name.rsplit('/').next().unwrap_or_default();
            let cause = finding
                .caused_by
                .as_deref()
                .and_then(|id| rules.get(id))
                .map(|rule| format!(", under {rule}"))
                .unwrap_or_default();
            format!(
                "{} on {} {name} ({}, {}{cause})",
                finding.rule, finding.subject.kind, finding.severity, finding.confidence
            )
        };
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for finding in &report.findings {
            *counts.entry(summary(finding)).or_default() += 1;
        }
        counts
    };
    let (expected, found) = (summaries(expected), summaries(found));
    let only_in = |these: &BTreeMap<String, usize>, those: &BTreeMap<String, usize>, place: &str| {
        these
            .iter()
            .filter(|(summary, count)| those.get(*summary) < Some(count))
            .map(|(summary, _)| format!("only in the {place}: {summary}"))
            .collect::<Vec<_>>()
    };
    [
        only_in(&expected, &found, "input"),
        only_in(&found, &expected, "bundle"),
    ]
    .concat()
}
