//! The state of each installation, and the figures over them all.

mod contrast;
mod measures;
mod states;
mod statistics;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use contrast::Population;
pub use contrast::{Fisher, SIGNIFICANCE, Sample};
use indexmap::IndexSet;
pub use measures::steps_reached;
use rayon::prelude::*;
pub use states::is_start_window;

use crate::document::{Cause, Cluster, Finding, Fleet, Group, Report};
use crate::graph::{self, ClusterId, Graph};
use crate::model::ResourceId;

/// For each cluster that something is wrong with, its root causes.
pub type RootCauses<'r> = HashMap<ClusterId, Hit<'r>>;

#[derive(Default)]
pub struct Hit<'r> {
    pub rules: BTreeSet<&'r str>,
    /// The ids of those that the report shows.
    pub findings: IndexSet<&'r str>,
}

/// The clusters that count, in the same order in each list.
pub struct Census {
    pub ids: Vec<ClusterId>,
    pub clusters: Vec<Cluster>,
    pub samples: Vec<Sample>,
}

impl Census {
    /// Counts the named clusters, other than hubs, that have a resource in focus.
    pub fn take(graph: &Graph<'_>, causes: &RootCauses<'_>, is_in_focus: impl Fn(ResourceId) -> bool) -> Self {
        let mut ids: Vec<ClusterId> = (0..graph.clusters.len()).map(ClusterId).collect();
        ids.retain(|id| {
            let cluster = &graph.clusters[id.0];
            cluster.name.is_some() && !cluster.is_hub && cluster.resources().any(&is_in_focus)
        });
        ids.sort_by_key(|id| (&graph.clusters[id.0].name, &graph.clusters[id.0].namespace));
        let (clusters, samples) = ids
            .par_iter()
            .map(|id| states::describe(graph, &graph.clusters[id.0], causes.get(id)))
            .unzip();
        Self { ids, clusters, samples }
    }

    pub fn figures(&self, graph: &Graph<'_>) -> Fleet {
        let counted: Vec<&graph::Cluster> = self.ids.iter().map(|id| &graph.clusters[id.0]).collect();
        let mut states = BTreeMap::new();
        for cluster in &self.clusters {
            *states.entry(cluster.state).or_default() += 1;
        }
        Fleet {
            total: self.clusters.len() as u64,
            states,
            funnel: measures::funnel(graph, &counted),
            install_seconds: statistics::of(
                self.clusters
                    .iter()
                    .filter_map(|cluster| cluster.install_seconds)
                    .collect(),
            ),
            causes: ranked_causes(&self.clusters, &self.samples),
        }
    }
}

fn ranked_causes(clusters: &[Cluster], samples: &[Sample]) -> Vec<Cause> {
    let mut hit: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, cluster) in clusters.iter().enumerate() {
        for rule in &cluster.causes {
            hit.entry(rule).or_default().push(index);
        }
    }
    if hit.is_empty() {
        return Vec::new();
    }
    let population = Population::new(samples, hit.len());
    let mut causes = Vec::new();
    for (rule, hit) in hit {
        causes.push(Cause {
            rule: rule.to_owned(),
            clusters: hit.len() as u64,
            common: population.common_to(&hit),
        });
    }
    causes.sort_by_key(|cause| std::cmp::Reverse(cause.clusters));
    causes
}

/// The report's groups, each with what its clusters share.
pub fn groups(report: &Report, samples: &[Sample]) -> Vec<Group> {
    let mut groups = report.grouped(Finding::is_root_cause);
    let has_several = |group: &&mut Group| group.clusters.len() > 1;
    let tested = groups.iter_mut().filter(has_several).count();
    if tested > 0 {
        let (population, hit) = (Population::new(samples, tested), report.clusters_by_finding());
        for group in groups.iter_mut().filter(has_several) {
            let clusters: BTreeSet<usize> = group
                .findings
                .iter()
                .filter_map(|id| hit.get(id.as_str()))
                .flatten()
                .copied()
                .collect();
            group.common = population.common_to(&Vec::from_iter(clusters));
        }
    }
    groups
}
