//! Sorts what no finding speaks of into the well and the doubtful. A report is clean only if nothing is doubtful.

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::focus::Focus;
use crate::catalog::derived;
use crate::document::{Unjudged, Well};
use crate::expr::{Evaluator, Read, Truth};
use crate::graph::Graph;
use crate::ingest::Body;
use crate::model::Author;
use crate::model::{Form, ResourceId};
use crate::view::subject;

const MOST_PLACES: usize = 10;
const RESOURCES_IN_A_BATCH: usize = 512;

/// By kind, the resources that are shown at rest and that nothing is said against.
pub fn well(graph: &Graph<'_>, accounted: &HashSet<ResourceId>, focus: &Focus) -> Vec<Well> {
    let is_well = |id: &&ResourceId| {
        let resource = &graph.resources[**id];
        let is_seen = resource.gone.is_none() && (resource.form > Form::Manifest || !graph.kind(**id).is_served());
        let has_state = graph
            .catalog
            .derived(resource.identity.kind, derived::SETTLED)
            .is_some();
        is_seen
            && (graph.kind(**id).author != Author::Input || graph.shows_state(**id))
            && !accounted.contains(id)
            && focus.includes(graph, **id)
            && (!has_state || graph.is_settled(**id) == Truth::True)
            && graph.ailment(**id).is_none()
    };
    let mut well = Vec::new();
    for kind in graph.catalog.kind_ids() {
        let members = graph.of_kind(kind).par_iter().with_min_len(RESOURCES_IN_A_BATCH);
        let members: Vec<_> = members
            .filter(is_well)
            .map(|&id| (id, subject(graph, id).digest()))
            .collect();
        let mut by_scope: BTreeMap<Option<&str>, Vec<String>> = BTreeMap::new();
        for (id, hash) in members {
            by_scope
                .entry(graph.resources[id].identity.scope.as_deref())
                .or_default()
                .push(hash);
        }
        for (scope, ids) in by_scope {
            well.push(Well {
                kind: graph.catalog.kind_of(kind).qualified(),
                scope: scope.map(str::to_owned),
                ids,
            });
        }
    }
    well
}

/// The first resources and lines that look bad, although no rule says anything of them.
pub fn places(graph: &Graph<'_>, body: &Body, judged: &HashSet<ResourceId>, focus: &Focus) -> Vec<Unjudged> {
    let candidates = graph
        .resources
        .node_indices()
        .filter(|id| !judged.contains(id) && focus.includes(graph, *id));
    let mut places: Vec<Unjudged> = candidates
        .filter_map(|id| ailing(graph, id))
        .take(MOST_PLACES)
        .collect();
    for reading in &body.readings {
        let capture = &body.captures[reading.file.capture()];
        // The logs of a healthy cluster are full of errors, so where a dump shows the state, that decides.
        let shows_state = capture.is_dump
            && ["YAML", "JSON", "tables"]
                .iter()
                .any(|form| capture.forms.contains(form));
        if capture.superseded_by.is_some() || graph.is_output_of_passed_job(&reading.file) {
            continue;
        }
        let logs_are_past = shows_state || graph.is_of_passed_job(&reading.file);
        for alarm in reading
            .alarms
            .iter()
            .filter(|alarm| !(alarm.is_logged && logs_are_past))
        {
            if places.len() < MOST_PLACES {
                let (file, message) = (reading.file.path.clone(), alarm.span.text().to_owned());
                places.push(Unjudged {
                    file,
                    line: alarm.span.line(),
                    message,
                });
            }
        }
    }
    places
}

fn ailing(graph: &Graph<'_>, id: ResourceId) -> Option<Unjudged> {
    let resource = &graph.resources[id];
    let is = |name| graph.derived(id, name).truth() == Truth::True;
    let is_excused = || {
        [derived::SUSPENDED, derived::WARMING_UP, derived::JUST_STARTED]
            .into_iter()
            .any(is)
    };
    let is_past = resource.gone.is_some() || graph.is_outdated(id) == Truth::True;
    if is_past || !graph.looks_bad(id) || (is_excused() && !is(derived::LINGERS)) {
        return None;
    }
    let mut evaluator = Evaluator::on(graph, id);
    let state = evaluator.show(&graph.ailment(id).unwrap_or_else(|| graph.derived(id, derived::BRIEF)));
    let cited = evaluator.reads().iter().find_map(|read| {
        if let Read::Field(span) = read {
            Some(*span)
        } else {
            None
        }
    });
    let span = cited.unwrap_or(&resource.latest.0);
    let state = state.map(|state| format!(": {state}")).unwrap_or_default();
    let message = format!(
        "{} {} is not in a settled state{state}",
        graph.kind(id).name,
        resource.label()
    );
    Some(Unjudged {
        file: span.file().path.clone(),
        line: span.line(),
        message,
    })
}
