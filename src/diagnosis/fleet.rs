//! The state of each installation, and the figures over them all.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::document::{Cause, Cluster, Fleet, InstallSeconds, State};
use super::folding::Folded;
use super::{Focus, secrets};
use crate::catalog::derived;
use crate::graph::{ClusterId, Graph};
use crate::model::ResourceId;
use crate::model::time::format_time;
use crate::rule::Severity;

pub fn summarize(graph: &Graph<'_>, findings: &[Folded<'_>], focus: &Focus) -> (Vec<Cluster>, Fleet) {
    // A cluster is hit by the root of each of its findings, even where that root is another cluster's or nobody's.
    let mut roots: Vec<&str> = Vec::new();
    let mut causes_of: HashMap<ClusterId, BTreeSet<&str>> = HashMap::new();
    for folded in findings {
        let root = folded.cause.map_or(folded.found.rule.id.as_str(), |cause| roots[cause]);
        roots.push(root);
        if let Some(cluster) =
            graph.cluster_of(folded.found.subject).filter(|_| folded.found.severity != Severity::Info)
        {
            causes_of.entry(cluster).or_default().insert(root);
        }
    }

    let mut clusters = Vec::new();
    let mut seconds = Vec::new();
    for (index, cluster) in graph.clusters.iter().enumerate() {
        let Some(name) = cluster
            .name
            .as_deref()
            .filter(|_| !cluster.is_hub && cluster.resources().any(|id| focus.includes(graph, id)))
        else {
            continue;
        };
        let mut witnesses: Vec<ResourceId> =
            cluster.resources().filter(|&id| graph.kind(id).cluster.rank > 0).collect();
        witnesses.sort_by_key(|&id| std::cmp::Reverse(graph.kind(id).cluster.rank));
        let states: Vec<State> = witnesses
            .iter()
            .filter_map(|&id| {
                State::deserialize(StrDeserializer::<Error>::new(graph.derived(id, derived::STATE).text()?)).ok()
            })
            .collect();
        let time = |name| witnesses.iter().find_map(|&id| graph.derived(id, name).stated_time()).map(|time| time.value);
        let causes = causes_of.remove(&ClusterId(index)).unwrap_or_default();
        let state = match states.first() {
            _ if states.contains(&State::Deleting) => State::Deleting,
            Some(State::Installing) if !causes.is_empty() => State::Stuck,
            state => state.copied().unwrap_or(State::Unknown),
        };
        let (started, completed) =
            (time(derived::STARTED_AT), time(derived::COMPLETED_AT).filter(|_| state == State::Installed));
        seconds.extend(
            started
                .zip(completed)
                .filter(|(started, completed)| started <= completed)
                .map(|(started, completed)| (completed - started) as f64 / 1000.0),
        );
        clusters.push(Cluster {
            name: secrets::one_line(name),
            namespace: cluster.namespace.as_deref().map(secrets::one_line),
            state,
            started_at: started.map(format_time),
            completed_at: completed.map(format_time),
            causes: causes.into_iter().map(str::to_owned).collect(),
        });
    }
    clusters.sort_by(|a, b| (&a.name, &a.namespace).cmp(&(&b.name, &b.namespace)));

    let mut fleet = Fleet { total: clusters.len() as u64, install_seconds: statistics(seconds), ..Fleet::default() };
    let mut hits: BTreeMap<&str, u64> = BTreeMap::new();
    for cluster in &clusters {
        *fleet.states.entry(cluster.state).or_default() += 1;
        cluster.causes.iter().for_each(|rule| *hits.entry(rule).or_default() += 1);
    }
    fleet.causes = hits
        .into_iter()
        .map(|(rule, clusters)| Cause { rule: rule.to_owned(), clusters, common: Vec::new() })
        .collect();
    fleet.causes.sort_by_key(|cause| std::cmp::Reverse(cause.clusters));
    (clusters, fleet)
}

fn statistics(mut seconds: Vec<f64>) -> InstallSeconds {
    seconds.sort_by(f64::total_cmp);
    let rounded = |value: f64| (value * 10.0).round() / 10.0;
    let percentile = |share: f64| {
        let rank = share * seconds.len().checked_sub(1)? as f64;
        let (below, above) = (seconds[rank.floor() as usize], seconds[rank.ceil() as usize]);
        Some(rounded(below + (above - below) * rank.fract()))
    };
    InstallSeconds {
        count: seconds.len() as u64,
        min: percentile(0.0),
        mean: (!seconds.is_empty()).then(|| rounded(seconds.iter().sum::<f64>() / seconds.len() as f64)),
        p50: percentile(0.5),
        p95: percentile(0.95),
        p99: percentile(0.99),
        max: percentile(1.0),
    }
}
