//! What is new in one report since another, what was fixed and what is as it was.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::document::{Finding, Outcome, Report, Severity};

#[derive(Serialize, Deserialize)]
pub struct Difference {
    pub new: Vec<Finding>,
    pub fixed: Vec<Finding>,
    pub unchanged: Vec<Finding>,
    /// The ids of those among `fixed` that the new input could not show.
    pub unchecked: Vec<String>,
}

/// What makes two findings the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Sameness {
    Id,
    /// The clusters of the two reports are then expected to have different names.
    Signature,
}

pub fn between(old: Report, new: Report, sameness: Sameness) -> Difference {
    let key: fn(&Finding) -> &String = match sameness {
        Sameness::Id => |finding| &finding.id,
        Sameness::Signature => |finding| &finding.signature,
    };
    let [before, after] =
        [&old, &new].map(|report| report.clusters.iter().map(|cluster| cluster.name.clone()).collect::<HashSet<_>>());
    let vanished = if sameness == Sameness::Id { &before - &after } else { HashSet::new() };
    let flagged = |mut findings: Vec<Finding>| {
        findings.retain(|finding| finding.severity.is_flagged());
        findings
    };
    let worst = |findings: &[Finding]| {
        let mut worst: HashMap<String, Severity> = HashMap::new();
        for finding in findings {
            let known = worst.entry(key(finding).clone()).or_insert(finding.severity);
            *known = finding.severity.min(*known);
        }
        worst
    };
    let (rules, old, new) = (new.rules, flagged(old.findings), flagged(new.findings));
    let (before, after) = (worst(&old), worst(&new));
    // A warning that has become an error is news.
    let is_as_before = |finding: &Finding| before.get(key(finding)).is_some_and(|&was| was <= finding.severity);
    let (unchanged, new) = new.into_iter().partition(is_as_before);
    let fixed: Vec<Finding> = old.into_iter().filter(|finding| !after.contains_key(key(finding))).collect();
    let was_judged = |finding: &Finding| {
        finding.cluster.as_ref().is_none_or(|cluster| !vanished.contains(cluster))
            && rules
                .iter()
                .any(|rule| rule.id == finding.rule && matches!(rule.outcome, Outcome::Fired | Outcome::Passed))
    };
    let unchecked = fixed.iter().filter(|finding| !was_judged(finding)).map(|finding| finding.id.clone()).collect();
    Difference { new, fixed, unchanged, unchecked }
}
