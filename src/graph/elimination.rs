//! Pairs the two resources that are left over when all others of their groups are linked.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::Graph;
use super::scopes::Scope;
use crate::catalog::{Elimination, Side};
use crate::expr::{Evaluator, Truth};
use crate::model::{ResourceId, Text};

/// Leftovers on both sides, but more than one on some side.
pub struct Ambiguity {
    pub leftovers: [Vec<ResourceId>; 2],
}

/// An empty name stands for a group that the input does not show, such as the namespace of a table without one.
type Group = (Scope, Text);

pub fn pair(graph: &mut Graph<'_>, relation: usize, key: &Elimination) {
    let group_of = |id: ResourceId, side: Side| -> Group {
        (
            graph.resources[id].identity.scope.clone(),
            graph.text(id, &key.groups[side as usize]).unwrap_or_default(),
        )
    };
    let leftovers = Side::BOTH.map(|side| {
        let mut groups: BTreeMap<Group, Vec<ResourceId>> = BTreeMap::new();
        let mut spoiled = BTreeSet::new();
        for id in graph.free_members(relation, side) {
            let identity = &graph.resources[id].identity;
            match Evaluator::on(graph, id).test(&key.candidates[side as usize]) {
                Truth::False => {}
                Truth::True
                    if graph
                        .listings
                        .cover(&identity.scope, identity.kind, identity.namespace.as_ref()) =>
                {
                    groups.entry(group_of(id, side)).or_default().push(id);
                }
                // With a resource that may or may not be left over, nothing is the only one.
                _ => _ = spoiled.insert(group_of(id, side)),
            }
        }
        groups.retain(|group, _| !spoiled.contains(group));
        groups
    });
    if leftovers.iter().any(BTreeMap::is_empty) {
        return;
    }

    let mut partners: HashMap<Group, BTreeSet<Group>> = HashMap::default();
    for from in graph.members(relation, Side::From) {
        for (to, _) in graph.linked(from, relation, Side::From) {
            partners
                .entry(group_of(from, Side::From))
                .or_default()
                .insert(group_of(to, Side::To));
        }
    }
    // Several groups may lead to the same leftovers, and then none of them has those to itself.
    let mut claims: BTreeMap<Vec<ResourceId>, Vec<ResourceId>> = BTreeMap::new();
    for (group, from) in &leftovers[0] {
        let mut groups = partners.remove(group).unwrap_or_default();
        groups.insert(group.clone());
        let to: Vec<ResourceId> = groups
            .iter()
            .filter_map(|group| leftovers[1].get(group))
            .flatten()
            .copied()
            .collect();
        claims.entry(to).or_default().extend(from);
    }
    let mut pairs = Vec::new();
    for (to, from) in claims {
        match (&from[..], &to[..]) {
            ([from], [to]) => pairs.push(([*from, *to], true)),
            (_, []) => {}
            _ => graph.ambiguities.push(Ambiguity { leftovers: [from, to] }),
        }
    }
    graph.connect(relation, pairs);
}
