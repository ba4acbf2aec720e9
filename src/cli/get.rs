//! `fleetdiag get`: what was understood, as `oc get` would print it.

use serde_json::{Value as Json, json};

use super::explore::{check, kinds_called, named};
use super::options::{Origin, Reading, Redaction};
use super::selector::Selector;
use super::{Status, output};
use crate::catalog::{Cell, Column};
use crate::diagnosis::secrets;
use crate::document::Severity;
use crate::error::Error;
use crate::expr::{Evaluator, Truth, Val};
use crate::graph::Graph;
use crate::model::time::format_age;
use crate::model::{Form, KindId, Node, ResourceId, Style, Value};
use crate::pipeline::Case;
use crate::report::terminal::columns;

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
    origin: Origin,
    #[command(flatten)]
    redaction: Redaction,
    #[command(flatten)]
    reading: Reading,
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
    let text = options.reading.examine(&options.reading.engine()?, &options.origin.paths, |case| {
        check(case)?;
        let (graph, chosen) = (case.graph, choose(options, case)?);
        let ids = || chosen.iter().flat_map(|(_, ids)| ids).copied();
        if chosen.is_empty() {
            output::say(Severity::Info, "the input holds no such resource, though the cluster may");
        }
        let is_one_by_name = ids().count() == 1 && (options.names.len() == 1 || options.kind.contains('/'));
        let list = || {
            let mut items: Vec<Json> = ids().map(|id| object(graph, id)).collect();
            let whole = if is_one_by_name {
                items.remove(0)
            } else {
                json!({"apiVersion": "v1", "items": items, "kind": "List"})
            };
            options.redaction.apply(whole)
        };
        match options.format {
            Format::Json => Ok(crate::report::json(&list()?)),
            Format::Yaml => serde_saphyr::to_string(&list()?).map_err(|error| Error::new(error.to_string())),
            Format::Name => options.redaction.apply(ids().map(|id| full_name(graph, id) + "\n").collect()),
            Format::Table | Format::Wide => {
                let tables = options.redaction.apply(
                    chosen
                        .iter()
                        .map(|(kind, ids)| table(graph, *kind, ids, chosen.len() > 1, options))
                        .collect::<Vec<_>>(),
                )?;
                Ok(tables.into_iter().map(columns).collect::<Vec<_>>().join("\n"))
            }
        }
    })?;
    output::print(&text)
}

/// The resources asked for, by kind. Kinds that have none are left out.
fn choose(options: &Options, case: &Case<'_>) -> Result<Vec<(KindId, Vec<ResourceId>)>, Error> {
    let graph = case.graph;
    let (words, name) =
        options.kind.split_once('/').map_or((options.kind.as_str(), None), |(words, name)| (words, Some(name)));
    let kinds: indexmap::IndexSet<KindId> = words
        .split(',')
        .map(|word| kinds_called(graph.catalog, word))
        .collect::<Result<Vec<_>, _>>()?
        .concat()
        .into_iter()
        .collect();
    let kinds: Vec<KindId> = kinds.into_iter().collect();
    let names = name.into_iter().chain(options.names.iter().map(String::as_str));
    let named = names.map(|name| named(case, &kinds, name)).collect::<Result<Vec<_>, _>>()?.concat();
    let test = options
        .test
        .as_deref()
        .map(|source| graph.catalog.names_for(&kinds).compile(source))
        .transpose()
        .map_err(|message| Error::new(format!("--where: {message}")))?;
    let mut undecided = 0;
    let mut is_chosen = |id: &ResourceId| {
        let resource = &graph.resources[*id];
        let is_candidate = if named.is_empty() {
            resource.form > Form::Mention || graph.kind(*id).plural.is_none()
        } else {
            named.contains(id)
        };
        let truth = Truth::from(is_candidate && resource.gone.is_none() && case.focus.includes(graph, *id))
            .and(
                options
                    .selector
                    .as_ref()
                    .map_or(Truth::True, |selector| selector.test(resource.object.at("metadata.labels"))),
            )
            .and(test.as_ref().map_or(Truth::True, |test| Evaluator::on(graph, *id).test(test)));
        undecided += usize::from(matches!(truth, Truth::Unknown(_)));
        truth == Truth::True
    };
    let mut chosen: Vec<(KindId, Vec<ResourceId>)> = kinds
        .iter()
        .map(|&kind| (kind, graph.of_kind(kind).iter().copied().filter(&mut is_chosen).collect()))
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

fn full_name(graph: &Graph<'_>, id: ResourceId) -> String {
    secrets::one_line(&format!("{}/{}", graph.kind(id).qualified().to_lowercase(), graph.resources[id].identity.name))
}

fn table(
    graph: &Graph<'_>,
    kind: KindId,
    ids: &[ResourceId],
    is_one_of_several: bool,
    options: &Options,
) -> Vec<Vec<String>> {
    let kind = graph.catalog.kind_of(kind);
    let shown: Vec<&Column> = kind
        .columns
        .iter()
        .filter(|column| !column.other && (options.format == Format::Wide || !column.wide))
        .collect();
    let has_scopes = ids.iter().any(|&id| graph.resources[id].identity.scope != graph.resources[ids[0]].identity.scope);
    let has_namespaces = !kind.cluster_scoped && kind.plural.is_some() && options.reading.namespace.is_none();
    let leading = |cells: [String; 3]| {
        cells
            .into_iter()
            .zip([has_scopes, has_namespaces, true])
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
    };
    let row = |&id: &ResourceId| {
        let identity = &graph.resources[id].identity;
        let [scope, namespace] = [&identity.scope, &identity.namespace]
            .map(|text| secrets::one_line(text.as_deref().unwrap_or("<unknown>")));
        let name = if is_one_of_several { full_name(graph, id) } else { secrets::one_line(&identity.name) };
        leading([scope, namespace, name]).chain(shown.iter().map(|column| cell(graph, id, column))).collect()
    };
    let header = leading(["SCOPE", "NAMESPACE", "NAME"].map(str::to_owned))
        .chain(shown.iter().map(|column| secrets::one_line(&column.header)))
        .collect();
    [header].into_iter().chain(ids.iter().map(row)).collect()
}

fn cell(graph: &Graph<'_>, id: ResourceId, column: &Column) -> String {
    let mut evaluator = Evaluator::on(graph, id);
    let at_path = || column.path.as_ref().map_or(Val::Absent, |path| graph.resources[id].object.find(path).into());
    let value = column
        .show
        .as_ref()
        .map(|show| evaluator.eval(show))
        .filter(|value| !value.is_unknown() || column.path.is_none())
        .unwrap_or_else(at_path);
    match if matches!(column.like, Cell::Age) { evaluator.age(&value) } else { value } {
        Val::Unknown(_) => "<unknown>".to_owned(),
        Val::Duration(age) => format!("{}{}", if age.has_no_upper_bound() { ">=" } else { "" }, format_age(age.value)),
        value => {
            let text = secrets::clean(&evaluator.show(&value).unwrap_or_default());
            text.trim_end()
                .split_once('\n')
                .map_or_else(|| text.trim_end().to_owned(), |(first, _)| format!("{first}..."))
        }
    }
}

/// Only what is known of it, with its secrets masked.
fn object(graph: &Graph<'_>, id: ResourceId) -> Json {
    let resource = &graph.resources[id];
    let mut object = to_json(&resource.object).filter(Json::is_object).unwrap_or_else(|| json!({}));
    object["kind"] = graph.kind(id).name.as_str().into();
    if !object["metadata"].is_object() {
        object["metadata"] = json!({});
    }
    object["metadata"]["name"] = resource.identity.name.as_str().into();
    resource
        .identity
        .namespace
        .iter()
        .for_each(|namespace| object["metadata"]["namespace"] = namespace.as_str().into());
    object.sort_all_objects();
    secrets::clean_strings(&mut object);
    object
}

/// `None` for a blank cell, and for an AGE, which is no timestamp.
fn to_json(node: &Node) -> Option<Json> {
    Some(match &node.value {
        Value::Null | Value::Scalar(_, Style::Age) => return None,
        Value::Scalar(text, Style::Plain) => serde_json::from_str(text)
            .ok()
            .filter(|typed: &Json| {
                // `4.10` is a version, which a number would print as `4.1`.
                let printed = typed.to_string();
                typed.is_boolean() || typed.is_i64() || (typed.is_f64() && printed == text.as_str())
            })
            .unwrap_or_else(|| text.as_str().into()),
        Value::Scalar(text, Style::Quoted) => text.as_str().into(),
        Value::List(items, _) => items.iter().filter_map(to_json).collect(),
        Value::Map(entries, _) => {
            // Describe output prints a list of one as it prints a map.
            let entry = |(key, value): &(crate::model::Text, Node)| {
                let is_list = ["conditions", "ownerReferences"].contains(&key.as_str()) && !value.entries().is_empty();
                Some((key.to_string(), if is_list { json!([to_json(value)?]) } else { to_json(value)? }))
            };
            Json::Object(entries.iter().filter_map(entry).collect())
        }
    })
}
