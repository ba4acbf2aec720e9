//! Decides what a parsed tree is: an object, an Event, a known outline with no kind, or a fragment of some object.

use super::reading::Reader;
use super::{alarms, escaped, job, log};
use crate::catalog::{EventOutline, Outline};
use crate::model::time::parse_time;
use crate::model::{FieldPath, Form, KindId, Name, Node, Shape, Value};

/// Reads the whole of a YAML or JSON document, or of a description.
pub fn read_document(document: Node, form: &'static str, reader: &mut Reader<'_>) {
    let before = (reader.out.observations.len(), reader.collector.count());
    // A report that was saved into its own input quotes that input, and is no further evidence.
    if document.at("tool.name").text() == Some(env!("CARGO_PKG_NAME")) {
        reader.out.has_own_report = true;
        return;
    }
    if job::document(&document, reader) {
        return;
    }
    match document.value {
        Value::List(items, _) if !is_conditions(&document) => {
            items.into_iter().for_each(|item| read(item, None, reader))
        }
        _ => read(document, None, reader),
    }
    if before != (reader.out.observations.len(), reader.collector.count()) {
        reader.out.forms.insert(form);
    }
}

/// `list_kind` is the kind of the items of the List that it came from.
pub fn read(object: Node, list_kind: Option<KindId>, reader: &mut Reader<'_>) {
    let (kind_name, api_version) = (object.field("kind").text(), object.field("apiVersion").text());
    let is_it = |outline: &&EventOutline| outline.has.iter().any(|key| object.field(key).node().is_some());
    if let Some(outline) = reader.catalog.inputs.event_outlines.iter().find(is_it) {
        return log::event_object(&object, outline, reader);
    }
    if object.at("metadata.name").text().is_some() {
        let named = kind_name.and_then(|name| {
            let expected =
                reader.expected_kinds().iter().copied().find(|&kind| reader.catalog.kind_of(kind).name == name);
            reader.catalog.kind_of_object(name, api_version).or(expected.filter(|_| api_version.is_none()))
        });
        if let Some(kind) = named.or(list_kind) {
            return observe(kind, object, reader);
        }
        if let Some(name) = kind_name {
            alarms::in_object(kind_name, &object.span.excerpt, reader);
            return reader.skip(name);
        }
    }
    if !read_outlines(&object, reader) && !read_fragment(&object, reader) {
        escaped::in_document(&object, reader);
        if reader.escaped.is_empty() {
            alarms::in_object(kind_name, &object.span.excerpt, reader);
        }
    }
}

fn observe(kind: KindId, mut object: Node, reader: &mut Reader<'_>) {
    let Some(name) = object.at("metadata.name").text() else { return };
    let target = reader.target(kind, object.at("metadata.namespace").text(), Name::Given(name.into()));
    let is_live = ["metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp"]
        .iter()
        .any(|path| object.at(path).node().is_some());
    let has_status = object.field("status").node().is_some_and(|status| !status.entries().is_empty());
    let mut form = match (is_live || has_status, object.is_complete()) {
        (false, _) => Form::Manifest,
        (true, false) => Form::Partial,
        (true, true) => Form::Whole,
    };
    if form == Form::Manifest {
        object.take("status");
        object.make_partial();
    }
    if form == Form::Whole && mark_cut_condition(&mut object, reader) {
        form = Form::Partial;
    }
    note_times(&object, reader);
    reader.observe(target, object, form);
}

/// A file that is cut at the end of a line still parses. Keys are sorted, so a cut condition has lost its type.
fn mark_cut_condition(object: &mut Node, reader: &mut Reader<'_>) -> bool {
    let last = object.at("status.conditions").node().and_then(|conditions| conditions.items().last());
    let is_cut = |last: &&Node| last.field("type").node().is_none() && last.span.end >= object.span.end;
    let Some(span) = last.filter(is_cut).map(|last| last.span.clone()) else { return false };
    reader.problem(span.end_line(), "this object is cut off inside a condition, which could not be judged");
    object.open_at(span.end);
    true
}

pub fn note_times(object: &Node, reader: &mut Reader<'_>) {
    fn newest<'n>(node: &'n Node, past_times: &[String]) -> Option<&'n str> {
        let of_entry = |(key, value): &'_ (crate::model::Text, Node)| match value.text() {
            Some(text) => text.ends_with('Z') && past_times.iter().any(|known| known == key),
            None => key != "spec" && key != "fieldsV1",
        };
        match &node.value {
            Value::Scalar(text, _) => Some(text.as_str()),
            Value::Map(entries, _) => {
                entries.iter().filter(|entry| of_entry(entry)).filter_map(|(_, value)| newest(value, past_times)).max()
            }
            Value::List(items, _) => {
                items.iter().filter(|item| item.text().is_none()).filter_map(|item| newest(item, past_times)).max()
            }
            Value::Null | Value::Deferred(_) => None,
        }
    }
    if let Some(time) = newest(object, &reader.catalog.inputs.past_times).and_then(parse_time) {
        reader.saw_time(time.low);
    }
}

fn read_outlines(document: &Node, reader: &mut Reader<'_>) -> bool {
    let catalog = reader.catalog;
    let mut found_any = false;
    for kind in catalog.kind_ids() {
        for outline in &catalog.kind_of(kind).outlines {
            let places = outline.within.iter().filter_map(|path| document.find(path).node());
            let places = places.chain(outline.within.is_empty().then_some(document));
            let candidates = places
                .flat_map(|place| if place.items().is_empty() { std::slice::from_ref(place) } else { place.items() });
            for candidate in
                candidates.filter(|candidate| outline.has.iter().all(|path| candidate.find(path).node().is_some()))
            {
                observe(kind, with_real_fields(candidate, outline), reader);
                found_any = true;
            }
        }
    }
    found_any
}

fn with_real_fields(source: &Node, outline: &Outline) -> Node {
    if outline.fields.is_empty() {
        return source.clone();
    }
    let mut object = moved(source, &outline.fields);
    for list in &outline.lists {
        let Some(map) = source.find(&list.from).node() else { continue };
        let mut items = Vec::new();
        for (name, entry) in map.entries() {
            let mut item = moved(entry, &list.fields);
            item.set_at(
                "name",
                Node::scalar(
                    name,
                    entry.span.excerpt.span(entry.span.start as usize, entry.span.start as usize + name.len()),
                ),
            );
            items.push(item);
        }
        object.set(list.to.segments(), Node { value: Value::List(items, Shape::COMPLETE), span: map.span.clone() });
    }
    object
}

fn moved(source: &Node, fields: &[(FieldPath, FieldPath)]) -> Node {
    let mut object = Node::partial(source.span.clone());
    for (to, from) in fields {
        if let Some(value) = source.find(from).node() {
            object.set(to.segments(), value.clone());
        }
    }
    object
}

fn is_conditions(node: &Node) -> bool {
    node.items().iter().any(|item| item.field("type").text().is_some() && item.field("status").text().is_some())
}

/// Part of an object: its conditions, its status, or everything but its top.
fn read_fragment(fragment: &Node, reader: &mut Reader<'_>) -> bool {
    let mut object = Node::partial(fragment.span.clone());
    if is_conditions(fragment) {
        object.set_at("status.conditions", fragment.clone());
    } else if fragment.field("conditions").node().is_some_and(is_conditions) {
        object.set_at("status", fragment.clone());
    } else if ["status", "spec"]
        .iter()
        .any(|key| fragment.field(key).node().is_some_and(|part| !part.entries().is_empty()))
    {
        object = fragment.clone();
    } else {
        let conditions = fragment.field("conditions").node().unwrap_or(fragment).items();
        if let Some(cut) = conditions.iter().find(|item| item.field("lastTransitionTime").node().is_some()) {
            reader.problem(cut.span.line(), "this condition was cut before its type, so it could not be judged");
        }
        return false;
    }
    object.make_partial();
    let Some(kind) = fragment_kind(&object, reader) else {
        if object.at("status.conditions").node().is_some()
            && (reader.out.file.is_argument || reader.table_kind.is_some())
        {
            reader.problem(
                object.span.line(),
                "these conditions name no object, and no command above them says whose they are",
            );
        }
        return false;
    };
    let name = match (object.at("metadata.name").text(), reader.command.as_ref().map(|command| &command.names[..])) {
        (Some(name), _) => Name::Given(name.into()),
        (None, Some([name])) => Name::Given(name.clone()),
        _ => Name::OddRow,
    };
    note_times(&object, reader);
    reader.observe(reader.target(kind, object.at("metadata.namespace").text(), name), object, Form::Partial);
    true
}

/// The kind that the command asks for, or else the one whose condition types these are. The sentence or the table
/// above breaks a tie.
fn fragment_kind(object: &Node, reader: &Reader<'_>) -> Option<KindId> {
    let catalog = reader.catalog;
    let conditions = object.at("status.conditions").node().map_or(&[][..], Node::items);
    let known_types = |kind: KindId| {
        let types = conditions.iter().filter_map(|condition| condition.field("type").text());
        types.filter(|name| catalog.kind_of(kind).conditions.iter().any(|known| known == name)).count()
    };
    let candidates: Vec<KindId> = match &reader.command {
        Some(command) => command.kinds.clone(),
        None => catalog.kind_ids().filter(|&kind| known_types(kind) * 2 > conditions.len()).collect(),
    };
    let is_named = |kind: KindId| {
        reader.caption.split(|c: char| !c.is_alphanumeric()).any(|word| word == catalog.kind_of(kind).name)
    };
    let fit = |kind: KindId| {
        (known_types(kind), is_named(kind), reader.table_kind == Some(kind), reader.place.kinds.contains(&kind))
    };
    let best = candidates.iter().map(|&kind| fit(kind)).max()?;
    let mut fittest = candidates.into_iter().filter(|&kind| fit(kind) == best);
    fittest.next().filter(|_| fittest.next().is_none())
}
