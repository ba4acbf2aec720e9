//! Runs the stages in order. This is the only module that knows them all.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use crate::catalog::{self, Catalog, CatalogFile};
use crate::diagnosis::document::Report;
use crate::diagnosis::folding::fold;
use crate::diagnosis::picture::Flags;
use crate::diagnosis::{self, Focus};
use crate::error::Error;
use crate::graph::Graph;
use crate::ingest::{self, Body, Scanners};
use crate::model::{KindId, ResourceId};
use crate::rule::{self, Evaluation, Rule, RuleSet, Selection};
use crate::source::{Input, Limits};

/// The catalogue and the rules, loaded once for any number of inputs.
pub struct Engine {
    pub files: Vec<CatalogFile>,
    pub catalog: Catalog,
    rules: RuleSet,
    selection: Selection,
    scanners: Scanners,
}

/// What to read, and how.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub inputs: Vec<Input>,
    /// The capture time of whatever lacks one, in milliseconds since the epoch.
    pub now: Option<i64>,
    pub limits: Limits,
    pub focus: Focus,
    /// How many bytes have been read, as they are stored.
    pub progress: Arc<AtomicU64>,
}

/// Input that has been read and joined.
pub struct Case<'a> {
    pub graph: &'a Graph<'a>,
    pub body: &'a Body,
    engine: &'a Engine,
    pub focus: &'a Focus,
}

impl Engine {
    /// Loads the built-in files, and then those of each folder.
    pub fn load(folders: &[PathBuf], selection: Selection) -> Result<Self, Error> {
        let files = catalog::files(folders)?;
        let catalog = Catalog::load(&files)?;
        let rules = RuleSet::load(&files, &catalog, &selection)?;
        Ok(Self { files, catalog, rules, selection, scanners: Scanners::default() })
    }

    pub fn rule(&self, id: &str) -> Result<&Rule, Error> {
        self.rules.get(id, &self.catalog)
    }

    pub fn rules(&self) -> Result<Vec<&Rule>, Error> {
        self.rules.chosen(&self.catalog, |_| true)
    }

    pub fn examine<T>(&self, request: &Request, look: impl FnOnce(&Case<'_>) -> Result<T, Error>) -> Result<T, Error> {
        let mut catalog = self.catalog.clone();
        let mut body = ingest::read(&request.inputs, &mut catalog, &self.scanners, &request.limits, &request.progress)?;
        let graph = Graph::build(&mut body, &catalog, request.now);
        let seen = look(&Case { graph: &graph, body: &body, engine: self, focus: &request.focus });
        // Freeing a hub's objects takes a twentieth of the run, and nobody needs to wait for it.
        let resources = graph.resources;
        rayon::spawn(move || drop((resources, body)));
        seen
    }

    pub fn analyze(&self, request: &Request) -> Result<Report, Error> {
        self.examine(request, |case| case.report())
    }
}

impl Case<'_> {
    /// Runs the rules that have something to judge.
    fn evaluate(&self) -> Result<Vec<Evaluation<'_>>, Error> {
        let Engine { rules, catalog, selection, .. } = self.engine;
        let is_there = |&kind: &KindId| !self.graph.of_kind(kind).is_empty();
        let rules =
            rules.chosen(catalog, |rule| !selection.skip.contains(&rule.id) && rule.kinds.iter().any(is_there))?;
        Ok(rule::evaluate(self.graph, &rules))
    }

    pub fn report(&self) -> Result<Report, Error> {
        diagnosis::diagnose(
            self.graph,
            self.body,
            &self.engine.rules,
            &self.evaluate()?,
            &self.engine.selection,
            self.focus,
        )
    }

    pub fn flags(&self) -> Result<Flags, Error> {
        Ok(Flags::of(&fold(self.graph, &self.evaluate()?)))
    }

    /// The subjects of the findings in focus, and the resources that their proofs reached.
    pub fn participants(&self) -> Result<Vec<ResourceId>, Error> {
        let evaluations = self.evaluate()?;
        let findings = fold(self.graph, &evaluations);
        let in_focus = findings.iter().filter(|folded| self.focus.includes(self.graph, folded.found.subject));
        Ok(in_focus.flat_map(diagnosis::participants).collect())
    }
}
