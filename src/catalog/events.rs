//! Log events: who writes a line, how to recognise it, which resource it is about and what it says of that resource.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::fill::Assignments;
use super::{At, Catalog, CatalogFile, Fill, literals};
use crate::error::Error;
use crate::expr::Vocabulary;
use crate::model::{EventId, KindId, Pattern, Text};

/// The events of one program.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct EventsFile {
    /// The program's name.
    producer: At<String>,
    #[serde(default)]
    medium: Medium,
    /// Matches the paths of this program's pod logs in a dump.
    pods: Option<At<String>>,
    /// Its messages are too general to look for in the logs of pods that `pods` does not match.
    #[serde(default)]
    own_pods_only: bool,
    /// Matched against the file's path; its captures are available to every event.
    path: Option<At<String>>,
    /// Where `collect-script` finds its log.
    workload: Option<Workload>,
    /// Patterns for fields that every event of this producer must match.
    #[serde(default)]
    fields: IndexMap<String, At<String>>,
    /// The subject of each event that names none.
    about: Option<At<AboutSpec>>,
    events: IndexMap<String, At<EventSpec>>,
}

/// Where a producer's records stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Medium {
    /// Lines of a log.
    #[default]
    Log,
    /// Kubernetes Events, as objects or table rows.
    Event,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Workload {
    /// The name of the Deployment that runs it.
    pub deployment: Option<String>,
    /// The name of the StatefulSet that runs it.
    pub stateful_set: Option<String>,
    /// Where the name alone could be another program's. Otherwise every namespace is searched.
    pub namespace: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct EventSpec {
    /// What happened, in a few words that follow the resource's name.
    means: String,
    /// Matches the record's message. Named groups become the event's values.
    message: At<String>,
    /// The record is not this event if its message also matches this.
    unless: Option<At<String>>,
    /// Patterns for other fields, such as `logger`, `level` or `format`. A missing field is empty.
    #[serde(default)]
    fields: IndexMap<String, At<String>>,
    /// Further values for rules to read, each a constant or a `{field}` of the record.
    #[serde(default)]
    keep: IndexMap<String, String>,
    /// Text of which the raw line holds at least one, where `message` has no such literal.
    #[serde(default)]
    literals: Vec<String>,
    /// Also look in lines that have no log format.
    #[serde(default)]
    bare: bool,
    /// Any program could write it, so it counts only in a file that has another event of its producer.
    #[serde(default)]
    secondary: bool,
    about: Option<At<AboutSpec>>,
    /// Fields that the line shows, of its subject or of other resources.
    #[serde(default)]
    sets: Vec<At<SetSpec>>,
    /// Earlier events of this file whose `sets` no longer hold.
    #[serde(default)]
    expires: Vec<At<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct AboutSpec {
    /// A kind, or a `{field}` that holds a kind or its plural.
    kind: String,
    /// May yield `namespace/name`.
    name: Option<String>,
    namespace: Option<String>,
    /// With no name, the event is about the same resource as the producer's previous one.
    #[serde(default)]
    carried: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SetSpec {
    on: Option<AboutSpec>,
    fields: IndexMap<String, String>,
}

pub struct Producer {
    pub name: Text,
    pub medium: Medium,
    pub pods: Option<Pattern>,
    pub own_pods_only: bool,
    pub path: Option<Pattern>,
    pub workload: Option<Workload>,
}

pub struct EventKind {
    pub name: Text,
    pub producer: usize,
    pub means: String,
    pub message: Pattern,
    pub unless: Option<Pattern>,
    pub fields: Vec<(Text, Pattern)>,
    pub keep: Vec<(Text, Fill)>,
    pub literals: Vec<String>,
    pub bare: bool,
    pub secondary: bool,
    pub about: About,
    pub sets: Vec<(Option<About>, Assignments)>,
    pub expires: Vec<EventId>,
    /// The names of its captures and kept fields.
    pub values: Vec<Text>,
}

pub struct About {
    pub kind: AboutKind,
    pub name: Option<Fill>,
    pub namespace: Option<Fill>,
    pub carried: bool,
}

pub enum AboutKind {
    Fixed(KindId),
    FromRecord(Fill),
}

pub(super) fn load(catalog: &mut Catalog, file: &CatalogFile, contents: EventsFile) -> Result<(), Error> {
    let pattern = |source: &At<String>| file.check(source, file.pattern_reader()(source));
    catalog.producers.push(Arc::new(Producer {
        name: contents.producer.as_str().into(),
        medium: contents.medium,
        pods: contents.pods.as_ref().map(pattern).transpose()?,
        own_pods_only: contents.own_pods_only,
        path: contents.path.as_ref().map(pattern).transpose()?,
        workload: contents.workload.clone(),
    }));
    for (name, spec) in &contents.events {
        catalog.define(format!("the event `{name}`"), file, spec)?;
        let (message, syntax) = file.check(&spec.message, Pattern::with_syntax(&spec.message))?;
        let literals = match (contents.medium, &spec.literals[..]) {
            (Medium::Log, []) => literals::required(&syntax).ok_or_else(|| {
                file.fault(
                    &spec.message,
                    "every match must hold a case-sensitive literal of four characters or more; or list `literals`",
                )
            })?,
            (_, listed) => listed.to_vec(),
        };
        let subject = spec.about.as_ref().or(contents.about.as_ref());
        let subject = subject.ok_or_else(|| file.fault(spec, "say which resource the event is `about`"))?;
        let set = |set: &At<SetSpec>| {
            let on = set.on.as_ref().map(|on| about(catalog, on)).transpose();
            file.check(set, on.and_then(|on| Ok((on, Assignments::parse(&set.fields)?))))
        };
        let field_syntaxes = spec
            .fields
            .values()
            .filter(|source| source.contains('<'))
            .filter_map(|source| Pattern::with_syntax(source).ok())
            .map(|(_, syntax)| syntax)
            .collect::<Vec<_>>();
        let captures = field_syntaxes.iter().chain([&syntax]).flat_map(literals::capture_names);
        let keep = |(name, value): (&String, &String)| Ok((name.into(), Fill::parse(value)?));
        let field = |(name, source): (&String, _)| Ok((name.into(), pattern(source)?));
        let event = EventKind {
            name: name.into(),
            producer: catalog.producers.len() - 1,
            means: spec.means.clone(),
            message,
            unless: spec.unless.as_ref().map(pattern).transpose()?,
            fields: contents.fields.iter().chain(&spec.fields).map(field).collect::<Result<_, Error>>()?,
            keep: file.check(spec, spec.keep.iter().map(keep).collect())?,
            literals,
            bare: spec.bare,
            secondary: spec.secondary,
            about: file.check(subject, about(catalog, subject))?,
            sets: spec.sets.iter().map(set).collect::<Result<_, _>>()?,
            expires: spec.expires.iter().map(|name| file.check(name, catalog.event(name))).collect::<Result<_, _>>()?,
            values: captures.map(Text::from).chain(spec.keep.keys().map(Text::from)).collect(),
        };
        match catalog.events.iter_mut().find(|known| known.name == name) {
            Some(built_in) => *built_in = Arc::new(event),
            None => catalog.events.push(Arc::new(event)),
        }
    }
    Ok(())
}

fn about(catalog: &Catalog, spec: &AboutSpec) -> Result<About, String> {
    if spec.name.is_none() && !spec.carried {
        return Err("`about` needs a `name`, or `carried: true`".to_owned());
    }
    Ok(About {
        kind: if spec.kind.contains('{') {
            AboutKind::FromRecord(Fill::parse(&spec.kind)?)
        } else {
            AboutKind::Fixed(catalog.kind(&spec.kind)?)
        },
        name: spec.name.as_deref().map(Fill::parse).transpose()?,
        namespace: spec.namespace.as_deref().map(Fill::parse).transpose()?,
        carried: spec.carried,
    })
}
