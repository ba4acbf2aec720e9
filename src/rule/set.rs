//! The rules of a run. Compiling them all takes longer than reading a paste, so a built-in rule waits until the input
//! holds a resource of its kinds.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rayon::prelude::*;
use serde::Deserialize;

use super::spec::Subject;
use super::{Rule, Selection, Tie, compile};
use crate::catalog::{Catalog, CatalogFile, Role};
use crate::error::{Error, in_order, unknown};
use crate::model::KindId;

/// What is known of a rule before it is compiled.
pub struct Heading {
    pub id: String,
    pub title: String,
    pub kinds: Vec<KindId>,
}

/// In order of id.
pub struct RuleSet(Vec<Entry>);

struct Entry {
    heading: Heading,
    file: CatalogFile,
    compiled: OnceLock<Rule>,
}

impl RuleSet {
    /// A user's rule replaces a built-in one of the same id.
    pub fn load(files: &[CatalogFile], catalog: &Catalog, selection: &Selection) -> Result<Self, Error> {
        let mut by_id = BTreeMap::<&str, &CatalogFile>::new();
        for file in files.iter().filter(|file| file.role == Role::Rule) {
            if let Some(other) = by_id.insert(file.stem(), file).filter(|other| other.is_built_in == file.is_built_in) {
                let message = format!("{} has the same name, and a rule's name is its id", other.path);
                return Err(Error::at(&file.path, 1, message));
            }
        }
        let known = |id: &str| if by_id.contains_key(id) { Ok(()) } else { Err(unknown("rule", id, by_id.keys())) };
        let changed = selection.settings.iter().map(|setting| &setting.rule);
        selection.only.iter().chain(&selection.skip).chain(changed).try_for_each(|id| known(id)).map_err(Error::new)?;

        // Whatever a user added may be wrong, or break a built-in rule, and that must show before any input is read.
        let can_wait = files.iter().all(|file| file.is_built_in) && selection.settings.is_empty();
        let entry = |file: &CatalogFile| {
            let file = file.with_base(files)?;
            if can_wait {
                return Ok(Entry { heading: heading(&file, catalog)?, file, compiled: OnceLock::new() });
            }
            let rule = compile::rule(&file, catalog, &selection.settings)?;
            check_ties(&rule, known)?;
            let heading = Heading { id: rule.id.clone(), title: rule.title.clone(), kinds: rule.kinds.clone() };
            Ok(Entry { heading, file, compiled: rule.into() })
        };
        in_order(by_id.par_iter().map(|(_, file)| entry(file))).map(Self)
    }

    pub fn headings(&self) -> impl Iterator<Item = &Heading> {
        self.0.iter().map(|entry| &entry.heading)
    }

    pub fn get(&self, id: &str, catalog: &Catalog) -> Result<&Rule, Error> {
        let entry = self.0.iter().find(|entry| entry.heading.id == id);
        entry.ok_or_else(|| Error::new(unknown("rule", id, self.headings().map(|rule| &rule.id))))?.rule(catalog)
    }

    pub fn chosen(&self, catalog: &Catalog, is_wanted: impl Fn(&Heading) -> bool + Sync) -> Result<Vec<&Rule>, Error> {
        in_order(self.0.par_iter().filter(|entry| is_wanted(&entry.heading)).map(|entry| entry.rule(catalog)))
    }
}

impl Entry {
    fn rule(&self, catalog: &Catalog) -> Result<&Rule, Error> {
        match self.compiled.get() {
            Some(rule) => Ok(rule),
            None => compile::rule(&self.file, catalog, &[]).map(|rule| self.compiled.get_or_init(|| rule)),
        }
    }
}

fn heading(file: &CatalogFile, catalog: &Catalog) -> Result<Heading, Error> {
    #[derive(Deserialize)]
    struct Spec {
        title: String,
        #[serde(rename = "for")]
        subject: Subject,
    }
    let Spec { title, subject } = file.parse()?;
    Ok(Heading { id: file.stem().to_owned(), title, kinds: compile::subject(&subject, file, catalog)?.1 })
}

fn check_ties(rule: &Rule, known: impl Fn(&str) -> Result<(), String>) -> Result<(), Error> {
    for tie in rule.explains.iter().chain(&rule.follows).chain(&rule.unless_found) {
        let mut ids = tie.rules.iter().filter(|id| ![Tie::ANY, Tie::TERMINAL].contains(&id.as_str()));
        ids.try_for_each(|id| known(id)).map_err(|message| tie.place.error(message))?;
    }
    rule.replaces.iter().try_for_each(|(id, place)| known(id).map_err(|message| place.error(message)))
}
