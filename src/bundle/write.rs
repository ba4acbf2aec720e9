//! Writes the kept lines out again, in forms that the readers take for what they were.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Reach, folder};
use crate::catalog::Medium;
use crate::diagnosis::redaction::Redactor;
use crate::diagnosis::secrets;
use crate::graph::Graph;
use crate::model::time::{format_age, format_time};
use crate::model::{Event, Excerpt, Frame, ResourceId, When, Wrapping, named};
use crate::pipeline::Case;

/// Something to write out again, at its place in its file.
struct Piece<'g> {
    line: u32,
    sequence: u64,
    text: String,
    frame: Option<&'g Arc<Frame>>,
}

pub(super) fn excerpts(case: &Case<'_>, kept: &BTreeSet<ResourceId>, reach: Reach) -> BTreeMap<String, String> {
    let graph = case.graph;
    let mut pieces: BTreeMap<String, Vec<Piece<'_>>> = BTreeMap::new();
    let mut add = |excerpt: &Excerpt, sequence, text: String, frame| {
        let path = folder(case, excerpt.file.capture()) + &secrets::one_line(&excerpt.file.inner);
        pieces.entry(path).or_default().push(Piece { line: excerpt.number_at(0), sequence, text, frame });
    };
    for &id in kept {
        let resource = &graph.resources[id];
        resource.sources.iter().for_each(|(excerpt, frame)| add(excerpt, 0, with_cuts(excerpt), frame.as_ref()));
        resource
            .events
            .iter()
            .for_each(|event| add(&event.span.excerpt, event.sequence, event_text(graph, id, event), None));
    }
    // An empty list is evidence too.
    let namespaces: BTreeSet<_> = kept.iter().map(|&id| &graph.resources[id].identity.namespace).collect();
    for listing in graph.listings.all().filter(|listing| {
        reach >= Reach::Clusters
            && listing.certain
            && (listing.namespace.is_none() || namespaces.contains(&listing.namespace))
    }) {
        add(&listing.span.excerpt, 0, String::new(), listing.frame.as_ref());
    }
    pieces.into_iter().map(|(path, pieces)| (path, secrets::clean_keeping_tabs(&assemble(pieces)))).collect()
}

/// Marks each cut, or an object that was only partly known would read as whole.
fn with_cuts(excerpt: &Excerpt) -> String {
    let mut text = excerpt.text.to_string();
    for &hole in excerpt.holes.get().into_iter().flatten().rev().filter(|&&hole| hole > 0) {
        text.insert_str(text.floor_char_boundary(hole as usize), "...\n");
    }
    text
}

/// Only the message of a Kubernetes Event was kept, so it is written anew.
fn event_text(graph: &Graph<'_>, id: ResourceId, event: &Event) -> String {
    if graph.catalog.producer_of(event.id).medium == Medium::Log {
        return event.span.excerpt.text.to_string();
    }
    let recorded = |field: &str| named(&event.recorded, field).map(str::to_owned);
    if let When::Ago(age) = event.when {
        let identity = &graph.resources[id].identity;
        // At the foot of a description, a row names no object.
        let object = recorded("kind").zip(recorded("name")).map(|(kind, name)| format!("{kind}/{name}"));
        let object = object.unwrap_or_else(|| format!("{}/{}", graph.kind(id).qualified(), identity.name));
        let namespace = recorded("namespace").or(identity.namespace.as_deref().map(str::to_owned));
        let [namespace, level, reason] =
            [namespace, recorded("level"), recorded("reason")].map(Option::unwrap_or_default);
        let message = event.value("message").unwrap_or_default();
        return format!("{namespace} {} {level} {reason} {object} {message}\n", format_age(age.value));
    }
    let value = |field: &str| match field {
        "message" => event.value(field).map(str::to_owned),
        "time" => event.time().map(|time| format_time(time.value)),
        _ => recorded(field),
    };
    let mut written = serde_json::json!({});
    let outlines = graph.catalog.inputs.event_outlines.iter();
    let outline = outlines.max_by_key(|outline| outline.fields.keys().filter_map(|field| recorded(field)).count());
    for (field, paths) in outline.into_iter().flat_map(|outline| &outline.fields) {
        if let Some((value, path)) = value(field).zip(paths.first()) {
            let place = path.split('.').try_fold(&mut written, |parent, key| {
                Some(parent.as_object_mut()?.entry(key).or_insert(serde_json::json!({})))
            });
            place.into_iter().for_each(|place| *place = value.as_str().into());
        }
    }
    format!("{written}\n")
}

fn assemble(mut pieces: Vec<Piece<'_>>) -> String {
    pieces.sort_by_key(|piece| (piece.line, piece.sequence));
    let mut seen = BTreeSet::new();
    pieces.retain(|piece| seen.insert((piece.line, piece.text.clone())));
    let mut out = String::new();
    for run in pieces.chunk_by(|a, b| a.frame.map(Arc::as_ptr) == b.frame.map(Arc::as_ptr)) {
        let texts: Vec<&str> = run.iter().map(|piece| piece.text.as_str()).filter(|text| !text.is_empty()).collect();
        let command = run[0].frame.and_then(|frame| frame.command.as_ref());
        out.extend(command.map(|command| format!("$ {command}\n")));
        match run[0].frame.map(|frame| &frame.wrapping) {
            Some(Wrapping::List) if texts.first().is_some_and(|text| text.trim_start().starts_with('{')) => {
                out +=
                    &format!("{{\"apiVersion\": \"v1\", \"items\": [\n{}], \"kind\": \"List\"}}\n", texts.join(",\n"));
            }
            Some(Wrapping::List) => out += &format!("apiVersion: v1\nitems:\n{}kind: List\n", texts.concat()),
            _ if texts.is_empty() => out += "No resources found\n",
            Some(Wrapping::Table(header)) => {
                out += &(header.iter().map(|header| format!("{header}\n")).collect::<String>() + &texts.concat())
            }
            Some(Wrapping::Flattened) => {
                out.extend(
                    texts
                        .iter()
                        .flat_map(|text| text.lines().chain(["---"]))
                        .flat_map(|line| [line.trim_start(), "\n"]),
                );
            }
            // Only a line of its own ends a YAML document, and only a prompt ends a command's output.
            _ => texts
                .iter()
                .for_each(|text| out += &format!("{text}{}", if text.lines().count() > 1 { "---\n" } else { "" })),
        }
        out.extend((run[0].frame.is_some() && run.len() < pieces.len()).then_some("$\n"));
    }
    out
}

/// Redacts each line, and keeps the cells of a table's row under their header where they still fit.
pub fn redacted(text: &str, redactor: &mut Redactor) -> String {
    let mut line = |line: &str| {
        let mut out = String::new();
        for cell in line.split_inclusive("   ") {
            let end = cell.as_ptr() as usize - line.as_ptr() as usize + cell.len();
            out += &redactor.text(cell);
            if cell.ends_with("   ") && !out.trim().is_empty() && line.is_ascii() {
                out = format!("{:1$}", format!("{}  ", out.trim_end()), end);
            }
        }
        out + "\n"
    };
    text.lines().map(&mut line).collect()
}
