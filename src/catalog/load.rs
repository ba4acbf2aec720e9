//! Builds the catalogue from its files, built in or not. Names come first, because any expression may use a name from
//! any file.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::KnownErrors;
use super::conventions::ConventionSpec;
use super::inputs::WrittenPattern;
use super::kinds::KindSpec;
use super::relations::RelationSpec;
use super::views::MeasureSpec;
use super::{At, Catalog, CatalogFile, DerivedField, EventsFile, Inputs, Member, OneOrMany, Role, Side, circles};
use crate::error::{Error, in_order};
use crate::expr::Type;
use crate::model::{Author, KindId, KindSet};

/// Kinds, the relations between them, and fields derived from them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KindsFile {
    #[serde(default)]
    kinds: Vec<At<KindSpec>>,
    #[serde(default)]
    relations: Vec<At<RelationSpec>>,
    /// Derived fields for several kinds at once, or for a kind that another file defines.
    #[serde(default)]
    derived: Vec<DerivedSpec>,
    /// Kinds from the top of a tree down. Kinds that are in no such list come last.
    hierarchy: Option<At<OneOrMany<String>>>,
    /// Times for a timeline to show, beside conditions and events.
    #[serde(default)]
    moments: Vec<At<MeasureSpec>>,
    /// The steps of a rollout. A cluster has reached one if any of its resources passes the test.
    #[serde(default)]
    funnel: Vec<At<MeasureSpec>>,
    /// What the clusters of a cause may have in common. A trait with no name yields `name=value` texts.
    #[serde(default)]
    traits: Vec<At<MeasureSpec>>,
    /// Patterns for the labels, as `label KEY`, and the fields, as `KIND spec.PATH`, that record how far an install has got.
    /// `compare` passes over them, since they differ because of a failure.
    #[serde(default)]
    progress: Vec<WrittenPattern>,
    /// What the readers need to know of a collector or an operator.
    #[serde(default)]
    inputs: Inputs,
    /// Which conditions and states are bad, and where errors stand.
    #[serde(default)]
    conventions: Vec<ConventionSpec>,
    /// The inputs into which `rules test` puts the examples of each known error.
    #[serde(default)]
    carriers: Vec<CarrierSpec>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CarrierSpec {
    pub name: String,
    /// A paste, with `{error}` for the example as it stands, or `{quoted}` for it as a JSON string.
    pub text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DerivedSpec {
    #[serde(rename = "for")]
    kinds: At<OneOrMany<String>>,
    fields: IndexMap<String, At<String>>,
}

/// One definition of a derived field.
struct Derivation<'f> {
    file: &'f CatalogFile,
    kinds: KindSet,
    name: &'f str,
    source: &'f At<String>,
}

#[derive(Default)]
struct Loader {
    catalog: Catalog,
    defined: HashSet<(String, Author)>,
}

impl Catalog {
    /// `skipped` has the ids of the known errors that are not to be looked for.
    pub fn load(files: &[CatalogFile], skipped: &[String]) -> Result<Self, Error> {
        let (kind_files, event_files) = rayon::join(
            || parse_all::<KindsFile>(files, Role::Kinds),
            || parse_all::<EventsFile>(files, Role::Events),
        );
        let mut kind_files = kind_files?;
        let mut on_request = Vec::new();
        for (file, contents) in &mut kind_files {
            on_request.extend(
                contents
                    .kinds
                    .extract_if(.., |spec| spec.on_request)
                    .map(|spec| (*file, spec)),
            );
        }
        let mut loader = Loader::default();
        for (file, contents) in &kind_files {
            loader.declare_kinds(file, contents)?;
        }
        for (file, contents) in event_files? {
            loader.add_events(file, &contents)?;
        }
        let relations: Vec<_> = kind_files
            .iter()
            .flat_map(|(file, contents)| contents.relations.iter().map(move |spec| (*file, spec)))
            .collect();
        for &(file, spec) in &relations {
            loader.declare_relation(file, spec)?;
        }
        let mut derivations = Vec::new();
        for (file, contents) in &kind_files {
            derivations.extend(loader.derivations(file, contents)?);
        }
        // Whatever file it is in, a built-in definition for a kind overrides one for every kind.
        derivations.sort_by_key(|each| (each.file.author, !matches!(each.kinds, KindSet::Every)));
        loader.derive(&derivations)?;
        loader.refuse_circles(&derivations)?;
        let listed = derivations.iter().map(|each| DerivedField {
            name: each.name.into(),
            kinds: each.kinds.clone(),
            origin: each.file.origin(each.source),
        });
        loader.catalog.derived_fields = Arc::new(listed.collect());
        for (file, contents) in &kind_files {
            loader.compile_kinds(file, contents)?;
            loader.add_views(file, contents)?;
            loader.add_conventions(file, contents)?;
        }
        loader.catalog.errors = Arc::new(KnownErrors::load(parse_all(files, Role::Error)?, skipped)?);
        for (index, (file, spec)) in relations.into_iter().enumerate() {
            loader.catalog.relations[index] = Arc::new(spec.compile(&loader.catalog, file)?);
        }
        for (file, spec) in on_request {
            let kind = spec.compile(file, &loader.catalog.names_for(&KindSet::Every, file.author))?;
            loader.catalog.on_request.insert(0, Arc::new(kind));
        }
        Ok(loader.catalog)
    }
}

fn parse_all<T: DeserializeOwned + Send>(files: &[CatalogFile], role: Role) -> Result<Vec<(&CatalogFile, T)>, Error> {
    in_order(
        files
            .par_iter()
            .filter(|file| file.role == role)
            .map(|file| Ok((file, file.parse()?))),
    )
}

impl Loader {
    /// A user's definition replaces a built-in one, so that a new release never breaks a folder of rules.
    fn define<T>(&mut self, what: &str, file: &CatalogFile, value: &At<T>) -> Result<(), Error> {
        if self.defined.insert((what.to_owned(), file.author)) {
            Ok(())
        } else {
            Err(file.fault(value, format!("{what} is defined twice")))
        }
    }

    fn id_of(&self, spec: &KindSpec) -> Option<KindId> {
        self.catalog.kind_in_group(&spec.kind, &spec.group)
    }

    fn declare_kinds(&mut self, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
        for spec in &contents.kinds {
            self.define(
                &format!("the kind `{}` of the group `{}`", spec.kind, spec.group),
                file,
                spec,
            )?;
            let kind = spec.declare(file)?;
            match self.id_of(spec) {
                Some(id) => self.catalog.replace_kind(id, kind),
                None => _ = self.catalog.add_kind(kind),
            }
        }
        Arc::make_mut(&mut self.catalog.inputs).extend(contents.inputs.clone());
        Ok(())
    }

    fn compile_kinds(&mut self, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
        for spec in &contents.kinds {
            if let Some(id) = self.id_of(spec) {
                let kind = spec.compile(file, &self.catalog.names_for(&KindSet::Only(vec![id]), file.author))?;
                self.catalog.replace_kind(id, kind);
            }
        }
        Ok(())
    }

    fn add_events(&mut self, file: &CatalogFile, contents: &EventsFile) -> Result<(), Error> {
        self.catalog.producers.push(Arc::new(contents.producer(file)?));
        for (name, spec) in &contents.events {
            self.define(&format!("the event `{name}`"), file, spec)?;
            let event = Arc::new(contents.event(name, spec, file, &self.catalog)?);
            match self.catalog.events.iter_mut().find(|known| known.name == name) {
                Some(built_in) => *built_in = event,
                None => self.catalog.events.push(event),
            }
        }
        Ok(())
    }

    fn declare_relation(&mut self, file: &CatalogFile, spec: &At<RelationSpec>) -> Result<(), Error> {
        let relation = spec.declare(&self.catalog, file)?;
        for side in Side::BOTH {
            let (kinds, name) = (&relation.kinds[side as usize], &relation.names[side as usize]);
            if name.is_empty() {
                continue;
            }
            for kind in self.catalog.ids_in(kinds).collect::<Vec<_>>() {
                self.define(
                    &format!("the relation `{name}` of {}", self.catalog.kind_of(kind).qualified()),
                    file,
                    spec,
                )?;
            }
            let other = self.catalog.type_of(&relation.kinds[side.other() as usize]);
            let of_type = if relation.has_many[side as usize] {
                other.list()
            } else {
                other
            };
            let member = (Member::Relation(self.catalog.relations.len(), side), of_type);
            self.catalog.add_member(kinds, name, &member, file.author);
        }
        self.catalog.relations.push(Arc::new(relation));
        Ok(())
    }

    fn derivations<'f>(&self, file: &'f CatalogFile, contents: &'f KindsFile) -> Result<Vec<Derivation<'f>>, Error> {
        let mut groups = Vec::new();
        for shared in &contents.derived {
            groups.push((self.catalog.resolve_kinds(file, &shared.kinds)?, &shared.fields));
        }
        for spec in &contents.kinds {
            groups.push((KindSet::Only(self.id_of(spec).into_iter().collect()), &spec.derived));
        }
        let mut derivations = Vec::new();
        for (kinds, fields) in groups {
            for (name, source) in fields {
                derivations.push(Derivation {
                    file,
                    kinds: kinds.clone(),
                    name,
                    source,
                });
            }
        }
        Ok(derivations)
    }

    /// Of two definitions the later counts.
    fn derive(&mut self, derivations: &[Derivation<'_>]) -> Result<(), Error> {
        let catalog = &mut self.catalog;
        for Derivation {
            file,
            kinds,
            name,
            source,
        } in derivations
        {
            let is_own_relation = |kind| matches!(catalog.member(kind, name), Some(&Member::Relation(relation, _)) if catalog.relations[relation].author == file.author);
            if catalog.ids_in(kinds).any(is_own_relation) {
                return Err(file.fault(source, format!("`{name}` is already a relation of this kind")));
            }
            catalog.add_member(kinds, name, &(Member::Derived(None), Type::Any), file.author);
        }
        let compiled = in_order(derivations.par_iter().map(
            |Derivation {
                 file, kinds, source, ..
             }| { file.check(source, catalog.names_for(kinds, file.author).compile(source)) },
        ))?;
        for (Derivation { file, kinds, name, .. }, expr) in derivations.iter().zip(compiled) {
            catalog.add_member(
                kinds,
                name,
                &(Member::Derived(Some(Arc::new(expr))), Type::Any),
                file.author,
            );
        }
        Ok(())
    }

    fn refuse_circles(&self, derivations: &[Derivation<'_>]) -> Result<(), Error> {
        let catalog = &self.catalog;
        let mut search = circles::Search::new(catalog);
        let mut fields = derivations
            .iter()
            .flat_map(|each| catalog.ids_in(&each.kinds).map(|kind| (kind, each.name)));
        let Err(circle) = fields.try_for_each(|field| search.from(field)) else {
            return Ok(());
        };
        let names: Vec<_> = circle
            .iter()
            .map(|&(kind, name)| format!("{}.{name}", catalog.kind_of(kind).name))
            .collect();
        let message = format!("derived fields form a circle: {}", names.join(" → "));
        // The definition that came last closed it, and is the user's if any is.
        let closing = derivations.iter().rfind(|each| {
            circle
                .iter()
                .any(|&(kind, name)| each.name == name && each.kinds.contains(kind))
        });
        Err(closing.map_or_else(
            || Error::new(&message),
            |closing| closing.file.fault(closing.source, &message),
        ))
    }

    fn add_conventions(&mut self, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
        for spec in contents.conventions.iter().rev() {
            let convention = spec.compile(&self.catalog, file)?;
            self.catalog.conventions.insert(0, Arc::new(convention));
        }
        self.catalog
            .conventions
            .sort_by_key(|convention| matches!(convention.kinds, KindSet::Every));
        self.catalog
            .carriers
            .extend(contents.carriers.iter().cloned().map(Arc::new));
        Ok(())
    }

    fn add_views(&mut self, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
        let catalog = &self.catalog;
        let compile = |specs: &[At<MeasureSpec>]| -> Result<Vec<_>, Error> {
            specs
                .iter()
                .map(|spec| spec.compile(catalog, file).map(Arc::new))
                .collect()
        };
        let mut views = catalog.views.clone();
        views.moments.extend(compile(&contents.moments)?);
        views.funnel.extend(compile(&contents.funnel)?);
        views.traits.extend(compile(&contents.traits)?);
        views.progress.extend(contents.progress.iter().cloned());
        if let Some(kinds) = &contents.hierarchy {
            views
                .hierarchy
                .extend(catalog.ids_in(&catalog.resolve_kinds(file, kinds)?));
        }
        self.catalog.views = views;
        Ok(())
    }
}
