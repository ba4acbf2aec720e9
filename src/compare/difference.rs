//! What is new in one report since another, what was fixed and what is as it was.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::document::{Filter, Finding, Outcome, Problem, Report, Severity, Subject, Tool};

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
        for finding in report.flagged() {
            let known = worst.entry(self.key(finding)).or_insert(finding.severity);
            *known = finding.severity.min(*known);
        }
        worst
    }
}

pub fn between(old: &Report, new: &Report, sameness: Sameness) -> Difference {
    let (before, after) = (sameness.worst(old), sameness.worst(new));
    // A warning that has become an error is news.
    let is_as_before = |finding: &Finding| {
        before
            .get(sameness.key(finding))
            .is_some_and(|&was| was <= finding.severity)
    };
    let (unchanged, news) = new.flagged().cloned().partition(is_as_before);
    let recovery = Recovery::new(old, new, sameness);
    let gone = old
        .flagged()
        .filter(|finding| !after.contains_key(sameness.key(finding)));
    let (fixed, not_checked_again): (Vec<Finding>, Vec<Finding>) =
        gone.cloned().partition(|finding| recovery.is_shown(finding));
    let side = |report: &Report| Side {
        filter: report.filter.clone(),
        problems: report.coverage.problems.clone(),
    };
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
    well: HashSet<&'r str>,
    /// For a kind that each side shows of one cluster, of which only one side knows the name: the new side's scope.
    renamed: HashMap<String, Option<String>>,
    /// The kinds of which the new side has other objects than the old, as another run of a job does, and only well ones.
    replaced: HashSet<&'r str>,
    /// The rules that could judge all of their subjects, or had as much to go on as before.
    decided: HashSet<&'r str>,
}

impl<'r> Recovery<'r> {
    fn new(old: &Report, new: &'r Report, sameness: Sameness) -> Self {
        let well: HashSet<&str> = new
            .coverage
            .well
            .iter()
            .flat_map(|well| &well.ids)
            .map(String::as_str)
            .collect();
        let old_scopes = scopes(old);
        let mut renamed = HashMap::new();
        for (kind, scopes) in scopes(new) {
            let before: Vec<_> = old_scopes.get(&kind).into_iter().flatten().collect();
            if let ([before], [after]) = (&before[..], &scopes.iter().collect::<Vec<_>>()[..])
                && before.is_some() != after.is_some()
            {
                renamed.insert(kind, after.map(str::to_owned));
            }
        }
        let mut replaced = HashSet::new();
        if sameness == Sameness::Signature && new.coverage.problems.is_empty() {
            replaced.extend(new.coverage.well.iter().map(|well| well.kind.as_str()));
        }
        replaced.retain(|&kind| {
            well_of_kind(old, kind).all(|id| !well.contains(id))
                && new
                    .coverage
                    .resources
                    .get(kind)
                    .is_none_or(|&count| count == well_of_kind(new, kind).count() as u64)
                && new.flagged().all(|finding| finding.subject.qualified_kind() != kind)
        });
        let is_as_full = forms(new).is_superset(&forms(old));
        let is_decided = |outcome| match outcome {
            Outcome::Fired | Outcome::Passed => true,
            Outcome::Undecided => is_as_full,
            Outcome::NotApplicable => false,
        };
        let decided = new
            .rules
            .iter()
            .filter(|rule| is_decided(rule.outcome))
            .map(|rule| rule.id.as_str())
            .collect();
        Self {
            well,
            renamed,
            replaced,
            decided,
        }
    }

    fn is_shown(&self, finding: &Finding) -> bool {
        let kind = finding.subject.qualified_kind();
        let id = match self.renamed.get(&kind) {
            Some(scope) => Subject {
                scope: scope.clone(),
                ..finding.subject.clone()
            }
            .digest(),
            None => finding.id.rsplit('-').next().unwrap_or_default().to_owned(),
        };
        self.decided.contains(finding.rule.as_str())
            && (self.well.contains(id.as_str()) || self.replaced.contains(kind.as_str()))
    }
}

fn well_of_kind<'r>(report: &'r Report, kind: &str) -> impl Iterator<Item = &'r str> {
    let of_kind = report.coverage.well.iter().filter(move |well| well.kind == kind);
    of_kind.flat_map(|well| &well.ids).map(String::as_str)
}

/// The clusters in which a report shows each kind.
fn scopes(report: &Report) -> HashMap<String, BTreeSet<Option<&str>>> {
    let of_well = report.coverage.well.iter().map(|well| (well.kind.clone(), &well.scope));
    let of_findings = report
        .findings
        .iter()
        .map(|finding| (finding.subject.qualified_kind(), &finding.subject.scope));
    let mut scopes: HashMap<String, BTreeSet<_>> = HashMap::new();
    for (kind, scope) in of_well.chain(of_findings) {
        scopes.entry(kind).or_default().insert(scope.as_deref());
    }
    scopes
}

fn forms(report: &Report) -> HashSet<&String> {
    report.inputs.iter().flat_map(|input| &input.forms).collect()
}
