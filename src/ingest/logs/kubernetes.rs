//! Kubernetes Events, as objects, as rows of `oc get events` and at the foot of a description; and the other
//! documents that the catalogue says are their like.

use super::entry::{Entry, Quote};
use crate::catalog::{Catalog, EventOutline};
use crate::ingest::parse::record::{Fields, Record};
use crate::ingest::parse::surroundings::Surroundings;
use crate::model::time::{format_age, parse_age, parse_time};
use crate::model::{Form, KindId, Name, Node, Observation, Pattern, Style, Target, Value, When};

const FORMAT: &str = "event";

/// `[NAMESPACE] LAST-SEEN TYPE REASON kind/name MESSAGE`
static LISTED: Pattern = Pattern::fixed(
    r"^(?:(\S+)\s+)??(\d\w+|<unknown>)(?: \(x\d+ over \w+\))?\s+(Normal|Warning)\s+(\w+)\s+([\w.]+)/(\S+)\s+(.*)$",
);
/// `Type Reason Age From Message`
static DESCRIBED: Pattern = Pattern::fixed(r"^(Normal|Warning)\s+(\w+)\s+(\S+)(?: \(x\d+ over \w+\))?\s+\S+\s+(.*)$");

/// `[Type] Reason Age From Message`
static STRAY: Pattern = Pattern::fixed(
    r"^(?:(Normal|Warning)\s+)?([A-Z]\w+)\s+(\d\w+)(?: \(x\d+ over \w+\))?\s+([a-z][\w./-]+)(?:, \S+)?\s+(\S.*)$",
);

pub fn of_object<'t>(event: &'t Node, outline: &EventOutline) -> Option<Entry<'t>> {
    let mut message = None;
    let mut time = None;
    let mut fields = Fields::default();
    for (name, paths) in &outline.fields {
        let Some(node) = paths.iter().find_map(|path| event.at(path).node()) else {
            continue;
        };
        match name.as_str() {
            "message" => message = Some(node),
            "time" => time = node.text().and_then(parse_time),
            _ => fields.add(name, node.text().unwrap_or_default()),
        }
    }
    let message = message?;
    Some(Entry {
        record: Record::new(FORMAT, time, message.text().unwrap_or_default(), fields),
        when: time.map_or(When::Unknown, When::At),
        quote: Quote::Message(&message.span),
    })
}

pub fn is_header(line: &str) -> bool {
    line.starts_with("LAST SEEN") || (line.starts_with("NAMESPACE") && line.contains("LAST SEEN"))
}

/// A row of `oc get events`, which needs no header to be recognised.
pub fn of_listed_row<'t>(number: u32, text: &'t str, expected_namespace: Option<&str>) -> Option<Entry<'t>> {
    let head = &text[..text.floor_char_boundary(120)];
    if !head.contains(" Normal ") && !head.contains(" Warning ") {
        return None;
    }
    let [_, namespace, age, level, reason, kind, name, message] = LISTED.groups(text)?;
    let mut fields = common_fields(level, reason, kind);
    fields.add("name", name);
    if let Some(namespace) = Some(namespace)
        .filter(|namespace| !namespace.is_empty())
        .or(expected_namespace)
    {
        fields.add("namespace", namespace);
    }
    Some(row_entry(
        message,
        fields,
        age,
        Quote::Row {
            number,
            text,
            about: None,
        },
    ))
}

/// A row at the foot of the description of `about`.
pub fn of_described_row<'t>(number: u32, text: &'t str, about: &'t Target, catalog: &Catalog) -> Option<Entry<'t>> {
    let [_, level, reason, age, message] = DESCRIBED.groups(text)?;
    let fields = common_fields(level, reason, &catalog.kind_of(about.kind).name);
    Some(row_entry(
        message,
        fields,
        age,
        Quote::Row {
            number,
            text,
            about: Some(about),
        },
    ))
}

/// A row from the foot of some description, which may have lost its type too.
pub fn of_stray_row(text: &str) -> Option<(Record, When)> {
    let [_, level, reason, age, source, message] = STRAY.groups(text)?;
    let mut fields = common_fields(level, reason, "");
    fields.add("controller", source);
    Some((Record::new(FORMAT, None, message, fields), When::Ago(parse_age(age)?)))
}

/// An Event's row as an object, for `get`. It has no name of its own, so it is called after its subject and its line.
pub fn as_object(entry: &Entry<'_>, kind: KindId, at: Surroundings<'_>) -> Option<Observation> {
    let Quote::Row { number, about, .. } = entry.quote else {
        return None;
    };
    let (span, fields) = (entry.span(at.file), &entry.record.fields);
    let (name, namespace) = match about {
        Some(Target {
            name: Name::Given(name),
            namespace,
            ..
        }) => (name.as_str(), namespace.as_deref()),
        _ => (fields.get("name")?, fields.get("namespace")),
    };
    let mut object = Node::partial(span.clone());
    for (path, value) in [
        ("type", fields.get("level")?),
        ("reason", fields.get("reason")?),
        ("message", &entry.record.message),
        ("involvedObject.kind", fields.get("kind")?),
        ("involvedObject.name", name),
    ] {
        object.set_at(path, Node::scalar(value, span.clone()));
    }
    if let When::Ago(age) = entry.when {
        let value = Value::Scalar(format_age(age.value).into(), Style::Age);
        object.set_at("lastTimestamp", Node { value, span });
    }
    Some(Observation {
        target: at.target(kind, namespace, Name::Given(format!("{name}.{number}").into())),
        object,
        form: Form::Partial,
        frame: None,
        seen: None,
        sitting: 0,
    })
}

fn common_fields(level: &str, reason: &str, kind: &str) -> Fields {
    let mut fields = Fields::default();
    fields.add("level", level);
    fields.add("reason", reason);
    fields.add("kind", kind);
    fields
}

fn row_entry<'t>(message: &str, fields: Fields, age: &str, quote: Quote<'t>) -> Entry<'t> {
    let when = parse_age(age).map_or(When::Unknown, When::Ago);
    Entry {
        record: Record::new(FORMAT, None, message, fields),
        when,
        quote,
    }
}
