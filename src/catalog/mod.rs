//! What fleetdiag knows about OpenShift, apart from the rules: kinds, relations, conventions, log events and known
//! errors, all loaded from YAML.

mod circles;
mod classify;
mod columns;
mod conventions;
pub mod derived;
mod errors;
mod events;
mod files;
mod fill;
mod inputs;
mod kinds;
mod literals;
mod load;
mod naming;
mod outlines;
mod relations;
mod strangers;
mod syntax;
mod tracer;
mod views;

use std::sync::Arc;

pub use classify::KnownErrors;
pub use columns::{Cell, Column};
pub use conventions::{ConditionRow, Convention};
pub use errors::{ErrorFile, ErrorRole, KnownError, ReferenceSpec};
pub use events::{About, AboutKind, EventKind, EventsFile, LastWords, Medium, Producer};
pub use files::{CatalogFile, Origin, Role, files};
pub use fill::Fill;
use foldhash::HashMap;
pub use inputs::{EventOutline, Inputs, Layout, any_matches};
pub use kinds::Kind;
pub use load::{CarrierSpec, KindsFile};
pub use naming::KindWord;
pub use outlines::Outline;
pub use relations::{Elimination, Join, Key, Relation, SetKey, SetRange, Side};
pub use strangers::{MOST_STRANGERS, is_never_read};
pub use syntax::{At, OneOrMany, TextOr, Texts};
pub use tracer::{FieldUse, Tracer};
pub use views::{Measure, Views};

use crate::error::unknown;
use crate::expr::{Definitions, Expr, Names, Type};
use crate::model::{Author, EventId, KindId, KindSet, Text};

/// What an expression can ask of a kind by name.
type Members = Arc<HashMap<Text, (Member, Type)>>;

#[derive(Clone, Default)]
pub struct Catalog {
    pub kinds: Vec<Arc<Kind>>,
    pub relations: Vec<Arc<Relation>>,
    pub producers: Vec<Arc<Producer>>,
    pub events: Vec<Arc<EventKind>>,
    pub views: Views,
    pub inputs: Arc<Inputs>,
    pub errors: Arc<KnownErrors>,
    /// In the order in which they are asked.
    conventions: Vec<Arc<Convention>>,
    pub carriers: Vec<Arc<CarrierSpec>>,
    /// Each definition, for the manual.
    pub derived_fields: Arc<Vec<DerivedField>>,
    strangers: strangers::Strangers,
    /// The kinds that are left out until `get` asks for one, a user's first.
    on_request: Vec<Arc<Kind>>,
    /// The words by which `get` asked for kinds.
    pub requested: Vec<String>,
    /// For each kind, its name in an expression: with its group, if the bare name means another kind.
    labels: Vec<Text>,
    members: Vec<Members>,
    /// Those that were defined for `*`, which a kind that is added later starts with.
    members_of_every_kind: Members,
}

pub struct DerivedField {
    pub name: Text,
    pub kinds: KindSet,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Member {
    /// `None` only while loading: derived fields may name each other, so all are declared before any is compiled.
    Derived(Option<Arc<Expr>>),
    /// A relation, and the side of it that the kind stands on.
    Relation(usize, Side),
}

impl Catalog {
    pub fn add_kind(&mut self, kind: Kind) -> KindId {
        let name = kind.name.clone();
        self.labels.push(name.clone());
        self.kinds.push(Arc::new(kind));
        self.members.push(Arc::clone(&self.members_of_every_kind));
        for id in self.kind_ids() {
            if self.kind_of(id).name == name && self.is_shadowed(id) {
                self.labels[id.0] = self.kind_of(id).qualified().into();
            }
        }
        KindId(self.kinds.len() - 1)
    }

    /// Has the readers take in the kinds that this word may mean, although no diagnosis needs them.
    pub fn request(&mut self, word: &str) {
        let asked = KindWord::new(word);
        for kind in self.on_request.clone().iter().filter(|kind| asked.fits(kind)) {
            if self.kind_in_group(&kind.name, &kind.group).is_none() {
                self.add_kind(Kind {
                    author: Author::Input,
                    ..Kind::clone(kind)
                });
            }
        }
        let stem = asked.name.trim_end_matches(['s', 'y']).to_ascii_lowercase();
        Arc::make_mut(&mut self.inputs)
            .unread_kinds
            .retain(|unread| !unread.starts_with(&stem));
        self.requested.push(word.to_ascii_lowercase());
    }

    /// The kind of Kubernetes Events, if they were asked for as objects.
    pub fn requested_events(&self) -> Option<KindId> {
        if self.requested.is_empty() {
            None
        } else {
            self.kind_in_group("Event", "")
        }
    }

    /// A built-in kind that a user defines again is still the one that built-in files mean.
    fn replace_kind(&mut self, id: KindId, kind: Kind) {
        self.kinds[id.0] = Arc::new(Kind {
            author: self.kind_of(id).author,
            ..kind
        });
    }

    /// A relation of a user's keeps its name, whatever a later release defines.
    fn add_member(&mut self, kinds: &KindSet, name: &str, (member, of_type): &(Member, Type), author: Author) {
        let of_kinds = self
            .members
            .iter_mut()
            .enumerate()
            .filter(|(kind, _)| kinds.contains(KindId(*kind)));
        let of_later_kinds = matches!(kinds, KindSet::Every).then_some(&mut self.members_of_every_kind);
        for members in of_kinds.map(|(_, members)| members).chain(of_later_kinds) {
            let is_taken = matches!(members.get(name), Some((Member::Relation(known, _), _)) if self.relations.get(*known).is_some_and(|relation| relation.author > author));
            if !is_taken {
                Arc::make_mut(members).insert(name.into(), (member.clone(), of_type.clone()));
            }
        }
    }

    pub fn label_of(&self, id: KindId) -> &str {
        &self.labels[id.0]
    }

    pub fn ids_in<'s>(&self, kinds: &'s KindSet) -> impl Iterator<Item = KindId> + Clone + use<'s> {
        let (every, listed) = match kinds {
            KindSet::Every => (self.kinds.len(), &[][..]),
            KindSet::Only(kinds) => (0, &kinds[..]),
        };
        (0..every).map(KindId).chain(listed.iter().copied())
    }

    pub fn type_of(&self, kinds: &KindSet) -> Type {
        Type::Resource(self.ids_in(kinds).collect())
    }

    pub fn kind_of(&self, id: KindId) -> &Kind {
        self.kinds.get(id.0).map_or(&strangers::STRANGER, |kind| kind)
    }

    pub fn conventions_of(&self, kind: KindId) -> impl Iterator<Item = &Convention> + Clone {
        self.conventions
            .iter()
            .map(Arc::as_ref)
            .filter(move |convention| convention.kinds.contains(kind))
    }

    pub fn event_of(&self, id: EventId) -> &EventKind {
        &self.events[id.0]
    }

    pub fn producer_of(&self, id: EventId) -> &Producer {
        &self.producers[self.event_of(id).producer]
    }

    pub fn events_in(&self, medium: Medium) -> impl Iterator<Item = EventId> {
        (0..self.events.len())
            .map(EventId)
            .filter(move |&id| self.producer_of(id).medium == medium)
    }

    pub fn kind_ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len()).map(KindId)
    }

    pub fn member(&self, kind: KindId, name: &str) -> Option<&Member> {
        self.members[kind.0].get(name).map(|(member, _)| member)
    }

    pub fn derived(&self, kind: KindId, name: &str) -> Option<&Expr> {
        match self.member(kind, name)? {
            Member::Derived(expr) => expr.as_deref(),
            Member::Relation(..) => None,
        }
    }

    /// The names of an expression in which `self` is a resource of one of these kinds.
    pub fn names_for(&self, kinds: &KindSet, author: Author) -> Names<'_> {
        Names::new(self, author).with("self", self.type_of(kinds))
    }
}

impl Definitions for Catalog {
    fn kind(&self, name: &str, asker: Author) -> Result<KindId, String> {
        self.kind_named(name, asker)
    }

    fn event(&self, name: &str) -> Result<EventId, String> {
        let position = self.events.iter().position(|event| event.name == name);
        position
            .map(EventId)
            .ok_or_else(|| unknown("event", name, self.events.iter().map(|event| &event.name)))
    }

    fn events_of_producer(&self, name: &str) -> Result<Vec<EventId>, String> {
        let events: Vec<EventId> = (0..self.events.len())
            .map(EventId)
            .filter(|&id| self.producer_of(id).name == name)
            .collect();
        if events.is_empty() {
            return Err(unknown(
                "producer",
                name,
                self.producers.iter().map(|producer| &producer.name),
            ));
        }
        Ok(events)
    }

    fn member_type(&self, kind: KindId, name: &str) -> Option<Type> {
        self.members[kind.0].get(name).map(|(_, of_type)| of_type.clone())
    }

    fn member_names(&self, kind: KindId) -> Vec<&str> {
        self.members[kind.0].keys().map(Text::as_str).collect()
    }

    fn values(&self, event: EventId) -> &[Text] {
        &self.event_of(event).values
    }
}
