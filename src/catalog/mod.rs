//! What fleetdiag knows about OpenShift, apart from the rules: kinds, relations and log events, all loaded from YAML.

mod columns;
mod events;
mod files;
mod fill;
mod inputs;
mod kinds;
mod literals;
mod relations;
mod syntax;
mod views;

use std::collections::HashSet;
use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

pub use columns::{Cell, Column};
pub use events::{About, AboutKind, EventKind, EventsFile, Medium, Producer};
pub use files::{CatalogFile, Place, Role, files};
pub use fill::Fill;
pub use inputs::{EventOutline, Inputs, Layout};
pub use kinds::{Kind, KindWord, KindsFile, Outline, derived};
pub use relations::{Elimination, Join, Key, Relation, Side};
pub use syntax::{At, OneOrMany};
pub use views::{Measure, Views};

use crate::error::{Error, in_order, unknown};
use crate::expr::{Expr, Names, Type, Vocabulary};
use crate::model::{EventId, KindId, Text};

#[derive(Clone, Default)]
pub struct Catalog {
    pub kinds: Vec<Arc<Kind>>,
    pub relations: Vec<Arc<Relation>>,
    pub producers: Vec<Arc<Producer>>,
    pub events: Vec<Arc<EventKind>>,
    pub views: Views,
    pub inputs: Arc<Inputs>,
    /// For each kind, what an expression can ask of it by name.
    members: Vec<HashMap<Text, (Member, Type)>>,
    /// Each name that was defined, with whether a built-in file did so.
    defined: HashSet<(String, bool)>,
}

#[derive(Clone)]
pub enum Member {
    /// `None` only while loading: derived fields may name each other, so all are declared before any is compiled.
    Derived(Option<Arc<Expr>>),
    /// A relation, and the side of it that the kind stands on.
    Relation(usize, Side),
}

fn parse_all<T: serde::de::DeserializeOwned + Send>(
    files: &[CatalogFile],
    role: Role,
) -> Result<Vec<(&CatalogFile, T)>, Error> {
    in_order(files.par_iter().filter(|file| file.role == role).map(|file| Ok((file, file.parse()?))))
}

impl Catalog {
    pub fn load(files: &[CatalogFile]) -> Result<Self, Error> {
        let (kind_files, event_files) =
            rayon::join(|| parse_all::<KindsFile>(files, Role::Kinds), || parse_all::<EventsFile>(files, Role::Events));
        let (kind_files, event_files) = (kind_files?, event_files?);

        // Names come first, because any expression may use a name from any file.
        let mut catalog = Self::default();
        for (file, contents) in &kind_files {
            kinds::declare(&mut catalog, file, contents)?;
            Arc::make_mut(&mut catalog.inputs).extend(contents.inputs.clone());
        }
        for (file, contents) in event_files {
            events::load(&mut catalog, file, contents)?;
        }
        for (file, contents) in &kind_files {
            relations::declare(&mut catalog, file, &contents.relations)?;
        }
        for (file, contents) in &kind_files {
            kinds::derive(&mut catalog, file, contents, false)?;
        }
        let mut relation = 0;
        for (file, contents) in &kind_files {
            kinds::derive(&mut catalog, file, contents, true)?;
            kinds::place_in_clusters(&mut catalog, file, contents)?;
            views::load(&mut catalog, file, contents)?;
            for spec in &contents.relations {
                relations::compile_keys(&mut catalog, relation, file, spec)?;
                relation += 1;
            }
        }
        Ok(catalog)
    }

    /// A user's definition replaces a built-in one, so that a new release never breaks a folder of rules.
    fn define<T>(&mut self, what: String, file: &CatalogFile, place: &At<T>) -> Result<(), Error> {
        if self.defined.insert((what.clone(), file.is_built_in)) {
            Ok(())
        } else {
            Err(file.fault(place, format!("{what} is defined twice")))
        }
    }

    pub fn add_kind(&mut self, kind: Kind) -> KindId {
        self.kinds.push(Arc::new(kind));
        self.members.push(HashMap::default());
        KindId(self.kinds.len() - 1)
    }

    pub fn kind_of(&self, id: KindId) -> &Kind {
        &self.kinds[id.0]
    }

    pub fn event_of(&self, id: EventId) -> &EventKind {
        &self.events[id.0]
    }

    pub fn producer_of(&self, id: EventId) -> &Producer {
        &self.producers[self.event_of(id).producer]
    }

    pub fn events_in(&self, medium: Medium) -> impl Iterator<Item = EventId> {
        (0..self.events.len()).map(EventId).filter(move |&id| self.producer_of(id).medium == medium)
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

    /// The kind of an object. With no `apiVersion`, a name that two groups share is not enough.
    pub fn kind_of_object(&self, kind: &str, api_version: Option<&str>) -> Option<KindId> {
        let group = api_version.map(|version| version.rsplit_once('/').map_or("", |(group, _)| group));
        let mut matching = self
            .kind_ids()
            .filter(|&id| self.kind_of(id).name == kind && group.is_none_or(|group| self.kind_of(id).group == group));
        matching.next().filter(|_| matching.next().is_none())
    }

    /// The kinds that a word on a command line can mean.
    pub fn kinds_called(&self, word: &str) -> Vec<KindId> {
        let word = KindWord::new(word);
        self.kind_ids().filter(|&id| self.kind_of(id).is_called(&word)).collect()
    }

    /// The names of an expression in which `self` is a resource of one of these kinds.
    pub fn names_for(&self, kinds: &[KindId]) -> Names<'_> {
        Names::new(self).with("self", Type::Resource(kinds.to_vec()))
    }

    fn names_in(&self, file: &CatalogFile, kinds: &[KindId]) -> Names<'_> {
        Names { pattern: file.pattern_reader(), ..self.names_for(kinds) }
    }

    pub fn resolve_kinds(&self, file: &CatalogFile, names: &At<OneOrMany<String>>) -> Result<Vec<KindId>, Error> {
        match &names[..] {
            [only] if only == "*" => Ok(self.kind_ids().collect()),
            _ => file.check(names, names.iter().map(|name| self.kind(name)).collect()),
        }
    }
}

impl Vocabulary for Catalog {
    fn kind(&self, name: &str) -> Result<KindId, String> {
        let (bare, group) = name.split_once('.').map_or((name, None), |(bare, group)| (bare, Some(group)));
        let is_it =
            |id: &KindId| self.kind_of(*id).name == bare && group.is_none_or(|group| self.kind_of(*id).group == group);
        match self.kind_ids().filter(is_it).collect::<Vec<_>>()[..] {
            [id] => Ok(id),
            [] => {
                Err(unknown("kind", name, self.kinds.iter().flat_map(|kind| [kind.name.to_string(), kind.qualified()])))
            }
            ref several => {
                let choices: Vec<String> = several.iter().map(|&id| self.kind_of(id).qualified()).collect();
                Err(format!("`{name}` is in more than one group; write {}", choices.join(" or ")))
            }
        }
    }

    fn event(&self, name: &str) -> Result<EventId, String> {
        let position = self.events.iter().position(|event| event.name == name);
        position.map(EventId).ok_or_else(|| unknown("event", name, self.events.iter().map(|event| &event.name)))
    }

    fn events_of_producer(&self, name: &str) -> Result<Vec<EventId>, String> {
        let events: Vec<EventId> =
            (0..self.events.len()).map(EventId).filter(|&id| self.producer_of(id).name == name).collect();
        if events.is_empty() {
            return Err(unknown("producer", name, self.producers.iter().map(|producer| &producer.name)));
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
