//! What is new in one report since another, what was fixed and what is as it was.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::document::{Filter, Finding, Outcome, Problem, Report, Severity, Tool};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    pub tool: Tool,
    pub new: Vec<Finding>,
    /// Gone, with their subject seen to be well.
    pub fixed: Vec<Finding>,
    pub unchanged: Vec<Finding>,
    /// Gone, but the new side does not show their subject to be well.
    pub not_checked_again: Vec<Finding>,
    /// The ids of those.
    pub unchecked: Vec<String>,
    pub old_input: Side,
    pub new_input: Side,
}

/// Why one side may show less than there is.
#[derive(Serialize, Deserialize)]
pub struct Side {
    pub filter: Option<Filter>,
    pub problems: Vec<Problem>,
}

/// What makes two findings the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Sameness {
    Id,
    /// The clusters of the two reports are then expected to have different names.
    Signature,
}

impl Sameness {
    fn key(self, finding: &Finding) -> &str {
        match self {
            Sameness::Id => &finding.id,
            Sameness::Signature => &finding.signature,
        }
    }

    fn worst(self, report: &Report) -> HashMap<&str, Severity> {
        let mut worst: HashMap<&str, Severity> = HashMap::new();
        for finding in flagged(report) {
            let known = worst.entry(self.key(finding)).or_insert(finding.severity);
            *known = finding.severity.min(*known);
        }
        worst
    }
}

fn flagged(report: &Report) -> impl Iterator<Item = &Finding> {
    report.findings.iter().filter(|finding| finding.severity.is_flagged())
}

pub fn between(old: &Report, new: &Report, sameness: Sameness) -> Difference {
    let (before, after) = (sameness.worst(old), sameness.worst(new));
    // A warning that has become an error is news.
    let is_as_before =
        |finding: &Finding| before.get(sameness.key(finding)).is_some_and(|&was| was <= finding.severity);
    let (unchanged, news) = flagged(new).cloned().partition(is_as_before);
    let recovery = Recovery::new(old, new, sameness);
    let gone = flagged(old).filter(|finding| !after.contains_key(sameness.key(finding)));
    let (fixed, not_checked_again): (Vec<Finding>, Vec<Finding>) =
        gone.cloned().partition(|finding| recovery.is_shown(finding));
    let side = |report: &Report| Side { filter: report.filter.clone(), problems: report.coverage.problems.clone() };
    Difference {
        tool: Tool::this(),
        new: news,
        fixed,
        unchanged,
        unchecked: not_checked_again.iter().map(|finding| finding.id.clone()).collect(),
        not_checked_again,
        old_input: side(old),
        new_input: side(new),
    }
}

/// What the new side shows to be well.
struct Recovery<'r> {
    new: &'r Report,
    well: HashSet<&'r str>,
    /// The kinds of which the new side has other objects than the old, as another run of a job does, and only well ones.
    replaced: HashSet<&'r str>,
    /// The rules that could judge all of their subjects.
    decided: HashSet<&'r str>,
}

impl<'r> Recovery<'r> {
    fn new(old: &Report, new: &'r Report, sameness: Sameness) -> Self {
        let well: HashSet<&str> = new.coverage.well.values().flatten().map(String::as_str).collect();
        let mut replaced = HashSet::new();
        if sameness == Sameness::Signature && new.coverage.problems.is_empty() {
            for (kind, members) in &new.coverage.well {
                let are_others =
                    old.coverage.well.get(kind).into_iter().flatten().all(|old| !well.contains(old.as_str()));
                if are_others && new.coverage.resources.get(kind).is_none_or(|&count| count == members.len() as u64) {
                    replaced.insert(kind.as_str());
                }
            }
        }
        let decided = new.rules.iter().filter(|rule| matches!(rule.outcome, Outcome::Fired | Outcome::Passed));
        Self { new, well, replaced, decided: decided.map(|rule| rule.id.as_str()).collect() }
    }

    fn is_shown(&self, finding: &Finding) -> bool {
        let kind = finding.subject.qualified_kind();
        let is_well = finding.id.rsplit('-').next().is_some_and(|subject| self.well.contains(subject));
        let is_replaced = self.replaced.contains(kind.as_str())
            && !flagged(self.new).any(|other| other.subject.kind == finding.subject.kind);
        self.decided.contains(finding.rule.as_str()) && (is_well || is_replaced)
    }
}
