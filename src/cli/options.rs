//! The options that several commands share.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Status, output, progress};
use crate::diagnosis::Focus;
use crate::document::{Filter, Finding, Outcome, Report, Severity};
use crate::error::Error;
use crate::model::time::parse_time;
use crate::pipeline::{Case, Engine, Request};
use crate::privacy::{Masker, Secrets};
use crate::rule::{Selection, Setting};
use crate::source::{Input, Limits};

#[derive(Args, Default)]
pub struct RuleFolders {
    /// Add the rules, kinds and events in this folder; a rule replaces a built-in one of the same id. The folder
    /// that FLEETDIAG_RULES names is always added
    #[arg(long = "rules", value_name = "DIR", help_heading = "Rules")]
    pub folders: Vec<PathBuf>,
}

impl RuleFolders {
    pub fn engine(&self) -> Result<Engine, Error> {
        Engine::load(&self.with_the_teams(), Selection::default())
    }

    fn with_the_teams(&self) -> Vec<PathBuf> {
        let teams = std::env::var_os("FLEETDIAG_RULES")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let is_given = |teams: &PathBuf| {
            let inside =
                |one: &PathBuf, other: &PathBuf| Some(one.canonicalize().ok()?.starts_with(other.canonicalize().ok()?));
            self.folders
                .iter()
                .any(|folder| inside(teams, folder) == Some(true) || inside(folder, teams) == Some(true))
        };
        teams
            .filter(|teams| !is_given(teams))
            .into_iter()
            .chain(self.folders.iter().cloned())
            .collect()
    }
}

/// How to read the input and which rules to run on it.
#[derive(Args)]
pub struct InputOptions {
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
    settings: Vec<Setting>,
    #[command(flatten)]
    limits: Limits,
}

impl InputOptions {
    pub fn engine(&self) -> Result<Engine, Error> {
        Engine::load(&self.rules.with_the_teams(), self.selection())
    }

    pub fn filter(&self) -> Option<Filter> {
        self.focus().filter(&self.selection())
    }

    /// Whether a saved report shows anything that the filters select.
    pub fn selects_in(&self, report: &Report) -> bool {
        let of_clusters = report
            .clusters
            .iter()
            .map(|cluster| (Some(&cluster.name), cluster.namespace.as_ref()));
        let of_findings = report
            .findings
            .iter()
            .map(|finding| (finding.cluster.as_ref(), finding.subject.namespace.as_ref()));
        let mut places = of_clusters.chain(of_findings).chain([(None, None)]);
        let selection = self.selection();
        let mut rules = report
            .rules
            .iter()
            .filter(|rule| rule.outcome != Outcome::NotApplicable)
            .peekable();
        places.any(|(cluster, namespace)| self.is_in_focus(cluster, namespace))
            && (rules.peek().is_none() || rules.any(|rule| selection.includes(&rule.id)))
    }

    /// Leaves of a saved report's findings those that the filters would have left of fresh ones.
    pub fn filtered(&self, mut report: Report) -> Report {
        let mut in_focus = HashSet::new();
        // Consequences come after their causes, and keep them in view.
        for finding in report.findings.iter().rev() {
            let is_named = self.is_in_focus(finding.cluster.as_ref(), finding.subject.namespace.as_ref());
            if is_named || in_focus.contains(&finding.id) {
                in_focus.extend(finding.caused_by.iter().chain([&finding.id]).cloned());
            }
        }
        let selection = self.selection();
        let before = report.flagged().count();
        report
            .findings
            .retain(|finding| in_focus.contains(&finding.id) && selection.includes(&finding.rule));
        if let Some(filter) = self.filter() {
            let hidden = (before - report.flagged().count()) as u64 + report.filter.map_or(0, |earlier| earlier.hidden);
            report.filter = Some(Filter { hidden, ..filter });
        }
        report
    }

    fn is_in_focus(&self, cluster: Option<&String>, namespace: Option<&String>) -> bool {
        (self.cluster.is_none() || self.cluster.as_ref() == cluster)
            && (self.namespace.is_none() || self.namespace.as_ref() == namespace)
    }

    fn focus(&self) -> Focus {
        Focus {
            cluster: self.cluster.clone(),
            namespace: self.namespace.clone(),
        }
    }

    /// The paths that a run reads, rules among them.
    pub fn all_read(&self, paths: &[PathBuf]) -> Vec<PathBuf> {
        [paths, &self.rules.folders].concat()
    }

    fn selection(&self) -> Selection {
        Selection {
            only: self.only.clone(),
            skip: self.skip.clone(),
            settings: self.settings.clone(),
        }
    }

    pub fn examine<T>(
        &self,
        engine: &Engine,
        paths: &[PathBuf],
        redaction: Redaction,
        look: impl FnOnce(&Case<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.examine_as(engine, &self.request(paths, redaction), look)
    }

    fn request(&self, paths: &[PathBuf], redaction: Redaction) -> Request {
        Request {
            inputs: paths.iter().map(|path| Input::from_argument(path)).collect(),
            now: self.now,
            limits: self.limits,
            focus: self.focus(),
            redact: redaction.redact,
            frees_in_background: true,
            ..Request::default()
        }
    }

    pub fn examine_as<T>(
        &self,
        engine: &Engine,
        request: &Request,
        look: impl FnOnce(&Case<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        progress::shown(request, |clear| {
            engine.examine(request, |case| {
                clear();
                if self.now.is_some() && case.body.captures.iter().all(|capture| capture.clock.is_exact) {
                    output::say(
                        Severity::Info,
                        "--now was not used, because the input says when it was captured",
                    );
                }
                look(case)
            })
        })
    }
}

/// The input of the commands whose arguments name resources.
#[derive(Args)]
pub struct Source {
    /// What to read, as for analyze
    #[arg(
        short = 'f',
        long = "from",
        value_name = "PATH",
        env = "FLEETDIAG_FROM",
        required = true
    )]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    redaction: Redaction,
    #[command(flatten)]
    pub input: InputOptions,
}

impl Source {
    pub fn examine<T>(&self, look: impl FnOnce(&Case<'_>) -> Result<T, Error>) -> Result<T, Error> {
        self.examine_kinds(Vec::new(), look)
    }

    /// Also reads the kinds that these words mean, even if no diagnosis needs them.
    pub fn examine_kinds<T>(
        &self,
        words: Vec<&str>,
        look: impl FnOnce(&Case<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let request = Request {
            kinds: words.into_iter().map(str::to_owned).collect(),
            ..self.request()
        };
        self.input.examine_as(&self.input.engine()?, &request, look)
    }

    pub fn request(&self) -> Request {
        self.input.request(&self.paths, self.redaction)
    }
}

#[derive(Args, Clone, Copy, Default)]
pub struct Redaction {
    /// Also replace addresses, MACs, domains, host names, accounts, serial numbers and user names by placeholders
    #[arg(long)]
    redact: bool,
}

impl Redaction {
    /// For output that is made from saved reports.
    pub fn masker(self) -> Masker {
        Masker::new(Secrets::default(), self.redact)
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

/// The only place that reads the clock, and only when it is told to.
pub fn capture_time(text: &str) -> Result<i64, String> {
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
    pub fn status(self, findings: &[Finding]) -> Status {
        let is_met_by = |finding: &Finding| match self {
            FailOn::Error => finding.severity == Severity::Error,
            FailOn::Warning => finding.severity.is_flagged(),
            FailOn::Never => false,
        };
        if findings.iter().any(is_met_by) {
            Status::Flagged
        } else {
            Status::Passed
        }
    }
}
