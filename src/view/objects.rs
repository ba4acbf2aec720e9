//! Resources as `oc get` would show them.

use serde_json::{Value as Json, json};

use super::events;
use super::json_path::JsonPath;
use crate::catalog::{Cell, Column, Kind};
use crate::expr::{Evaluator, Val};
use crate::graph::Graph;
use crate::model::time::format_age;
use crate::model::{Form, Found, KindId, Node, ResourceId, Style, Value};
use crate::privacy::{MASK, fields};

#[derive(Clone, Copy)]
pub struct TableShape {
    pub is_wide: bool,
    pub has_namespaces: bool,
    /// Each name has its kind before it.
    pub has_kinds: bool,
    pub has_labels: bool,
}

pub fn full_name(graph: &Graph<'_>, id: ResourceId) -> String {
    format!(
        "{}/{}",
        graph.kind(id).qualified().to_lowercase(),
        graph.resources[id].identity.name
    )
}

pub fn table(graph: &Graph<'_>, kind: KindId, ids: &[ResourceId], shape: TableShape) -> Vec<Vec<String>> {
    let is_of_events = graph.catalog.requested_events() == Some(kind);
    let kind = graph.catalog.kind_of(kind);
    let age = [Column::age()];
    let columns = if kind.columns.is_empty() {
        &age[..]
    } else {
        &kind.columns
    };
    let shown: Vec<&Column> = columns
        .iter()
        .filter(|column| !column.other && (shape.is_wide || !column.wide))
        .collect();
    let has_scopes = ids
        .iter()
        .any(|&id| graph.resources[id].identity.scope != graph.resources[ids[0]].identity.scope);
    let has_namespaces = !kind.cluster_scoped && kind.is_served() && shape.has_namespaces;
    let leading = |cells: [String; 3]| -> Vec<String> {
        let is_shown = [has_scopes, has_namespaces, !is_of_events];
        cells
            .into_iter()
            .zip(is_shown)
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
            .collect()
    };
    let mut header = leading(["SCOPE", "NAMESPACE", "NAME"].map(str::to_owned));
    if is_of_events {
        header.extend(events::header(shape.is_wide));
    } else {
        header.extend(shown.iter().map(|column| column.header.to_string()));
    }
    header.extend(shape.has_labels.then(|| "LABELS".to_owned()));
    let mut rows = vec![header];
    for &id in ids {
        let identity = &graph.resources[id].identity;
        let [scope, namespace] =
            [&identity.scope, &identity.namespace].map(|text| text.as_deref().unwrap_or("<unknown>").to_owned());
        let name = if shape.has_kinds {
            full_name(graph, id)
        } else {
            identity.name.to_string()
        };
        let mut row = leading([scope, namespace, name]);
        if is_of_events {
            row.extend(events::row(graph, id, shape.is_wide));
        } else {
            row.extend(shown.iter().map(|column| cell(graph, id, column)));
        }
        row.extend(shape.has_labels.then(|| labels(&graph.resources[id].object)));
        rows.push(row);
    }
    rows
}

fn labels(object: &Node) -> String {
    match object.at("metadata.labels") {
        Found::Unknown => "<unknown>".to_owned(),
        Found::Node(labels) if !labels.entries().is_empty() => {
            let pairs = labels
                .entries()
                .iter()
                .map(|(key, value)| format!("{key}={}", value.text().unwrap_or_default()));
            pairs.collect::<Vec<_>>().join(",")
        }
        _ => "<none>".to_owned(),
    }
}

fn cell(graph: &Graph<'_>, id: ResourceId, column: &Column) -> String {
    // A CRD may point at any field, so its columns are taken from what may be shown.
    if let Some(Ok(path)) = column.json_path.as_deref().map(JsonPath::parse)
        && graph.resources[id].form == Form::Whole
        && !matches!(column.like, Cell::Age)
    {
        return path.show(&object(graph, id), ",");
    }
    let mut evaluator = Evaluator::on(graph, id);
    let at_path = || {
        column
            .path
            .as_ref()
            .map_or(Val::Absent, |path| graph.resources[id].object.find(path).into())
    };
    let value = column
        .show
        .as_ref()
        .map(|show| evaluator.eval(show))
        .filter(|value| !value.is_unknown() || column.path.is_none())
        .unwrap_or_else(at_path);
    match if matches!(column.like, Cell::Age) {
        evaluator.age(&value)
    } else {
        value
    } {
        Val::Unknown(_) => "<unknown>".to_owned(),
        Val::Duration(age) => format!(
            "{}{}",
            if age.has_no_upper_bound() { ">=" } else { "" },
            format_age(age.value)
        ),
        value => evaluator.show(&value).unwrap_or_default(),
    }
}

/// Only what is known of it, and may be shown.
pub fn object(graph: &Graph<'_>, id: ResourceId) -> Json {
    let resource = &graph.resources[id];
    let mut object = to_json(&resource.object, &[], graph.kind(id))
        .filter(Json::is_object)
        .unwrap_or_else(|| json!({}));
    object["kind"] = graph.kind(id).name.as_str().into();
    if !object["metadata"].is_object() {
        object["metadata"] = json!({});
    }
    object["metadata"]["name"] = resource.identity.name.as_str().into();
    if let Some(namespace) = &resource.identity.namespace {
        object["metadata"]["namespace"] = namespace.as_str().into();
    }
    object.sort_all_objects();
    object
}

/// `None` for a blank cell, for a hidden field, and for an AGE, which is no timestamp.
fn to_json(node: &Node, path: &[&str], kind: &Kind) -> Option<Json> {
    if kind
        .hidden
        .iter()
        .any(|hidden| hidden.eq_ignore_ascii_case(&path.join(".")))
    {
        return None;
    }
    let is_shown = path
        .first()
        .is_some_and(|key| kind.shown.iter().any(|shown| shown == key));
    Some(match &node.value {
        Value::Null | Value::Scalar(_, Style::Age) => return None,
        Value::Scalar(text, _) if !is_shown && fields::is_withheld(path, text) => MASK.into(),
        Value::Scalar(text, Style::Plain) => serde_json::from_str(text)
            .ok()
            .filter(|typed: &Json| {
                // `4.10` is a version, which a number would print as `4.1`.
                let printed = typed.to_string();
                typed.is_boolean() || typed.is_i64() || (typed.is_f64() && printed == text.as_str())
            })
            .unwrap_or_else(|| text.as_str().into()),
        Value::Deferred(_) => return to_json(node.parsed(), path, kind),
        Value::Scalar(text, Style::Quoted) => text.as_str().into(),
        Value::List(items, _) => items.iter().filter_map(|item| to_json(item, path, kind)).collect(),
        Value::Map(entries, _) => {
            // Describe output prints a list of one as it prints a map.
            let entry = |(key, value): &(crate::model::Text, Node)| {
                let is_list = ["conditions", "ownerReferences"].contains(&key.as_str()) && !value.entries().is_empty();
                let value = to_json(value, &[path, &[key]].concat(), kind)?;
                Some((key.to_string(), if is_list { json!([value]) } else { value }))
            };
            Json::Object(entries.iter().filter_map(entry).collect())
        }
    })
}
