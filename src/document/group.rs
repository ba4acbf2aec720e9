//! Root causes of one signature, which are one bug.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::finding::Finding;
use super::fleet::Common;
use super::subject::digest;
use super::{Report, Severity};
use crate::model::error_text::template;

/// Half of a digest tells apart the groups of one rule, and is short enough to type.
const ID_START: usize = 6;

parts! {
    /// One bug: the root causes that have one signature.
    pub struct Group {
        /// The same from run to run for one signature. `--cause` takes it.
        pub id: String,
        /// As in its findings.
        pub signature: String,
        /// What is wrong and why, in words that hold for all of its findings.
        pub title: String,
        /// The worst among its findings.
        pub severity: Severity,
        /// The ids of its findings.
        pub findings: Vec<String>,
        /// The names of the clusters that it hit.
        pub clusters: Vec<String>,
        /// What sets those clusters apart from the rest, beyond chance.
        pub common: Vec<Common>,
    }
}

impl Report {
    /// Groups the findings that follow from no other, the worst and widest first. `common` is left empty.
    pub(crate) fn grouped(&self, is_wanted: impl Fn(&Finding) -> bool) -> Vec<Group> {
        let mut alike: IndexMap<&str, Vec<&Finding>> = IndexMap::new();
        for finding in self
            .findings
            .iter()
            .filter(|finding| finding.caused_by.is_none() && is_wanted(finding))
        {
            alike.entry(&finding.signature).or_default().push(finding);
        }
        let hit = self.clusters_by_finding();
        let mut groups = Vec::new();
        for (signature, mut findings) in alike {
            findings.sort_by_key(|finding| finding.severity);
            let clusters: IndexSet<&usize> = findings
                .iter()
                .filter_map(|finding| hit.get(&*finding.id))
                .flatten()
                .collect();
            groups.push(Group {
                id: format!("{}-{}", findings[0].rule, &digest(signature)[ID_START..]),
                signature: signature.to_owned(),
                title: self.title_of(&findings),
                severity: findings[0].severity,
                findings: findings.iter().map(|finding| finding.id.clone()).collect(),
                clusters: clusters
                    .into_iter()
                    .map(|&index| self.clusters[index].name.clone())
                    .collect(),
                common: Vec::new(),
            });
        }
        let consequences = self.consequence_counts();
        groups.sort_by_key(|group| {
            let reach = consequences.get(&*group.findings[0]).copied();
            (
                group.severity,
                std::cmp::Reverse((group.clusters.len().max(1), group.findings.len(), reach)),
            )
        });
        groups
    }

    /// For the id of a root cause, the positions of the clusters that it hit.
    pub(crate) fn clusters_by_finding(&self) -> HashMap<&str, Vec<usize>> {
        let mut hit: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, cluster) in self.clusters.iter().enumerate() {
            for id in &cluster.findings {
                hit.entry(id).or_default().push(index);
            }
        }
        hit
    }

    fn consequence_counts(&self) -> HashMap<&str, usize> {
        let mut counts = HashMap::new();
        for finding in self.findings.iter().rev() {
            if let Some(cause) = &finding.caused_by {
                let own = counts.get(&*finding.id).copied().unwrap_or_default();
                *counts.entry(cause.as_str()).or_default() += own + 1;
            }
        }
        counts
    }

    /// The rule's title, with what the signature adds to it.
    fn title_of(&self, findings: &[&Finding]) -> String {
        let first = findings[0];
        let rule = self.rules.iter().find(|rule| rule.id == first.rule);
        let mut title = rule.map_or(&first.rule, |rule| &rule.title).clone();
        let rest = first.signature.strip_prefix(&first.rule).unwrap_or_default();
        let (subject, detail) = rest.split_at(rest.find([':', ' ']).unwrap_or(rest.len()));
        let subject = subject.trim_start_matches('/').replace('/', " ");
        let is_for_any_kind = ["resource", "workload", "object"]
            .iter()
            .any(|word| title.contains(word));
        if subject.contains(' ') || is_for_any_kind {
            title = format!("{title} ({subject})");
        }
        let reasons: HashSet<Option<&str>> = findings
            .iter()
            .map(|finding| Some(&*finding.reason.as_ref()?.text))
            .collect();
        match (&first.reason, detail.strip_prefix(": ")) {
            (Some(reason), _) if reasons.len() == 1 => format!("{title}: {}", reason.text),
            (Some(reason), _) if !detail.is_empty() => format!("{title}: {}", template(&reason.text)),
            (_, Some(detail)) => format!("{title}: {detail}"),
            _ => title,
        }
    }

    /// Gives its groups to a report that was saved without any.
    pub(super) fn add_missing_groups(&mut self) {
        let mut roots: HashMap<(Option<&String>, &String), Vec<&String>> = HashMap::new();
        for finding in self.findings.iter().filter(|finding| finding.is_root_cause()) {
            roots
                .entry((finding.cluster.as_ref(), &finding.rule))
                .or_default()
                .push(&finding.id);
        }
        for cluster in &mut self.clusters {
            let ids = cluster
                .causes
                .iter()
                .filter_map(|rule| roots.get(&(Some(&cluster.name), rule)));
            cluster.findings = ids.flatten().map(|&id| id.clone()).collect();
        }
        self.groups = self.grouped(Finding::is_root_cause);
        for group in &mut self.groups {
            let rule = group.signature.split('/').next();
            let mut causes = self.fleet.causes.iter();
            let whole =
                causes.find(|cause| Some(&*cause.rule) == rule && cause.clusters == group.clusters.len() as u64);
            group.common = whole.map(|cause| cause.common.clone()).unwrap_or_default();
        }
    }
}
