//! Sorts sightings and events by the identity that they are about, as far as their text gives it.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::scopes::{Scope, Scopes};
use super::sighting::Sighting;
use crate::catalog::Catalog;
use crate::model::{Context, Event, Identity, KindId, Name, Target, Text};

#[derive(Default)]
pub struct Identities(pub BTreeMap<Identity, Gathered>);

#[derive(Default)]
pub struct Gathered {
    /// Each with its position among all that were read.
    pub sightings: Vec<(usize, Sighting)>,
    pub events: Vec<Event>,
    /// Whether something that was certainly taken from this scope shows it. Otherwise it may be another scope's.
    is_anchored: bool,
    /// Whether a command that named no cluster shows it.
    is_current: bool,
}

impl Gathered {
    fn uid(&self) -> Option<&str> {
        self.sightings
            .iter()
            .find_map(|(_, sighting)| sighting.object.at("metadata.uid").text())
    }
}

type Entry<'i> = (&'i Identity, &'i Gathered);

impl Identities {
    /// `None` if the target has no name.
    pub fn of(&mut self, target: &Target, scope: Scope, is_in_dump: bool) -> Option<&mut Gathered> {
        let Name::Given(name) = &target.name else { return None };
        let is_anchored = scope.is_some() || is_in_dump;
        let identity = Identity {
            scope,
            kind: target.kind,
            namespace: target.namespace.clone(),
            name: name.clone(),
        };
        let gathered = self.0.entry(identity).or_default();
        gathered.is_anchored |= is_anchored;
        gathered.is_current |= target.context == Context::Current;
        Some(gathered)
    }

    /// An identity that lacks its namespace or its scope joins the one fuller identity that it fits. Namespaces go
    /// first, since a namespace narrows the scopes that fit.
    pub fn complete(&mut self, catalog: &Catalog, scopes: &Scopes) {
        let lacks_namespace =
            |identity: &Identity| identity.namespace.is_none() && !catalog.kind_of(identity.kind).cluster_scoped;
        self.join(
            |(identity, _)| lacks_namespace(identity),
            |(own, _), (other, _)| own.scope == other.scope,
        );
        self.join(
            |(_, gathered)| !gathered.is_anchored,
            |(own, own_gathered), (other, other_gathered)| {
                let is_chosen = other.scope.as_ref().is_some_and(|scope| scopes.chosen.contains(scope));
                (own.namespace == other.namespace || lacks_namespace(own))
                    && !(own_gathered.is_current && is_chosen)
                    && own_gathered
                        .uid()
                        .zip(other_gathered.uid())
                        .is_none_or(|(own, other)| own == other)
            },
        );
    }

    /// Moves each incomplete identity into the complete one of its kind and name that `fits` it, if just one does.
    fn join(&mut self, is_incomplete: impl Fn(Entry<'_>) -> bool, fits: impl Fn(Entry<'_>, Entry<'_>) -> bool) {
        let (incomplete, complete): (Vec<_>, Vec<_>) = self.0.iter().partition(|&entry| is_incomplete(entry));
        if incomplete.is_empty() {
            return;
        }
        let mut namesakes: HashMap<(KindId, &Text), Vec<Entry<'_>>> = HashMap::default();
        for entry @ (identity, _) in complete {
            namesakes
                .entry((identity.kind, &identity.name))
                .or_default()
                .push(entry);
        }
        let mut moves = Vec::new();
        for own @ (identity, _) in incomplete {
            let others = namesakes.get(&(identity.kind, &identity.name)).into_iter().flatten();
            let mut fitting = others.filter(|&&other| fits(own, other));
            if let (Some(&(only, _)), None) = (fitting.next(), fitting.next()) {
                moves.push((identity.clone(), only.clone()));
            }
        }
        for (from, to) in moves {
            let moved = self.0.remove(&from).unwrap_or_default();
            let gathered = self.0.entry(to).or_default();
            gathered.sightings.extend(moved.sightings);
            gathered.events.extend(moved.events);
        }
    }
}
