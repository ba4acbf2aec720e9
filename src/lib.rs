//! Diagnoses failed OpenShift installations from dumps, logs and pasted output, offline.
//!
//! # The pipeline
//!
//! Data flows one way. No stage imports a later one.
//!
//! | Module | Turns | Into | Never knows |
//! |---|---|---|---|
//! | `source` | paths, archives, standard input | named streams | what they mean |
//! | `ingest` | YAML, JSON, tables, describe output, logs, pastes | observations and events, with file and line | rules |
//! | `graph` | observations | one resource for each identity, joined by relations | file formats |
//! | `rule` | the graph | matches | dump layouts, output formats |
//! | `diagnosis` | matches | findings under their causes, cluster states, gaps | how they are shown |
//! | `report` | a diagnosis | text for people and for programs | the input and the graph |
//!
//! Four modules lie under them all: `model` has the shared types, `expr` the expression language, `catalog` the kinds,
//! relations and log events that it loads from `rules/`, and `privacy` the masking that all output passes. Above them,
//! `pipeline` runs the stages in order,
//! `fixtures` runs rule tests, `bundle` cuts a dump down, and `cli` is the command line. No stage reads the clock or opens a connection.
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
mod model;
mod pipeline;
mod privacy;
mod report;
mod rule;
mod source;
mod view;
#[cfg(test)]
mod workbench;

pub use analyzer::Analyzer;
pub use cli::run;
pub use error::Error;
