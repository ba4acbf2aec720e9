//! Cuts a dump down to the lines that its findings rest on, redacted, and checks that they give the same findings.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::catalog::Medium;
use crate::diagnosis::redaction::Redactor;
use crate::diagnosis::secrets;
use crate::document::{Finding, Report};
use crate::error::Error;
use crate::graph::{Family, Graph};
use crate::ingest::manifest::{self, Manifest, Stated};
use crate::model::time::{format_age, format_time};
use crate::model::{Event, Excerpt, Frame, ResourceId, When, Wrapping};
use crate::pipeline::{Case, Engine, Request};
use crate::report::{self, Detail, Format};
use crate::source::Input;

pub struct Bundle {
    /// Paths and texts, the manifest and the report among them.
    pub files: Vec<(String, String)>,
    pub findings: usize,
    /// The findings that only the dump gives, and those that only the bundle does. Empty if they agree.
    pub differences: Vec<String>,
}

/// How much to keep. A finding can rest on what is absent, or on there being only one of something, so each is tried in turn.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Relatives,
    Clusters,
    Namespaces,
    Everything,
}

pub fn make(engine: &Engine, case: &Case<'_>, original: &Report) -> Result<Bundle, Error> {
    let participants = case.participants();
    let mut bundle = None;
    for reach in [Reach::Relatives, Reach::Clusters, Reach::Namespaces, Reach::Everything] {
        let mut redactor = Redactor::default();
        let mut files = excerpts(case, &kept(case.graph, &participants, reach), reach);
        files.values().for_each(|text| redactor.learn(text));
        let expected = redactor.value(original)?;
        files = files.into_iter().map(|(path, text)| (redactor.text(&path), redacted(&text, &mut redactor))).collect();
        files.insert(manifest::FILE_NAME.to_owned(), report::json(&redactor.value(&manifest(case))?));
        let again = engine.analyze(&Request {
            inputs: vec![Input::from_memory(files.clone())],
            focus: case.focus.clone(),
            ..Request::default()
        })?;
        let differences = differences(&expected, &again);
        for (ending, format) in [("json", Format::Json), ("md", Format::Markdown), ("html", Format::Html)] {
            files.insert(format!("fleetdiag-report.{ending}"), report::render(&expected, format, Detail::default()));
        }
        // With nothing found there is nothing to rest on, and the bundle is what was read.
        let is_done = differences.is_empty() && again.verdict != crate::document::Verdict::NotUnderstood;
        bundle = Some(Bundle { files: files.into_iter().collect(), findings: original.findings.len(), differences });
        if is_done {
            break;
        }
    }
    bundle.ok_or_else(|| Error::new("nothing to bundle"))
}

fn kept(graph: &Graph<'_>, participants: &[ResourceId], reach: Reach) -> BTreeSet<ResourceId> {
    let mut kept = Family::new(graph).relatives(participants);
    if reach >= Reach::Clusters {
        let clusters: BTreeSet<_> = kept.iter().filter_map(|&id| graph.cluster_of(id)).collect();
        kept.extend(clusters.into_iter().flat_map(|cluster| graph.clusters[cluster.0].resources()));
    }
    if reach >= Reach::Namespaces {
        let namespaces: BTreeSet<_> = kept.iter().map(|&id| &graph.resources[id].identity.namespace).collect();
        kept.extend(
            graph.resources.node_indices().filter(|&id| {
                reach == Reach::Everything || namespaces.contains(&graph.resources[id].identity.namespace)
            }),
        );
    }
    kept
}

/// Several captures each get a folder, since two dumps have the same paths.
fn folder(case: &Case<'_>, capture: usize) -> String {
    if case.body.captures.len() > 1 { format!("capture-{}/", capture + 1) } else { String::new() }
}

fn manifest(case: &Case<'_>) -> Manifest {
    let stated = |(index, capture): (usize, &crate::ingest::Capture)| Stated {
        folder: folder(case, index),
        scope: case.graph.scopes[index].as_deref().map(secrets::one_line),
        captured_at: case.graph.clocks[index].time.map(format_time),
        clock_is_exact: case.graph.clocks[index].is_exact,
        is_dump: capture.is_dump,
    };
    Manifest {
        format_version: manifest::FORMAT_VERSION,
        captures: case.body.captures.iter().enumerate().map(stated).collect(),
    }
}

/// Something to write out again, at its place in its file.
struct Piece<'g> {
    line: u32,
    sequence: u64,
    text: String,
    frame: Option<&'g Arc<Frame>>,
}

fn excerpts(case: &Case<'_>, kept: &BTreeSet<ResourceId>, reach: Reach) -> BTreeMap<String, String> {
    let graph = case.graph;
    let mut pieces: BTreeMap<String, Vec<Piece<'_>>> = BTreeMap::new();
    let mut add = |excerpt: &Excerpt, sequence, text: String, frame| {
        let path = folder(case, excerpt.file.capture.get().copied().unwrap_or_default())
            + &secrets::one_line(&excerpt.file.inner);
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
    let (kind, identity) = (graph.kind(id), &graph.resources[id].identity);
    let [message, reason, level] = ["message", "reason", "level"].map(|name| event.value(name).unwrap_or_default());
    if let When::Ago(age) = event.when {
        let (namespace, age) = (identity.namespace.as_deref().unwrap_or_default(), format_age(age.value));
        return format!("{namespace} {age} {level} {reason} {}/{} {message}\n", kind.qualified(), identity.name);
    }
    let about = graph.catalog.event_of(event.id).about.name.as_ref();
    let name_field = about.and_then(|name| name.only_field()).unwrap_or("name");
    let value = |field: &str| match field {
        "message" | "reason" | "level" => event.value(field).map(str::to_owned),
        "time" => event.time().map(|time| format_time(time.value)),
        "kind" => Some(kind.name.to_string()),
        "apiVersion" => Some(format!("{}/v1", kind.group)),
        "namespace" => identity.namespace.as_deref().map(str::to_owned),
        _ => (field == name_field).then(|| identity.name.to_string()),
    };
    let mut written = serde_json::json!({});
    let outline = graph.catalog.inputs.event_outlines.iter().find(|outline| outline.fields.contains_key(name_field));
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
fn redacted(text: &str, redactor: &mut Redactor) -> String {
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

fn differences(expected: &Report, found: &Report) -> Vec<String> {
    let summaries = |report: &Report| {
        let rules: BTreeMap<&str, &str> =
            report.findings.iter().map(|finding| (finding.id.as_str(), finding.rule.as_str())).collect();
        let summary = |finding: &Finding| {
            // A run that names no cluster is named after its file, which has moved.
            let name = finding.subject.name.rsplit('/').next().unwrap_or_default();
            let cause = finding
                .caused_by
                .as_deref()
                .and_then(|id| rules.get(id))
                .map(|rule| format!(", under {rule}"))
                .unwrap_or_default();
            format!(
                "{} on {} {name} ({}, {}{cause})",
                finding.rule, finding.subject.kind, finding.severity, finding.confidence
            )
        };
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        report.findings.iter().for_each(|finding| *counts.entry(summary(finding)).or_default() += 1);
        counts
    };
    let (expected, found) = (summaries(expected), summaries(found));
    let only_in = |these: &BTreeMap<String, usize>, those: &BTreeMap<String, usize>, place: &str| {
        these
            .iter()
            .filter(|(summary, count)| those.get(*summary) < Some(count))
            .map(|(summary, _)| format!("only in the {place}: {summary}"))
            .collect::<Vec<_>>()
    };
    [only_in(&expected, &found, "input"), only_in(&found, &expected, "bundle")].concat()
}
