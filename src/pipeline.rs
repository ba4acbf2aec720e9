//! Runs the stages in order.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use crate::catalog::{self, Catalog, CatalogFile};
use crate::complaint;
use crate::diagnosis::folding::{self, fold};
use crate::diagnosis::{self, Focus, Grounds};
use crate::document::Report;
use crate::error::{Error, unknown};
use crate::expr::Read;
use crate::fleet::Census;
use crate::graph::Graph;
use crate::ingest::{self, Body, Scanners};
use crate::model::{ResourceId, Span};
use crate::privacy::fields::Vocabulary;
use crate::privacy::{Masked, Masker, Secrets};
use crate::rule::{self, Evaluation, Rule, Selection};
use crate::source::{Input, Limits};
use crate::view::lengths;
use crate::view::picture::Flags;

/// The catalogue and the rules, loaded once for any number of inputs.
pub struct Engine {
    pub files: Vec<CatalogFile>,
    pub catalog: Catalog,
    pub rules: Vec<Rule>,
    selection: Selection,
    scanners: Scanners,
    pub vocabulary: Vocabulary,
}

/// What to read, and how.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub inputs: Vec<Input>,
    /// The capture time of whatever lacks one, in milliseconds since the epoch.
    pub now: Option<i64>,
    pub limits: Limits,
    pub focus: Focus,
    /// The words by which `get` asks for kinds, which are read even if no diagnosis needs them.
    pub kinds: Vec<String>,
    /// Whether the output also loses what tells whose site it is.
    pub redact: bool,
    /// Freeing a hub's objects takes a twentieth of the run, which a program that is about to end need not wait for.
    pub frees_in_background: bool,
    /// How many bytes have been read, as they are stored.
    pub progress: Arc<AtomicU64>,
}

/// Input that has been read and joined.
#[derive(Clone)]
pub struct Case<'a> {
    pub graph: &'a Graph<'a>,
    pub body: &'a Body,
    engine: &'a Engine,
    /// The engine's, but for those that were changed for this input.
    rules: Vec<&'a Rule>,
    pub focus: &'a Focus,
    redact: bool,
}

impl Engine {
    /// Loads the built-in files, and then those of each folder.
    pub fn load(folders: &[PathBuf], selection: Selection) -> Result<Self, Error> {
        let files = catalog::files(folders)?;
        let (catalog, (parsed, vocabulary)) = rayon::join(
            || Catalog::load(&files, &selection.skip),
            || (rule::parse(&files), vocabulary_of(&files)),
        );
        let catalog = catalog?;
        let rules = rule::load(parsed?, &catalog, &selection)?;
        Ok(Self {
            files,
            catalog,
            rules,
            selection,
            scanners: Scanners::default(),
            vocabulary,
        })
    }

    pub fn rule(&self, id: &str) -> Result<&Rule, Error> {
        let rule = self.rules.iter().find(|rule| rule.id == id);
        rule.ok_or_else(|| Error::new(unknown("rule", id, self.rules.iter().map(|rule| &rule.id))))
    }

    pub fn examine<T>(&self, request: &Request, look: impl FnOnce(&Case<'_>) -> Result<T, Error>) -> Result<T, Error> {
        let mut catalog = self.catalog.clone();
        for word in &request.kinds {
            catalog.request(word);
        }
        let mut body = ingest::read(
            &request.inputs,
            &mut catalog,
            &self.scanners,
            &request.limits,
            &request.progress,
        )?;
        let mut graph = Graph::build(&mut body, &catalog, request.now);
        complaint::gather(&mut graph);
        let mut changed = Vec::new();
        for rule in self.rules.iter().filter(|rule| self.selection.includes(&rule.id)) {
            if let Some((rule, problems)) = rule::without_unseen_fields(rule, &graph, &self.files) {
                changed.push(rule);
                graph.problems.extend(problems);
            }
        }
        let rules = self.rules.iter().collect();
        let case = Case {
            graph: &graph,
            body: &body,
            engine: self,
            rules,
            focus: &request.focus,
            redact: request.redact,
        };
        let seen = look(&changed.iter().fold(case, Case::with_rule));
        if request.frees_in_background {
            let resources = graph.resources;
            rayon::spawn(move || drop((resources, body)));
        }
        seen
    }

    pub fn analyze(&self, request: &Request) -> Result<Masked<Report>, Error> {
        self.examine(request, |case| case.report())
    }

    /// Masks these secrets, but for any that is one of the names or a word of the rules.
    pub fn masker<'n>(&self, mut secrets: Secrets, names: impl Iterator<Item = &'n str>, redact: bool) -> Masker {
        if !secrets.is_empty() {
            let names: HashSet<&str> = names.collect();
            let is_our_word =
                |word: &str| word.bytes().all(|byte| byte.is_ascii_alphabetic()) && self.vocabulary.has(word);
            secrets.forget(|value| names.contains(value) || is_our_word(value));
        }
        Masker::new(secrets, redact)
    }

    /// Whether the file holds a report that fleetdiag wrote, and nothing else.
    pub fn is_own_report(&self, path: &Path) -> bool {
        ingest::is_own_report(path, &self.catalog, &self.scanners)
    }
}

fn vocabulary_of(files: &[CatalogFile]) -> Vocabulary {
    let files = files.iter().filter(|file| file.role != catalog::Role::Fixtures);
    Vocabulary::of(files.map(|file| file.text.as_ref()))
}

impl<'a> Case<'a> {
    /// Puts a rule in the place of the one with its id.
    #[must_use]
    pub fn with_rule(mut self, rule: &'a Rule) -> Self {
        for known in self.rules.iter_mut().filter(|known| known.id == rule.id) {
            *known = rule;
        }
        self
    }

    pub fn rule(&self, id: &str) -> Result<&'a Rule, Error> {
        self.rules
            .iter()
            .copied()
            .find(|rule| rule.id == id)
            .map_or_else(|| self.engine.rule(id), Ok)
    }

    /// Runs the rules that have something to judge.
    fn evaluate(&self) -> Vec<Evaluation<'_>> {
        let mut rules = self.rules.clone();
        rules.retain(|rule| {
            !self.engine.selection.skip.contains(&rule.id) && self.graph.of_kinds(&rule.kinds).next().is_some()
        });
        rule::evaluate(self.graph, &rules)
    }

    /// Knows the secrets that stand anywhere in the input.
    pub fn masker(&self) -> Masker {
        self.masker_for(self.redact)
    }

    pub fn masker_for(&self, redact: bool) -> Masker {
        let resources = || self.graph.resources.node_weights();
        let mut secrets = Secrets::default();
        for reading in &self.body.readings {
            secrets.extend(&reading.secrets);
        }
        let identities = resources().map(|resource| &resource.identity);
        let names = identities.flat_map(|identity| identity.namespace.iter().chain([&identity.name]));
        let mut masker = self.engine.masker(secrets, names.map(|name| name.as_str()), redact);
        if redact {
            for resource in resources() {
                masker.introduce(
                    &resource.identity.name,
                    resource.sources.iter().map(|(excerpt, _)| &*excerpt.text),
                );
            }
        }
        masker
    }

    pub fn report(&self) -> Result<Masked<Report>, Error> {
        self.report_with(&mut self.masker())
    }

    pub fn report_with(&self, masker: &mut Masker) -> Result<Masked<Report>, Error> {
        let evaluations = self.evaluate();
        let matches = evaluations.iter().flat_map(|evaluation| &evaluation.matches);
        masker.study(
            matches.flat_map(|found| {
                found
                    .quotes
                    .iter()
                    .chain(found.reason.as_ref().map(|reason| &reason.text))
            }),
            |value| {
                self.graph
                    .resources
                    .node_weights()
                    .any(|resource| resource.identity.name == value)
            },
        );
        let grounds = Grounds {
            graph: self.graph,
            body: self.body,
            rules: &self.rules,
            selection: &self.engine.selection,
            focus: self.focus,
            vocabulary: &self.engine.vocabulary,
            masker,
        };
        let report = diagnosis::diagnose(&grounds, &evaluations)?;
        Ok(masker.mask(&report)?.map(lengths::of_report))
    }

    /// Every cluster with its state. Its `findings` are the signatures of its root causes.
    pub fn census(&self) -> Census {
        let evaluations = self.evaluate();
        diagnosis::census(self.graph, &evaluations, &self.masker_for(false))
    }

    pub fn flags(&self) -> Flags {
        folding::flags(&fold(self.graph, &self.evaluate()))
    }

    /// The subjects of the findings in focus with the resources that their proofs reached, and the fields that those read.
    pub fn participants(&self) -> (Vec<ResourceId>, Vec<Span>) {
        let evaluations = self.evaluate();
        let mut findings = fold(self.graph, &evaluations);
        let reads = findings.iter().flat_map(|folded| &folded.found.reads);
        let fields = reads
            .filter_map(|(read, _)| {
                if let Read::Field(span) = read {
                    Some((*span).clone())
                } else {
                    None
                }
            })
            .collect();
        findings.retain(|folded| self.focus.includes(self.graph, folded.found.subject));
        (
            findings.iter().flat_map(|folded| folded.found.participants()).collect(),
            fields,
        )
    }
}
