//! The report as it is stored and exchanged. These types are the JSON contract: fields may be added, never changed.

use std::collections::BTreeMap;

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
mod fleet;

pub use coverage::{Coverage, Gap, Problem, Unjudged, Unopened, Well};
pub use fleet::{Cause, Cluster, Common, Fleet, FunnelStep, InstallSeconds, State};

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

    /// Files that were captured together.
    pub struct Input {
        /// The argument, or the root of the dump in it.
        pub path: String,
        /// What collected it, or `files`.
        pub layout: String,
        /// The cluster that it was taken from.
        pub scope: Option<String>,
        /// RFC 3339, in UTC.
        pub captured_at: Option<String>,
        /// If not, `capturedAt` is the newest time that the input shows, and the capture may be later.
        pub clock_is_exact: bool,
        /// By component.
        pub versions: BTreeMap<String, String>,
        /// The CI job whose artifacts these are.
        pub job: Option<Job>,
        /// The forms that were recognised, such as `YAML` and `tables`.
        pub forms: Vec<String>,
        /// How many files were opened.
        pub files: u64,
        /// Their size, unpacked.
        pub bytes: u64,
        /// An older snapshot inside a newer dump, used only as history.
        pub superseded: bool,
    }

    /// A CI run.
    pub struct Job {
        /// The job's name.
        pub name: Option<String>,
        /// The run's id.
        pub id: Option<String>,
        /// The first step that failed.
        pub failed_step: Option<String>,
    }

    /// One fault of one resource.
    pub struct Finding {
        /// The same from run to run for one rule and subject.
        pub id: String,
        /// The same for the same fault on another cluster: it has no generated names, addresses or times.
        pub signature: String,
        /// The rule's id.
        pub rule: String,
        /// How bad it is.
        pub severity: Severity,
        /// How sure it is.
        pub confidence: Confidence,
        /// What it is about.
        pub subject: Subject,
        /// The installation that it belongs to.
        pub cluster: Option<String>,
        /// One line that stands alone.
        pub message: String,
        /// What to do. A line that is indented by two spaces is a command.
        pub remedy: String,
        /// The commands of the remedy.
        pub commands: Vec<String>,
        /// Known bugs and documents.
        pub references: Vec<Reference>,
        /// The id of the finding that this one follows from.
        pub caused_by: Option<String>,
        /// The ids of any further causes.
        pub contributing: Vec<String>,
        /// Other resources that take part.
        pub related: Vec<Related>,
        /// The lines that it rests on; at least one.
        pub evidence: Vec<Evidence>,
        /// A cause's part of the resource graph. Of many like causes, only the first few have one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub graph: Option<Picture>,
        /// What happened to those resources.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub timeline: Vec<Moment>,
    }

    /// Some resources and the links between them.
    #[derive(Default)]
    pub struct Picture {
        /// Each after the one that it hangs under.
        pub nodes: Vec<PictureNode>,
        /// Every link between two of them.
        pub links: Vec<PictureLink>,
    }

    /// A resource in a picture.
    pub struct PictureNode {
        /// Which one.
        #[serde(flatten)]
        pub subject: Subject,
        /// How it is.
        pub health: Health,
        /// A few words on its state.
        pub status: Option<String>,
        /// The rules that flag it.
        pub rules: Vec<String>,
        /// The position of the node that it hangs under in a tree.
        pub parent: Option<usize>,
        /// Whether the link to that node is inferred.
        pub inferred: bool,
    }

    /// A relation between two nodes of a picture.
    pub struct PictureLink {
        /// A position among the nodes.
        pub from: usize,
        /// Another.
        pub to: usize,
        /// What `from` calls `to`.
        pub relation: String,
        /// Whether it rests on a convention or on elimination.
        pub inferred: bool,
    }

    /// How a resource is, worst first.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Health {
        /// It has an error.
        Error,
        /// It has a warning.
        Warning,
        /// Nothing is flagged, but it is not at rest.
        Unsettled,
        /// Nothing is flagged, and the input does not show whether it is at rest.
        Unknown,
        /// Nothing is flagged, and it is at rest.
        Healthy,
    }

    /// One entry of a timeline.
    pub struct Moment {
        /// RFC 3339; missing for a log line that has no time.
        pub time: Option<String>,
        /// The program that logged it, or `conditions` or `objects`.
        pub lane: String,
        /// What it happened to.
        pub subject: Subject,
        /// What happened.
        pub text: String,
        /// How many times, where repeats were folded.
        pub count: u64,
        /// When the last of those was.
        pub until: Option<String>,
        /// As in evidence.
        pub file: String,
        /// As in evidence.
        pub line: u32,
    }

    /// The identity of a resource.
    #[derive(Eq, Hash, PartialOrd, Ord)]
    pub struct Subject {
        /// The cluster whose API holds the object.
        pub scope: Option<String>,
        /// Its kind. An installer run is an `Installation`.
        pub kind: String,
        /// Its API group; empty for the core group.
        pub group: String,
        /// Missing for a cluster-scoped kind, or where the input does not show it.
        pub namespace: Option<String>,
        /// Its name.
        pub name: String,
    }

    /// A known bug or a document.
    #[derive(Eq)]
    pub struct Reference {
        /// The component and what was wrong with it.
        pub title: String,
        /// Where to read more.
        pub url: String,
        /// The release or commit that has the fix.
        #[serde(default)]
        pub fixed_in: Option<String>,
    }

    /// A resource that takes part in a finding.
    pub struct Related {
        /// Which one.
        #[serde(flatten)]
        pub subject: Subject,
        /// Whether it was joined by a convention or by elimination, rather than by a key.
        pub inferred: bool,
    }

    /// Lines of the input.
    pub struct Evidence {
        /// The path as given; `a.tar.gz!dir/b.log` inside an archive, and `-` for standard input.
        pub file: String,
        /// Counted from 1 in the original file.
        pub line: u32,
        /// The last line.
        pub end_line: u32,
        /// When a log line was written.
        pub time: Option<String>,
        /// Quoted from those lines, with `…` at a cut and `[redacted]` for a secret.
        pub text: String,
        /// What it shows, in fleetdiag's words.
        pub note: Option<String>,
        /// The cited lines of an object with those around them, for a finding that has a graph or follows from one.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub context: Vec<Line>,
    }

    /// A numbered line of the input.
    pub struct Line {
        /// Counted from 1.
        pub line: u32,
        /// Masked and cut like any quotation.
        pub text: String,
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
        Masker::default().mask(&Self::unmasked_from_json(json)?).map(Masked::into_inner)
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
                return Err(Error::new(format!("a report of format {version} needs a later release of fleetdiag")));
            }
            Some(_) => {}
        }
        serde_json::from_value(value).map_err(|error| Error::new(format!("this fleetdiag report is damaged: {error}")))
    }
}

impl Finding {
    /// An error or a warning that follows from no other finding.
    pub fn is_root_cause(&self) -> bool {
        self.caused_by.is_none() && self.severity.is_flagged()
    }
}

impl Tool {
    pub(crate) fn this() -> Self {
        Self { name: env!("CARGO_PKG_NAME").to_owned(), version: env!("CARGO_PKG_VERSION").to_owned() }
    }
}

impl Subject {
    /// `Kind.group`, as coverage counts it.
    pub(crate) fn qualified_kind(&self) -> String {
        if self.group.is_empty() { self.kind.clone() } else { format!("{}.{}", self.kind, self.group) }
    }

    /// `namespace/name`, or the name alone.
    pub(crate) fn path(&self) -> String {
        self.namespace.as_ref().map_or_else(|| self.name.clone(), |namespace| format!("{namespace}/{}", self.name))
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} {}", self.kind, self.path())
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
