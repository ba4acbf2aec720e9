//! `fleetdiag get`: what was understood, as `oc get` would print it.

mod print;
mod selector;

use print::{Listing, Printing};
use selector::{FieldSelector, Selector};

use super::explore::{check, kinds_called, named};
use super::options::Source;
use super::{Status, output};
use crate::catalog::Tracer;
use crate::document::Severity;
use crate::error::Error;
use crate::expr::{Evaluator, Expr, Truth};
use crate::graph::Graph;
use crate::model::{Author, Form, KindId, KindSet, ResourceId};
use crate::pipeline::Case;
use crate::rule::UnseenField;
use crate::view::events;
use crate::view::json_path::{self, JsonPath};
use crate::view::objects::object;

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
    /// Such as type=Warning,involvedObject.name!=web. Any field will do
    #[arg(long, value_name = "SELECTOR", value_parser = FieldSelector::parse)]
    field_selector: Option<FieldSelector>,
    /// A JSONPath, such as .metadata.creationTimestamp
    #[arg(long, value_name = "FIELD", value_parser = JsonPath::parse)]
    sort_by: Option<JsonPath>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    source: Source,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let (words, _) = options.kinds_and_name();
    let text = options.source.examine_kinds(words, |case| {
        check(case)?;
        let mut chosen = choose(options, case)?;
        if chosen.is_empty() {
            output::say(
                Severity::Info,
                "the input holds no such resource, though the cluster may",
            );
        }
        for (kind, ids) in &mut chosen {
            sort(ids, *kind, options.sort_by.as_ref(), case.graph);
        }
        let ids = chosen.iter().map(|(_, ids)| ids.len()).sum::<usize>();
        let listing = Listing {
            is_one_by_name: ids == 1 && (options.names.len() == 1 || options.kind.contains('/')),
            has_namespaces: options.source.input.namespace.is_none(),
            chosen,
        };
        options.printing.print(&listing, case)
    })?;
    output::print(&text)
}

impl Options {
    fn kinds_and_name(&self) -> (Vec<&str>, Option<&str>) {
        let (words, name) = self
            .kind
            .split_once('/')
            .map_or((self.kind.as_str(), None), |(words, name)| (words, Some(name)));
        (words.split(',').collect(), name)
    }
}

/// Events go in order of time, unless a field is given. What lacks that field comes first, as in `oc`.
fn sort(ids: &mut Vec<ResourceId>, kind: KindId, field: Option<&JsonPath>, graph: &Graph<'_>) {
    if graph.catalog.requested_events() == Some(kind) {
        ids.sort_by_cached_key(|&id| events::order(graph, id));
    }
    let Some(field) = field else { return };
    let key = |id: ResourceId| field.select(&object(graph, id)).first().map(|&value| value.clone());
    let mut keyed: Vec<_> = ids.iter().map(|&id| (key(id), id)).collect();
    if keyed.iter().all(|(key, _)| key.is_none()) {
        output::say(
            Severity::Warning,
            "--sort-by: no object has that field; check its spelling",
        );
    }
    keyed.sort_by(|(a, _), (b, _)| match (a, b) {
        (Some(a), Some(b)) => json_path::order(a, b),
        _ => a.is_some().cmp(&b.is_some()),
    });
    *ids = keyed.into_iter().map(|(_, id)| id).collect();
}

/// The resources asked for, by kind. Kinds that have none are left out.
fn choose(options: &Options, case: &Case<'_>) -> Result<Vec<(KindId, Vec<ResourceId>)>, Error> {
    let graph = case.graph;
    let (words, name) = options.kinds_and_name();
    let kinds: indexmap::IndexSet<KindId> = words
        .into_iter()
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
                options
                    .field_selector
                    .as_ref()
                    .is_none_or(|selector| selector.holds_for(&object(graph, *id)))
                    .into(),
            )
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
