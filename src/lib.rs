//! Diagnoses failed OpenShift installations from dumps, logs and pasted output, offline.
//!
//! [`Analyzer`] reads input and returns a [`document::Report`]. `docs/architecture.md` is the map of the code.
//!
//! # Example
//!
//! ```
//! let report = fleetdiag::Analyzer::new(&[])?.analyze(&["fixtures/must-gather".as_ref()])?;
//! let mut causes = report.findings.iter().filter(|finding| finding.is_root_cause());
//! assert!(causes.any(|cause| cause.rule == "bmh-double-apply"));
//! # Ok::<(), fleetdiag::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod analyzer;
mod bundle;
mod catalog;
mod cli;
mod compare;
mod complaint;
mod diagnosis;
pub mod document;
mod error;
mod expr;
mod fixtures;
mod fleet;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod graph;
mod ingest;
mod logs;
mod model;
mod pipeline;
mod privacy;
mod report;
mod rule;
mod siblings;
mod source;
mod view;
#[cfg(test)]
mod workbench;

pub use analyzer::Analyzer;
pub use cli::run;
pub use error::Error;
