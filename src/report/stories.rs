//! The order in which every format for people tells the findings: causes, in groups of like ones.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::document::{Finding, Report, Severity};

/// A root cause with everything that follows from it, each with its depth below the cause.
pub struct Story<'r> {
    pub cause: &'r Finding,
    pub consequences: Vec<(usize, &'r Finding)>,
    report: &'r Report,
}

impl Story<'_> {
    /// A consequence's rule, and those of its further causes.
    pub fn rules_of(&self, consequence: &Finding) -> String {
        let is_a_cause = |finding: &&Finding| consequence.contributing.contains(&finding.id);
        let findings = if consequence.contributing.is_empty() {
            &[][..]
        } else {
            &self.report.findings
        };
        let others: indexmap::IndexSet<&str> = findings
            .iter()
            .filter(is_a_cause)
            .map(|cause| cause.rule.as_str())
            .collect();
        others.into_iter().fold(consequence.rule.clone(), |rules, other| {
            format!("{rules}; also from {other}")
        })
    }
}

pub fn stories(report: &Report) -> Vec<Story<'_>> {
    let mut stories: Vec<Story<'_>> = Vec::new();
    let mut places: HashMap<&str, (usize, usize)> = HashMap::new();
    for finding in &report.findings {
        let place = finding
            .caused_by
            .as_deref()
            .and_then(|cause| places.get(cause))
            .map(|&(story, depth)| (story, depth + 1));
        places.insert(&finding.id, place.unwrap_or((stories.len(), 0)));
        match place {
            Some((story, depth)) => stories[story].consequences.push((depth, finding)),
            None => stories.push(Story {
                cause: finding,
                consequences: Vec::new(),
                report,
            }),
        }
    }
    stories
}

/// Stories with one signature, worst and largest first.
pub fn groups(report: &Report) -> Vec<Vec<Story<'_>>> {
    let mut groups: IndexMap<(Severity, &str), Vec<Story<'_>>> = IndexMap::new();
    for story in stories(report) {
        groups
            .entry((story.cause.severity, &story.cause.signature))
            .or_default()
            .push(story);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| {
        (
            group[0].cause.severity,
            std::cmp::Reverse((group.len(), group[0].consequences.len())),
        )
    });
    groups
}

/// How many stories of a group to tell. A pair is no crowd.
pub fn told_in_full(group: &[Story<'_>]) -> usize {
    if group.len() > 2 { 1 } else { group.len() }
}
