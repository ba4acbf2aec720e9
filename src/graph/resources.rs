//! Gives each observation and event its identity, and makes one resource of each identity.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use super::scopes::{Scope, Scopes};
use super::{Graph, merge, rivals};
use crate::ingest::Body;
use crate::model::{Context, Event, Form, Frame, Identity, KindId, Name, Node, Observation, Resource, Target, Text};

/// An observation, placed in time.
pub struct Sighting {
    pub object: Node,
    pub form: Form,
    pub frame: Option<Arc<Frame>>,
    /// No later than when it was made.
    pub time: Option<i64>,
    /// From a snapshot that a newer dump was wrapped around.
    pub is_superseded: bool,
    /// A time that its own file or collector gives, and before which it was not seen.
    pub stated: Option<i64>,
    /// The dump that it is part of.
    pub dump: Option<usize>,
    /// As in [`Observation`].
    pub sitting: u32,
}

/// A resource as its sightings add up, with what is left to decide once it is in the graph.
struct Merged {
    resource: Resource,
    rivals: Vec<Node>,
    /// For each capture, a time that an AGE shows it to be no earlier than.
    newer_clocks: Vec<(usize, i64)>,
}

/// An observation that names no object.
pub struct Nameless {
    pub scope: Scope,
    pub target: Target,
    pub object: Node,
    pub frame: Option<Arc<Frame>>,
}

#[derive(Default)]
struct Gathered {
    sightings: Vec<(usize, Sighting)>,
    events: Vec<Event>,
    /// Whether something that was certainly taken from this scope shows it. Otherwise it may be another scope's.
    is_anchored: bool,
    /// Whether a command that named no cluster shows it.
    is_current: bool,
}

pub fn gather(graph: &mut Graph<'_>, body: &mut Body, scopes: &Scopes) -> Vec<Nameless> {
    let mut gathered: BTreeMap<Identity, Gathered> = BTreeMap::new();
    let mut nameless = Vec::new();
    let mut order = 0;
    for (index, reading) in body.readings.iter_mut().enumerate() {
        let capture = reading.file.capture();
        let dump = body.captures[capture].is_dump.then_some(capture);
        let (clock, capture) = (graph.clocks[capture], &body.captures[capture]);
        let is_superseded = capture.superseded_by.is_some();
        // A file of tables shows no time, and is taken to be as new as what it came with. A log is not.
        let undated = clock.time.filter(|_| reading.newest.is_none() && reading.events.is_empty());
        let mut entry = |target: &Target, add: &mut dyn FnMut(&mut Gathered)| {
            let Name::Given(name) = &target.name else { return };
            let scope = scopes.of(index, &target.context);
            let is_anchored = scope.is_some() || capture.is_dump;
            let entry = gathered
                .entry(Identity { scope, kind: target.kind, namespace: target.namespace.clone(), name: name.clone() })
                .or_default();
            entry.is_anchored |= is_anchored;
            entry.is_current |= target.context == Context::Current;
            add(entry);
        };
        for observation in std::mem::take(&mut reading.observations) {
            let Observation { target, object, form, frame, seen, sitting } = observation;
            if !matches!(target.name, Name::Given(_)) {
                nameless.push(Nameless { scope: scopes.of(index, &target.context), target, object, frame });
                continue;
            }
            let time = if clock.is_exact && form != Form::Logged { clock.time } else { seen.or(undated) };
            let stated = if capture.clock.is_exact { capture.clock.time } else { seen };
            let mut sighting =
                Some((order, Sighting { object, form, frame, time, is_superseded, stated, dump, sitting }));
            entry(&target, &mut |entry| entry.sightings.extend(sighting.take()));
            order += 1;
        }
        for (target, event) in std::mem::take(&mut reading.events).into_iter().filter(|_| !is_superseded) {
            graph.producers_seen[graph.catalog.event_of(event.id).producer] = true;
            let mut event = Some(event);
            entry(&target, &mut |entry| entry.events.extend(event.take()));
        }
        for listing in std::mem::take(&mut reading.listings).into_iter().filter(|_| !is_superseded) {
            graph.listings.add(scopes.of(index, &listing.context), listing);
        }
    }
    join_incomplete_identities(&mut gathered, graph, scopes);

    let merged: Vec<_> =
        gathered.into_par_iter().filter_map(|(identity, gathered)| resource(identity, gathered)).collect();
    graph.resources.reserve_nodes(merged.len());
    for Merged { mut resource, mut rivals, newer_clocks } in merged {
        for (capture, time) in
            newer_clocks.into_iter().filter(|&(capture, _)| !graph.clocks[capture].is_exact).collect::<Vec<_>>()
        {
            graph.clocks[capture].time = graph.clocks[capture].time.max(Some(time));
        }
        resource.gone = graph.listings.later_without(&resource, &graph.clocks);
        if resource.gone.is_some() {
            let unknown = Node::partial(resource.latest.0.clone());
            resource.history.push(std::mem::replace(&mut resource.object, unknown));
            rivals.clear();
        }
        let id = graph.add(resource);
        rivals::prefer_failing(graph, id, rivals);
    }
    nameless
}

/// An identity that lacks its namespace or its scope joins the one fuller identity that it fits.
fn join_incomplete_identities(gathered: &mut BTreeMap<Identity, Gathered>, graph: &Graph<'_>, scopes: &Scopes) {
    let lacks_namespace =
        |identity: &Identity| identity.namespace.is_none() && !graph.catalog.kind_of(identity.kind).cluster_scoped;
    for by_scope in [false, true] {
        let is_incomplete = |identity: &Identity, entry: &Gathered| {
            if by_scope { !entry.is_anchored } else { lacks_namespace(identity) }
        };
        let mut fuller: HashMap<(KindId, &Text), Vec<&Identity>> = HashMap::default();
        if !gathered.iter().any(|(identity, entry)| is_incomplete(identity, entry)) {
            continue;
        }
        for (identity, _) in gathered.iter().filter(|(identity, entry)| !is_incomplete(identity, entry)) {
            fuller.entry((identity.kind, &identity.name)).or_default().push(identity);
        }
        let uid = |identity: &Identity| {
            gathered[identity].sightings.iter().find_map(|(_, sighting)| sighting.object.at("metadata.uid").text())
        };
        let mut moves = Vec::new();
        for (identity, entry) in gathered.iter().filter(|(identity, entry)| is_incomplete(identity, entry)) {
            let fits = |other: &&&Identity| match by_scope {
                false => other.scope == identity.scope,
                true => {
                    (other.namespace == identity.namespace || lacks_namespace(identity))
                        && !(entry.is_current
                            && other.scope.as_ref().is_some_and(|scope| scopes.chosen.contains(scope)))
                        && uid(identity).zip(uid(other)).is_none_or(|(own, other)| own == other)
                }
            };
            let mut fitting = fuller.get(&(identity.kind, &identity.name)).into_iter().flatten().filter(fits);
            if let (Some(&only), None) = (fitting.next(), fitting.next()) {
                moves.push((identity.clone(), only.clone()));
            }
        }
        for (from, to) in moves {
            let (moved, entry) = (gathered.remove(&from).unwrap_or_default(), gathered.entry(to).or_default());
            entry.sightings.extend(moved.sightings);
            entry.events.extend(moved.events);
        }
    }
}

fn resource(identity: Identity, gathered: Gathered) -> Option<Merged> {
    let Gathered { mut sightings, mut events, .. } = gathered;
    events
        .sort_by(|a, b| (a.seen, a.span.file().order(), a.sequence).cmp(&(b.seen, b.span.file().order(), b.sequence)));
    // A log that is given twice, as a pod's and inside an archive, says each thing once.
    events.dedup_by(|a, b| {
        a.id == b.id && a.seen == b.seen && a.time().is_some() && a.values == b.values && !a.span.in_same_file(&b.span)
    });
    sightings.sort_by_key(|(order, sighting)| {
        (!sighting.is_superseded, sighting.form != Form::Manifest, sighting.time, *order)
    });
    let mut sightings = merge::order_by_resource_version(sightings.into_iter().map(|(_, sighting)| sighting).collect());

    let current = sightings.split_off(sightings.partition_point(|sighting| sighting.is_superseded));
    let mut history: Vec<Node> = sightings.into_iter().map(|sighting| sighting.object).collect();
    let form = current.iter().map(|sighting| sighting.form).max().unwrap_or(Form::Mention);
    let latest = match current.last() {
        Some(sighting) => (sighting.object.span.clone(), sighting.time),
        None => events.last().map(|event| (event.span.clone(), event.seen))?,
    };
    let mut sources: Vec<_> =
        current.iter().map(|sighting| (Arc::clone(&sighting.object.span.excerpt), sighting.frame.clone())).collect();
    sources.dedup_by(|a, b| a.0.text == b.0.text && a.1.is_none());
    let rivals = rivals::of(&current);
    let mut newer_clocks = Vec::new();
    let object =
        merge::fold(current, &mut history, &mut newer_clocks).unwrap_or_else(|| Node::partial(latest.0.clone()));
    let resource = Resource { identity, object, form, latest, history, sources, events, gone: None };
    Some(Merged { resource, rivals, newer_clocks })
}
