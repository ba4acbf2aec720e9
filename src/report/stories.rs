//! The order in which every format for people tells the findings: causes, in groups of like ones.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::document::{Cluster, Finding, Group, Report, State};
use crate::model::wording::some_of;

/// A root cause with everything that follows from it, each with its depth below the cause.
pub struct Story<'r> {
    pub cause: &'r Finding,
    pub consequences: Vec<(usize, &'r Finding)>,
    /// The clusters that it hit.
    pub sites: Vec<Site<'r>>,
    report: &'r Report,
}

impl Story<'_> {
    /// The command that sets its cluster beside the healthy ones, if nothing says why it failed and there are any.
    pub fn comparison(&self) -> Option<String> {
        let site = self.sites.first().filter(|_| self.cause.is_unexplained)?;
        let is_sibling = |other: &Cluster| {
            other.state == State::Installed && other.causes.is_empty() && other.method == site.cluster.method
        };
        let name = shlex::try_quote(&site.label).ok()?;
        self.report
            .clusters
            .iter()
            .any(is_sibling)
            .then(|| format!("fleetdiag compare {name} -f DUMP"))
    }

    /// Its subject, without a namespace that only repeats the name.
    pub fn short_name(&self) -> String {
        let subject = &self.cause.subject;
        if subject
            .namespace
            .as_ref()
            .is_some_and(|namespace| subject.name.starts_with(namespace))
        {
            subject.name.clone()
        } else {
            subject.path()
        }
    }

    /// Its clusters, or else its subject.
    pub fn place(&self) -> String {
        match &self.sites[..] {
            [] => self
                .cause
                .cluster
                .clone()
                .unwrap_or_else(|| self.cause.subject.to_string()),
            sites => some_of(sites.iter().map(|site| site.label.clone()), 2),
        }
    }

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

/// The stories of one signature.
pub struct Alike<'r> {
    pub group: Group,
    /// At least one.
    pub stories: Vec<Story<'r>>,
}

#[derive(Clone)]
pub struct Site<'r> {
    pub cluster: &'r Cluster,
    /// Its name, after its namespace if another cluster has that name too.
    pub label: String,
}

impl<'r> Alike<'r> {
    /// Those to tell in full, and the others. A pair is no crowd.
    pub fn told_and_others(&self) -> (&[Story<'r>], &[Story<'r>]) {
        self.stories
            .split_at(if self.stories.len() > 2 { 1 } else { self.stories.len() })
    }

    pub fn sites(&self) -> Vec<&Site<'r>> {
        let sites = self.stories.iter().flat_map(|story| &story.sites);
        let distinct: IndexMap<&str, &Site<'_>> = sites.map(|site| (site.label.as_str(), site)).collect();
        distinct.into_values().collect()
    }
}

/// A site for each of the report's clusters.
pub fn sites(report: &Report) -> Vec<Site<'_>> {
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    for cluster in &report.clusters {
        *namesakes.entry(&cluster.name).or_default() += 1;
    }
    let label = |cluster: &Cluster| match &cluster.namespace {
        Some(namespace) if namesakes[cluster.name.as_str()] > 1 => format!("{namespace}/{}", cluster.name),
        _ => cluster.name.clone(),
    };
    report
        .clusters
        .iter()
        .map(|cluster| Site {
            cluster,
            label: label(cluster),
        })
        .collect()
}

/// By the id of their causes.
fn stories(report: &Report) -> IndexMap<&str, Story<'_>> {
    let (sites, hit) = (sites(report), report.clusters_by_finding());
    let mut stories: IndexMap<&str, Story<'_>> = IndexMap::new();
    let mut places: HashMap<&str, (usize, usize)> = HashMap::new();
    for finding in &report.findings {
        let place = finding
            .caused_by
            .as_deref()
            .and_then(|cause| places.get(cause))
            .map(|&(story, depth)| (story, depth + 1));
        let place = if let Some((story, depth)) = place {
            stories[story].consequences.push((depth, finding));
            (story, depth)
        } else {
            let own = hit.get(finding.id.as_str()).into_iter().flatten();
            let story = Story {
                cause: finding,
                consequences: Vec::new(),
                sites: own.map(|&index| sites[index].clone()).collect(),
                report,
            };
            (stories.insert_full(&finding.id, story).0, 0)
        };
        places.insert(&finding.id, place);
    }
    stories
}

/// The report's groups, and then those of the findings that are only for information.
pub fn groups(report: &Report) -> Vec<Alike<'_>> {
    let mut stories = stories(report);
    let notes = report.grouped(|finding| !finding.severity.is_flagged());
    let mut groups = Vec::new();
    for group in report.groups.iter().cloned().chain(notes) {
        let stories: Vec<_> = group
            .findings
            .iter()
            .filter_map(|id| stories.swap_remove(id.as_str()))
            .collect();
        if !stories.is_empty() {
            groups.push(Alike { group, stories });
        }
    }
    groups
}
