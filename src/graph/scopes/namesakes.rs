//! Tells apart dumps and loose files that show no cluster id, by the uids of the objects that they share a name for.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::catalog::Catalog;
use crate::ingest::{Body, Reading};
use crate::model::{Observation, Text};

/// The path of what holds an object: a dump is known by its root, and a loose file by itself.
pub fn holder<'b>(reading: &'b Reading, body: &'b Body) -> &'b str {
    let capture = &body.captures[reading.file.capture()];
    if capture.is_dump {
        &capture.path
    } else {
        &reading.file.path
    }
}

/// One holder's object of some name.
struct Held<'b> {
    holder: &'b str,
    uid: Option<&'b str>,
}

#[derive(Default)]
pub struct Namesakes<'b> {
    /// For each holder that shares a name with another: the first holder that has one of the very same objects.
    first_alike: BTreeMap<&'b str, &'b str>,
    /// The first holders of the groups that disagree with another about some object.
    disagreeing: BTreeSet<&'b str>,
}

impl<'b> Namesakes<'b> {
    pub fn among(readings: impl Iterator<Item = &'b Reading>, body: &'b Body, catalog: &Catalog) -> Self {
        let mut namesakes = Self::default();
        let mut disagreeing = BTreeSet::new();
        for copies in shared_names(readings, body, catalog) {
            let mut first_with_uid = HashMap::default();
            for &Held { holder, uid } in &copies {
                let first = uid.map_or(holder, |uid| *first_with_uid.entry(uid).or_insert(holder));
                let known = namesakes.first_alike.entry(holder).or_insert(first);
                *known = first.min(known);
            }
            if copies
                .iter()
                .any(|held| held.uid.is_none() || held.uid != copies[0].uid)
            {
                disagreeing.extend(copies.iter().map(|held| held.holder));
            }
        }
        namesakes.disagreeing = disagreeing
            .into_iter()
            .map(|holder| namesakes.first_alike[holder])
            .collect();
        namesakes
    }

    /// `None` if nothing sets the holder apart from the rest.
    pub fn scope_of(&self, holder: &str) -> Option<Text> {
        let first = *self.first_alike.get(holder)?;
        (self.disagreeing.len() > 1 && self.disagreeing.contains(first)).then(|| first.into())
    }
}

/// For each name that several holders have, their objects of that name.
fn shared_names<'b>(
    readings: impl Iterator<Item = &'b Reading>,
    body: &'b Body,
    catalog: &Catalog,
) -> Vec<Vec<Held<'b>>> {
    let mut by_name: HashMap<_, Vec<Held<'b>>> = HashMap::default();
    for reading in readings {
        let capture = &body.captures[reading.file.capture()];
        if capture.superseded_by.is_some() {
            continue;
        }
        let holder = holder(reading, body);
        for Observation { target, object, .. } in &reading.observations {
            let uid = object.at("metadata.uid").text();
            // Among loose files a new uid is usually the same object made again, but an operator never is.
            let is_telling = capture.is_dump || (uid.is_some() && catalog.kind_of(target.kind).fixed_names);
            if is_telling && target.context.is_local() {
                let copies = by_name
                    .entry((capture.is_dump, target.kind, &target.namespace, &target.name))
                    .or_default();
                if copies.last().is_none_or(|last| last.holder != holder) {
                    copies.push(Held { holder, uid });
                }
            }
        }
    }
    by_name.into_values().filter(|copies| copies.len() > 1).collect()
}
