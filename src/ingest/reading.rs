//! What one file yields.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::layout::bundle_index::BundleIndex;
use super::layout::place::{Container, STAMP_FILE};
use super::layout::prow::Job;
use super::logs::digest::Digest;
use super::logs::last_words::Search;
use super::logs::tail::Tail;
use super::parse::block::UnknownTable;
use crate::catalog::{Catalog, LastWords};
use crate::model::Remark;
use crate::model::{Alarm, Event, Excerpt, File, Listing, Observation, Problem, Target, Text};
use crate::privacy::Secrets;

pub struct Reading {
    pub file: Arc<File>,
    pub observations: Vec<Observation>,
    pub events: Vec<(Target, Event)>,
    pub remarks: Vec<Remark>,
    pub digest: Digest,
    pub container_log: Option<Box<ContainerLog>>,
    pub listings: Vec<Listing>,
    pub problems: Vec<Problem>,
    /// The newest time that the file shows.
    pub newest: Option<i64>,
    /// What the last `date` command in it printed.
    pub(super) dated: Option<i64>,
    /// The forms that were found in it: `YAML`, `table`, `log` and so on.
    pub forms: BTreeSet<&'static str>,
    /// Objects and tables that were not read, counted by kind.
    pub skipped: BTreeMap<Text, u64>,
    pub bytes: u64,
    pub alarms: Vec<Alarm>,
    pub secrets: Secrets,
    /// Whether it holds a whole report of fleetdiag's.
    pub(super) has_own_report: bool,
    /// Whether it holds any line that is part of no report or block.
    pub(super) has_loose_lines: bool,
    pub(super) unknown_tables: Vec<UnknownTable>,
    pub(super) definitions: Vec<Arc<Excerpt>>,
    pub(super) job: Option<Job>,
    pub(super) bundle_index: Option<BundleIndex>,
}

/// The end of a log whose path says which container wrote it.
pub struct ContainerLog {
    pub container: Container,
    pub(super) tail: Tail,
}

impl ContainerLog {
    pub fn last_words(&self, file: &Arc<File>, catalog: &Catalog) -> Option<Event> {
        let search = Search {
            catalog,
            file,
            wanted: LastWords::Error,
            writer: None,
        };
        let mut words = search.among(&self.tail.lines().collect::<Vec<_>>())?;
        let run = if self.container.is_previous {
            "previous"
        } else {
            "current"
        };
        words.values.push(("container".into(), self.container.name.clone()));
        words.values.push(("of".into(), run.into()));
        Some(words)
    }
}

impl Reading {
    pub(super) fn of(file: Arc<File>) -> Self {
        Self {
            file,
            observations: Vec::new(),
            events: Vec::new(),
            remarks: Vec::new(),
            digest: Digest::default(),
            container_log: None,
            dated: None,
            listings: Vec::new(),
            problems: Vec::new(),
            newest: None,
            forms: BTreeSet::new(),
            skipped: BTreeMap::new(),
            bytes: 0,
            alarms: Vec::new(),
            secrets: Secrets::default(),
            has_own_report: false,
            has_loose_lines: false,
            unknown_tables: Vec::new(),
            definitions: Vec::new(),
            job: None,
            bundle_index: None,
        }
    }

    /// Whether nothing in it was recognised.
    pub fn is_blank(&self) -> bool {
        let is_about_the_capture = self.job.is_some() || self.bundle_index.is_some() || self.file.name() == STAMP_FILE;
        self.forms.is_empty() && self.skipped.is_empty() && !is_about_the_capture
    }

    pub(super) fn is_own_report(&self) -> bool {
        self.has_own_report && !self.has_loose_lines && self.is_blank() && self.unknown_tables.is_empty()
    }

    /// Takes in the second reading of one of its tables.
    pub(super) fn add_table(&mut self, mut table: Self) {
        self.alarms.append(&mut table.alarms);
        self.observations.append(&mut table.observations);
        self.observations
            .sort_by_cached_key(|observation| observation.object.span.line());
        self.listings.append(&mut table.listings);
        self.forms.append(&mut table.forms);
        for (kind, rows) in table.skipped {
            *self.skipped.entry(kind).or_default() += rows;
        }
    }
}
