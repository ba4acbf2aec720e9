//! What could not be judged, and the command that would settle it. Only suspicions count: a kind that nothing points
//! to is not missed.

use std::collections::{BTreeMap, HashSet};

use super::document::Gap;
use super::folding::Folded;
use super::{Focus, evidence, secrets};
use crate::catalog::derived;
use crate::expr::{Truth, World, shell_word};
use crate::graph::Graph;
use crate::model::time::{HOUR, parse_age};
use crate::model::{Form, KindId, ResourceId};
use crate::rule::{Evaluation, Severity};

/// Of one rule's gaps, and of the names in one gap.
const MOST_SHOWN: usize = 3;

pub fn gaps(graph: &Graph<'_>, findings: &[Folded<'_>], evaluations: &[&Evaluation<'_>], focus: &Focus) -> Vec<Gap> {
    let flagged = findings.iter().map(|folded| folded.found).filter(|found| found.severity != Severity::Info);
    let flagged: HashSet<ResourceId> =
        flagged.flat_map(|found| found.group.iter().chain([&found.subject])).copied().collect();
    let mut accounted = flagged.clone();
    let mut gaps = Vec::new();
    for evaluation in evaluations {
        let own = findings
            .iter()
            .map(|folded| folded.found)
            .filter(|found| found.rule.id == evaluation.rule.id && focus.includes(graph, found.subject));
        let open: Vec<_> = evaluation
            .suspicions
            .iter()
            .filter(|suspicion| !flagged.contains(&suspicion.subject) && focus.includes(graph, suspicion.subject))
            .collect();
        let asks: indexmap::IndexSet<_> = own
            .flat_map(|found| &found.asks)
            .chain(open.iter().filter_map(|suspicion| suspicion.ask.as_ref()))
            .collect();
        for (position, (message, collect)) in asks.iter().take(MOST_SHOWN).enumerate() {
            let more = asks.len().saturating_sub(MOST_SHOWN) * usize::from(position + 1 == MOST_SHOWN);
            gaps.push((
                if more > 0 { format!("{message} (and {more} more like this)") } else { message.clone() },
                collect.clone(),
            ));
        }
        // With an exact clock, an age that is still undecided is an AGE right at its threshold.
        let lacks_clock = |id: &ResourceId| !graph.clock(&graph.resources[*id].latest.0).is_exact;
        let ageless: Vec<ResourceId> = open
            .iter()
            .filter(|suspicion| suspicion.ask.is_none())
            .map(|suspicion| suspicion.subject)
            .filter(lacks_clock)
            .collect();
        if !ageless.is_empty() {
            let message = format!(
                "{}: {} may be a fault, but the input does not say when it was captured, so fleetdiag cannot tell for how long",
                names(graph, &ageless),
                evaluation.rule.id
            );
            gaps.push((message, "fleetdiag analyze --now CAPTURE_TIME PATH".to_owned()));
        }
        accounted.extend(open.iter().map(|suspicion| suspicion.subject));
    }

    let involves_a_finding = |leftovers: &[Vec<ResourceId>; 2]| {
        leftovers.iter().flatten().any(|&id| flagged.contains(&id) && focus.includes(graph, id))
    };
    for ambiguity in
        graph.ambiguities.iter().filter(|ambiguity| involves_a_finding(&ambiguity.leftovers)).take(MOST_SHOWN)
    {
        let [from, to] = &ambiguity.leftovers;
        let message = format!(
            "nothing in the input shows which of {} goes with {}, so none was blamed on the other",
            names(graph, to),
            names(graph, from)
        );
        gaps.push((message, format!("{}; {}", fetch(graph, from), fetch(graph, to))));
        accounted.extend(from.iter().chain(to));
    }

    let mut unexplained: BTreeMap<(KindId, bool), Vec<ResourceId>> = BTreeMap::new();
    for id in graph.resources.node_indices().filter(|id| !accounted.contains(id) && focus.includes(graph, *id)) {
        let resource = &graph.resources[id];
        let is_judged =
            graph.catalog.derived(resource.identity.kind, derived::SETTLED).is_some() && resource.gone.is_none();
        let is_excused = || {
            [derived::SUSPENDED, derived::WARMING_UP].iter().any(|name| graph.derived(id, name).truth() == Truth::True)
        };
        let nearby = || graph.resources.neighbors_undirected(id).chain([id]);
        let is_explained_nearby = || nearby().any(|near| flagged.contains(&near) || is_young(graph, near));
        let is_odd_row = resource.form == Form::Partial
            && graph.is_settled(id) == Truth::False
            && !is_excused()
            && !is_explained_nearby();
        if is_judged && (is_odd_row || resource.form == Form::Manifest) {
            unexplained.entry((resource.identity.kind, is_odd_row)).or_default().push(id);
        }
    }
    for ((_, is_odd_row), ids) in unexplained {
        let why = if is_odd_row {
            "not in a settled state, and what was given shows too little to say why"
        } else {
            "only a manifest was given, with no status"
        };
        gaps.push((format!("{}: {why}", names(graph, &ids)), fetch(graph, &ids)));
    }
    let gap = |(message, collect): (String, String)| Gap {
        message: evidence::shorten(&secrets::one_line(&message), 600),
        collect: secrets::one_line(&collect),
    };
    gaps.into_iter().collect::<indexmap::IndexSet<_>>().into_iter().map(gap).collect()
}

/// Whether a table shows it to be within the time that an install normally takes.
fn is_young(graph: &Graph<'_>, id: ResourceId) -> bool {
    graph.resources[id]
        .object
        .at("metadata.creationTimestamp")
        .text()
        .and_then(parse_age)
        .is_some_and(|age| age.high < HOUR)
}

fn names(graph: &Graph<'_>, ids: &[ResourceId]) -> String {
    let shown: Vec<String> = ids.iter().take(MOST_SHOWN).map(|&id| graph.resources[id].label()).collect();
    let more = if ids.len() > MOST_SHOWN { format!(" and {} more", ids.len() - MOST_SHOWN) } else { String::new() };
    format!("{} {}{more}", graph.kind(ids[0]).name, shown.join(", "))
}

/// The command that prints these resources in full, with where to run it.
fn fetch(graph: &Graph<'_>, ids: &[ResourceId]) -> String {
    let (kind, first) = (graph.kind(ids[0]), &graph.resources[ids[0]].identity);
    let shares_namespace = ids.iter().all(|&id| graph.resources[id].identity.namespace == first.namespace);
    let mut words = vec!["oc get".to_owned(), shell_word(&kind.resource_name().unwrap_or_default())];
    if shares_namespace && ids.len() <= MOST_SHOWN {
        words.extend(
            ids.iter()
                .map(|&id| &graph.resources[id].identity.name)
                .filter(|name| !name.starts_with(['-', '(']))
                .map(|name| shell_word(name)),
        );
    }
    words.extend(if shares_namespace {
        first.namespace.as_ref().map(|namespace| format!("-n {}", shell_word(namespace)))
    } else {
        Some("-A".to_owned())
    });
    let is_on_spoke = kind.cluster.inside
        && graph.cluster_of(ids[0]).is_some_and(|cluster| graph.clusters[cluster.0].namespace.is_some());
    format!("{} -o yaml{}", words.join(" "), if is_on_spoke { " --kubeconfig SPOKE_KUBECONFIG" } else { "" })
}
