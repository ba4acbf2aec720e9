//! `fleetdiag get`: what was understood, as `oc get` would print it.

use serde_json::{Value as Json, json};

use super::explore::{check, kinds_called, named};
use super::options::Source;
use super::selector::Selector;
use super::{Status, output};
use crate::catalog::Tracer;
use crate::document::Severity;
use crate::error::Error;
use crate::expr::{Evaluator, Expr, Truth};
use crate::graph::Graph;
use crate::model::{Author, Form, KindId, KindSet, ResourceId};
use crate::pipeline::Case;
use crate::report::terminal::columns;
use crate::rule::UnseenField;
use crate::view::lengths;
use crate::view::objects::{TableShape, full_name, object, table};

#[derive(clap::Args)]
pub struct Options {
    /// A kind, its plural or its short name; several with commas; or KIND/NAME
    kind: String,
    /// Only these
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Every namespace, which is also the default
    #[arg(short = 'A', long, overrides_with = "namespace")]
    all_namespaces: bool,
    /// A label selector, such as a=b,c!=d,e,!f or `g in (h,i)`
    #[arg(short = 'l', long, value_parser = Selector::parse)]
    selector: Option<Selector>,
    /// An expression in which the object is `self`
    #[arg(long = "where", value_name = "EXPR")]
    test: Option<String>,
    /// What to print
    #[arg(short = 'o', long, alias = "output", value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    source: Source,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Table,
    Wide,
    Yaml,
    Json,
    Name,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let text = options.source.examine(|case| {
        check(case)?;
        let (graph, chosen) = (case.graph, choose(options, case)?);
        let ids = || chosen.iter().flat_map(|(_, ids)| ids).copied();
        if chosen.is_empty() {
            output::say(
                Severity::Info,
                "the input holds no such resource, though the cluster may",
            );
        }
        let is_one_by_name = ids().count() == 1 && (options.names.len() == 1 || options.kind.contains('/'));
        let list = || {
            let mut items: Vec<Json> = ids().map(|id| object(graph, id)).collect();
            let whole = if is_one_by_name {
                items.remove(0)
            } else {
                json!({"apiVersion": "v1", "items": items, "kind": "List"})
            };
            case.masker().objects(whole)
        };
        match options.format {
            Format::Json => Ok(list().map(|list| crate::report::json(&list))),
            Format::Yaml => list()
                .map(|list| serde_saphyr::to_string(&list))
                .transpose()
                .map_err(|error| Error::new(error.to_string())),
            Format::Name => Ok(case
                .masker()
                .text(&ids().map(|id| full_name(graph, id) + "\n").collect::<String>())),
            Format::Table | Format::Wide => {
                let (is_wide, has_namespaces) =
                    (options.format == Format::Wide, options.source.input.namespace.is_none());
                let shape = TableShape {
                    is_wide,
                    has_namespaces,
                    has_kinds: chosen.len() > 1,
                };
                let tables: Vec<_> = chosen
                    .iter()
                    .map(|(kind, ids)| table(graph, *kind, ids, shape))
                    .collect();
                Ok(case.masker().mask(&tables)?.map(|tables| {
                    tables
                        .into_iter()
                        .map(lengths::of_table)
                        .map(columns)
                        .collect::<Vec<_>>()
                        .join("\n")
                }))
            }
        }
    })?;
    output::print(&text)
}

/// The resources asked for, by kind. Kinds that have none are left out.
fn choose(options: &Options, case: &Case<'_>) -> Result<Vec<(KindId, Vec<ResourceId>)>, Error> {
    let graph = case.graph;
    let (words, name) = options
        .kind
        .split_once('/')
        .map_or((options.kind.as_str(), None), |(words, name)| (words, Some(name)));
    let kinds: indexmap::IndexSet<KindId> = words
        .split(',')
        .map(|word| kinds_called(graph.catalog, word))
        .collect::<Result<Vec<_>, _>>()?
        .concat()
        .into_iter()
        .collect();
    let kinds: Vec<KindId> = kinds.into_iter().collect();
    let names = name.into_iter().chain(options.names.iter().map(String::as_str));
    let named = names
        .map(|name| named(case, &kinds, name))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let test = options
        .test
        .as_deref()
        .map(|source| {
            graph
                .catalog
                .names_for(&KindSet::Only(kinds.clone()), Author::User)
                .compile(source)
        })
        .transpose()
        .map_err(|message| Error::new(format!("--where: {message}")))?;
    if let Some(test) = &test {
        warn_of_fields_that_none_has(test, &kinds, graph);
    }
    let mut undecided = 0;
    let mut is_chosen = |id: &ResourceId| {
        let resource = &graph.resources[*id];
        let is_candidate = if named.is_empty() {
            resource.form > Form::Mention || !graph.kind(*id).is_served()
        } else {
            named.contains(id)
        };
        let truth = Truth::from(is_candidate && resource.gone.is_none() && case.focus.includes(graph, *id))
            .and(options.selector.as_ref().map_or(Truth::True, |selector| {
                selector.test(resource.object.at("metadata.labels"))
            }))
            .and(
                test.as_ref()
                    .map_or(Truth::True, |test| Evaluator::on(graph, *id).test(test)),
            );
        undecided += usize::from(matches!(truth, Truth::Unknown(_)));
        truth == Truth::True
    };
    let mut chosen: Vec<(KindId, Vec<ResourceId>)> = kinds
        .iter()
        .map(|&kind| {
            (
                kind,
                graph.of_kind(kind).iter().copied().filter(&mut is_chosen).collect(),
            )
        })
        .collect();
    chosen.retain(|(_, ids)| !ids.is_empty());
    if undecided > 0 {
        output::say(
            Severity::Warning,
            &format!("{undecided} left out, because the input does not show whether they match"),
        );
    }
    Ok(chosen)
}

/// A misspelt field is absent, and so equals `false` and differs from everything else.
fn warn_of_fields_that_none_has(test: &Expr, kinds: &[KindId], graph: &Graph<'_>) {
    let mut tracer = Tracer::new(graph.catalog, kinds.to_vec());
    tracer.follow(test);
    for field in tracer.uses.iter().filter_map(|used| UnseenField::of(used, graph)) {
        output::say(
            Severity::Warning,
            &format!("--where: no object has `{}`; check its spelling", field.path),
        );
    }
}
