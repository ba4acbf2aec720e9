//! Finds the error text that still stands about a resource, in each place that can carry some.

use crate::catalog::{Medium, derived};
use crate::expr::{Evaluator, Health, Read, Truth, Val, World};
use crate::graph::{Graph, STANDS};

use crate::model::Weight;
use crate::model::error_text::{has_fault_word, has_open_bracket};
use crate::model::time::MINUTE;
use crate::model::{Carrier, Event, Form, Node, ResourceId, Source, Text, When};

/// An Event that was last seen longer ago than this is not about how things stand.
const RECENT: i64 = 15 * MINUTE;
/// How much of a computed text is looked for in the lines that it was made from.
const PROBE: usize = 24;

pub struct Carried {
    pub text: String,
    pub carrier: Carrier,
    pub sources: Vec<Source>,
    pub level: Text,
    /// What it weighs if no known error says otherwise. A condition's type alone says nothing, and its reason may say that a
    /// mild message is of a failure.
    pub weight: Option<Weight>,
    /// Whether it is reason enough for a finding, with no state to go on.
    pub accuses: bool,
}

impl Carried {
    fn new(text: &str, carrier: Carrier, sources: Vec<Source>) -> Self {
        Self {
            text: text.to_owned(),
            carrier,
            sources,
            level: Text::default(),
            weight: None,
            accuses: false,
        }
    }

    fn of_event(event: &Event, carrier: Carrier, graph: &Graph<'_>) -> Self {
        // A definition may set the error apart from the words around it.
        let text = ["gist", "error", "message"]
            .into_iter()
            .find_map(|name| event.value(name))
            .unwrap_or_default();
        Self {
            level: event.value("level").unwrap_or_default().into(),
            // Last words were judged where they were found, with their level at hand.
            weight: (graph.catalog.producer_of(event.id).medium == Medium::Ending).then(|| {
                if event.value("level") == Some("error") {
                    Weight::Unknown
                } else {
                    Weight::Remark
                }
            }),
            ..Self::new(text, carrier, vec![Source::Event(Box::new(event.clone()))])
        }
    }

    /// A field's text, or a condition's message.
    fn of_node(node: &Node, carrier: Carrier) -> Option<Self> {
        if let Some(text) = node.text() {
            return Some(Self::new(text, carrier, vec![Source::Field(node.span.clone())]));
        }
        let parts = ["message", "reason", "status", "type"].map(|key| node.field(key).node());
        let text = parts[..2]
            .iter()
            .flatten()
            .filter_map(|part| part.text())
            .find(|text| !text.trim().is_empty());
        let sources = parts
            .into_iter()
            .flatten()
            .map(|part| Source::Field(part.span.clone()))
            .collect();
        Some(Self {
            weight: match text {
                None => Some(Weight::Remark),
                Some(text) => (text.contains(' ') && node.field("reason").text().is_some_and(has_fault_word))
                    .then_some(Weight::Unknown),
            },
            ..Self::new(text.or(node.field("type").text())?, carrier, sources)
        })
    }
}

/// The most trusted first.
pub fn of(graph: &Graph<'_>, id: ResourceId) -> Vec<Carried> {
    if graph.resources[id].gone.is_some() {
        return Vec::new();
    }
    let mut carried = declared(graph, id);
    let mut nodes = graph.health(id, Health::BadConditions);
    let has_bad_state = !nodes.is_empty() || !graph.health(id, Health::BadStates).is_empty();
    nodes.extend(graph.fields_at(id, |convention| &convention.error_fields));
    if has_bad_state {
        nodes.extend(graph.fields_at(id, |convention| &convention.message_fields));
    }
    // A condition that calls itself progress may still quote the error that it is retrying.
    let quotes_error = |condition: &&Node| condition.field("message").text().is_some_and(has_fault_word);
    nodes.extend(graph.health(id, Health::Waits).into_iter().filter(quotes_error));
    carried.extend(
        nodes
            .into_iter()
            .filter_map(|node| Carried::of_node(node, Carrier::Status)),
    );
    carried.extend(unanswered(graph, id));
    carried
}

fn declared(graph: &Graph<'_>, id: ResourceId) -> Vec<Carried> {
    let Some(expr) = graph
        .catalog
        .derived(graph.resources[id].identity.kind, derived::ERROR_LINES)
    else {
        return Vec::new();
    };
    let mut evaluator = Evaluator::on(graph, id);
    let mut lines: Vec<Carried> = Vec::new();
    for item in evaluator.eval(expr).items().0.iter() {
        let line = match item {
            Val::Event(event) => Some(Carried::of_event(event, Carrier::Declared, graph)),
            Val::Node(node) => Carried::of_node(node, Carrier::Declared),
            Val::Text(text) => Some(Carried::new(
                text,
                Carrier::Declared,
                origin_of(text, evaluator.reads()),
            )),
            _ => None,
        };
        match (line, lines.last_mut()) {
            (Some(line), Some(last)) if goes_on_in(last, &line) => {
                last.text = format!("{}\n{}", last.text, line.text);
                last.sources.extend(line.sources);
            }
            (line, _) => lines.extend(line),
        }
    }
    lines
}

/// The installer writes a record for each line of one message.
fn goes_on_in(last: &Carried, next: &Carried) -> bool {
    let (Some(Source::Event(above)), Some(Source::Event(below))) = (last.sources.last(), next.sources.first()) else {
        return false;
    };
    let is_adjacent =
        above.span.in_same_file(&below.span) && below.span.line().saturating_sub(above.span.end_line()) <= 2;
    is_adjacent && last.level == next.level && (last.text.ends_with(':') || has_open_bracket(&last.text))
}

/// Of what an expression read, the place that a text which it computed was taken from.
fn origin_of(text: &str, reads: &[Read<'_>]) -> Vec<Source> {
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.len() > 2)
        .take(PROBE)
        .collect();
    let held = |read: &&Read<'_>| {
        read.span().map_or(0, |span| {
            words.iter().filter(|word| span.text().contains(**word)).count()
        })
    };
    match reads.iter().rev().max_by_key(held) {
        Some(Read::Field(span)) => vec![Source::Field((*span).clone())],
        Some(Read::Event(event)) => vec![Source::Event(Box::new((*event).clone()))],
        Some(Read::Link { .. }) | None => Vec::new(),
    }
}

/// The warnings among its Events and the loose errors about it, the latest first, unless it has recovered since.
fn unanswered(graph: &Graph<'_>, id: ResourceId) -> Vec<Carried> {
    let resource = &graph.resources[id];
    let medium = |event: &Event| graph.catalog.producer_of(event.id).medium;
    let is_warning = |event: &Event| {
        medium(event) == Medium::Event
            && (event.value("level") == Some("Warning") || event.value("reason").is_some_and(has_fault_word))
    };
    let mut errors: Vec<&Event> = resource
        .events
        .iter()
        .filter(|event| is_warning(event) || medium(event) == Medium::Remark)
        .collect();
    if errors.is_empty() || graph.is_settled(id) == Truth::True && graph.ailment(id).is_none() {
        return Vec::new();
    }
    let is_recovery = |event: &&Event| {
        let reason = event.value("reason").filter(|_| !is_warning(event));
        reason.is_some_and(|reason| {
            graph
                .conventions(id)
                .any(|convention| convention.recovery_reasons.has(reason))
        })
    };
    let mut answers: Vec<Val<'_>> = resource.events.iter().filter(is_recovery).map(Val::Event).collect();
    answers.push(graph.derived(id, derived::PROGRESSED_AT));
    errors.retain(|event| !answers.iter().any(|answer| is_later(graph, answer, event)));
    errors.reverse();
    errors.sort_by_key(|event| match event.when {
        When::Ago(age) => age.low,
        When::At(_) | When::Unknown => 0,
    });
    let mut carried = Vec::new();
    for event in errors {
        let (carrier, accuses) = match medium(event) {
            Medium::Remark => (
                Carrier::Remark,
                event.value(STANDS).is_some() && is_recent(graph, event),
            ),
            Medium::Event | Medium::Log | Medium::Ending => (
                Carrier::Event,
                resource.form <= Form::Manifest && graph.is_picked(id) && is_recent(graph, event),
            ),
        };
        let own = Carried::of_event(event, carrier, graph);
        // What a controller waits for is no error, and still says why nothing happens.
        let weight = (carrier == Carrier::Remark && !has_fault_word(&own.text)).then_some(Weight::Symptom);
        carried.push(Carried { accuses, weight, ..own });
    }
    carried
}

fn is_later(graph: &Graph<'_>, answer: &Val<'_>, error: &Event) -> bool {
    let Val::Event(answer) = answer else {
        return Evaluator::with(graph, Vec::new()).after(answer, &Val::Event(error)) == Truth::True;
    };
    let order = match (answer.when, error.when) {
        (When::Ago(answer), When::Ago(error)) => error.order(answer),
        (When::At(answer), When::At(error)) => answer.order(error),
        _ => None,
    };
    let is_below = answer.span.in_same_file(&error.span) && answer.span.line() > error.span.line();
    order
        .filter(|order| order.is_ne())
        .map_or(is_below, std::cmp::Ordering::is_gt)
}

fn is_recent(graph: &Graph<'_>, event: &Event) -> bool {
    match event.when {
        When::Ago(age) => age.low <= RECENT,
        When::At(time) => graph
            .clock(&event.span)
            .time
            .is_none_or(|now| now - time.high <= RECENT),
        When::Unknown => true,
    }
}
