//! Parts of an object that people cut out: its conditions, its status, or everything but its top.

use super::surroundings::Surroundings;
use crate::model::{Flaw, KindId, Name, Node, Target};

/// What stood above a fragment, and may say whose it is.
#[derive(Default)]
pub struct Hints {
    /// The kind of the latest table.
    pub table_kind: Option<KindId>,
    /// The latest short line of prose.
    pub caption: String,
}

pub fn is_conditions(node: &Node) -> bool {
    node.items()
        .iter()
        .any(|item| item.field("type").text().is_some() && item.field("status").text().is_some())
}

/// The partial object that the tree is part of. An error if it is plainly such a part, and of no use.
pub fn object_of(tree: &Node, hints: &Hints, at: Surroundings<'_>) -> Result<Option<(Target, Node)>, Flaw> {
    let has_section = |key| {
        tree.field(key)
            .node()
            .is_some_and(|section| !section.entries().is_empty())
    };
    let mut object = Node::partial(tree.span.clone());
    if is_conditions(tree) {
        object.set_at("status.conditions", tree.clone());
    } else if tree.field("conditions").node().is_some_and(is_conditions) {
        object.set_at("status", tree.clone());
    } else if has_section("status") || has_section("spec") {
        object = tree.clone();
    } else {
        let conditions = tree.field("conditions").node().unwrap_or(tree).items();
        return match conditions
            .iter()
            .find(|item| item.field("lastTransitionTime").node().is_some())
        {
            Some(cut) => Err(Flaw::new(
                cut.span.line(),
                "this condition was cut before its type, so it could not be judged",
            )),
            None => Ok(None),
        };
    }
    object.make_partial();
    let Some(kind) = kind_of(&object, hints, at) else {
        let is_meant_to_be_read = at.file.is_argument || hints.table_kind.is_some();
        if is_meant_to_be_read && object.at("status.conditions").node().is_some() {
            let message = "these conditions name no object, and no command above them says whose they are";
            return Err(Flaw::new(object.span.line(), message));
        }
        return Ok(None);
    };
    let own_name = object.at("metadata.name").text().map(|name| Name::Given(name.into()));
    let name = own_name.or_else(|| at.expected_name()).unwrap_or(Name::OddRow);
    Ok(Some((
        at.target(kind, object.at("metadata.namespace").text(), name),
        object,
    )))
}

/// The kind that the command asks for, or else the one whose condition types these are. The sentence or the table
/// above breaks a tie.
fn kind_of(object: &Node, hints: &Hints, at: Surroundings<'_>) -> Option<KindId> {
    let catalog = at.catalog;
    let conditions = object.at("status.conditions").node().map_or(&[][..], Node::items);
    let known_types = |kind: KindId| {
        let types = conditions.iter().filter_map(|condition| condition.field("type").text());
        types
            .filter(|name| catalog.kind_of(kind).conditions.iter().any(|known| known == name))
            .count()
    };
    let candidates: Vec<KindId> = match at.command {
        Some(command) => command.kinds.clone(),
        None => catalog
            .kind_ids()
            .filter(|&kind| known_types(kind) * 2 > conditions.len())
            .collect(),
    };
    let is_named = |kind: KindId| {
        hints
            .caption
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == catalog.kind_of(kind).name)
    };
    let fit = |kind: KindId| {
        (
            known_types(kind),
            is_named(kind),
            hints.table_kind == Some(kind),
            at.place.kinds.contains(&kind),
        )
    };
    let best = candidates.iter().map(|&kind| fit(kind)).max()?;
    let mut fittest = candidates.into_iter().filter(|&kind| fit(kind) == best);
    fittest.next().filter(|_| fittest.next().is_none())
}
