//! The fleet's part of the page: the funnel, install times, causes, and the table of clusters.

use std::collections::{HashMap, HashSet};

use askama::Template;

use super::escape::anchor;
use crate::document::{Cluster, Fleet, Report, State};
use crate::report::fleet as words;

const MOST_ROWS: usize = 5000;

#[derive(Template)]
#[template(path = "fleet.html")]
pub struct FleetSection<'r> {
    fleet: &'r Fleet,
    funnel: Vec<Bar>,
    install_times: Vec<Bar>,
    /// Those in trouble first.
    clusters: Vec<&'r Cluster>,
    left_out: u64,
    /// The id of the first finding of each rule, in each cluster and in any.
    findings: HashMap<(Option<&'r str>, &'r str), &'r str>,
}

struct Bar {
    label: String,
    count: String,
    percent: u64,
}

impl<'r> FleetSection<'r> {
    /// `shown` holds the ids of the findings that the page has, and so can link to.
    pub fn new(report: &'r Report, shown: &HashSet<&str>) -> Self {
        let mut findings = HashMap::new();
        for finding in report
            .findings
            .iter()
            .filter(|finding| shown.contains(finding.id.as_str()))
        {
            for cluster in [finding.cluster.as_deref(), None] {
                findings
                    .entry((cluster, finding.rule.as_str()))
                    .or_insert(finding.id.as_str());
            }
        }
        let mut clusters: Vec<&Cluster> = report.clusters.iter().collect();
        clusters.sort_by_key(|cluster| (cluster.causes.is_empty(), cluster.state == State::Installed));
        clusters.truncate(MOST_ROWS);
        Self {
            fleet: &report.fleet,
            funnel: bars(
                report
                    .fleet
                    .funnel
                    .iter()
                    .map(|step| (step.step.clone(), step.clusters))
                    .collect(),
            ),
            install_times: bars(words::histogram(&report.clusters)),
            left_out: (report.clusters.len() - clusters.len()) as u64,
            clusters,
            findings,
        }
    }

    fn finding_of<'s>(&'s self, cluster: Option<&'s str>, rule: &'s str) -> Option<&'s str> {
        self.findings.get(&(cluster, rule)).copied()
    }
}

fn bars(counts: Vec<(String, u64)>) -> Vec<Bar> {
    let most = counts.iter().map(|(_, count)| *count).max().unwrap_or_default().max(1);
    let bar = |(label, count): (String, u64)| Bar {
        label,
        count: words::thousands(count),
        percent: count.saturating_mul(100).div_ceil(most),
    };
    counts.into_iter().map(bar).collect()
}
