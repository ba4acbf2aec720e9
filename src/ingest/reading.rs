//! What one file yields, and the state that the readers of its blocks share.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::command::Command;
use super::job::JobFact;
use super::log::{Collector, Scanner};
use super::manifest::Manifest;
use super::place::Place;
use super::table::UnknownTable;
use super::unwrap::Line;
use super::{Setup, alarms};
use crate::catalog::Catalog;
use crate::model::{
    Alarm, Context, Event, Excerpt, File, Form, Frame, KindId, Listing, Name, Node, Observation, Problem, Span, Target,
    Text, Wrapping,
};
use crate::privacy::Secrets;

/// More than this in one file says no more, and a damaged file could have millions.
const MOST_PROBLEMS: usize = 20;
const LONGEST_CAPTION: usize = 200;

pub struct Reading {
    pub file: Arc<File>,
    pub observations: Vec<Observation>,
    pub events: Vec<(Target, Event)>,
    pub listings: Vec<Listing>,
    pub problems: Vec<Problem>,
    /// The newest time that the file shows.
    pub newest: Option<i64>,
    /// The forms that were found in it: `YAML`, `table`, `log` and so on.
    pub forms: BTreeSet<&'static str>,
    /// Objects and tables of kinds that the catalogue does not have, counted by kind.
    pub skipped: BTreeMap<Text, u64>,
    pub bytes: u64,
    pub alarms: Vec<Alarm>,
    pub secrets: Secrets,
    /// Whether it holds a whole report of fleetdiag's, and whether it holds any line that is part of no report or block.
    pub(super) has_own_report: bool,
    pub(super) has_loose_lines: bool,
    pub(super) unknown_tables: Vec<UnknownTable>,
    pub(super) definitions: Vec<Arc<Excerpt>>,
    pub(super) job: Option<JobFact>,
    pub(super) manifest: Option<Manifest>,
}

impl Reading {
    /// Whether nothing in it was recognised.
    pub fn is_blank(&self) -> bool {
        let is_about_the_capture =
            self.job.is_some() || self.manifest.is_some() || self.file.name() == super::STAMP_FILE;
        self.forms.is_empty() && self.skipped.is_empty() && !is_about_the_capture
    }

    pub(super) fn is_own_report(&self) -> bool {
        self.has_own_report && !self.has_loose_lines && self.is_blank() && self.unknown_tables.is_empty()
    }
}

pub(super) struct Reader<'s> {
    pub setup: &'s Setup<'s>,
    pub catalog: &'s Catalog,
    pub place: Place,
    pub out: Reading,
    pub collector: Collector,
    scanner: OnceCell<Arc<Scanner>>,
    /// The command whose output is being read.
    pub command: Option<Command>,
    /// As in [`Observation`].
    pub sitting: u32,
    /// What stands around the block that is being read.
    pub frame: Option<Arc<Frame>>,
    /// The kind of the latest table, which a fragment below it is probably about.
    pub table_kind: Option<KindId>,
    /// The latest short line of prose, which may say what the fragment below it is.
    pub caption: String,
    /// Texts that were found escaped inside a JSON value, with their line, to be read in their turn.
    pub escaped: Vec<(u32, String)>,
}

impl<'s> Reader<'s> {
    pub fn new(setup: &'s Setup<'s>, file: Arc<File>) -> Self {
        let place = Place::of(&file, setup.catalog);
        let out = Reading {
            file,
            observations: Vec::new(),
            events: Vec::new(),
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
            manifest: None,
        };
        Self {
            setup,
            catalog: setup.catalog,
            place,
            out,
            collector: Collector::default(),
            scanner: OnceCell::new(),
            command: None,
            sitting: 0,
            frame: None,
            table_kind: None,
            caption: String::new(),
            escaped: Vec::new(),
        }
    }

    pub fn scanner(&self) -> &Scanner {
        self.scanner
            .get_or_init(|| self.setup.scanners.for_file(self.catalog, &self.out.file.path, self.place.is_pod_log))
    }

    pub fn problem(&mut self, line: impl Into<Option<u32>>, message: impl Into<String>) {
        let message = match self.out.problems.len() {
            count if count < MOST_PROBLEMS => message.into(),
            MOST_PROBLEMS => "further problems in this file are not listed".to_owned(),
            _ => return,
        };
        self.out.problems.push(Problem { file: self.out.file.path.clone(), line: line.into(), message });
    }

    pub fn enter(&mut self, wrapping: Wrapping) {
        let command = self.command.as_ref().map(|command| command.typed.clone());
        let is_bare = command.is_none() && matches!(wrapping, Wrapping::None);
        self.frame = (!is_bare).then(|| Arc::new(Frame { command, wrapping }));
    }

    pub fn note_caption(&mut self, line: &str) {
        if line.len() < LONGEST_CAPTION {
            line.clone_into(&mut self.caption);
        }
    }

    pub fn saw_time(&mut self, time: i64) {
        self.out.newest = self.out.newest.max(Some(time));
    }

    pub fn skip(&mut self, kind: &str) {
        *self.out.skipped.entry(kind.into()).or_default() += 1;
    }

    pub fn context(&self) -> Context {
        self.command.as_ref().map_or(Context::Unstated, |command| command.context.clone())
    }

    /// The kinds that the command line asks for or, failing that, that the file is named for.
    pub fn expected_kinds(&self) -> &[KindId] {
        self.command.as_ref().map_or(&self.place.kinds, |command| &command.kinds)
    }

    /// The namespace that the command line or the dump's layout gives.
    pub fn expected_namespace(&self) -> Option<Text> {
        self.command.as_ref().map_or(&self.place.namespace, |command| &command.namespace).clone()
    }

    pub fn target(&self, kind: KindId, namespace: Option<&str>, name: Name) -> Target {
        let namespace = namespace.map(Text::from).or_else(|| self.expected_namespace());
        let namespace = namespace.filter(|_| !self.catalog.kind_of(kind).cluster_scoped);
        Target { kind, namespace, name, context: self.context() }
    }

    pub fn observe(&mut self, target: Target, object: Node, form: Form) {
        self.out.observations.push(Observation {
            target,
            object,
            form,
            frame: self.frame.clone(),
            seen: self.out.newest,
            sitting: self.sitting,
        });
    }

    /// Records that the observations from `first` on are all there are, unless the command line filtered them.
    pub fn list(&mut self, kinds: &[KindId], first: usize, span: &Span) {
        if self.command.as_ref().is_some_and(|command| command.is_filtered) {
            return;
        }
        let everywhere = self.command.as_ref().is_some_and(|command| command.all_namespaces);
        for &kind in kinds {
            let members = self.out.observations[first..].iter().filter(|member| member.target.kind == kind);
            let shown: BTreeSet<&Text> = members.filter_map(|member| member.target.namespace.as_ref()).collect();
            let (namespace, is_stated) = match self.expected_namespace() {
                _ if everywhere || self.catalog.kind_of(kind).cluster_scoped => (None, true),
                Some(namespace) => (Some(namespace), true),
                None => (shown.first().filter(|_| shown.len() == 1).map(|&only| only.clone()), false),
            };
            let span = self.out.observations.get(first).map_or(span, |member| &member.object.span).clone();
            let certain =
                is_stated && (self.command.is_some() || self.place.is_in_dump) && self.expected_kinds().contains(&kind);
            self.out.listings.push(Listing {
                kind,
                namespace,
                context: self.context(),
                certain,
                span,
                frame: self.frame.clone(),
            });
        }
    }

    pub fn finish(mut self) -> Reading {
        self.collector.finish(self.catalog, &mut self.out);
        // An error that ends a log still stands, whether or not a rule has enough to go on.
        let last = self.out.events.iter().map(|(_, event)| event).max_by_key(|event| event.sequence);
        if let Some(span) =
            last.map(|event| event.span.clone()).filter(|span| alarms::is_in_line(Line::new(0, span.text()).text))
        {
            self.alarm(span.line(), span.text(), true);
        }
        // A container's log is only skimmed, so its secrets are learnt from the records that were kept.
        if self.place.is_pod_log {
            let kept: String = self.out.events.iter().map(|(_, event)| &*event.span.excerpt.text).collect();
            self.out.secrets.learn(&kept);
        }
        // A collector that writes one file for each object wrote them all, unless it was asked for some by name.
        if let ([only], true) = (&self.out.observations[..], self.place.is_in_dump && self.out.listings.is_empty()) {
            let Target { kind, namespace, context, .. } = only.target.clone();
            self.out.listings.push(Listing {
                kind,
                namespace,
                context,
                certain: false,
                span: only.object.span.clone(),
                frame: None,
            });
        }
        self.out.observations.sort_by_cached_key(|observation| observation.object.span.line());
        // A dump has thousands of files with one object each.
        self.out.observations.shrink_to_fit();
        self.out.listings.shrink_to_fit();
        self.out
    }
}
