//! What a CI job logged before it went on to pass is past. The objects that it gathered are still to be judged.

use foldhash::HashSet;

use super::Graph;
use crate::catalog::{Catalog, derived};
use crate::expr::Truth;
use crate::ingest::Body;
use crate::model::{File, Form, ResourceId};

pub struct PassedJobs {
    /// The captures that have their files.
    captures: Vec<usize>,
    /// The paths of the files in which any job or step has its say.
    outputs: HashSet<String>,
}

impl PassedJobs {
    pub fn with_outputs_in(body: &Body, catalog: &Catalog) -> Self {
        let mut outputs = HashSet::default();
        for reading in &body.readings {
            if reading
                .events
                .iter()
                .any(|(about, _)| catalog.kind_of(about.kind).per_job)
            {
                outputs.insert(reading.file.path.clone());
            }
        }
        Self {
            captures: Vec::new(),
            outputs,
        }
    }
}

pub fn find(graph: &mut Graph<'_>) {
    let catalog = graph.catalog;
    let kinds = catalog.kind_ids().filter(|&kind| catalog.kind_of(kind).per_job);
    graph.passed_jobs.captures = kinds
        .flat_map(|kind| graph.of_kind(kind))
        .filter(|&&id| graph.is(id, derived::JOB_PASSED))
        .filter_map(|&id| graph.job_of(id))
        .collect();
}

impl Graph<'_> {
    pub fn is_of_passed_job(&self, file: &File) -> bool {
        self.passed_jobs.captures.contains(&file.capture())
    }

    pub fn is_output_of_passed_job(&self, file: &File) -> bool {
        self.is_of_passed_job(file) && self.passed_jobs.outputs.contains(&file.path)
    }

    /// Whether something later shows that the resource came through: its job's end, or what its kind says.
    pub fn is_outdated(&self, id: ResourceId) -> Truth {
        let resource = &self.resources[id];
        let file = resource.latest.0.file();
        let is_only_logged = matches!(resource.form, Form::Mention | Form::Logged);
        if self.is_output_of_passed_job(file) || (is_only_logged && self.is_of_passed_job(file)) {
            return Truth::True;
        }
        self.derived(id, derived::OUTDATED).truth()
    }
}
