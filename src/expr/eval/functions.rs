//! The functions of the expression language. `docs/expressions.md` describes each.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super::{Evaluator, Read, networks};
use crate::expr::{Doubt, Expr, Function, Truth, Val};
use crate::model::Form;
use crate::model::{Event, EventId, Found, Interval, Node, ResourceId, Span};

impl<'a> Evaluator<'a> {
    pub(super) fn call(&mut self, function: &'a Function, arguments: &'a [Expr]) -> Val<'a> {
        match function {
            Function::Logged(events) => Val::Bool(events.iter().any(|&event| self.world.has_log_with(event))),
            Function::Known => Val::Bool(!self.quietly(|this| this.eval(&arguments[0])).is_unknown()),
            Function::NeedsClock => {
                let age = self.quietly(|this| {
                    let time = this.eval(&arguments[0]);
                    this.age(&time)
                });
                let is_open_ended = age.duration().is_some_and(Interval::has_no_upper_bound);
                Val::Bool(is_open_ended || matches!(age, Val::Unknown(Doubt::Clock)))
            }
            Function::Sure => Val::Bool(self.is_sure(&arguments[0])),
            Function::Others => match self.eval(&arguments[0]).items().0.len() {
                0 | 1 => Val::Absent,
                all => Val::Number((all - 1) as f64),
            },
            Function::Has => self.read(&arguments[0]).is_present().into(),
            Function::Default => match self.eval(&arguments[0]) {
                value if value.is_empty() => self.eval(&arguments[1]),
                value => value,
            },
            Function::First => self.first_present(arguments),
            Function::Max => self.max(arguments),
            Function::Since => self.since(&arguments[0], &arguments[1..]),
            _ => {
                let first = self.read(&arguments[0]);
                let second = arguments.get(1).map_or(Val::Absent, |argument| self.read(argument));
                match (&first, &second) {
                    (Val::Unknown(doubt), _) | (_, Val::Unknown(doubt)) => Val::Unknown(*doubt),
                    _ => self.apply(function, &first, &second),
                }
            }
        }
    }

    fn first_present(&mut self, arguments: &'a [Expr]) -> Val<'a> {
        let mark = self.mark();
        let mut missing = Val::Absent;
        for argument in arguments {
            let value = self.eval(argument);
            if value.is_present() == Truth::True {
                return value;
            }
            if !value.is_empty() {
                missing = Val::UNKNOWN;
            }
            self.unread_since(mark);
        }
        missing
    }

    fn apply(&mut self, function: &'a Function, first: &Val<'a>, second: &Val<'a>) -> Val<'a> {
        let (text, other) = (first.text().unwrap_or_default(), second.text().unwrap_or_default());
        let piece = |piece: &str| Val::Text(piece.into());
        match function {
            Function::Contains => Val::Bool(!text.is_empty() && text.contains(other)),
            Function::StartsWith => Val::Bool(!text.is_empty() && text.starts_with(other)),
            Function::EndsWith => Val::Bool(!text.is_empty() && text.ends_with(other)),
            Function::Lower => piece(&text.to_ascii_lowercase()),
            Function::Split => Val::list(
                text.split(other)
                    .map(str::trim)
                    .filter(|part| !part.is_empty())
                    .map(piece),
                true,
            ),
            Function::Matches(pattern) => Val::Bool(!text.is_empty() && pattern.is_match(text)),
            Function::Extract(pattern) => pattern
                .extracts(text)
                .next()
                .map_or(Val::Absent, |range| piece(&text[range])),
            Function::ExtractAll(pattern) => Val::list(pattern.extracts(text).map(|range| piece(&text[range])), true),
            Function::String => self.show(first).map_or(Val::Absent, |shown| piece(&shown)),
            Function::Int | Function::Number | Function::Duration | Function::Timestamp if first.is_empty() => {
                Val::Absent
            }
            Function::Int => first
                .number()
                .map_or(Val::UNKNOWN, |number| Val::Number(number.trunc())),
            Function::Number => first.number().map_or(Val::UNKNOWN, Val::Number),
            Function::Duration => first.duration().map_or(Val::UNKNOWN, Val::Duration),
            Function::Timestamp => self.time(first).map_or(Val::UNKNOWN, Val::Time),
            Function::Age => self.age(first),
            Function::After => self.after(first, second).into(),
            Function::InNetwork => networks::contain(second, text).into(),
            Function::MessagesIn(level) => {
                Val::list(self.world.messages_in(text, level).iter().map(|text| piece(text)), true)
            }
            Function::Condition => self.condition(first, other),
            Function::Events(events) => self.events(first, events),
            Function::Writers => match first {
                Val::Resource(id) => writers(&self.world.resource(*id).object, other),
                Val::Node(snapshot) => writers(snapshot, other),
                _ => Val::Absent,
            },
            Function::History
            | Function::Gone
            | Function::Health(_)
            | Function::Complaints
            | Function::Picked
            | Function::Peers(_)
            | Function::Alongside(_) => match first {
                Val::Resource(id) => self.ask_resource(function, *id),
                _ => Val::Absent,
            },
            _ => self.over_list(function, first, other),
        }
    }

    fn over_list(&mut self, function: &Function, list: &Val<'a>, argument: &str) -> Val<'a> {
        let (items, complete) = list.items();
        match function {
            Function::Size if list.text().is_some() => {
                Val::Number(list.text().unwrap_or_default().chars().count() as f64)
            }
            Function::Size if complete => Val::Number(items.len() as f64),
            Function::Last => items
                .last()
                .cloned()
                .unwrap_or(if complete { Val::Absent } else { Val::UNKNOWN }),
            Function::Sum if complete && !items.iter().any(Val::is_unknown) => {
                self.cite_all(&items);
                Val::Number(
                    items
                        .iter()
                        .filter_map(Val::number)
                        .fold(0.0, |sum, number| sum + number),
                )
            }
            Function::Flatten => {
                let inner: Vec<_> = items.iter().map(Val::items).collect();
                let complete = complete && inner.iter().all(|(_, complete)| *complete);
                Val::list(inner.iter().flat_map(|(items, _)| items.iter().cloned()), complete)
            }
            Function::Join => {
                let shown: Vec<String> = items.iter().filter_map(|item| self.show(item)).collect();
                Val::Text(shown.join(argument).into())
            }
            Function::Distinct => Val::list(self.by_key(&items, argument, |is_first, _| is_first), complete),
            Function::Repeated => Val::list(self.by_key(&items, argument, |_, count| count > 1), complete),
            _ => Val::UNKNOWN,
        }
    }

    /// Chooses items by whether each is the first with its key, and by how many have that key. With no `field`, an item
    /// is its own key.
    fn by_key(&mut self, items: &[Val<'a>], field: &str, keeps: fn(bool, usize) -> bool) -> Vec<Val<'a>> {
        let mut keys = Vec::new();
        for item in items {
            keys.push(self.quietly(|this| {
                let value = if field.is_empty() {
                    item.clone()
                } else {
                    this.field(item, field)
                };
                this.show(&value)
            }));
        }
        let mut counts: HashMap<&String, usize> = HashMap::new();
        for key in keys.iter().flatten() {
            *counts.entry(key).or_default() += 1;
        }
        let mut seen = HashSet::new();
        let mut kept = Vec::new();
        for (item, key) in items.iter().zip(&keys) {
            if key.as_ref().is_some_and(|key| keeps(seen.insert(key), counts[key])) {
                kept.push(item.clone());
            }
        }
        kept
    }

    /// The greatest of the values that are known. An unknown one could only raise it.
    fn max(&mut self, arguments: &'a [Expr]) -> Val<'a> {
        let values = Val::list(arguments.iter().map(|argument| self.read(argument)), true);
        let (values, complete) = self.over_list(&Function::Flatten, &values, "").items();
        self.cite_all(&values);
        let greatest = |intervals: Vec<Interval>| {
            let greatest = intervals.into_iter().reduce(Interval::max)?;
            Some(if complete && !values.iter().any(Val::is_unknown) {
                greatest
            } else {
                greatest.or_more()
            })
        };
        (values.iter().filter_map(Val::number).reduce(f64::max).map(Val::Number))
            .or_else(|| greatest(values.iter().filter_map(Val::duration).collect()).map(Val::Duration))
            .or_else(|| greatest(values.iter().filter_map(|value| self.time(value)).collect()).map(Val::Time))
            .unwrap_or(if complete && values.is_empty() {
                Val::Absent
            } else {
                Val::UNKNOWN
            })
    }

    /// A condition of a resource, of an earlier snapshot, or from a list of conditions.
    fn condition(&mut self, holder: &Val<'a>, of_type: &str) -> Val<'a> {
        let conditions = match holder {
            Val::Resource(id) => self.world.resource(*id).object.at("status.conditions"),
            Val::Node(node) if node.field("metadata").node().is_some() => node.at("status.conditions"),
            Val::Node(node) => Found::Node(node),
            _ => Found::Absent,
        };
        let found = conditions
            .node()
            .map_or(conditions, |list| list.item_where("type", of_type));
        match found.node() {
            // A blank cell in a table: the object has no such condition.
            Some(condition) if matches!(condition.field("status"), Found::Absent) => Val::Absent,
            Some(condition) => {
                self.cite_condition(condition);
                found.into()
            }
            None => found.into(),
        }
    }

    pub(super) fn cite_condition(&mut self, condition: &'a Node) {
        let fields = ["message", "reason", "status", "type"].map(|name| condition.field(name).node());
        self.trail
            .extend(fields.into_iter().flatten().map(|field| Read::Field(&field.span)));
    }

    /// The events about a resource, or about each of a list of resources, in order of time.
    pub fn events(&self, about: &Val<'a>, wanted: &[EventId]) -> Val<'a> {
        let world = self.world;
        let of = |resource: &Val<'a>| match resource {
            Val::Resource(id) => world.resource(*id).events.as_slice(),
            _ => &[],
        };
        let resources = if let Val::List(resources, _) = about {
            resources
        } else {
            std::slice::from_ref(about)
        };
        let mut events: Vec<&'a Event> = resources
            .iter()
            .flat_map(of)
            .filter(|event| wanted.contains(&event.id))
            .collect();
        events.sort_by_key(|event| event.seen);
        Val::list(events.into_iter().map(Val::Event), true)
    }

    fn ask_resource(&mut self, function: &Function, id: ResourceId) -> Val<'a> {
        let resource = self.world.resource(id);
        match function {
            Function::Peers(kind) => self.world.peers(id, *kind),
            Function::Alongside(kind) => self.world.alongside(id, *kind),
            Function::History => Val::list(resource.history.iter().map(Val::Node), true),
            Function::Health(class) => {
                let is_whole = resource.form == Form::Whole;
                Val::list(self.world.health(id, *class).into_iter().map(Val::Node), is_whole)
            }
            Function::Complaints => Val::list(self.world.complaints(id).iter().map(Val::Complaint), true),
            Function::Picked => Val::Bool(self.world.is_picked(id)),
            _ => {
                self.trail.extend(resource.gone.as_ref().map(Read::Field));
                Val::Bool(resource.gone.is_some())
            }
        }
    }

    /// Whether `later` came after `earlier`: by time, or by position where one file holds both and times do not tell.
    pub fn after(&self, later: &Val<'a>, earlier: &Val<'a>) -> Truth {
        if later.is_empty() || earlier.is_empty() {
            return Truth::False;
        }
        let ((later_time, later_place), (earlier_time, earlier_place)) = (self.moment(later), self.moment(earlier));
        let times = later_time.zip(earlier_time);
        if let Some(order @ (Ordering::Less | Ordering::Greater)) = times.and_then(|(a, b)| a.order(b)) {
            return order.is_gt().into();
        }
        match (
            later,
            earlier,
            later_place.zip(earlier_place).filter(|(a, b)| a.in_same_file(b)),
        ) {
            // Two controllers' lines were put side by side by whoever pasted them, so their order says nothing.
            (Val::Event(a), Val::Event(b), _) if times.is_some() && !self.world.have_same_producer(a.id, b.id) => {
                Truth::Unknown(Doubt::Input)
            }
            (Val::Event(a), Val::Event(b), Some(_)) => (a.sequence > b.sequence).into(),
            (_, _, Some((a, b))) => (a.line() > b.line()).into(),
            _ => Truth::Unknown(Doubt::Input),
        }
    }

    /// The items that none of the marks is shown to follow. A mark that is missing rules out nothing.
    fn since(&mut self, list: &'a Expr, marks: &'a [Expr]) -> Val<'a> {
        let (items, complete) = self.eval(list).items();
        let marks = self.quietly(|this| Val::list(marks.iter().map(|mark| this.eval(mark)), true));
        let (marks, _) = self.over_list(&Function::Flatten, &marks, "").items();
        let is_past = |item: &Val<'a>| marks.iter().any(|mark| self.after(mark, item) == Truth::True);
        Val::list(items.iter().filter(|item| !is_past(item)).cloned(), complete)
    }

    /// When something happened or, for a resource, when it was last observed; and where that stands.
    fn moment(&self, value: &Val<'a>) -> (Option<Interval>, Option<&'a Span>) {
        match value {
            Val::Event(event) => (self.time(value), Some(&event.span)),
            Val::Resource(id) => {
                let (span, seen) = &self.world.resource(*id).latest;
                let seen = seen.map(Interval::exact);
                (
                    if self.world.clock(span).is_exact {
                        seen
                    } else {
                        seen.map(Interval::or_more)
                    },
                    Some(span),
                )
            }
            _ => (self.time(value), None),
        }
    }
}

/// `oc get` hides managedFields unless it is asked for them, so their absence says nothing.
fn writers<'a>(object: &'a Node, path: &str) -> Val<'a> {
    let Some(managers) = object.at("metadata.managedFields").node() else {
        return Val::UNKNOWN;
    };
    let keys: Vec<String> = path.split('.').map(|key| format!("f:{key}")).collect();
    let owned = |manager: &'a Node| {
        keys.iter()
            .fold(manager.field("fieldsV1"), |found, key| found.field(key))
    };
    let is_read = managers
        .items()
        .iter()
        .all(|manager| !matches!(owned(manager), Found::Unknown));
    let owners = managers
        .items()
        .iter()
        .filter(|manager| owned(manager).node().is_some());
    Val::list(owners.map(Val::Node), managers.is_complete() && is_read)
}
