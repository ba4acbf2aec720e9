//! Restores the indentation of YAML that was pasted outside a code block.
//!
//! Kubernetes writes keys in sorted order, so a key that sorts before the one above it belongs to an outer map. That is
//! a guess, so the caller treats the result as partial: a misplaced field is then unknown rather than absent.

use super::yaml::key_of;
use crate::model::{Excerpt, ExcerptBuilder};

const METADATA_KEYS: [&str; 13] = [
    "annotations",
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "finalizers",
    "generateName",
    "generation",
    "labels",
    "name",
    "namespace",
    "ownerReferences",
    "resourceVersion",
    "uid",
];
const CONDITION_KEYS: [&str; 9] = [
    "lastHeartbeatTime",
    "lastProbeTime",
    "lastTransitionTime",
    "message",
    "observedGeneration",
    "reason",
    "severity",
    "status",
    "type",
];
/// Maps so small that sorted order alone would leave their parent's next keys inside them.
const REFERENCE_KEYS: [&str; 5] = ["apiVersion", "group", "kind", "name", "namespace"];

pub fn is_flattened(text: &str) -> bool {
    text.lines().rev().skip(1).any(|line| matches!(line, "metadata:" | "status:"))
}

/// A map that is open, with the key that holds it and the last key put into it.
struct Level<'t> {
    parent: &'t str,
    last: &'t str,
    is_item: bool,
}

impl Level<'_> {
    fn takes(&self, key: &str) -> bool {
        let is_in_order = self.last < key;
        match self.parent {
            "metadata" => true,
            "labels" | "annotations" | "matchLabels" => is_in_order && !METADATA_KEYS.contains(&key),
            "conditions" => is_in_order && CONDITION_KEYS.contains(&key),
            parent if parent.ends_with("Ref") || parent == "clusterDeploymentName" => {
                is_in_order && REFERENCE_KEYS.contains(&key)
            }
            _ => is_in_order,
        }
    }
}

pub fn restore(flat: &Excerpt) -> ExcerptBuilder {
    let mut restored = ExcerptBuilder::default();
    let mut levels = vec![Level { parent: "", last: "", is_item: false }];
    for (start, line) in flat.lines() {
        let item = line.strip_prefix("- ");
        let key = key_of(item.unwrap_or(line));
        if item.is_some() {
            // A dash right after `key:` begins a list; any other goes on with the nearest one.
            if levels.len() > 1 && levels.last().is_some_and(|level| !level.last.is_empty()) {
                levels.truncate(levels.iter().rposition(|level| level.is_item).map_or(levels.len(), |list| list + 1));
            }
        } else if matches!(line, "metadata:" | "spec:" | "status:") && levels[0].last < line {
            levels.truncate(1);
        } else if let Some(key) = key {
            let owner = levels.iter().rposition(|level| level.takes(key)).unwrap_or(levels.len().min(2) - 1);
            levels.truncate(owner + 1);
        }
        let depth = levels.len() - 1;
        let indent =
            if item.is_some() { 2 * depth.saturating_sub(1) } else { 2 * depth + if key.is_none() { 2 } else { 0 } };
        restored.push(flat.number_at(start), &format!("{:indent$}{line}", ""));
        levels[depth].is_item |= item.is_some();
        if item.is_some() || key.is_some() {
            // Nothing sorts after `~`, so a list of scalars takes no key.
            levels[depth].last = key.unwrap_or("~");
        }
        if let Some(parent) = key.filter(|_| line.ends_with(':') && depth < 64) {
            levels.push(Level { parent, last: "", is_item: false });
        }
    }
    restored
}
