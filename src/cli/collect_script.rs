//! `fleetdiag collect-script`: a script, made from the catalogue, for someone at a live cluster who has no dump.

use super::options::RuleFolders;
use super::{Status, output};
use crate::error::Error;
use crate::expr::shell_word;

pub fn run(folders: &RuleFolders) -> Result<Status, Error> {
    let catalog = folders.engine()?.catalog;
    let kinds = catalog
        .kinds
        .iter()
        .filter_map(|kind| kind.resource_name())
        .filter(|name| name != "secrets")
        .chain(["events".to_owned()]);
    let workloads = catalog.producers.iter().filter_map(|producer| producer.workload.as_ref()).map(|workload| {
        match &workload.namespace {
            Some(namespace) => format!("{},metadata.namespace={namespace}", workload.deployment),
            None => workload.deployment.clone(),
        }
    });
    let listed = |words: Vec<String>| words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" \\\n  ");
    let script = include_str!("collect.sh")
        .replace("KIND_LIST", &listed(kinds.collect()))
        .replace("DEPLOYMENT_LIST", &listed(workloads.collect()));
    output::print(&script)
}
