//! Takes the catalogue's measures of each cluster: its traits, and the steps of a rollout that it has reached.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::contrast::Trait;
use crate::catalog::Measure;
use crate::document::FunnelStep;
use crate::expr::{Evaluator, Truth, Val};
use crate::graph::{Cluster, Graph};

/// A measure's value on each of a cluster's resources that it applies to.
fn values<'a>(graph: &'a Graph<'_>, cluster: &'a Cluster, measure: &'a Measure) -> impl Iterator<Item = Val<'a>> {
    let members = graph
        .catalog
        .ids_in(&measure.kinds)
        .flat_map(|kind| cluster.of_kind(kind));
    members.map(|&id| Evaluator::on(graph, id).eval(&measure.value))
}

pub fn traits(graph: &Graph<'_>, cluster: &Cluster) -> BTreeSet<Trait> {
    let mut traits = BTreeSet::new();
    for measure in &graph.catalog.views.traits {
        for (items, _) in values(graph, cluster, measure).map(|value| value.items()) {
            for text in items.iter().filter_map(Val::text).filter(|text| !text.is_empty()) {
                // A measure with no name yields labels, as `key=value`.
                let pair = if measure.name.is_empty() {
                    text.split_once('=')
                } else {
                    Some((measure.name.as_str(), text))
                };
                if let Some((field, value)) = pair {
                    traits.insert((field.into(), value.into()));
                }
            }
        }
    }
    traits
}

/// The names of the steps of a rollout that the cluster has got to.
pub fn steps_reached<'g>(graph: &'g Graph<'_>, cluster: &Cluster) -> BTreeSet<&'g str> {
    let steps = graph.catalog.views.funnel.iter().filter(|measure| !measure.is_state);
    steps
        .filter(|measure| values(graph, cluster, measure).any(|value| value.truth() == Truth::True))
        .map(|measure| measure.name.as_str())
        .collect()
}

/// Without the steps whose kinds were not collected.
pub fn funnel(graph: &Graph<'_>, clusters: &[&Cluster]) -> Vec<FunnelStep> {
    let mut steps: IndexMap<&str, Vec<&Measure>> = IndexMap::new();
    for measure in &graph.catalog.views.funnel {
        steps.entry(&measure.name).or_default().push(measure);
    }
    let mut funnel = Vec::new();
    for (name, measures) in steps {
        let has_reached = |cluster: &Cluster| {
            measures
                .iter()
                .flat_map(|measure| values(graph, cluster, measure))
                .any(|value| value.truth() == Truth::True)
        };
        if measures
            .iter()
            .any(|measure| graph.of_kinds(&measure.kinds).next().is_some())
        {
            let reached = clusters.par_iter().filter(|cluster| has_reached(cluster)).count();
            funnel.push(FunnelStep {
                step: name.to_owned(),
                clusters: reached as u64,
                is_state: measures.iter().any(|measure| measure.is_state),
            });
        }
    }
    funnel
}
