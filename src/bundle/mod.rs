//! Cuts a dump down to the lines that its findings rest on, redacted, and checks that they give the same findings.

mod check;
mod write;

use std::collections::BTreeSet;

use check::differences;
use write::Writer;

use crate::document::{Report, Verdict};
use crate::error::Error;
use crate::graph::{Family, Graph};
use crate::ingest::bundle_index::{self, BundleIndex, Stated};
use crate::model::time::format_time;
use crate::model::{ResourceId, Span};
use crate::pipeline::{Case, Engine, Request};
use crate::privacy::{Masked, Masker};
use crate::report::{self, Detail, Format};
use crate::source::Input;

pub struct Bundle {
    /// Paths and texts, the manifest and the report among them.
    pub files: Masked<Vec<(String, String)>>,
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

/// `masker` is the one that masked the report, so that a placeholder means the same in every file.
pub fn make(engine: &Engine, case: &Case<'_>, expected: &Masked<Report>, masker: &mut Masker) -> Result<Bundle, Error> {
    let (participants, read) = case.participants();
    let writer = Writer {
        case,
        vocabulary: &engine.vocabulary,
        read: read.iter().map(Span::key).collect(),
    };
    let mut bundle = None;
    for reach in [Reach::Relatives, Reach::Clusters, Reach::Namespaces, Reach::Everything] {
        let excerpts = writer.excerpts(&kept(case.graph, &participants, reach), reach >= Reach::Clusters);
        let parts = masker
            .files(&excerpts)
            .and(masker.mask(&manifest(case))?)
            .and(expected.as_ref());
        let files = parts.map(|((mut files, manifest), expected)| {
            files.push((bundle_index::FILE_NAME.to_owned(), report::json(&manifest)));
            for (ending, format) in [("json", Format::Json), ("md", Format::Markdown), ("html", Format::Html)] {
                files.push((
                    format!("fleetdiag-report.{ending}"),
                    report::render(expected, format, Detail::default()),
                ));
            }
            files.sort();
            files
        });
        let inputs = vec![Input::from_memory(files.to_vec())];
        // Too little may have been kept for a filter to select anything.
        let again = engine.analyze(&Request {
            inputs,
            focus: case.focus.clone(),
            ..Request::default()
        });
        if again.is_err() && reach != Reach::Everything {
            continue;
        }
        let again = again?;
        let differences = differences(expected, &again);
        // With nothing found there is nothing to rest on, and the bundle is what was read.
        let is_done = differences.is_empty() && again.verdict != Verdict::NotUnderstood;
        bundle = Some(Bundle {
            files,
            findings: expected.findings.len(),
            differences,
        });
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
        kept.extend(
            clusters
                .into_iter()
                .flat_map(|cluster| graph.clusters[cluster.0].resources()),
        );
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

fn manifest(case: &Case<'_>) -> BundleIndex {
    let stated = |(index, capture): (usize, &crate::ingest::Capture)| Stated {
        folder: write::folder(case, index),
        scope: case.graph.scopes[index].as_deref().map(str::to_owned),
        captured_at: case.graph.clocks[index].time.map(format_time),
        clock_is_exact: case.graph.clocks[index].is_exact,
        is_dump: capture.is_dump,
    };
    BundleIndex {
        format_version: bundle_index::FORMAT_VERSION,
        captures: case.body.captures.iter().enumerate().map(stated).collect(),
    }
}
