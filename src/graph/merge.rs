//! The latest observation wins, field by field, and conditions by their type.

use super::sighting::Sighting;
use crate::model::time::{parse_age, parse_time};
use crate::model::{Form, Found, Node, Value};

/// A watch can print a row thousands of times.
const MOST_SNAPSHOTS: usize = 64;

fn resource_version(object: &Node) -> Option<u64> {
    object.at("metadata.resourceVersion").text()?.parse().ok()
}

/// The time of a file is often only a lower bound, so where snapshots have a resourceVersion, that decides among them.
pub fn order_by_resource_version(sightings: Vec<Sighting>) -> Vec<Sighting> {
    let version = |sighting: &Sighting| resource_version(&sighting.object).filter(|_| !sighting.is_superseded);
    let has_version: Vec<bool> = sightings.iter().map(|sighting| version(sighting).is_some()).collect();
    let (mut versioned, others): (Vec<_>, Vec<_>) = sightings.into_iter().partition(|one| version(one).is_some());
    versioned.sort_by_cached_key(version);
    let mut sources = [others.into_iter(), versioned.into_iter()];
    has_version
        .into_iter()
        .filter_map(|has_version| sources[usize::from(has_version)].next())
        .collect()
}

/// Merges sightings that are in order, and keeps in `history` what the object looked like before each.
pub fn fold(sightings: Vec<Sighting>, history: &mut Vec<Node>, newer_clocks: &mut Vec<(usize, i64)>) -> Option<Node> {
    let count = sightings.len();
    let mut sightings = sightings.into_iter().enumerate();
    let (_, Sighting { mut object, .. }) = sightings.next()?;
    for (
        index,
        Sighting {
            object: newer, form, ..
        },
    ) in sightings
    {
        let is_copy = resource_version(&newer).is_some() && resource_version(&newer) == resource_version(&object);
        if !is_copy && form != Form::Logged && count - index <= MOST_SNAPSHOTS {
            history.push(object.clone());
        }
        newer_clocks.extend(time_of_table(&object, &newer));
        // Two requests for one version may differ in whether they show managedFields.
        if !(is_copy && object.is_complete() && newer.at("metadata.managedFields").node().is_none()) {
            overlay(&mut object, newer);
        }
    }
    Some(object)
}

/// A creationTimestamp plus an AGE is a time at which the table had been printed.
fn time_of_table(a: &Node, b: &Node) -> Option<(usize, i64)> {
    let (a, b) = (
        a.at("metadata.creationTimestamp").node()?,
        b.at("metadata.creationTimestamp").node()?,
    );
    let (age, created) = if a.is_age() { (a, b) } else { (b, a) };
    Some((
        age.span.file().capture(),
        parse_time(created.text()?)?.low + parse_age(age.text()?)?.low,
    ))
}

pub fn overlay(older: &mut Node, mut newer: Node) {
    older.make_parsed();
    newer.make_parsed();
    // A timestamp says more than the AGE that stands for it, and a value that has not changed keeps its fuller source.
    let is_no_news = older.text().is_some() && (older.text() == newer.text() || (newer.is_age() && !older.is_age()));
    if is_no_news {
        return;
    }
    if newer.is_complete() || has_changed_state(older, &newer) {
        *older = newer;
        return;
    }
    let is_list = |node: &Node| {
        matches!(node.value, Value::List(..)) || (node.field("type").text().is_some() && !node.items().is_empty())
    };
    // Two described conditions of one type are the same item, though each could be a list of one.
    let is_same_item = older.field("type").text().is_some() && older.field("type").text() == newer.field("type").text();
    if is_list(&newer) && !older.items().is_empty() && !is_same_item {
        return overlay_items(older, &newer);
    }
    match (&mut older.value, newer.value) {
        (Value::Map(entries, _), Value::Map(newer_entries, _)) => {
            for (key, value) in newer_entries {
                match entries.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&key)) {
                    Some((_, older)) => overlay(older, value),
                    None => entries.push((key, value)),
                }
            }
        }
        (_, value) => {
            *older = Node {
                value,
                span: newer.span,
            }
        }
    }
}

fn overlay_items(older: &mut Node, newer: &Node) {
    let older = older.make_list();
    for (index, item) in newer.items().iter().enumerate() {
        let position = match item.field("type").text() {
            Some(of_type) => older
                .iter()
                .position(|known| known.field("type").text() == Some(of_type)),
            None => (index < older.len()).then_some(index),
        };
        match position {
            Some(position)
                if item.is_complete()
                    || item.field("type").text().is_some()
                    || !contradicts(&older[position], item) =>
            {
                overlay(&mut older[position], item.clone());
            }
            Some(position) => older[position] = item.clone(),
            None => older.push(item.clone()),
        }
    }
}

/// A condition whose status or reason changed has a new message and time too, which a table does not show.
fn has_changed_state(older: &Node, newer: &Node) -> bool {
    newer.field("type").text().is_some() && ["status", "reason"].iter().any(|key| differs(older, newer, key))
}

fn contradicts(older: &Node, newer: &Node) -> bool {
    newer.entries().iter().any(|(key, _)| differs(older, newer, key))
}

fn differs(older: &Node, newer: &Node, key: &str) -> bool {
    match (older.field(key), newer.field(key)) {
        (Found::Unknown, _) | (_, Found::Unknown) => false,
        (older, newer) => older.text() != newer.text(),
    }
}
