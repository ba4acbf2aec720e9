//! How the report names a resource.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

parts! {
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
}

impl Subject {
    /// The end of the id of a finding on it.
    pub(crate) fn digest(&self) -> String {
        let scope = self.scope.as_deref().unwrap_or_default();
        let namespace = self.namespace.as_deref().unwrap_or_default();
        digest(&[scope, &self.group, &self.kind, namespace, &self.name].join("\0"))
    }

    /// `Kind.group`, as coverage counts it.
    pub(crate) fn qualified_kind(&self) -> String {
        if self.group.is_empty() {
            self.kind.clone()
        } else {
            format!("{}.{}", self.kind, self.group)
        }
    }

    /// `namespace/name`, or the name alone.
    pub(crate) fn path(&self) -> String {
        self.namespace
            .as_ref()
            .map_or_else(|| self.name.clone(), |namespace| format!("{namespace}/{}", self.name))
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} {}", self.kind, self.path())
    }
}

/// Stored reports are compared by id, so this is FNV-1a, which no release of Rust can change.
pub(super) fn digest(text: &str) -> String {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{:012x}", hash >> 16)
}
