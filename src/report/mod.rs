//! Renders a report. It knows nothing but the report, and decides nothing.

mod outline;
pub mod terminal;
mod text;

pub use outline::{WHAT_IS_READ, count, failed_steps};

use crate::diagnosis::document::Report;

/// How to show a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// For a terminal, in the manner of a compiler
    #[default]
    Text,
    /// For scripts, and for keeping
    Json,
}

/// What a person asked to see beyond the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Every finding in full, rather than one of each group.
    pub all: bool,
}

/// Text has colour codes, which [`anstream`] takes out again for anything but a terminal.
pub fn render(report: &Report, format: Format, detail: Detail) -> String {
    match format {
        Format::Text => text::render(report, detail),
        Format::Json => json(report),
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
