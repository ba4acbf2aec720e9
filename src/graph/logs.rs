//! Gives a resource that looks bad what the logs beside it say: its containers' last words, and its controllers'.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::Graph;
use super::remarks::MOST_NAMED;
use super::scopes::{Scope, Scopes};
use crate::catalog::{Catalog, Medium};
use crate::expr::Truth;
use crate::ingest::{Body, LINES_SEEN, MOST_DIGEST_MIB, Reading};
use crate::model::time::{MINUTE, parse_time};
use crate::model::{Context, Event, Form, Node, Problem, ResourceId, Text};

/// A controller's pause between two tries grows to about a quarter of an hour.
const LONGEST_PAUSE: i64 = 20 * MINUTE;
/// A controller may log why it waits, and write in its next pass that it has given up.
const ONE_PASS: i64 = 3 * MINUTE / 2;

const POD: &str = "Pod";

/// The resources of each name, with whether each looks bad, once that has been asked.
type Namesakes = HashMap<Text, Vec<(ResourceId, OnceCell<bool>)>>;

pub fn attribute(graph: &mut Graph<'_>, body: &mut Body, scopes: &Scopes) {
    keep_the_longest_copies(graph);
    let has_words = |reading: &Reading| reading.container_log.is_some() || reading.digest.names().next().is_some();
    if !body.readings.iter().any(has_words) {
        return;
    }
    let mut namesakes = Namesakes::default();
    for id in graph.resources.node_indices() {
        let resource = &graph.resources[id];
        if resource.form > Form::Logged && resource.gone.is_none() {
            let own = namesakes.entry(resource.identity.name.clone()).or_default();
            own.push((id, OnceCell::new()));
        }
    }
    let mut given: Vec<(ResourceId, Event)> = Vec::new();
    let mut problems = Vec::new();
    for (index, reading) in body.readings.iter_mut().enumerate() {
        if body.captures[reading.file.capture()].superseded_by.is_some() {
            continue;
        }
        let log = Log {
            graph,
            reading,
            scope: scopes.of(index, &Context::Unstated),
            namesakes: &namesakes,
        };
        let mut found = log.digested();
        found.extend(log.last_words());
        for (_, event) in &found {
            reading.secrets.learn(event.span.text());
        }
        given.append(&mut found);
        if std::mem::take(&mut reading.digest).is_cut {
            let message = format!(
                "it names so many objects that only its last {MOST_DIGEST_MIB} MiB of errors were kept, so a reason may be missing"
            );
            problems.push(Problem::of(&reading.file, &message));
        }
    }
    // The bound matters only where something needed a reason.
    if !problems.is_empty() && graph.resources.node_indices().any(|id| graph.looks_bad(id)) {
        graph.problems.append(&mut problems);
    }
    given.sort_by(|(_, a), (_, b)| {
        (a.seen, a.span.file().order(), a.span.line()).cmp(&(b.seen, b.span.file().order(), b.span.line()))
    });
    for (id, event) in given {
        give(&mut graph.resources[id].events, event, graph.catalog);
    }
}

/// A line that is an event of the catalogue is the rules' to judge, unless it is `shared`. Then it keeps its one span, so
/// that it is shown once.
fn give(events: &mut Vec<Event>, mut event: Event, catalog: &Catalog) {
    let place = event.span.clone();
    for own in events
        .iter()
        .filter(|own| own.span.in_same_file(&place) && own.span.line() == place.line())
    {
        let is_claimed = !catalog.event_of(own.id).shared && catalog.producer_of(event.id).medium == Medium::Remark;
        if own.id == event.id || is_claimed {
            return;
        }
        if own.span.text() == place.text() {
            event.span = own.span.clone();
        }
    }
    events.push(event);
}

/// CI repeats the end of an output in several files, and a short copy may hold nothing but its clean-up. What
/// ended well needs no last words.
fn keep_the_longest_copies(graph: &mut Graph<'_>) {
    let Some(ending) = graph.catalog.events_in(Medium::Ending).next() else {
        return;
    };
    for id in graph.resources.node_indices() {
        if !graph.resources[id].events.iter().any(|event| event.id == ending) {
            continue;
        }
        let is_well = graph.is_settled(id) == Truth::True;
        let resource = &mut graph.resources[id];
        let mut longest: Vec<Event> = Vec::new();
        for words in resource.events.extract_if(.., |event| event.id == ending) {
            let lines = |event: &Event| event.value(LINES_SEEN).and_then(|count| count.parse::<usize>().ok());
            match longest.iter_mut().find(|known| known.value("of") == words.value("of")) {
                Some(known) if lines(&words) >= lines(known) => *known = words,
                Some(_) => {}
                None => longest.push(words),
            }
        }
        if !is_well {
            resource.events.append(&mut longest);
        }
    }
}

struct Log<'l> {
    graph: &'l Graph<'l>,
    reading: &'l Reading,
    scope: Scope,
    namesakes: &'l Namesakes,
}

impl Log<'_> {
    /// Those of this name that look bad, in the cluster that the log is from.
    fn failing(&self, name: &str) -> Vec<ResourceId> {
        let mut failing = Vec::new();
        for (id, looks_bad) in self.namesakes.get(name).into_iter().flatten() {
            let scope = &self.graph.resources[*id].identity.scope;
            let is_here = *scope == self.scope || scope.is_none() || self.scope.is_none();
            if is_here && *looks_bad.get_or_init(|| self.graph.looks_bad(*id)) {
                failing.push(*id);
            }
        }
        failing
    }

    fn last_words(&self) -> Option<(ResourceId, Event)> {
        let log = self.reading.container_log.as_ref()?;
        let is_its = |&id: &ResourceId| {
            self.graph.kind(id).name == POD
                && self.graph.resources[id].identity.namespace.as_ref() == Some(&log.container.namespace)
        };
        let pod = self.failing(&log.container.pod).into_iter().find(is_its)?;
        Some((pod, log.last_words(&self.reading.file, self.graph.catalog)?))
    }

    fn digested(&self) -> Vec<(ResourceId, Event)> {
        let Reading { digest, file, .. } = self.reading;
        let now = self.graph.clocks[file.capture()].time;
        let background = digest.background(|name| self.namesakes.contains_key(name) && self.failing(name).is_empty());
        let mut found = Vec::new();
        for name in digest.names() {
            let failing = self.failing(name);
            if failing.is_empty() {
                continue;
            }
            for event in digest.said_of(name, &background, file, now, self.graph.catalog) {
                let meant = self.meant(&failing, &event).into_iter();
                let timely = meant.filter(|&id| self.is_timely(id, &event, now));
                found.extend(timely.map(|id| (id, event.clone())));
            }
        }
        found
    }

    /// Namesakes are told apart by the namespace and the kind that the line has.
    fn meant(&self, failing: &[ResourceId], event: &Event) -> Vec<ResourceId> {
        let line = event.span.text();
        let letters = line.to_ascii_lowercase().replace(['_', '-'], "");
        let names_kind =
            |&id: &ResourceId| letters.contains(&self.graph.kind(id).name.to_ascii_lowercase().to_string());
        let is_in_place = |id: &ResourceId| match &self.graph.resources[*id].identity.namespace {
            Some(namespace) => line.contains(namespace.as_str()) || self.reading.file.path.contains(namespace.as_str()),
            None => names_kind(id),
        };
        let mut meant: Vec<ResourceId> = failing.iter().copied().filter(is_in_place).collect();
        match event.value("kind").filter(|kind| !kind.is_empty()) {
            Some(kind) => meant.retain(|&id| self.graph.kind(id).name == kind),
            None if meant.iter().any(names_kind) => meant.retain(names_kind),
            None => {}
        }
        if meant.len() > MOST_NAMED { Vec::new() } else { meant }
    }

    /// A line from before the resource last changed is about an earlier state. What made a controller give up was logged
    /// as it did, and what it still tries is logged again and again.
    fn is_timely(&self, id: ResourceId, event: &Event, now: Option<i64>) -> bool {
        let (Some(time), Some(end)) = (event.seen, self.reading.newest.or(now)) else {
            return true;
        };
        let lists = self.graph.fields_at(id, |convention| &convention.condition_lists);
        let changes = lists
            .flat_map(Node::items)
            .filter_map(|condition| parse_time(condition.field("lastTransitionTime").text()?));
        match changes.map(|change| change.low).max() {
            Some(change) if change - time > ONE_PASS => false,
            Some(change) if time - change <= LONGEST_PAUSE => true,
            _ => end - time <= LONGEST_PAUSE,
        }
    }
}
