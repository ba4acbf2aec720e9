//! Pictures and timelines.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::subject::Subject;

parts! {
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
        /// Whether a finding rests on it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_cited: bool,
        /// How many entries just before this one were left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub left_out: Option<u64>,
        /// As in evidence.
        pub file: String,
        /// As in evidence.
        pub line: u32,
    }
}
