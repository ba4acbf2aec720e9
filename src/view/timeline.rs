//! What happened to some resources, in order: their creation, conditions, Events and log events, with repeats folded.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use indexmap::IndexMap;

use super::subject;
use crate::catalog::{EventKind, Medium};
use crate::document::Moment;
use crate::expr::{Evaluator, Val};
use crate::graph::Graph;
use crate::model::time::format_time;
use crate::model::{Event, Node, Resource, ResourceId, Span};

/// The ends of a story say how it began and where it stands.
const STORY_START: usize = 12;
const STORY_END: usize = 12;
/// What follows a cited entry shows what came of it, and what stands before it what led to it.
const AFTER_CITED: usize = 6;
const BEFORE_CITED: usize = 2;
const SHORTEST_CUT: usize = 3;
const LONGEST_VALUE: usize = 80;
/// A controller's loop logs a few lines in turn. From their second round on, they are folded.
const LONGEST_LOOP: usize = 4;

struct Happening<'g> {
    time: Option<i64>,
    /// Its time, or that of an earlier line.
    order: Option<i64>,
    lane: &'g str,
    resource: ResourceId,
    text: String,
    count: u64,
    span: &'g Span,
    /// All of the text that tells of it, such as a whole condition.
    whole: &'g Span,
    is_cited: bool,
    sequence: u64,
}

/// Keeps both ends, and the cited entries with their neighbours. Each cut is counted on the entry after it.
pub fn of_story(graph: &Graph<'_>, cast: &BTreeSet<ResourceId>, cited: &[&Span]) -> Vec<Moment> {
    let entries = folded(graph, cast, cited);
    let total = entries.len();
    let mut is_kept: Vec<bool> = (0..total)
        .map(|index| index < STORY_START || index + STORY_END >= total)
        .collect();
    for index in (0..total).filter(|&index| entries[index].0.is_cited) {
        is_kept[index.saturating_sub(BEFORE_CITED)..total.min(index + AFTER_CITED + 1)].fill(true);
    }
    for run in is_kept
        .chunk_by_mut(|a, b| a == b)
        .filter(|run| run.len() < SHORTEST_CUT)
    {
        run.fill(true);
    }
    let (mut moments, mut left_out) = (Vec::new(), None);
    for (entry, is_kept) in entries.into_iter().zip(is_kept) {
        if is_kept {
            moments.push(Moment {
                left_out: left_out.take(),
                ..moment(graph, entry)
            });
        } else {
            *left_out.get_or_insert(0) += 1;
        }
    }
    moments
}

pub fn of(graph: &Graph<'_>, cast: &BTreeSet<ResourceId>) -> Vec<Moment> {
    folded(graph, cast, &[])
        .into_iter()
        .map(|entry| moment(graph, entry))
        .collect()
}

fn moment(graph: &Graph<'_>, (entry, until): (Happening<'_>, Option<i64>)) -> Moment {
    Moment {
        time: entry.time.map(format_time),
        lane: entry.lane.to_owned(),
        subject: subject(graph, entry.resource),
        text: entry.text,
        count: entry.count,
        until: until.map(format_time),
        is_cited: entry.is_cited,
        left_out: None,
        file: entry.span.file().path.clone(),
        line: entry.span.line(),
    }
}

/// Each entry with the time of its last repeat.
fn folded<'g>(graph: &'g Graph<'_>, cast: &BTreeSet<ResourceId>, cited: &[&Span]) -> Vec<(Happening<'g>, Option<i64>)> {
    let mut entries: Vec<Happening<'_>> = cast
        .iter()
        .flat_map(|&id| of_object(graph, id).into_iter().chain(of_events(graph, id)))
        .collect();
    entries.sort_by_key(|entry| (entry.order.is_none(), entry.order, entry.sequence));
    let mut folded: Vec<(Happening<'_>, Option<i64>)> = Vec::new();
    // For each thing that happened: where it last stands, and how many places it has.
    let mut places: HashMap<(ResourceId, String), (usize, usize)> = HashMap::new();
    for mut entry in entries {
        entry.is_cited = cited.iter().any(|span| span.overlaps(entry.whole));
        let place = places
            .entry((entry.resource, entry.text.clone()))
            .or_insert((usize::MAX, 0));
        let distance = folded.len().checked_sub(place.0);
        let is_repeat =
            distance == Some(1) || (place.1 > 1 && distance.is_some_and(|distance| distance <= LONGEST_LOOP));
        if is_repeat && !entry.is_cited {
            let (first, until) = &mut folded[place.0];
            first.count += entry.count;
            *until = entry.time;
            continue;
        }
        if place.1 > 0 {
            entry.text = again(&entry.text);
        }
        *place = (folded.len(), place.1 + 1);
        folded.push((entry, None));
    }
    folded
}

/// `applied by SiteConfig` becomes `applied again by SiteConfig`.
fn again(text: &str) -> String {
    match text.split_once(" by ").filter(|(deed, _)| !deed.contains(':')) {
        Some((deed, doer)) => format!("{deed} again by {doer}"),
        None => format!("again: {text}"),
    }
}

fn of_object<'g>(graph: &'g Graph<'_>, resource: ResourceId) -> Vec<Happening<'g>> {
    let object = &graph.resources[resource].object;
    let mut evaluator = Evaluator::on(graph, resource);
    let mut conditions_by_time = HashMap::new();
    let mut dated: Vec<(&str, String, Val<'_>)> = vec![
        (
            "objects",
            "created".to_owned(),
            object.at("metadata.creationTimestamp").into(),
        ),
        (
            "objects",
            "deletion was requested".to_owned(),
            object.at("metadata.deletionTimestamp").into(),
        ),
    ];
    for moment in graph
        .catalog
        .views
        .moments
        .iter()
        .filter(|moment| moment.kinds.contains(graph.resources[resource].identity.kind))
    {
        dated.push(("objects", moment.name.clone(), evaluator.eval(&moment.value)));
    }
    let snapshots = graph.resources[resource].history.iter().chain([object]);
    let conditions =
        snapshots.flat_map(|snapshot| snapshot.at("status.conditions").node().map_or(&[][..], Node::items));
    let mut seen = BTreeSet::new();
    let placeholders = &graph.catalog.inputs.placeholder_reasons;
    let is_placeholder = |reason: &str| placeholders.iter().any(|known| known == reason);
    for condition in conditions.filter(|condition| !condition.field("reason").text().is_some_and(is_placeholder)) {
        // A transition time moves only when the status flips. The probe time dates the reason that stands there now.
        let time = ["lastProbeTime", "lastTransitionTime"]
            .iter()
            .find_map(|key| condition.field(key).node());
        let text = evaluator.show(&Val::Node(condition)).unwrap_or_default();
        if let Some(time) = time
            && seen.insert(text.clone())
        {
            conditions_by_time.insert(time.span.key(), &condition.span);
            dated.push(("conditions", text, Val::Node(time)));
        }
    }
    let entry = |(lane, text, value): (&'g str, String, Val<'g>)| {
        let (Val::Node(node), Some(time)) = (&value, value.stated_time()) else {
            return None;
        };
        // An object's times are whole seconds, and it is created before anything is logged about it in that second.
        let order = Some(if lane == "objects" { time.low } else { time.high });
        Some(Happening {
            time: Some(time.value),
            order,
            lane,
            resource,
            text,
            count: 1,
            span: &node.span,
            whole: conditions_by_time.get(&node.span.key()).copied().unwrap_or(&node.span),
            is_cited: false,
            sequence: 0,
        })
    };
    dated.into_iter().filter_map(entry).collect()
}

fn of_events<'g>(graph: &'g Graph<'_>, resource: ResourceId) -> impl Iterator<Item = Happening<'g>> {
    // One line can be several events. The one that takes the most values from it, by the longest literal, says the most.
    let precision = |event: &Event| {
        (
            event.values.len(),
            graph.catalog.event_of(event.id).literals.iter().map(String::len).min(),
        )
    };
    let mut by_line: IndexMap<_, &Event> = IndexMap::new();
    for event in &graph.resources[resource].events {
        let known = by_line
            .entry((Arc::as_ptr(&event.span.excerpt), event.span.start))
            .or_insert(event);
        if precision(event) > precision(known) {
            *known = event;
        }
    }
    by_line.into_values().map(move |event| {
        let (kind, producer) = (graph.catalog.event_of(event.id), graph.catalog.producer_of(event.id));
        let time = Evaluator::on(graph, resource)
            .time(&Val::Event(event))
            .map(|time| time.value);
        let said = event.value("message").unwrap_or_default();
        let text = match (producer.medium, event.value("reason"), event.value("error")) {
            (Medium::Event, Some(reason), _) => format!("{reason}: {said}"),
            (Medium::Event | Medium::Remark, None, _) => said.to_owned(),
            (Medium::Ending, ..) => format!("{}: {said}", kind.means),
            (_, _, Some(error)) if !error.is_empty() => format!("{}: {error}", kind.means),
            // A line with named values differs from its like in ways that matter.
            _ if event.values.len() > 2 && kind.about.carried => format!("{}: {said}", kind.means),
            _ => kind.means.clone() + &values_of(event, kind, &graph.resources[resource]),
        };
        Happening {
            time,
            order: time.or(event.seen),
            lane: &producer.name,
            resource,
            text,
            count: event.count,
            span: &event.span,
            whole: &event.span,
            is_cited: false,
            sequence: event.sequence + 1,
        }
    })
}

/// What the line says beside its subject, such as a new state.
fn values_of(event: &Event, kind: &EventKind, subject: &Resource) -> String {
    let is_own_name = |value: &str| {
        value == subject.identity.name
            || Some(value) == subject.identity.namespace.as_deref()
            || value == subject.label()
    };
    let mut shown = Vec::new();
    for name in kind.values.iter().filter(|name| *name != EventKind::NEAR_END) {
        let value = event.value(name).unwrap_or_default();
        // A serial number would keep repeats from being folded, and tells a reader nothing.
        let is_serial = value.bytes().filter(u8::is_ascii_digit).count() * 2 > value.len()
            && !value.contains(['.', ':'])
            && value.len() > 2;
        if (1..=LONGEST_VALUE).contains(&value.len()) && !is_own_name(value) && !is_serial {
            shown.push(format!("{name}={value}"));
        }
    }
    shown.dedup();
    if shown.is_empty() {
        String::new()
    } else {
        format!(" ({})", shown.join(", "))
    }
}
