//! Decides what a tree is: an object, an Event, a known outline with no kind, or a fragment of some object.

use std::sync::Arc;

use super::embedded::{self, Embedded};
use super::fragments::{self, Hints};
use super::outlines;
use super::surroundings::Surroundings;
use crate::catalog::EventOutline;
use crate::model::time::parse_time;
use crate::model::{Excerpt, Flaw, Form, KindId, Name, Node, Target, Text, Value};

pub enum Meaning<'c> {
    Object(Target, Node, Form),
    Event(Node, &'c EventOutline),
    /// An object of a kind that is never read.
    Unread(Text, Arc<Excerpt>),
    Embedded(Vec<Embedded>),
    /// The message of a condition that was cut before its type.
    Message(Node),
    /// Nothing was made of it.
    Unknown(Node),
    Flaw(Flaw),
}

/// `list_kind` is the kind of the items of the List that it came from.
pub fn identify<'c>(tree: Node, list_kind: Option<KindId>, hints: &Hints, at: Surroundings<'c>) -> Vec<Meaning<'c>> {
    let is_it = |outline: &&EventOutline| outline.has.iter().any(|key| tree.field(key).node().is_some());
    if let Some(outline) = at.catalog.inputs.event_outlines.iter().find(is_it) {
        return match at.catalog.requested_events() {
            Some(kind) if tree.at("metadata.name").text().is_some() => object(kind, tree, at),
            _ => vec![Meaning::Event(tree, outline)],
        };
    }
    if tree.at("metadata.name").text().is_some() {
        if let Some(kind) = stated_kind(&tree, at).or(list_kind) {
            return object(kind, tree, at);
        }
        if let Some(name) = tree.field("kind").text() {
            return vec![Meaning::Unread(name.into(), Arc::clone(&tree.span.excerpt))];
        }
    }
    let outlined = outlines::objects_in(&tree, at.catalog);
    if !outlined.is_empty() {
        return outlined
            .into_iter()
            .flat_map(|(kind, tree)| object(kind, tree, at))
            .collect();
    }
    let mut nested = Vec::new();
    find_nested(&tree, &mut nested);
    if !nested.is_empty() {
        return nested
            .into_iter()
            .flat_map(|tree| identify(tree.clone(), None, hints, at))
            .collect();
    }
    if let Some((target, object)) = fragments::object_of(&tree, hints, at) {
        return vec![Meaning::Object(target, object, Form::Partial)];
    }
    let mut meanings: Vec<_> = fragments::cut_messages(&tree).cloned().map(Meaning::Message).collect();
    let texts = embedded::in_tree(&tree);
    if !texts.is_empty() {
        meanings.push(Meaning::Embedded(texts));
    }
    if meanings.is_empty() {
        meanings.push(Meaning::Unknown(tree));
    }
    meanings
}

/// The live objects inside another program's document, such as the result of an Ansible task.
fn find_nested<'t>(tree: &'t Node, found: &mut Vec<&'t Node>) {
    let children: Vec<&Node> = match &tree.value {
        Value::List(items, _) => items.iter().collect(),
        Value::Map(entries, _) => entries.iter().map(|(_, value)| value).collect(),
        _ => return,
    };
    for child in children {
        let is_object = ["apiVersion", "kind", "metadata.name"]
            .iter()
            .all(|path| child.at(path).text().is_some());
        let has_state = ["status", "involvedObject"]
            .iter()
            .any(|key| child.field(key).node().is_some());
        if is_object && has_state {
            found.push(child);
        } else if !is_object {
            find_nested(child, found);
        }
    }
}

fn stated_kind(tree: &Node, at: Surroundings<'_>) -> Option<KindId> {
    let name = tree.field("kind").text()?;
    let api_version = tree.field("apiVersion").text();
    let expected = at
        .expected_kinds()
        .iter()
        .copied()
        .find(|&kind| at.catalog.kind_of(kind).name == name);
    at.catalog
        .kind_of_object(name, api_version)
        .or(expected.filter(|_| api_version.is_none()))
        .or_else(|| {
            // The catalogue may have the name in several groups, and a document that is no object may have a `kind` too.
            let is_stranger = api_version.is_some() || tree.field("status").node().is_some();
            is_stranger.then(|| at.catalog.stranger(name, api_version))?
        })
}

fn object<'c>(kind: KindId, mut tree: Node, at: Surroundings<'_>) -> Vec<Meaning<'c>> {
    let Some(name) = tree.at("metadata.name").text() else {
        return Vec::new();
    };
    let target = at.target(kind, tree.at("metadata.namespace").text(), Name::Given(name.into()));
    let is_live = ["metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp"]
        .iter()
        .any(|path| tree.at(path).node().is_some());
    let has_status = tree
        .field("status")
        .node()
        .is_some_and(|status| !status.entries().is_empty());
    if !is_live && !has_status {
        tree.take("status");
        tree.make_partial();
        return vec![Meaning::Object(target, tree, Form::Manifest)];
    }
    if !tree.is_complete() {
        return vec![Meaning::Object(target, tree, Form::Partial)];
    }
    let Some(cut) = cut_condition(&tree).map(|condition| condition.span.clone()) else {
        return vec![Meaning::Object(target, tree, Form::Whole)];
    };
    tree.open_at(cut.end);
    let flaw = Flaw::new(
        cut.end_line(),
        "this object is cut off inside a condition, which could not be judged",
    );
    vec![Meaning::Flaw(flaw), Meaning::Object(target, tree, Form::Partial)]
}

/// A file that is cut at the end of a line still parses. Keys are sorted, so a cut condition has lost its type.
fn cut_condition(object: &Node) -> Option<&Node> {
    let last = object.at("status.conditions").node()?.items().last()?;
    // Those of a ClusterServiceVersion are a history of phases, and have none.
    (last.field("type").node().is_none() && last.field("phase").node().is_none() && last.span.end >= object.span.end)
        .then_some(last)
}

/// The latest time in the object that had passed when it was saved.
pub fn newest_time(object: &Node, past_times: &[String]) -> Option<i64> {
    parse_time(newest_text(object, past_times)?).map(|time| time.low)
}

/// Times in UTC sort as text.
fn newest_text<'n>(node: &'n Node, past_times: &[String]) -> Option<&'n str> {
    let may_date = |key: &Text, value: &Node| match value.text() {
        Some(text) => text.ends_with('Z') && past_times.iter().any(|known| known == key),
        None => key != "spec" && key != "fieldsV1",
    };
    match &node.value {
        Value::Scalar(text, _) => Some(text.as_str()),
        Value::Map(entries, _) => entries
            .iter()
            .filter(|(key, value)| may_date(key, value))
            .filter_map(|(_, value)| newest_text(value, past_times))
            .max(),
        Value::List(items, _) => items
            .iter()
            .filter(|item| item.text().is_none())
            .filter_map(|item| newest_text(item, past_times))
            .max(),
        Value::Null | Value::Deferred(_) => None,
    }
}
