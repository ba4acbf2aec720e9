//! The options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::diagnosis::Focus;
use crate::document::{Finding, Severity};
use crate::error::Error;
use crate::model::time::parse_time;
use crate::pipeline::{Engine, Request};
use crate::rule::Selection;
use crate::source::{Input, Limits};

#[derive(Args, Default)]
pub struct RuleFolders {
    /// Add the rules, kinds and events in this folder; a rule replaces a built-in one of the same id
    #[arg(long = "rules", value_name = "DIR", help_heading = "Rules")]
    pub folders: Vec<PathBuf>,
}

impl RuleFolders {
    pub fn engine(&self) -> Result<Engine, Error> {
        Engine::load(&self.folders, Selection::default())
    }
}

/// How to read the input and which rules to run on it.
#[derive(Args)]
pub struct Reading {
    /// The capture time, where the input lacks one: RFC 3339, or `now` for output piped from a live cluster
    #[arg(long, value_name = "TIME", value_parser = capture_time)]
    now: Option<i64>,
    /// Report only on this cluster
    #[arg(long, value_name = "NAME")]
    cluster: Option<String>,
    /// Report only on this namespace
    #[arg(short, long)]
    pub namespace: Option<String>,
    #[command(flatten)]
    rules: RuleFolders,
    /// Report only this rule's findings
    #[arg(long, value_name = "ID", value_delimiter = ',', help_heading = "Rules")]
    only: Vec<String>,
    /// Do not run this rule
    #[arg(long, value_name = "ID", value_delimiter = ',', help_heading = "Rules")]
    skip: Vec<String>,
    /// Change a threshold
    #[arg(long = "set", value_name = "RULE.PARAM=VALUE", help_heading = "Rules")]
    settings: Vec<String>,
    #[command(flatten)]
    limits: Limits,
}

impl Reading {
    pub fn engine(&self) -> Result<Engine, Error> {
        Engine::load(
            &self.rules.folders,
            Selection { only: self.only.clone(), skip: self.skip.clone(), settings: self.settings.clone() },
        )
    }

    pub fn request(&self, paths: &[PathBuf]) -> Request {
        Request {
            inputs: paths.iter().map(|path| Input::from_argument(path)).collect(),
            now: self.now,
            limits: self.limits,
            focus: Focus { cluster: self.cluster.clone(), namespace: self.namespace.clone() },
        }
    }
}

/// The only place that reads the clock, and only when it is told to.
fn capture_time(text: &str) -> Result<i64, String> {
    if text == "now" {
        return Ok(jiff::Timestamp::now().as_millisecond());
    }
    parse_time(text)
        .map(|time| time.value)
        .ok_or_else(|| "write a time such as 2026-03-04T10:00:00Z, or `now`".to_owned())
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum FailOn {
    #[default]
    Error,
    Warning,
    Never,
}

impl FailOn {
    pub fn is_met_by(self, finding: &Finding) -> bool {
        match self {
            FailOn::Error => finding.severity == Severity::Error,
            FailOn::Warning => finding.severity != Severity::Info,
            FailOn::Never => false,
        }
    }
}
