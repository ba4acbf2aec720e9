//! Who may still take a link of a relation, and making the links.

use foldhash::{HashMap, HashMapExt};

use super::{Graph, Link};
use crate::catalog::Side;
use crate::expr::{Evaluator, Expr, Val};
use crate::model::{ResourceId, Text};

impl Graph<'_> {
    pub(super) fn is_free(&self, id: ResourceId, relation: usize, side: Side) -> bool {
        self.catalog.relations[relation].has_many[side as usize] || !self.links.contains_key(&(id, relation, side))
    }

    pub(super) fn members(&self, relation: usize, side: Side) -> Vec<ResourceId> {
        let kinds = &self.catalog.relations[relation].kinds[side as usize];
        self.of_kinds(kinds)
            .filter(|&id| self.resources[id].gone.is_none())
            .collect()
    }

    pub(super) fn free_members(&self, relation: usize, side: Side) -> Vec<ResourceId> {
        let mut members = self.members(relation, side);
        members.retain(|&id| self.is_free(id, relation, side));
        members
    }

    /// Makes the links that nothing competes for. Where a resource that can have one has two candidates, it gets neither.
    pub(super) fn connect(&mut self, relation: usize, mut pairs: Vec<([ResourceId; 2], bool)>) {
        pairs.sort();
        pairs.dedup_by_key(|(pair, _)| *pair);
        let has_many = self.catalog.relations[relation].has_many;
        let mut candidates: HashMap<(Side, ResourceId), usize> = HashMap::new();
        for (pair, _) in &pairs {
            for side in Side::BOTH {
                *candidates.entry((side, pair[side as usize])).or_default() += 1;
            }
        }
        for (pair, inferred) in pairs {
            let is_open = |side: Side| {
                let id = pair[side as usize];
                has_many[side as usize] || (candidates[&(side, id)] == 1 && self.is_free(id, relation, side))
            };
            if pair[0] != pair[1] && Side::BOTH.into_iter().all(is_open) {
                let edge = self.resources.add_edge(pair[0], pair[1], Link { relation, inferred });
                for side in Side::BOTH {
                    self.links
                        .entry((pair[side as usize], relation, side))
                        .or_default()
                        .push(edge);
                }
            }
        }
    }

    /// The texts that an expression yields, and whether they are all known.
    pub(super) fn texts(&self, id: ResourceId, expr: &Expr) -> (Vec<Text>, bool) {
        let (items, complete) = Evaluator::on(self, id).eval(expr).items();
        let texts = items
            .iter()
            .filter_map(Val::text)
            .filter(|text| !text.is_empty())
            .map(Text::from)
            .collect();
        (texts, complete && !items.iter().any(Val::is_unknown))
    }

    pub(super) fn text(&self, id: ResourceId, expr: &Expr) -> Option<Text> {
        self.texts(id, expr).0.into_iter().next()
    }
}
