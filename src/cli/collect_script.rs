//! `fleetdiag collect-script`: a script, made from the catalogue, for someone at a live cluster who has no dump.

use super::options::RuleFolders;
use super::{Status, output};
use crate::error::Error;
use crate::expr::shell_word;
use crate::privacy::Masked;

pub fn run(folders: &RuleFolders) -> Result<Status, Error> {
    let catalog = folders.engine()?.catalog;
    let kinds = catalog
        .kinds
        .iter()
        .filter_map(|kind| kind.resource_name())
        .filter(|name| name != "secrets")
        .chain(["events".to_owned()]);
    let mut workloads = Vec::new();
    for workload in catalog
        .producers
        .iter()
        .filter_map(|producer| producer.workload.as_ref())
    {
        let namespace = workload
            .namespace
            .as_ref()
            .map(|namespace| format!(",metadata.namespace={namespace}"));
        for (kind, name) in [
            ("deployments.apps", &workload.deployment),
            ("statefulsets.apps", &workload.stateful_set),
        ] {
            workloads.extend(
                name.iter()
                    .map(|name| format!("{kind}/{name}{}", namespace.as_deref().unwrap_or_default())),
            );
        }
    }
    let listed = |words: Vec<String>| {
        words
            .iter()
            .map(|word| shell_word(word))
            .collect::<Vec<_>>()
            .join(" \\\n  ")
    };
    let script = include_str!("collect.sh")
        .replace("KIND_LIST", &listed(kinds.collect()))
        .replace("WORKLOAD_LIST", &listed(workloads));
    output::print(&Masked::manual(script))
}
