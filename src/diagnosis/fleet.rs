//! The state of each installation, and the figures over them all.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::common::{Population, Sample, Trait};
use super::document::{Cause, Cluster, Fleet, FunnelStep, InstallSeconds, State};
use super::focus::Focus;
use super::folding::Folded;
use crate::catalog::{Measure, derived};
use crate::expr::{Evaluator, Truth, Val};
use crate::graph::{self, ClusterId, Graph};
use crate::model::ResourceId;
use crate::model::time::{HOUR, MINUTE, format_time};

/// Rollouts go in batches, and a bad quarter of an hour or a bad hour is a trait like any other.
const START_WINDOWS: [(&str, i64); 2] = [("started in the 15m from", 15 * MINUTE), ("started in the hour from", HOUR)];

/// The trait that is also reported as each cluster's version.
const VERSION_TRAIT: &str = "version";

pub fn summarize(graph: &Graph<'_>, findings: &[Folded<'_>], focus: &Focus) -> (Vec<Cluster>, Fleet) {
    let causes_of = root_causes(graph, findings);
    let is_counted = |(_, cluster): &(usize, &graph::Cluster)| {
        cluster.name.is_some() && !cluster.is_hub && cluster.resources().any(|id| focus.includes(graph, id))
    };
    let mut counted: Vec<(usize, &graph::Cluster)> = graph.clusters.iter().enumerate().filter(is_counted).collect();
    counted.sort_by_key(|(_, cluster)| (&cluster.name, &cluster.namespace));
    let describe = |&(index, cluster): &(usize, _)| describe(graph, cluster, causes_of.get(&ClusterId(index)));
    let (clusters, samples): (Vec<Cluster>, Vec<Sample>) = counted.par_iter().map(describe).unzip();

    let mut fleet = Fleet {
        total: clusters.len() as u64,
        funnel: funnel(graph, &counted),
        install_seconds: statistics(clusters.iter().filter_map(|cluster| cluster.install_seconds).collect()),
        ..Fleet::default()
    };
    let mut hit: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, cluster) in clusters.iter().enumerate() {
        *fleet.states.entry(cluster.state).or_default() += 1;
        cluster.causes.iter().for_each(|rule| hit.entry(rule).or_default().push(index));
    }
    let population = Population::new(if hit.is_empty() { &[] } else { &samples }, hit.len());
    fleet.causes = hit
        .into_iter()
        .map(|(rule, hit)| Cause {
            rule: rule.to_owned(),
            clusters: hit.len() as u64,
            common: population.common_to(&hit),
        })
        .collect();
    fleet.causes.sort_by_key(|cause| std::cmp::Reverse(cause.clusters));
    (clusters, fleet)
}

/// A cluster is hit by the root of each of its findings, even where that root is another cluster's or nobody's.
fn root_causes<'f>(graph: &Graph<'_>, findings: &'f [Folded<'_>]) -> HashMap<ClusterId, BTreeSet<&'f str>> {
    let mut roots: Vec<&str> = Vec::new();
    let mut causes: HashMap<ClusterId, BTreeSet<&str>> = HashMap::new();
    for Folded { found, cause, .. } in findings {
        let root = cause.map_or(found.rule.id.as_str(), |cause| roots[cause]);
        roots.push(root);
        let subjects = found.subjects().filter(|_| found.severity.is_flagged());
        subjects
            .filter_map(|id| graph.cluster_of(id))
            .for_each(|cluster| _ = causes.entry(cluster).or_default().insert(root));
    }
    causes
}

fn describe(graph: &Graph<'_>, cluster: &graph::Cluster, causes: Option<&BTreeSet<&str>>) -> (Cluster, Sample) {
    let mut witnesses: Vec<ResourceId> = cluster.resources().filter(|&id| graph.kind(id).cluster.rank > 0).collect();
    witnesses.sort_by_key(|&id| std::cmp::Reverse(graph.kind(id).cluster.rank));
    let testimony = |name: &'static str| witnesses.iter().map(move |&id| graph.derived(id, name));
    let states: Vec<State> = testimony(derived::STATE)
        .filter_map(|state| State::deserialize(StrDeserializer::<Error>::new(state.text()?)).ok())
        .collect();
    let state = match states.first() {
        _ if states.contains(&State::Deleting) => State::Deleting,
        Some(State::Installing) if causes.is_some() => State::Stuck,
        state => state.copied().unwrap_or(State::Unknown),
    };
    let time = |name| testimony(name).find_map(|time| time.stated_time()).map(|time| time.value);
    let (started, completed) =
        (time(derived::STARTED_AT), time(derived::COMPLETED_AT).filter(|_| state == State::Installed));
    let method = testimony(derived::INSTALL_METHOD).find_map(|method| method.text().map(str::to_owned));

    let mut traits = traits(graph, cluster);
    traits.extend(started.into_iter().flat_map(|started| {
        START_WINDOWS.map(|(name, width)| (name.into(), format_time(started - started.rem_euclid(width)).into()))
    }));
    let described = Cluster {
        name: cluster.name.as_deref().unwrap_or_default().to_owned(),
        namespace: cluster.namespace.as_deref().map(str::to_owned),
        state,
        started_at: started.map(format_time),
        completed_at: completed.map(format_time),
        install_seconds: started
            .zip(completed)
            .map(|(started, completed)| (completed - started) as f64 / 1000.0)
            .filter(|seconds| *seconds >= 0.0),
        method: method.clone(),
        version: traits.iter().find(|(field, _)| field == VERSION_TRAIT).map(|(_, version)| version.to_string()),
        causes: causes.into_iter().flatten().map(|&rule| rule.to_owned()).collect(),
    };
    // A label may be missing, but every cluster has some version and some start.
    let named = graph
        .catalog
        .views
        .traits
        .iter()
        .map(|measure| measure.name.as_str())
        .chain(START_WINDOWS.map(|(name, _)| name));
    let is_unknown = |name: &&str| !name.is_empty() && traits.iter().all(|(field, _)| field != name);
    let unknown = named.filter(is_unknown).collect::<BTreeSet<_>>().into_iter().map(Into::into).collect();
    (described, Sample { method, traits, unknown })
}

/// A measure's value on each of a cluster's resources that it applies to.
fn values<'a>(
    graph: &'a Graph<'_>,
    cluster: &'a graph::Cluster,
    measure: &'a Measure,
) -> impl Iterator<Item = Val<'a>> {
    graph
        .catalog
        .ids_in(&measure.kinds)
        .flat_map(|kind| cluster.of_kind(kind))
        .map(|&id| Evaluator::on(graph, id).eval(&measure.value))
}

fn traits(graph: &Graph<'_>, cluster: &graph::Cluster) -> BTreeSet<Trait> {
    let mut traits = BTreeSet::new();
    for measure in &graph.catalog.views.traits {
        for (items, _) in values(graph, cluster, measure).map(|value| value.items()) {
            let texts = items.iter().filter_map(Val::text).filter(|text| !text.is_empty());
            let pairs = texts.filter_map(|text| {
                if measure.name.is_empty() { text.split_once('=') } else { Some((measure.name.as_str(), text)) }
            });
            traits.extend(pairs.map(|(field, value)| (field.into(), value.into())));
        }
    }
    traits
}

fn funnel(graph: &Graph<'_>, clusters: &[(usize, &graph::Cluster)]) -> Vec<FunnelStep> {
    let mut steps: IndexMap<&str, Vec<&Measure>> = IndexMap::new();
    graph.catalog.views.funnel.iter().for_each(|measure| steps.entry(&measure.name).or_default().push(measure));
    let step = |(name, measures): (&str, Vec<&Measure>)| {
        let has_reached = |(_, cluster): &&(usize, &graph::Cluster)| {
            measures
                .iter()
                .flat_map(|measure| values(graph, cluster, measure))
                .any(|value| value.truth() == Truth::True)
        };
        let was_collected = measures.iter().any(|measure| graph.of_kinds(&measure.kinds).next().is_some());
        was_collected.then(|| FunnelStep {
            step: name.to_owned(),
            clusters: clusters.par_iter().filter(has_reached).count() as u64,
        })
    };
    steps.into_iter().filter_map(step).collect()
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
