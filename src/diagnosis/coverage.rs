//! What the input was, what of it was read, and what was not.

use std::collections::BTreeMap;

use super::document::{Coverage, Input, Job, Problem};
use super::secrets;
use crate::expr::Evaluator;
use crate::graph::Graph;
use crate::ingest::{Body, Reading};
use crate::model::Form;
use crate::model::time::format_time;
use crate::model::wording::shorten;

pub fn coverage(graph: &Graph<'_>, body: &Body) -> Coverage {
    let mut coverage = Coverage::default();
    for kind in graph.catalog.kind_ids() {
        let count = graph
            .of_kind(kind)
            .iter()
            .filter(|&&id| graph.resources[id].form > Form::Mention && graph.kind(id).is_served())
            .count() as u64;
        coverage
            .resources
            .extend((count > 0).then(|| (secrets::one_line(&graph.catalog.kind_of(kind).qualified()), count)));
    }
    coverage.events =
        graph.resources.node_weights().flat_map(|resource| &resource.events).map(|event| event.count).sum();
    for (kind, count) in body.readings.iter().flat_map(|reading| &reading.skipped) {
        *coverage.skipped.entry(shorten(&secrets::one_line(kind), 80)).or_default() += count;
    }
    let is_unrecognised = |reading: &&Reading| reading.is_blank() && !body.captures[reading.file.capture()].is_dump;
    let unrecognised = body.readings.iter().filter(is_unrecognised);
    coverage.unrecognised = unrecognised.map(|reading| secrets::printable(&reading.file.path)).collect();
    coverage.problems = problems(graph, body);
    coverage
}

pub fn problems(graph: &Graph<'_>, body: &Body) -> Vec<Problem> {
    let mut problems: Vec<_> = body.problems.iter().chain(&graph.problems).collect();
    problems.sort();
    problems.dedup();
    let problem = |problem: &crate::model::Problem| Problem {
        file: secrets::printable(&problem.file),
        line: problem.line,
        message: secrets::one_line(&problem.message),
    };
    problems.into_iter().map(problem).collect()
}

pub fn inputs(graph: &Graph<'_>, body: &Body) -> Vec<Input> {
    let mut versions = vec![BTreeMap::new(); body.captures.len()];
    for id in graph.resources.node_indices() {
        for (name, expr) in &graph.kind(id).cluster.versions {
            let mut evaluator = Evaluator::on(graph, id);
            let value = evaluator.eval(expr);
            let version =
                evaluator.show(&value).map(|version| (name.clone(), shorten(&secrets::one_line(&version), 80)));
            versions[graph.resources[id].latest.0.file().capture()].extend(version);
        }
    }
    let text = |text: &Option<String>| text.as_deref().map(secrets::one_line);
    let input = |(index, (capture, versions)): (usize, (&crate::ingest::Capture, _))| Input {
        path: secrets::printable(&capture.path),
        layout: capture.layout.clone(),
        scope: graph.scopes[index].as_deref().map(secrets::one_line),
        captured_at: graph.clocks[index].time.map(format_time),
        clock_is_exact: graph.clocks[index].is_exact,
        versions,
        job: capture.job.as_ref().map(|job| Job {
            name: text(&job.name),
            id: text(&job.id),
            failed_step: text(&job.failed_step),
        }),
        forms: capture.forms.iter().map(|&form| form.to_owned()).collect(),
        files: capture.files,
        bytes: capture.bytes,
        superseded: capture.superseded_by.is_some(),
    };
    body.captures.iter().zip(versions).enumerate().map(input).collect()
}
