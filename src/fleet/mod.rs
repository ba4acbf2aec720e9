//! The state of each installation, and the figures over them all.

mod contrast;
mod measures;
mod states;
mod statistics;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use contrast::{Population, Sample};
use rayon::prelude::*;

use crate::document::{Cause, Cluster, Fleet};
use crate::graph::{self, ClusterId, Graph};
use crate::model::ResourceId;

/// For each cluster that something is wrong with, the rules of its root causes.
pub type RootCauses<'r> = HashMap<ClusterId, BTreeSet<&'r str>>;

/// Counts the named clusters, other than hubs, that have a resource in focus.
pub fn summarize(
    graph: &Graph<'_>,
    causes: &RootCauses<'_>,
    is_in_focus: impl Fn(ResourceId) -> bool,
) -> (Vec<Cluster>, Fleet) {
    let mut ids: Vec<usize> = (0..graph.clusters.len()).collect();
    ids.retain(|&id| {
        let cluster = &graph.clusters[id];
        cluster.name.is_some() && !cluster.is_hub && cluster.resources().any(&is_in_focus)
    });
    ids.sort_by_key(|&id| (&graph.clusters[id].name, &graph.clusters[id].namespace));
    let counted: Vec<&graph::Cluster> = ids.iter().map(|&id| &graph.clusters[id]).collect();
    let (clusters, samples): (Vec<Cluster>, Vec<Sample>) = ids
        .par_iter()
        .map(|&id| states::describe(graph, &graph.clusters[id], causes.get(&ClusterId(id))))
        .unzip();
    let mut states = BTreeMap::new();
    for cluster in &clusters {
        *states.entry(cluster.state).or_default() += 1;
    }
    let fleet = Fleet {
        total: clusters.len() as u64,
        states,
        funnel: measures::funnel(graph, &counted),
        install_seconds: statistics::of(clusters.iter().filter_map(|cluster| cluster.install_seconds).collect()),
        causes: ranked_causes(&clusters, &samples),
    };
    (clusters, fleet)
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
