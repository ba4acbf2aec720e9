//! Finds what sets a cluster apart from the healthy ones that were installed the same way. It gives leads, not findings.

mod chance;
mod cohort;
mod lines;
mod settings;
mod steps;

pub use cohort::Cohort;

use crate::compare::leads::Comparison;
use crate::error::Error;
use crate::ingest::Body;
use crate::source::{Input, Limits};

/// The logs of the inputs are read a second time.
pub fn compare(cohort: &Cohort<'_>, body: &Body, inputs: &[Input], limits: &Limits) -> Result<Comparison, Error> {
    let own = cohort.described(cohort.own);
    let mut comparison = Comparison {
        cluster: own.name.clone(),
        state: own.state,
        method: own.method.clone(),
        rules: own.causes.clone(),
        is_healthy: cohort.is_healthy,
        other: cohort
            .is_pair
            .then(|| cohort.described(cohort.siblings[0]).name.clone()),
        siblings: cohort.siblings.len() as u64,
        alike: cohort.alike.len() as u64,
        leads: Vec::new(),
        notes: Vec::new(),
    };
    if cohort.is_healthy || cohort.siblings.is_empty() {
        return Ok(comparison);
    }
    let (logged, of_objects) = rayon::join(
        || lines::leads(cohort, body, inputs, limits),
        || [settings::leads(cohort), steps::leads(cohort)],
    );
    let (logged, notes) = logged?;
    comparison.leads = of_objects.into_iter().flatten().chain(logged).collect();
    comparison.leads.sort_by_key(|lead| lead.section);
    comparison.notes = notes;
    Ok(comparison)
}
