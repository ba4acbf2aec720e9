//! The parts of the report that describe clusters, one by one and together.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

parts! {
    /// One installation.
    pub struct Cluster {
        /// Its name.
        pub name: String,
        /// The namespace of the objects that describe it.
        pub namespace: Option<String>,
        /// Where it stands.
        pub state: State,
        /// When its install object was created.
        pub started_at: Option<String>,
        /// When the install completed.
        pub completed_at: Option<String>,
        /// From the one to the other, for an install that succeeded.
        pub install_seconds: Option<f64>,
        /// How it is installed: `assisted`, `image-based`, `hosted`, `hive` or `installer`.
        pub method: Option<String>,
        /// Its version, or the name of its image set.
        pub version: Option<String>,
        /// The rules of its root causes.
        pub causes: Vec<String>,
        /// The ids of those findings.
        #[serde(default)]
        pub findings: Vec<String>,
    }

    /// Where an installation stands.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum State {
        /// The install completed.
        Installed,
        /// Under way, with nothing flagged.
        Installing,
        /// Under way, with an error or a warning.
        Stuck,
        /// It gave up.
        Failed,
        /// Being deleted.
        Deleting,
        /// The input does not say.
        Unknown,
    }

    /// The clusters taken together.
    #[derive(Default)]
    pub struct Fleet {
        /// How many there are.
        pub total: u64,
        /// How many are in each state.
        pub states: BTreeMap<State, u64>,
        /// How many have reached each step of a rollout.
        pub funnel: Vec<FunnelStep>,
        /// Over the installs that succeeded.
        pub install_seconds: InstallSeconds,
        /// Root causes, by how many clusters they hit.
        pub causes: Vec<Cause>,
    }

    /// A step of a rollout.
    pub struct FunnelStep {
        /// Its name.
        pub step: String,
        /// How many clusters are counted in it.
        pub clusters: u64,
        /// Whether it counts the clusters that stand there now, and not all that have got so far.
        #[serde(default)]
        pub is_state: bool,
    }

    /// Install times to one decimal. Percentiles are interpolated linearly. All are null when `count` is 0.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names are the definitions")]
    pub struct InstallSeconds {
        pub count: u64,
        pub min: Option<f64>,
        pub mean: Option<f64>,
        pub p50: Option<f64>,
        pub p95: Option<f64>,
        pub p99: Option<f64>,
        pub max: Option<f64>,
    }

    /// One root cause across the fleet.
    pub struct Cause {
        /// The rule's id.
        pub rule: String,
        /// How many clusters it hit.
        pub clusters: u64,
        /// What sets those clusters apart from the rest, beyond chance.
        pub common: Vec<Common>,
    }

    /// Something that the clusters of a cause share.
    pub struct Common {
        /// A label's key, or a trait such as `version`.
        pub field: String,
        /// Its value.
        pub value: String,
        /// How many of the cause's clusters have it.
        pub among: u64,
        /// How many of the others do.
        pub elsewhere: u64,
        /// Of how many of the others the input shows this field.
        #[serde(default)]
        pub compared: Option<u64>,
    }
}
