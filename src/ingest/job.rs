//! The files that Prow leaves beside a job's artifacts, which say which job it was and which step failed.

use super::reading::{Reader, Reading};
use crate::model::{File, Node, Pattern};

static FAILED_STEP: Pattern = Pattern::fixed(r"Step ([\w-]+) failed after ");

#[derive(Clone, Debug, Default)]
pub struct Job {
    pub name: Option<String>,
    pub id: Option<String>,
    pub failed_step: Option<String>,
}

pub enum JobFact {
    Named {
        name: Option<String>,
        id: Option<String>,
    },
    /// A step's `finished.json`, with when it ended.
    Failed {
        step: String,
        at: i64,
    },
    /// The job's own log names a failed step.
    Logged(String),
}

/// Returns whether the document was one of Prow's.
pub fn document(document: &Node, reader: &mut Reader<'_>) -> bool {
    let text = |path| document.at(path).text().map(str::to_owned);
    let is_outcome = reader.out.file.name() == "finished.json";
    if let Some(passed) = document.field("passed").node().filter(|passed| is_outcome && passed.text() == Some("false"))
    {
        reader.alarm(passed.span.line(), passed.span.text(), false);
    }
    let file = &reader.out.file;
    reader.out.job = match (file.name(), &file.inner.rsplit('/').collect::<Vec<_>>()[..]) {
        ("prowjob.json", _) => Some(JobFact::Named { name: text("spec.job"), id: text("status.build_id") }),
        ("finished.json", [_, step, _, ..]) if text("passed").as_deref() == Some("false") => Some(JobFact::Failed {
            step: (*step).to_owned(),
            at: text("timestamp").and_then(|at| at.parse().ok()).unwrap_or(i64::MAX),
        }),
        ("finished.json", _) => None,
        _ => return false,
    };
    true
}

pub fn is_own_log(file: &File) -> bool {
    file.name() == "build-log.txt"
}

pub fn line(content: &str, reader: &mut Reader<'_>) {
    if reader.out.job.is_none() && is_own_log(&reader.out.file) {
        reader.out.job = FAILED_STEP.groups(content).map(|[_, step]| JobFact::Logged(step.to_owned()));
    }
}

/// The first step to fail is the one that matters; those that gather and tear down often fail after it.
pub fn job_of<'r>(readings: impl Iterator<Item = &'r Reading>) -> Option<Job> {
    let mut job = None::<Job>;
    let mut earliest = None;
    for fact in readings.filter_map(|reading| reading.job.as_ref()) {
        let job = job.get_or_insert_default();
        match fact {
            JobFact::Named { name, id } => (job.name, job.id) = (name.clone(), id.clone()),
            JobFact::Failed { step, at } if earliest.is_none_or(|earliest| *at < earliest) => {
                (job.failed_step, earliest) = (Some(step.clone()), Some(*at))
            }
            JobFact::Logged(step) if job.failed_step.is_none() => job.failed_step = Some(step.clone()),
            JobFact::Failed { .. } | JobFact::Logged(_) => {}
        }
    }
    job
}
