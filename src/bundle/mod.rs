//! Cuts a dump down to the lines that its findings rest on, redacted, and checks that they give the same findings.

mod check;
mod write;

use std::collections::BTreeSet;

use check::differences;
use write::{excerpts, redacted};

use crate::diagnosis::redaction::Redactor;
use crate::diagnosis::secrets;
use crate::document::Report;
use crate::error::Error;
use crate::graph::{Family, Graph};
use crate::ingest::manifest::{self, Manifest, Stated};
use crate::model::ResourceId;
use crate::model::time::format_time;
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
    let participants = case.participants()?;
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
