//! Log events: who writes a line, how to recognise it, which resource it is about and what it says of that resource.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::fill::Assignments;
use super::{At, Catalog, CatalogFile, Fill, literals};
use crate::error::Error;
use crate::expr::Definitions;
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
    /// Matched against the file's path; its named groups are available to every event.
    path: Option<At<String>>,
    /// Where `collect-script` finds its log.
    workload: Option<Workload>,
    /// Patterns for fields that every event of this producer must match.
    #[serde(default)]
    fields: IndexMap<String, At<String>>,
    /// The subject of each event that names none.
    about: Option<At<AboutSpec>>,
    pub(super) events: IndexMap<String, At<EventSpec>>,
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
    /// Errors in loose lines that are no other event. The engine finds these itself.
    Remark,
    /// What a container said as it ended, or a program before an event that has `lastWords`. The engine finds these too.
    Ending,
}

/// What is wanted of the output above an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LastWords {
    /// The last real error before any clean-up, or else the last line.
    Error,
    /// The last line, which says what the program was doing.
    Line,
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
pub(super) struct EventSpec {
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
    /// Its line may hold an error that no rule of this event judges, so it is also read as any loose line is.
    #[serde(default)]
    shared: bool,
    /// It says that its subject was deleted, which retires what was seen of it above.
    #[serde(default)]
    removes: bool,
    /// It marks the end of a program, so the output above it becomes the event `last-words` of its subject. It also gets
    /// the value `nearEnd`, if little follows it in its log.
    last_words: Option<LastWords>,
    /// It is no line, but the end of each file that its producer's `path` matches. Only its `lastWords` are kept.
    #[serde(default)]
    at_end: bool,
    about: Option<At<AboutSpec>>,
    /// Fields that the line shows, of its subject or of other resources.
    #[serde(default)]
    sets: Vec<At<SetSpec>>,
    /// Earlier events of this file whose `sets` no longer hold.
    #[serde(default)]
    expires: Vec<At<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct AboutSpec {
    /// A kind, or a `{field}` that holds a kind or its plural.
    kind: String,
    /// May yield `namespace/name`.
    name: Option<String>,
    namespace: Option<String>,
    /// With no name, the event is about the same resource as the producer's previous one.
    #[serde(default)]
    carried: bool,
    /// The `{field}` may also hold a kind that the catalogue lacks.
    #[serde(default)]
    any_kind: bool,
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
    /// For each field whose pattern has any, the literals of which the raw line holds one.
    pub field_literals: Vec<Vec<String>>,
    pub bare: bool,
    pub secondary: bool,
    pub shared: bool,
    pub removes: bool,
    pub last_words: Option<LastWords>,
    pub at_end: bool,
    pub about: About,
    pub sets: Vec<(Option<About>, Assignments)>,
    pub expires: Vec<EventId>,
    /// The names of its named groups and kept fields.
    pub values: Vec<Text>,
}

impl EventKind {
    pub const NEAR_END: &str = "nearEnd";
}

pub struct About {
    pub kind: AboutKind,
    pub name: Option<Fill>,
    pub namespace: Option<Fill>,
    pub carried: bool,
    pub any_kind: bool,
}

pub enum AboutKind {
    Fixed(KindId),
    FromRecord(Fill),
}

impl EventsFile {
    pub(super) fn producer(&self, file: &CatalogFile) -> Result<Producer, Error> {
        Ok(Producer {
            name: self.producer.as_str().into(),
            medium: self.medium,
            pods: optional_pattern(self.pods.as_ref(), file)?,
            own_pods_only: self.own_pods_only,
            path: optional_pattern(self.path.as_ref(), file)?,
            workload: self.workload.clone(),
        })
    }

    /// The file's producer is the catalogue's last.
    pub(super) fn event(
        &self,
        name: &str,
        spec: &At<EventSpec>,
        file: &CatalogFile,
        catalog: &Catalog,
    ) -> Result<EventKind, Error> {
        let (message, syntax) = file.check(&spec.message, Pattern::with_syntax(&spec.message))?;
        let mut literals = spec.literals.clone();
        if self.medium == Medium::Log && literals.is_empty() && !spec.at_end {
            let advice =
                "every match must hold a case-sensitive literal of four characters or more; or list `literals`";
            literals = literals::required(&syntax).ok_or_else(|| file.fault(&spec.message, advice))?;
        }
        let subject = spec.about.as_ref().or(self.about.as_ref());
        let subject = subject.ok_or_else(|| file.fault(spec, "say which resource the event is `about`"))?;
        let mut event = EventKind {
            name: name.into(),
            producer: catalog.producers.len() - 1,
            means: spec.means.clone(),
            message,
            unless: optional_pattern(spec.unless.as_ref(), file)?,
            fields: Vec::new(),
            keep: Vec::new(),
            literals,
            field_literals: Vec::new(),
            bare: spec.bare,
            secondary: spec.secondary,
            shared: spec.shared || spec.secondary,
            removes: spec.removes,
            last_words: spec.last_words,
            at_end: spec.at_end,
            about: file.check(subject, about(catalog, file, subject))?,
            sets: Vec::new(),
            expires: spec
                .expires
                .iter()
                .map(|name| file.check(name, catalog.event(name)))
                .collect::<Result<_, _>>()?,
            values: spec.last_words.iter().map(|_| EventKind::NEAR_END.into()).collect(),
        };
        for (field, source) in &self.fields {
            event
                .fields
                .push((field.into(), file.check(source, Pattern::new(source))?));
        }
        for (field, source) in &spec.fields {
            let (pattern, syntax) = file.check(source, Pattern::with_syntax(source))?;
            event.fields.push((field.into(), pattern));
            // The readers make these two up.
            if !["format", "level"].contains(&field.as_str()) {
                event.field_literals.extend(literals::required(&syntax));
            }
            event
                .values
                .extend(literals::group_names(&syntax).into_iter().map(Text::from));
        }
        event
            .values
            .extend(literals::group_names(&syntax).into_iter().map(Text::from));
        for (name, value) in &spec.keep {
            event.keep.push((name.into(), file.check(spec, Fill::parse(value))?));
            event.values.push(name.into());
        }
        for set in &spec.sets {
            let on = file.check(set, set.on.as_ref().map(|on| about(catalog, file, on)).transpose())?;
            event.sets.push((on, file.check(set, Assignments::parse(&set.fields))?));
        }
        Ok(event)
    }
}

fn optional_pattern(source: Option<&At<String>>, file: &CatalogFile) -> Result<Option<Pattern>, Error> {
    source
        .map(|source| file.check(source, Pattern::new(source)))
        .transpose()
}

fn about(catalog: &Catalog, file: &CatalogFile, spec: &AboutSpec) -> Result<About, String> {
    if spec.name.is_none() && !spec.carried {
        return Err("`about` needs a `name`, or `carried: true`".to_owned());
    }
    Ok(About {
        kind: if spec.kind.contains('{') {
            AboutKind::FromRecord(Fill::parse(&spec.kind)?)
        } else {
            AboutKind::Fixed(catalog.kind(&spec.kind, file.author)?)
        },
        name: spec.name.as_deref().map(Fill::parse).transpose()?,
        namespace: spec.namespace.as_deref().map(Fill::parse).transpose()?,
        carried: spec.carried,
        any_kind: spec.any_kind,
    })
}
