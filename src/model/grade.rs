//! How bad a finding is, and how sure. Rule files and the JSON report both promise these words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How bad a finding is. `Info` is history, or a note, and never fails a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Something is broken.
    Error,
    /// Something needs attention, or may put itself right.
    Warning,
    /// Worth knowing, or already over.
    Info,
}

/// How sure a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Confidence {
    /// The input shows it.
    Confirmed,
    /// It rests on an inference, or on a guard that the input could not check.
    Likely,
    /// The input fits it, and fits other causes too.
    Possible,
}

impl Severity {
    /// Whether it is an error or a warning.
    pub(crate) fn is_flagged(self) -> bool {
        self != Self::Info
    }
}
