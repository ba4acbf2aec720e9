//! Describes one installation by what its resources say, the highest in rank first.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::contrast::Sample;
use super::{Hit, measures};
use crate::catalog::derived;
use crate::document::{Cluster, State};
use crate::expr::Val;
use crate::graph::{self, Graph};
use crate::model::ResourceId;
use crate::model::time::{HOUR, MINUTE, format_time};

/// Rollouts go in batches, and a bad quarter of an hour or a bad hour is a trait like any other.
const START_WINDOWS: [(&str, i64); 2] = [
    ("started in the 15m from", 15 * MINUTE),
    ("started in the hour from", HOUR),
];

/// The trait that is also reported as each cluster's version.
const VERSION_TRAIT: &str = "version";

pub fn is_start_window(field: &str) -> bool {
    START_WINDOWS.iter().any(|(name, _)| *name == field)
}

pub fn describe(graph: &Graph<'_>, cluster: &graph::Cluster, causes: Option<&Hit<'_>>) -> (Cluster, Sample) {
    let mut witnesses: Vec<ResourceId> = cluster
        .resources()
        .filter(|&id| graph.kind(id).cluster.rank > 0)
        .collect();
    witnesses.sort_by_key(|&id| std::cmp::Reverse(graph.kind(id).cluster.rank));
    let testimony = |name: &'static str| witnesses.iter().map(move |&id| graph.derived(id, name));
    let time = |name| {
        testimony(name)
            .find_map(|time| time.stated_time())
            .map(|time| time.value)
    };
    let state = state(testimony(derived::STATE), causes.is_some());
    let started = time(derived::STARTED_AT);
    let completed = time(derived::COMPLETED_AT).filter(|_| state == State::Installed);
    let seconds = started
        .zip(completed)
        .map(|(started, completed)| (completed - started) as f64 / 1000.0);
    let method = testimony(derived::INSTALL_METHOD).find_map(|method| method.text().map(str::to_owned));
    let sample = sample(graph, cluster, method.clone(), started);
    let version = sample.traits.iter().find(|(field, _)| field == VERSION_TRAIT);
    let described = Cluster {
        name: cluster.name.as_deref().unwrap_or_default().to_owned(),
        namespace: cluster.namespace.as_deref().map(str::to_owned),
        state,
        started_at: started.map(format_time),
        completed_at: completed.map(format_time),
        install_seconds: seconds.filter(|seconds| *seconds >= 0.0),
        method,
        version: version.map(|(_, version)| version.to_string()),
        causes: causes
            .iter()
            .flat_map(|hit| &hit.rules)
            .map(|&rule| rule.to_owned())
            .collect(),
        findings: causes
            .iter()
            .flat_map(|hit| &hit.findings)
            .map(|&id| id.to_owned())
            .collect(),
    };
    (described, sample)
}

fn state<'a>(testimony: impl Iterator<Item = Val<'a>>, is_flagged: bool) -> State {
    let states: Vec<State> = testimony
        .filter_map(|state| State::deserialize(StrDeserializer::<Error>::new(state.text()?)).ok())
        .collect();
    match states.first() {
        _ if states.contains(&State::Deleting) => State::Deleting,
        Some(State::Installing) if is_flagged => State::Stuck,
        Some(&state) => state,
        None => State::Unknown,
    }
}

fn sample(graph: &Graph<'_>, cluster: &graph::Cluster, method: Option<String>, started: Option<i64>) -> Sample {
    let mut traits = measures::traits(graph, cluster);
    if let Some(started) = started {
        for (name, width) in START_WINDOWS {
            traits.insert((name.into(), format_time(started - started.rem_euclid(width)).into()));
        }
    }
    // A label may be missing, but every cluster has some version and some start.
    let mut unknown: BTreeSet<&str> = graph
        .catalog
        .views
        .traits
        .iter()
        .map(|measure| measure.name.as_str())
        .collect();
    unknown.extend(START_WINDOWS.map(|(name, _)| name));
    unknown.retain(|name| !name.is_empty() && traits.iter().all(|(field, _)| field != name));
    Sample {
        method,
        traits,
        unknown: unknown.into_iter().map(Into::into).collect(),
    }
}
