//! `fleetdiag graph` and `timeline`: one resource and its relatives.

use std::collections::BTreeSet;

use super::analyze::understood;
use super::options::{Source, TextOrJson};
use super::{Status, output};
use crate::catalog::Catalog;
use crate::diagnosis;
use crate::document::{Problem, Severity};
use crate::error::{Error, unknown};
use crate::graph::Family;
use crate::model::{KindId, ResourceId};
use crate::pipeline::Case;
use crate::privacy::{Masked, Masker};
use crate::report::{describe_problem, json, picture, timeline};
use crate::view::{self, lengths};

#[derive(clap::Args)]
pub struct Common {
    /// Such as bmh/node-0. The default is everything
    #[arg(value_name = "KIND/NAME")]
    resource: Option<String>,
    #[command(flatten)]
    source: Source,
}

#[derive(clap::Args)]
pub struct Graph {
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: GraphFormat,
    /// Do not fold healthy siblings
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum GraphFormat {
    #[default]
    #[value(alias = "text")]
    Tree,
    Dot,
    Mermaid,
    Json,
}

#[derive(clap::Args)]
pub struct Timeline {
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    common: Common,
}

pub fn graph(options: &Graph) -> Result<Status, Error> {
    let picture = options
        .common
        .look(|case, family, cast| Ok(view::picture::draw(case.graph, family, cast, &case.flags())))?;
    output::print(&picture.map(lengths::of_picture).map(|picture| {
        let rows = || picture::rows(&picture, !options.all);
        match options.format {
            GraphFormat::Tree => picture::tree(&rows()),
            GraphFormat::Dot => picture::dot(&rows()),
            GraphFormat::Mermaid => picture::mermaid(&rows()),
            GraphFormat::Json => json(&picture),
        }
    }))
}

pub fn timeline(options: &Timeline) -> Result<Status, Error> {
    let moments = options
        .common
        .look(|case, _, cast| Ok(view::timeline::of(case.graph, cast)))?;
    output::print(&moments.map(lengths::of_timeline).map(|moments| match options.format {
        TextOrJson::Text => timeline::text(&moments),
        TextOrJson::Json => json(&moments),
    }))
}

impl Common {
    fn look<T>(
        &self,
        view: impl FnOnce(&Case<'_>, &Family, &BTreeSet<ResourceId>) -> Result<T, Error>,
    ) -> Result<Masked<T>, Error>
    where
        T: serde::Serialize + serde::de::DeserializeOwned,
    {
        self.source.examine(|case| {
            let graph = case.graph;
            check(case)?;
            let chosen = match &self.resource {
                Some(resource) => {
                    let (word, name) = resource.split_once('/').ok_or_else(|| {
                        Error::new(format!("write KIND/NAME, such as bmh/node-0, and not `{resource}`"))
                    })?;
                    named(case, &kinds_called(graph.catalog, word)?, name)?
                }
                None => graph
                    .resources
                    .node_indices()
                    .filter(|&id| case.focus.includes(graph, id))
                    .collect(),
            };
            let family = Family::new(graph);
            case.masker().mask(&view(case, &family, &family.relatives(&chosen))?)
        })
    }
}

/// Refuses input that was not understood or a focus that matches nothing, and warns of what could not be read.
pub fn check(case: &Case<'_>) -> Result<(), Error> {
    if case.graph.resources.node_count() == 0 {
        understood(&*case.report()?)?;
    }
    let problems = diagnosis::coverage::problems(case.graph, case.body);
    if !problems.is_empty() {
        warn_of(&problems, &mut case.masker())?;
    }
    case.focus.check(case.graph)
}

pub fn warn_of(problems: &[Problem], masker: &mut Masker) -> Result<(), Error> {
    const MOST_WARNINGS: usize = 10;
    for problem in masker
        .mask(&problems[..problems.len().min(MOST_WARNINGS)].to_vec())?
        .iter()
    {
        output::say(Severity::Warning, &describe_problem(problem));
    }
    Ok(())
}

pub fn kinds_called(catalog: &Catalog, word: &str) -> Result<Vec<KindId>, Error> {
    let words = catalog.kinds.iter().flat_map(|kind| {
        [kind.plural.as_deref().unwrap_or(&kind.name)]
            .into_iter()
            .chain(kind.short.iter().map(String::as_str))
    });
    Some(catalog.kinds_called(word))
        .filter(|kinds| !kinds.is_empty())
        .ok_or_else(|| Error::new(unknown("kind", word, words)))
}

/// The resources of that name, in whichever namespaces and clusters are in focus.
pub fn named(case: &Case<'_>, kinds: &[KindId], name: &str) -> Result<Vec<ResourceId>, Error> {
    let graph = case.graph;
    let candidates = || {
        kinds
            .iter()
            .flat_map(|&kind| graph.of_kind(kind))
            .copied()
            .filter(|&id| case.focus.includes(graph, id))
    };
    let found: Vec<ResourceId> = candidates()
        .filter(|&id| graph.resources[id].identity.name == name)
        .collect();
    if found.is_empty() {
        let names = candidates().map(|id| &graph.resources[id].identity.name);
        return Err(Error::new(unknown(&graph.catalog.kind_of(kinds[0]).name, name, names)));
    }
    Ok(found)
}
