//! Reads a field of a value: an object's own, a relation, or a derived field.

use super::{Evaluator, Read};
use crate::expr::{Expr, Member, Neighbours, Val};
use crate::model::{ResourceId, named};

/// A circle of derived fields is refused at load, unless it passes through a value whose kind is not known then.
const DEEPEST_DERIVATION: usize = 10;
const MOST_KEPT: usize = 2048;

/// Derived fields that were worked out, by resource and expression. Rules about one resource ask for the same ones.
#[derive(Default)]
pub(super) struct Memo<'a>(foldhash::HashMap<(ResourceId, usize), Derived<'a>>);

struct Derived<'a> {
    value: Val<'a>,
    reads: Vec<Read<'a>>,
    inferred: Vec<ResourceId>,
}

impl<'a> Evaluator<'a> {
    pub fn field(&mut self, operand: &Val<'a>, name: &str) -> Val<'a> {
        match operand {
            Val::List(..) => self.field_of_each(operand, name),
            Val::Node(node)
                if node.field(name).node().is_none() && !node.items().is_empty() && node.entries().is_empty() =>
            {
                self.field_of_each(operand, name)
            }
            Val::Node(node) => node.field(name).into(),
            Val::Resource(id) => {
                if self.inferred.contains(id) {
                    self.cite(operand);
                }
                self.resource_field(*id, name)
            }
            Val::Event(event) => {
                self.cite(operand);
                match name {
                    "time" => self.time(operand).map_or(Val::UNKNOWN, Val::Time),
                    "count" => Val::Number(event.count as f64),
                    _ => event.value(name).map_or(Val::Absent, |value| Val::Text(value.into())),
                }
            }
            Val::Complaint(complaint) => {
                self.cite(operand);
                match name {
                    "message" => Val::Text(complaint.text.clone()),
                    _ => named(&complaint.values, name).map_or(Val::Absent, |value| Val::Text(value.into())),
                }
            }
            Val::Unknown(_) => operand.clone(),
            _ => Val::Absent,
        }
    }

    /// One flat list, without what is absent. An unknown value leaves it incomplete.
    fn field_of_each(&mut self, list: &Val<'a>, name: &str) -> Val<'a> {
        let (items, mut complete) = list.items();
        let mut values = Vec::new();
        for item in items.iter() {
            match self.field(item, name) {
                Val::Absent => {}
                Val::Unknown(_) => complete = false,
                Val::List(inner, is_whole) => {
                    values.extend(inner.iter().cloned());
                    complete &= is_whole;
                }
                Val::Node(node) if !node.items().is_empty() && node.entries().is_empty() => {
                    values.extend(node.items().iter().map(Val::Node));
                    complete &= node.is_complete();
                }
                value => values.push(value),
            }
        }
        Val::list(values, complete)
    }

    fn resource_field(&mut self, id: ResourceId, name: &str) -> Val<'a> {
        let world = self.world;
        let resource = world.resource(id);
        let text = |text: Option<&str>| text.map_or(Val::UNKNOWN, |text| Val::Text(text.into()));
        match name {
            "metadata" | "spec" | "status" | "data" | "apiVersion" => return resource.object.field(name).into(),
            "name" => return text(Some(&resource.identity.name)),
            "namespace" => return text(resource.identity.namespace.as_deref()),
            "kind" => return text(Some(world.kind_name(id))),
            "resource" => return text(world.resource_name(id).as_deref()),
            "clusterName" => return text(world.cluster_name(id)),
            _ => {}
        }
        match world.member(id, name) {
            Some(Member::Derived(expr)) => self.derive(id, expr),
            Some(Member::Set(members)) => members,
            Some(Member::Many(neighbours)) => self.neighbours(neighbours),
            Some(Member::One(neighbours)) => match neighbours.found.first() {
                Some(&(to, inferred)) => {
                    self.trail.push(Read::Link { to, inferred });
                    Val::Resource(to)
                }
                None if neighbours.complete => Val::Absent,
                None => Val::UNKNOWN,
            },
            None => Val::Absent,
        }
    }

    fn neighbours(&mut self, neighbours: Neighbours) -> Val<'a> {
        self.inferred.extend(
            neighbours
                .found
                .iter()
                .filter(|(_, inferred)| *inferred)
                .map(|(id, _)| *id),
        );
        Val::list(
            neighbours.found.into_iter().map(|(id, _)| Val::Resource(id)),
            neighbours.complete,
        )
    }

    fn derive(&mut self, id: ResourceId, expr: &'a Expr) -> Val<'a> {
        if self.derivations == DEEPEST_DERIVATION {
            return Val::UNKNOWN;
        }
        let key = (id, std::ptr::from_ref(expr).addr());
        if let Some(known) = self.memo.0.get(&key) {
            self.trail.extend(&known.reads);
            self.inferred.extend(&known.inferred);
            return known.value.clone();
        }
        // The value must not depend on what was followed before it, or it could not be kept.
        let (start, outer_inferred) = (self.trail.len(), std::mem::take(&mut self.inferred));
        let outer_frame = std::mem::replace(&mut self.frame, self.variables.len());
        self.derivations += 1;
        let value = self.binding(Val::Resource(id), |this| this.eval(expr));
        self.derivations -= 1;
        self.frame = outer_frame;
        let inferred = std::mem::replace(&mut self.inferred, outer_inferred);
        self.inferred.extend(&inferred);
        if self.memo.0.len() == MOST_KEPT {
            self.memo.0.clear();
        }
        self.memo.0.insert(
            key,
            Derived {
                value: value.clone(),
                reads: self.trail[start..].to_vec(),
                inferred,
            },
        );
        value
    }

    pub(super) fn index(&mut self, operand: &Val<'a>, index: &Val<'a>) -> Val<'a> {
        match (index, index.text()) {
            (Val::Number(position), _) if !operand.is_unknown() => {
                let (items, complete) = operand.items();
                items
                    .get(*position as usize)
                    .cloned()
                    .unwrap_or(if complete { Val::Absent } else { Val::UNKNOWN })
            }
            (_, Some(key)) => self.field(operand, key),
            (Val::Absent, _) => Val::Absent,
            _ => Val::UNKNOWN,
        }
    }
}
