//! The report as it is stored and exchanged. These types are the JSON contract: fields may be added, never changed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::Error;
pub use crate::model::{Confidence, Severity};
use crate::privacy::{Masked, Masker};

pub(crate) const SCHEMA_VERSION: u32 = 1;

/// Declares a part of the report with the traits and the key style that they all have.
macro_rules! parts {
    ($($part:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
            #[serde(rename_all = "camelCase")]
            #[non_exhaustive]
            $part
        )*
    };
}

mod coverage;
mod finding;
mod fleet;
mod group;
mod input;
mod picture;
mod subject;
mod ticket;

pub use coverage::{Coverage, Gap, Problem, Unjudged, Unopened, Well};
pub use finding::{Evidence, Finding, Line, Reason, Reference, Related};
pub use fleet::{Cause, Cluster, Common, Fleet, FunnelStep, InstallSeconds, State};
pub use group::Group;
pub use input::{Input, Job};
pub use picture::{Health, Moment, Picture, PictureLink, PictureNode};
pub use subject::Subject;

parts! {
    /// A whole diagnosis. Every other format is rendered from this alone.
    pub struct Report {
        /// The version of this format.
        pub schema_version: u32,
        /// What wrote it.
        pub tool: Tool,
        /// The answer in one word.
        pub verdict: Verdict,
        /// What narrowed the report, if anything did.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub filter: Option<Filter>,
        /// One for each dump, and one for the loose files of each argument.
        pub inputs: Vec<Input>,
        /// One for each rule and subject, causes before their consequences.
        pub findings: Vec<Finding>,
        /// The root causes by signature, the worst and widest first.
        #[serde(default)]
        pub groups: Vec<Group>,
        /// One for each installation. A hub's own is left out.
        pub clusters: Vec<Cluster>,
        /// The clusters taken together.
        pub fleet: Fleet,
        /// What was read, and what was not.
        pub coverage: Coverage,
        /// How each rule fared.
        pub rules: Vec<RuleResult>,
    }

    /// The program that wrote a report.
    pub struct Tool {
        /// Always `fleetdiag`.
        pub name: String,
        /// Its release.
        pub version: String,
    }

    /// The options that narrowed a report.
    #[derive(Default)]
    pub struct Filter {
        /// `--cluster`.
        pub cluster: Option<String>,
        /// `-n`.
        pub namespace: Option<String>,
        /// `--only`.
        pub only: Vec<String>,
        /// `--skip`.
        pub skip: Vec<String>,
        /// `--cause`, as the whole id of a group or a finding.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub cause: Option<String>,
        /// How many errors and warnings were found and left out.
        pub hidden: u64,
    }

    /// What a report comes to.
    #[derive(Copy, Eq)]
    pub enum Verdict {
        /// There is an error or a warning.
        Findings,
        /// Nothing was flagged, but something was not read or not judged, or no rule applied.
        Inconclusive,
        /// Nothing was flagged, every file is accounted for, and nothing that looks bad went unjudged.
        Clean,
        /// No resource and no log event was recognised.
        NotUnderstood,
    }

    /// How one rule fared.
    pub struct RuleResult {
        /// Its id.
        pub id: String,
        /// The fault that it looks for.
        pub title: String,
        /// What came of it.
        pub outcome: Outcome,
        /// Why the fault happens; given where the rule has a finding.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub explanation: Option<String>,
    }

    /// What came of a rule.
    #[derive(Copy, Eq)]
    pub enum Outcome {
        /// It flagged something.
        Fired,
        /// It cleared every resource of its kinds.
        Passed,
        /// The input lacks what it needs for some resource.
        Undecided,
        /// The input has no resource of its kinds.
        NotApplicable,
    }
}

impl Report {
    /// Reads a report that this release or an earlier one saved as JSON.
    ///
    /// # Errors
    ///
    /// If the text is no such report, or is of a later format.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        // Anyone may have edited the file, so its text is as untrusted as any input's.
        Masker::default()
            .mask(&Self::unmasked_from_json(json)?)
            .map(Masked::into_inner)
    }

    /// The errors and warnings.
    pub(crate) fn flagged(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity.is_flagged())
    }

    pub(crate) fn unmasked_from_json(json: &str) -> Result<Self, Error> {
        let value: serde_json::Value =
            serde_json::from_str(json).map_err(|error| Error::new(format!("this is not JSON: {error}")))?;
        match value["schemaVersion"].as_u64() {
            None => return Err(Error::new("this is not a fleetdiag report: it has no schemaVersion")),
            Some(version) if version > SCHEMA_VERSION.into() => {
                return Err(Error::new(format!(
                    "a report of format {version} needs a later release of fleetdiag"
                )));
            }
            Some(_) => {}
        }
        let has_groups = value.get("groups").is_some();
        let mut report: Self = serde_json::from_value(value)
            .map_err(|error| Error::new(format!("this fleetdiag report is damaged: {error}")))?;
        if !has_groups {
            report.add_missing_groups();
        }
        Ok(report)
    }
}

impl Tool {
    pub(crate) fn this() -> Self {
        Self {
            name: env!("CARGO_PKG_NAME").to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
        }
    }
}

/// Shows each of these by its name in JSON.
macro_rules! display_as_json {
    ($($name:ty),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.serialize(formatter)
            }
        }
    )*};
}

display_as_json!(Severity, Confidence, State, Outcome, Verdict, Health);
