//! What sets one cluster apart from others, as `compare` gives it. The comments describe its JSON.

use serde::{Deserialize, Serialize};

use crate::document::State;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub cluster: String,
    pub state: State,
    pub method: Option<String>,
    /// The rules of its root causes.
    pub rules: Vec<String>,
    /// Nothing is wrong with it so far, so nothing was compared.
    pub is_healthy: bool,
    /// The one cluster that it was set beside, if one was named.
    pub other: Option<String>,
    /// How many it was set beside.
    pub siblings: u64,
    /// How many failed with the same signature, itself included.
    pub alike: u64,
    pub leads: Vec<Lead>,
    /// What could not be compared.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Section {
    Label,
    Spec,
    Step,
    Log,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    pub section: Section,
    /// What this cluster has.
    #[serde(flatten)]
    pub own: Setting,
    /// What most siblings have in its place.
    pub usual: Option<Setting>,
    /// How many of those that failed alike have the same.
    pub among: u64,
    /// How many siblings do, and how many could have shown it.
    pub elsewhere: u64,
    pub compared: u64,
    /// The message of a log's line.
    pub message: Option<String>,
    /// Where a log's line stands.
    pub file: Option<String>,
    pub line: Option<u32>,
}

/// The value stands beside its field, whose name may show the masker that it is secret.
#[derive(Serialize, Deserialize)]
pub struct Setting {
    /// A label, a field, a step, or the program that wrote a line.
    pub field: String,
    /// Null for what is unset, never happened or was never logged.
    pub value: Option<String>,
}
