//! What the targets in `.ci/fuzz` call. It is compiled only for them, and is no part of the API.

use std::sync::LazyLock;

use crate::expr::{Evaluator, Template};
use crate::ingest::{self, Scanners};
use crate::model::{Author, KindSet};
use crate::pipeline::{Engine, Request};
use crate::report::{self, Detail, Format};
use crate::rule::Selection;
use crate::source::Input;

/// Handing so small an input to other threads would take longer than reading it.
static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    threads.build_global().unwrap();
    Engine::load(&[], Selection::default()).unwrap()
});
static SCANNERS: LazyLock<Scanners> = LazyLock::new(Scanners::default);

fn request(path: &str, bytes: &[u8]) -> Request {
    Request {
        inputs: vec![Input::from_memory([(path, bytes)])],
        ..Request::default()
    }
}

/// Reads a file. The rest of an analysis takes ten times as long, so only inputs of one length in 64 go through it.
pub fn reader(path: &str, bytes: &[u8]) {
    if bytes.len().is_multiple_of(64) {
        return file(path, bytes);
    }
    let (request, mut catalog) = (request(path, bytes), ENGINE.catalog.clone());
    ingest::read(
        &request.inputs,
        &mut catalog,
        &SCANNERS,
        &request.limits,
        &request.progress,
    )
    .unwrap();
}

/// Analyzes and renders a file, and checks that every citation is of lines that it has.
pub fn file(path: &str, bytes: &[u8]) {
    let report = ENGINE.analyze(&request(path, bytes)).unwrap();
    // UTF-16 has more such bytes than lines, never fewer.
    let lines = bytes.split(|&byte| byte == b'\n').count() as u32;
    for evidence in report.findings.iter().flat_map(|finding| &finding.evidence) {
        assert!(1 <= evidence.line && evidence.line <= evidence.end_line && evidence.end_line <= lines);
    }
    for format in [Format::Text, Format::Markdown, Format::Html, Format::Junit] {
        report::render(&report, format, Detail::default());
    }
}

/// Compiles the source as an expression and as a template, and runs what compiles on every resource of a paste.
pub fn expression(source: &str) {
    let names = ENGINE.catalog.names_for(&KindSet::Every, Author::User);
    let (expr, template) = (names.compile(source).ok(), Template::compile(source, &names).ok());
    if expr.is_none() && !(template.is_some() && source.contains("{{")) {
        return;
    }
    let run = ENGINE.examine(
        &request("paste.txt", include_bytes!("../fixtures/pastes/double-apply.txt")),
        |case| {
            for id in case.graph.resources.node_indices() {
                let mut evaluator = Evaluator::on(case.graph, id);
                let value = expr.as_ref().map(|expr| evaluator.eval(expr));
                value.map(|value| evaluator.show(&value));
                template.as_ref().map(|template| template.render(&mut evaluator));
            }
            Ok(())
        },
    );
    run.unwrap();
}
