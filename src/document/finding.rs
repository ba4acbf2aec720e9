//! A finding and its evidence.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::picture::{Moment, Picture};
use super::subject::Subject;
use crate::model::{Confidence, Severity};

parts! {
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
        /// One line that stands alone, of 300 characters at most.
        pub message: String,
        /// Why, in the words of the program that failed. Null where no error text was found.
        #[serde(default)]
        pub reason: Option<Reason>,
        /// Whether it shows only that something is wrong, and no error says why.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_unexplained: bool,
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

    /// The error behind a finding.
    pub struct Reason {
        /// The id of the known error, or null for one that nothing knows.
        pub error: Option<String>,
        /// Its decisive words.
        pub text: String,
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
        /// The cited lines with those around them, for a finding that has a graph or follows from one.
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
}

impl Finding {
    /// The words that a cut of its evidence should keep.
    pub(crate) fn deciding_words(&self) -> &str {
        self.reason.as_ref().map_or(&self.message, |reason| &reason.text)
    }

    /// An error or a warning that follows from no other finding.
    pub fn is_root_cause(&self) -> bool {
        self.caused_by.is_none() && self.severity.is_flagged()
    }
}
