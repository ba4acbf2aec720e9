//! Matches records against the catalogue's events, and keeps a bounded number of each for each resource.

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use super::record::Record;
use crate::catalog::{About, AboutKind, Catalog, EventKind, Medium};
use crate::ingest::reading::{Reader, Reading};
use crate::model::{Context, Event, EventId, File, Form, KindId, Name, Node, Observation, Span, Target, Text, When};

/// Of a run of like events about one resource, this many are kept from each end and the rest only counted.
const KEPT_FIRST: usize = 16;
const KEPT_LAST: usize = 48;
const LONGEST_VALUE: usize = 8 * 1024;

pub enum Origin<'a> {
    /// A line of a log, as it stood.
    Line(&'a str),
    /// A Kubernetes Event, and its subject if the text around it gives that.
    Event(Option<&'a Target>),
}

#[derive(Default)]
pub struct Collector {
    runs: HashMap<(EventId, Subject, Vec<Option<Subject>>), Run>,
    /// For each kind, the subject last named.
    carried: HashMap<KindId, Subject>,
    count: u64,
    last_time: Option<i64>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Subject {
    kind: KindId,
    namespace: Option<Text>,
    /// `None` until it is carried over from another line.
    name: Option<Text>,
}

#[derive(Default)]
struct Run {
    first: Vec<Recognised>,
    last: VecDeque<Recognised>,
}

struct Recognised {
    event: Event,
    subject: Subject,
    context: Context,
    /// What the line shows, of another resource or else of its subject.
    facts: Vec<(Option<Subject>, Node)>,
}

pub fn offer(record: &Record, when: When, origin: &Origin<'_>, span: impl Fn() -> Span, reader: &mut Reader<'_>) {
    let (catalog, file) = (reader.catalog, Arc::clone(&reader.out.file));
    let candidates = match origin {
        Origin::Line(raw) => reader.scanner().candidates(raw),
        Origin::Event(_) => catalog.events_in(Medium::Event).collect(),
    };
    let is_bare = record.is_bare();
    let span = LazyCell::new(span);
    for id in candidates.into_iter().filter(|&id| catalog.event_of(id).bare || !is_bare) {
        let kind = catalog.event_of(id);
        let Some(captures) = captures(kind, record) else { continue };
        let from_path =
            catalog.producer_of(id).path.as_ref().and_then(|pattern| pattern.named(&file.path)).unwrap_or_default();
        let value_of = |name: &str| {
            let captured = captures.iter().chain(&from_path).find(|(known, _)| *known == name);
            captured.map(|(_, value)| *value).or_else(|| record.fields.get(name))
        };
        let subject = match (origin, &kind.about.kind) {
            (
                Origin::Event(Some(Target { kind, namespace, name: Name::Given(name), .. })),
                AboutKind::FromRecord(_),
            ) => Some(Subject { kind: *kind, namespace: namespace.clone(), name: Some(name.clone()) }),
            _ => subject_of(&kind.about, &value_of, catalog),
        };
        let Some(subject) = subject else { continue };
        let facts = kind.sets.iter().filter_map(|(on, assignments)| {
            let on = on.as_ref().map(|on| subject_of(on, &value_of, catalog).ok_or(())).transpose().ok()?;
            let mut object = Node::partial(span.clone());
            assignments.apply(&mut object, &span, value_of);
            Some((on, object))
        });
        let kept = kind.keep.iter().filter_map(|(name, field)| Some((name.clone(), field.apply(value_of)?)));
        let values = values(record, &captures).chain(kept).collect();
        let mut event = reader.collector.event(id, when, values, span.clone(), reader.out.newest);
        if let Origin::Event(_) = origin {
            event.recorded.clone_from(&record.fields.0);
        }
        let found = Recognised { event, subject, context: reader.context(), facts: facts.collect() };
        reader.collector.keep(found);
        // It may yet be dropped, so it does not show that the file was understood.
        if kind.secondary {
            reader.alarm(span.line(), span.text(), true);
            continue;
        }
        reader.out.forms.insert(match (origin, record.fields.get("format")) {
            (Origin::Event(_), _) => "Events",
            (_, Some("audit")) => "audit log",
            _ => "log",
        });
    }
}

/// `None` if the record is not this event.
fn captures<'r>(kind: &'r EventKind, record: &'r Record) -> Option<Vec<(&'r str, &'r str)>> {
    let field = |name: &Text| record.fields.get(name).unwrap_or_default();
    if !kind.fields.iter().all(|(name, pattern)| pattern.is_match(field(name))) {
        return None;
    }
    let mut captures = kind.message.named(&record.message)?;
    let with_names = kind.fields.iter().filter(|(_, pattern)| pattern.has_names());
    captures.extend(with_names.filter_map(|(name, pattern)| pattern.named(field(name))).flatten());
    kind.unless.as_ref().is_none_or(|pattern| !pattern.is_match(&record.message)).then_some(captures)
}

fn values<'r>(record: &'r Record, captures: &'r [(&'r str, &'r str)]) -> impl Iterator<Item = (Text, Text)> {
    let stated = [("message", record.message.as_str()), ("level", record.fields.get("level").unwrap_or_default())];
    let value = |(name, value): (&str, &str)| (name.into(), value[..value.floor_char_boundary(LONGEST_VALUE)].into());
    stated.into_iter().chain(captures.iter().copied()).map(value)
}

fn subject_of<'v>(about: &About, value_of: &impl Fn(&str) -> Option<&'v str>, catalog: &Catalog) -> Option<Subject> {
    let kind = match &about.kind {
        AboutKind::Fixed(kind) => *kind,
        AboutKind::FromRecord(field) => {
            let word = field.apply(value_of)?;
            catalog.kind_of_object(&word, value_of("apiVersion")).or_else(|| match catalog.kinds_called(&word)[..] {
                [only] if value_of("apiVersion").is_none() => Some(only),
                _ => None,
            })?
        }
    };
    let name = about.name.as_ref().and_then(|name| name.apply(value_of));
    // Ironic joins the two with a tilde.
    let (namespace, name) = match name.as_ref().and_then(|name| name.split_once(['/', '~'])) {
        Some((namespace, name)) => (Some(namespace.into()), Some(name.into())),
        None => (about.namespace.as_ref().and_then(|namespace| namespace.apply(value_of)), name),
    };
    let namespace = namespace.filter(|namespace: &Text| !namespace.is_empty() && !catalog.kind_of(kind).cluster_scoped);
    (name.is_some() || about.carried).then_some(Subject { kind, namespace, name })
}

impl Collector {
    pub fn count(&self) -> u64 {
        self.count
    }

    /// `newest` is the latest time that the file has shown.
    fn event(&mut self, id: EventId, when: When, values: Vec<(Text, Text)>, span: Span, newest: Option<i64>) -> Event {
        if let When::At(time) = when {
            self.last_time = Some(time.low);
        }
        Event {
            id,
            when,
            seen: self.last_time.or(newest),
            sequence: self.count,
            values,
            recorded: Vec::new(),
            count: 1,
            span,
        }
    }

    fn keep(&mut self, found: Recognised) {
        self.count += 1;
        if found.subject.name.is_some() {
            self.carried.insert(found.subject.kind, found.subject.clone());
        }
        let subject = self.carried.get(&found.subject.kind).unwrap_or(&found.subject).clone();
        let others = found.facts.iter().map(|(other, _)| other.clone()).collect();
        let run = self.runs.entry((found.event.id, subject, others)).or_default();
        if run.first.len() < KEPT_FIRST {
            return run.first.push(found);
        }
        if run.last.len() == KEPT_LAST
            && let (Some(dropped), Some(kept)) = (run.last.pop_front(), run.first.last_mut())
        {
            kept.event.count += dropped.event.count;
        }
        run.last.push_back(found);
    }

    pub fn finish(&mut self, catalog: &Catalog, out: &mut Reading) {
        let mut found: Vec<Recognised> =
            self.runs.drain().flat_map(|(_, run)| run.first.into_iter().chain(run.last)).collect();
        found.sort_by_key(|found| found.event.sequence);
        let kinds = found.iter().map(|found| catalog.event_of(found.event.id));
        let producers: HashSet<usize> = kinds.filter(|kind| !kind.secondary).map(|kind| kind.producer).collect();
        found.retain(|found| producers.contains(&catalog.event_of(found.event.id).producer));
        // Logs that were put one after another keep their order. A line that leans on a later one shows that they were mixed.
        if found.windows(2).any(|pair| pair[1].subject.name.is_none() && pair[1].event.seen < pair[0].event.seen) {
            found.sort_by_key(|found| found.event.seen);
        }
        carry_names(&mut found, &out.file);

        let mut expired = HashSet::new();
        for Recognised { event, subject, context, facts } in found.into_iter().rev() {
            // What a run logs is about the cluster that it builds, whichever cluster the terminal is logged in to.
            let is_run = catalog.kind_of(subject.kind).is_run();
            let context = subject.name.clone().filter(|_| is_run).map_or(context, Context::Run);
            let target = |subject: &Subject| {
                let name = Name::Given(subject.name.clone().unwrap_or_default());
                Target { kind: subject.kind, namespace: subject.namespace.clone(), name, context: context.clone() }
            };
            if !expired.contains(&(event.id, subject.clone())) {
                let observation = |(other, object): (Option<Subject>, Node)| Observation {
                    target: target(other.as_ref().unwrap_or(&subject)),
                    object,
                    form: Form::Logged,
                    frame: None,
                    seen: event.seen,
                    sitting: 0,
                };
                out.observations.extend(facts.into_iter().map(observation));
            }
            expired.extend(catalog.event_of(event.id).expires.iter().map(|&id| (id, subject.clone())));
            out.events.push((target(&subject), event));
        }
        out.events.reverse();
    }
}

/// Gives each unnamed event the subject named before it, or else the first named after it, or else its file's name.
fn carry_names(found: &mut [Recognised], file: &File) {
    let mut current: HashMap<KindId, Subject> = HashMap::new();
    for found in found.iter().rev().filter(|found| found.subject.name.is_some()) {
        current.insert(found.subject.kind, found.subject.clone());
    }
    for Recognised { subject, .. } in found {
        if subject.name.is_some() {
            current.insert(subject.kind, subject.clone());
        } else {
            *subject = current
                .get(&subject.kind)
                .cloned()
                .unwrap_or_else(|| Subject { name: Some(file.inner.as_str().into()), ..subject.clone() });
        }
    }
}
