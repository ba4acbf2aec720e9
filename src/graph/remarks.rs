//! Gives each loose error to the resource that it is about: one that it names, or the only one beside it that looks
//! bad. An error that fits none stands alone.

use std::collections::HashMap;
use std::sync::Arc;

use super::Graph;
use super::scopes::Scopes;
use crate::catalog::{AboutKind, Medium};
use crate::expr::Truth;
use crate::ingest::Body;
use crate::model::{Context, File, Form, Identity, Remark, Resource, ResourceId, Text};

/// A cluster's name is often that of all the objects that install it.
pub(super) const MOST_NAMED: usize = 4;
/// The value that marks the event of a remark which its log leaves unanswered.
pub const STANDS: &str = "stands";

pub fn attribute(graph: &mut Graph<'_>, body: &mut Body, scopes: &Scopes) {
    if body.readings.iter().all(|reading| reading.remarks.is_empty()) {
        return;
    }
    let mut by_name: HashMap<Text, Vec<ResourceId>> = HashMap::new();
    let mut by_file: HashMap<*const File, Vec<ResourceId>> = HashMap::new();
    for id in graph.resources.node_indices() {
        let resource = &graph.resources[id];
        by_name.entry(resource.identity.name.clone()).or_default().push(id);
        by_file
            .entry(Arc::as_ptr(&resource.latest.0.excerpt.file))
            .or_default()
            .push(id);
    }
    let mut nameless_files = 0;
    for (index, reading) in body
        .readings
        .iter_mut()
        .enumerate()
        .filter(|(_, reading)| !reading.remarks.is_empty())
    {
        let is_picked = body.captures[reading.file.capture()].is_picked();
        let beside = by_file.get(&Arc::as_ptr(&reading.file)).map_or(&[][..], Vec::as_slice);
        // A CI step has its own last words, and the rest of a job's log is not its.
        let may_own = |&id: &ResourceId| !graph.kind(id).per_job && graph.looks_bad(id);
        let bad: Vec<ResourceId> = beside.iter().copied().filter(may_own).collect();
        let mut lone: Option<ResourceId> = None;
        for remark in std::mem::take(&mut reading.remarks) {
            let mut owners = named(graph, &remark, &by_name);
            if owners.is_empty() && is_answered(graph, &remark, &by_name) {
                continue;
            }
            owners.extend(only_fit(graph, &remark, beside, &bad).filter(|_| owners.is_empty()));
            if owners.is_empty() && remark.stands && is_picked {
                if lone.is_none() {
                    let name = remark.subject.clone().or(remark.program.clone()).unwrap_or_else(|| {
                        nameless_files += 1;
                        Identity::unnamed(nameless_files - 1)
                    });
                    lone = stand_in(graph, &remark, name, scopes.of(index, &Context::Unstated));
                }
                owners.extend(lone);
            }
            for id in owners {
                give(&mut graph.resources[id], &remark, remark.stands && is_picked);
            }
        }
    }
}

/// The resources that it names and that look bad.
fn named(graph: &Graph<'_>, remark: &Remark, by_name: &HashMap<Text, Vec<ResourceId>>) -> Vec<ResourceId> {
    let names = remark.subject.iter().chain(&remark.names);
    let mut found: Vec<ResourceId> = names.filter_map(|name| by_name.get(name)).flatten().copied().collect();
    found.sort_unstable();
    found.dedup();
    found.retain(|&id| graph.resources[id].form > Form::Manifest && graph.looks_bad(id));
    if found.len() > MOST_NAMED { Vec::new() } else { found }
}

/// Whether the record's own subject is shown to be well.
fn is_answered(graph: &Graph<'_>, remark: &Remark, by_name: &HashMap<Text, Vec<ResourceId>>) -> bool {
    let subjects = remark.subject.iter().filter_map(|name| by_name.get(name)).flatten();
    subjects
        .into_iter()
        .any(|&id| graph.resources[id].form > Form::Logged && graph.is_settled(id) == Truth::True)
}

fn only_fit(graph: &Graph<'_>, remark: &Remark, beside: &[ResourceId], bad: &[ResourceId]) -> Option<ResourceId> {
    let runs: Vec<ResourceId> = beside.iter().copied().filter(|&id| graph.kind(id).is_run()).collect();
    match (&runs[..], bad) {
        ([run], _) if remark.is_of_run => Some(*run),
        (_, [only]) if remark.stands => {
            for event in &remark.events {
                let how = "names no object; taken to be about the only one in this text that does not look healthy";
                _ = event.span.excerpt.inference.set(how.to_owned());
            }
            Some(*only)
        }
        _ => None,
    }
}

/// A resource for an error that has none, of the kind that the catalogue keeps for that.
fn stand_in(graph: &mut Graph<'_>, remark: &Remark, name: Text, scope: Option<Text>) -> Option<ResourceId> {
    let event = graph.catalog.events_in(Medium::Remark).next()?;
    let AboutKind::Fixed(kind) = graph.catalog.event_of(event).about.kind else {
        return None;
    };
    let identity = Identity {
        scope,
        kind,
        namespace: None,
        name,
    };
    let known = graph
        .of_kind(kind)
        .iter()
        .copied()
        .find(|&id| graph.resources[id].identity == identity);
    let span = &remark.events.last()?.span;
    Some(known.unwrap_or_else(|| graph.add(Resource::unseen(identity, Form::Mention, span))))
}

fn give(resource: &mut Resource, remark: &Remark, stands: bool) {
    resource.events.extend(remark.events.iter().cloned());
    if let Some(last) = resource.events.last_mut().filter(|_| stands) {
        last.values.push((STANDS.into(), "true".into()));
    }
}
