//! Renders what `diagnosis` made, and the manual of the rules. It decides nothing.

mod citations;
mod comment;
pub mod fleet;
mod html;
mod junit;
pub mod leads;
pub mod manual;
mod markup;
mod paths;
pub mod picture;
pub mod runs;
mod sentences;
mod stories;
pub mod summary;
pub mod terminal;
mod text;
pub mod timeline;
pub mod vocabulary;

use std::path::Path;

pub use html::summary as summary_page;
pub use sentences::{
    WHAT_IS_READ, count, describe_filter, describe_input, describe_problem, describe_unjudged, describe_unread,
    failed_steps,
};

use crate::document::Report;

/// How to show a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For a terminal, in the manner of a compiler
    #[default]
    Text,
    /// For scripts, and for keeping
    Json,
    /// One comment for GitHub or Jira Cloud
    #[value(alias = "md")]
    Markdown,
    /// One comment in wiki markup, for Jira Data Center
    Jira,
    /// One page that needs no network
    Html,
    /// For Prow and Jenkins
    Junit,
}

impl Format {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            "txt" => Format::Text,
            "json" => Format::Json,
            "md" => Format::Markdown,
            "jira" => Format::Jira,
            "html" => Format::Html,
            "xml" => Format::Junit,
            _ => return None,
        })
    }
}

/// What a person asked to see beyond the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Every finding in full, rather than one of each group.
    pub all: bool,
}

/// Text has colour codes, which [`anstream`] takes out again for anything but a terminal.
pub fn render(report: &Report, format: Format, detail: Detail) -> String {
    let relative;
    let report = if format == Format::Json {
        report
    } else {
        relative = paths::relative(report);
        &relative
    };
    match format {
        Format::Text => text::render(report, detail),
        Format::Json => json(report),
        Format::Markdown => comment::render(report, markup::Markup::Markdown),
        Format::Jira => comment::render(report, markup::Markup::Jira),
        Format::Html => html::render(report),
        Format::Junit => junit::render(report),
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
