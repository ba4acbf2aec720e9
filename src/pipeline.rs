//! Runs the stages in order. This is the only module that knows them all.

use std::path::PathBuf;

use crate::catalog::{self, Catalog, CatalogFile};
use crate::diagnosis::document::Report;
use crate::diagnosis::{self, Focus};
use crate::error::Error;
use crate::graph::Graph;
use crate::ingest::{self, Body};
use crate::rule::{self, Rule, Selection};
use crate::source::{Input, Limits};

/// The catalogue and the rules, loaded once for any number of inputs.
pub struct Engine {
    pub files: Vec<CatalogFile>,
    pub catalog: Catalog,
    pub rules: Vec<Rule>,
    selection: Selection,
}

/// What to read, and how.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub inputs: Vec<Input>,
    /// The capture time of whatever lacks one, in milliseconds since the epoch.
    pub now: Option<i64>,
    pub limits: Limits,
    pub focus: Focus,
}

/// Input that has been read and joined.
pub struct Case<'a> {
    pub graph: &'a Graph<'a>,
    pub body: &'a Body,
    engine: &'a Engine,
    focus: &'a Focus,
}

impl Engine {
    /// Loads the built-in files, and then those of each folder.
    pub fn load(folders: &[PathBuf], selection: Selection) -> Result<Self, Error> {
        let mut files = catalog::built_in_files();
        for folder in folders {
            files.extend(catalog::files_in(folder)?);
        }
        let catalog = Catalog::load(&files)?;
        let rules = rule::load(&files, &catalog, &selection)?;
        Ok(Self { files, catalog, rules, selection })
    }

    pub fn rule(&self, id: &str) -> Result<&Rule, Error> {
        let found = self.rules.iter().find(|rule| rule.id == id);
        found.ok_or_else(|| Error::new(crate::error::unknown("rule", id, self.rules.iter().map(|rule| &rule.id))))
    }

    pub fn examine<T>(&self, request: &Request, look: impl FnOnce(&Case<'_>) -> Result<T, Error>) -> Result<T, Error> {
        let mut catalog = self.catalog.clone();
        let mut body = ingest::read(&request.inputs, &mut catalog, &request.limits)?;
        let graph = Graph::build(&mut body, &catalog, request.now);
        look(&Case { graph: &graph, body: &body, engine: self, focus: &request.focus })
    }

    pub fn analyze(&self, request: &Request) -> Result<Report, Error> {
        self.examine(request, |case| case.report())
    }
}

impl Case<'_> {
    pub fn report(&self) -> Result<Report, Error> {
        let selection = &self.engine.selection;
        let rules: Vec<&Rule> = self.engine.rules.iter().filter(|rule| !selection.skip.contains(&rule.id)).collect();
        let evaluations = rule::evaluate(self.graph, &rules);
        diagnosis::diagnose(self.graph, self.body, &evaluations, selection, self.focus)
    }
}
