//! Kubernetes Events, as objects, as rows of `oc get events` and at the foot of a description; and the other
//! documents that the catalogue says are their like.

use super::collector::{self, Origin};
use super::record::{Fields, Record};
use crate::catalog::EventOutline;
use crate::ingest::reading::Reader;
use crate::ingest::unwrap::Line;
use crate::model::time::{parse_age, parse_time};
use crate::model::{Excerpt, Node, Pattern, Target, When};

/// `[NAMESPACE] LAST-SEEN TYPE REASON kind/name MESSAGE`
static LISTED: Pattern = Pattern::fixed(
    r"^(?:(\S+)\s+)??(\d\w+|<unknown>)(?: \(x\d+ over \w+\))?\s+(Normal|Warning)\s+(\w+)\s+([\w.]+)/(\S+)\s+(.*)$",
);
/// `Type Reason Age From Message`
static DESCRIBED: Pattern = Pattern::fixed(r"^(Normal|Warning)\s+(\w+)\s+(\S+)(?: \(x\d+ over \w+\))?\s+\S+\s+(.*)$");

fn fields<const N: usize>(pairs: [(&str, Option<&str>); N]) -> Fields {
    let mut fields = Fields::default();
    pairs
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
        .for_each(|(name, value)| fields.add(name, value));
    fields
}

pub fn event_object(event: &Node, outline: &EventOutline, reader: &mut Reader<'_>) {
    let (mut message, mut time, mut fields) = (None, None, Fields::default());
    for (name, paths) in &outline.fields {
        let Some(node) = paths.iter().find_map(|path| event.at(path).node()) else { continue };
        match name.as_str() {
            "message" => message = Some(node),
            "time" => time = node.text().and_then(parse_time),
            _ => fields.add(name, node.text().unwrap_or_default()),
        }
    }
    let Some(message) = message else { return };
    time.into_iter().for_each(|time| reader.saw_time(time.low));
    let record = Record::new("event", time, message.text().unwrap_or_default(), fields);
    // Only the message is kept, so that a hundred thousand Events do not hold their whole text in memory.
    let span = || {
        let mut lines = crate::model::ExcerptBuilder::default();
        let (start, text) = (message.span.start as usize, message.span.text());
        let numbered = text
            .split('\n')
            .scan(start, |offset, line| Some((std::mem::replace(offset, *offset + line.len() + 1), line)));
        numbered.for_each(|(offset, line)| lines.push(message.span.excerpt.number_at(offset), line));
        lines.finish(&message.span.excerpt.file).whole()
    };
    collector::offer(&record, time.map_or(When::Unknown, When::At), &Origin::Event(None), span, reader);
}

/// Returns whether the line was a row of `oc get events`. Such a row needs no header to be recognised.
pub fn listed_event(line: Line<'_>, reader: &mut Reader<'_>) -> bool {
    let row = line.content();
    let head = &row[..row.floor_char_boundary(120)];
    let may_be_one = head.contains(" Normal ") || head.contains(" Warning ");
    let Some([_, namespace, age, level, reason, kind, name, message]) =
        may_be_one.then(|| LISTED.groups(row)).flatten()
    else {
        return row.starts_with("LAST SEEN") || (row.starts_with("NAMESPACE") && row.contains("LAST SEEN"));
    };
    let expected = reader.expected_namespace();
    let namespace = Some(namespace).filter(|namespace| !namespace.is_empty()).or(expected.as_deref());
    let fields = fields([
        ("level", Some(level)),
        ("reason", Some(reason)),
        ("kind", Some(kind)),
        ("name", Some(name)),
        ("namespace", namespace),
    ]);
    offer_row(&Record::new("event", None, message, fields), age, None, (line.number, row), reader);
    true
}

pub fn described_event(about: &Target, number: u32, row: &str, reader: &mut Reader<'_>) {
    if let Some([_, level, reason, age, message]) = DESCRIBED.groups(row) {
        let kind = reader.catalog.kind_of(about.kind).name.as_str();
        let fields = fields([("level", Some(level)), ("reason", Some(reason)), ("kind", Some(kind))]);
        offer_row(&Record::new("event", None, message, fields), age, Some(about), (number, row), reader);
    }
}

fn offer_row(record: &Record, age: &str, about: Option<&Target>, (number, row): (u32, &str), reader: &mut Reader<'_>) {
    let span = Excerpt::line(&reader.out.file, number, row).whole();
    collector::offer(
        record,
        parse_age(age).map_or(When::Unknown, When::Ago),
        &Origin::Event(about),
        || span.clone(),
        reader,
    );
}
