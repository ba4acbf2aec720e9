//! Keeps apart the loose files of several clusters that someone saved in a folder each.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::ingest::{Body, Reading};
use crate::model::{Form, Text};

type Folder<'p> = Vec<&'p str>;

/// For each reading, the name of its folder, if another folder shows the same objects and nothing says that they are
/// one cluster's.
pub fn scopes(body: &Body) -> Vec<Option<Text>> {
    let mut holders: HashMap<_, BTreeMap<Folder<'_>, Option<&str>>> = HashMap::default();
    let folders: Vec<Option<Folder<'_>>> = body.readings.iter().map(|reading| folder(reading, body)).collect();
    if folders.iter().flatten().collect::<BTreeSet<_>>().len() < 2 {
        return vec![None; folders.len()];
    }
    for (reading, folder) in body.readings.iter().zip(&folders) {
        let Some(folder) = folder else { continue };
        for seen in reading.observations.iter().filter(|seen| seen.form >= Form::Partial) {
            if seen.target.context.is_local() {
                // A table in one folder and the YAML in another are two views of one cluster.
                let uid = seen.object.at("metadata.uid").text();
                let identity = (
                    seen.target.kind,
                    &seen.target.namespace,
                    &seen.target.name,
                    seen.form,
                    uid.is_some(),
                );
                holders.entry(identity).or_default().insert(folder.clone(), uid);
            }
        }
    }
    let mut sites: BTreeSet<&[&str]> = BTreeSet::new();
    for held in holders.values().filter(|held| held.len() > 1) {
        let uids: BTreeSet<_> = held.values().collect();
        if uids.len() > 1 || uids.contains(&None) {
            let shared = shared_length(held.keys().map(Vec::as_slice));
            sites.extend(held.keys().filter_map(|folder| folder.get(..=shared)));
        }
    }
    let shared = shared_length(sites.iter().map(|site| &site[..site.len() - 1]));
    let scope = |folder: &Folder<'_>| {
        let site = (1..=folder.len())
            .rev()
            .map(|length| &folder[..length])
            .find(|site| sites.contains(site))?;
        Some(Text::from(site[shared..].join("/")))
    };
    folders.iter().map(|folder| scope(folder.as_ref()?)).collect()
}

/// `None` where a collector, a CI job or the user says which cluster the file is from.
fn folder<'b>(reading: &'b Reading, body: &Body) -> Option<Folder<'b>> {
    let capture = &body.captures[reading.file.capture()];
    let mut parts: Folder<'_> = reading
        .file
        .path
        .split(['/', '!', '\\'])
        .filter(|part| *part != ".")
        .collect();
    parts.pop();
    (!capture.is_dump && capture.name.is_none() && capture.job.is_none()).then_some(parts)
}

/// How many parts all of the paths begin with.
fn shared_length<'p>(mut paths: impl Iterator<Item = &'p [&'p str]>) -> usize {
    let first = paths.next().unwrap_or_default();
    let shared = |path: &[&str]| path.iter().zip(first).take_while(|(one, other)| one == other).count();
    paths.map(shared).min().unwrap_or(first.len())
}
