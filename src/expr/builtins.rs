//! The name of each function, how many arguments it takes, and the type of its value.

use std::ops::RangeInclusive;

use super::Health;
use super::{Expr, Function, Names, Type, Val};
use crate::error::unknown;
use crate::model::time::parse_duration;
use crate::model::{KindId, Pattern, Text};

type Resolved = Result<(Function, Type), String>;
type Builtin = (&'static str, RangeInclusive<usize>, fn(&mut Call<'_>) -> Resolved);

const BUILTINS: &[Builtin] = &[
    ("known", 1..=1, |_| untyped(Function::Known)),
    ("sure", 1..=1, |_| untyped(Function::Sure)),
    ("present", 1..=1, |_| untyped(Function::Has)),
    ("default", 2..=2, |_| untyped(Function::Default)),
    ("size", 1..=1, |_| untyped(Function::Size)),
    ("others", 1..=1, |_| untyped(Function::Others)),
    ("sum", 1..=1, |_| untyped(Function::Sum)),
    ("max", 1..=9, |_| untyped(Function::Max)),
    ("join", 2..=2, |_| untyped(Function::Join)),
    ("split", 2..=2, |_| untyped(Function::Split)),
    ("contains", 2..=2, |_| untyped(Function::Contains)),
    ("startsWith", 2..=2, |_| untyped(Function::StartsWith)),
    ("endsWith", 2..=2, |_| untyped(Function::EndsWith)),
    ("lowerAscii", 1..=1, |_| untyped(Function::Lower)),
    ("int", 1..=1, |_| untyped(Function::Int)),
    ("double", 1..=1, |_| untyped(Function::Number)),
    ("string", 1..=1, |_| untyped(Function::String)),
    ("timestamp", 1..=1, |_| untyped(Function::Timestamp)),
    ("age", 1..=1, |_| untyped(Function::Age)),
    ("needsClock", 1..=1, |_| untyped(Function::NeedsClock)),
    ("after", 2..=2, |_| untyped(Function::After)),
    ("since", 2..=9, |call| {
        Ok((Function::Since, call.types[0].item().list()))
    }),
    ("inNetwork", 2..=2, |_| untyped(Function::InNetwork)),
    ("messagesIn", 2..=2, |call| {
        untyped(Function::MessagesIn(call.pattern()?))
    }),
    ("cond", 2..=2, |_| untyped(Function::Condition)),
    ("writers", 2..=2, |_| untyped(Function::Writers)),
    ("history", 1..=1, |_| untyped(Function::History)),
    ("gone", 1..=1, |_| untyped(Function::Gone)),
    ("badConditions", 1..=1, |_| {
        untyped(Function::Health(Health::BadConditions))
    }),
    ("badStates", 1..=1, |_| untyped(Function::Health(Health::BadStates))),
    ("waits", 1..=1, |_| untyped(Function::Health(Health::Waits))),
    ("complaints", 1..=1, |_| untyped(Function::Complaints)),
    ("picked", 1..=1, |_| untyped(Function::Picked)),
    ("first", 2..=9, |call| {
        Ok((
            Function::First,
            call.types.iter().cloned().reduce(Type::or).unwrap_or_default(),
        ))
    }),
    ("last", 1..=1, |call| Ok((Function::Last, call.types[0].item()))),
    ("distinct", 1..=2, |call| {
        Ok((Function::Distinct, call.types[0].clone()))
    }),
    ("repeated", 1..=2, |call| {
        Ok((Function::Repeated, call.types[0].clone()))
    }),
    ("flatten", 1..=1, |call| {
        Ok((Function::Flatten, call.types[0].item().item().list()))
    }),
    ("matches", 2..=2, |call| untyped(Function::Matches(call.pattern()?))),
    ("extract", 2..=2, |call| untyped(Function::Extract(call.pattern()?))),
    ("extractAll", 2..=2, |call| {
        untyped(Function::ExtractAll(call.pattern()?))
    }),
    ("duration", 1..=1, duration),
    ("logged", 1..=1, |call| {
        untyped(Function::Logged(
            call.names.definitions.events_of_producer(&call.literals(0)?[0])?,
        ))
    }),
    ("events", 2..=19, events),
    ("peers", 2..=2, |call| call.of_kind(Function::Peers)),
    ("alongside", 2..=2, |call| call.of_kind(Function::Alongside)),
];

/// Takes out of `arguments` the literals that are settled at load.
pub fn resolve(name: &str, arguments: &mut Vec<Expr>, types: &[Type], names: &Names<'_>) -> Resolved {
    let Some((_, counts, resolve)) = BUILTINS.iter().find(|(known, ..)| *known == name) else {
        return Err(unknown("function", name, BUILTINS.iter().map(|(known, ..)| known)));
    };
    if !counts.contains(&arguments.len()) {
        return Err(format!("`{name}` cannot take {} arguments", arguments.len()));
    }
    resolve(&mut Call {
        name,
        arguments,
        types,
        names,
    })
}

struct Call<'c> {
    name: &'c str,
    arguments: &'c mut Vec<Expr>,
    types: &'c [Type],
    names: &'c Names<'c>,
}

impl Call<'_> {
    fn literals(&mut self, from: usize) -> Result<Vec<Text>, String> {
        let literal = |argument| match argument {
            Expr::Constant(Val::Text(text)) => Ok(text),
            _ => Err(format!("`{}` needs a quoted literal", self.name)),
        };
        self.arguments.drain(from..).map(literal).collect()
    }

    fn pattern(&mut self) -> Result<Pattern, String> {
        Pattern::new(&self.literals(1)?[0])
    }

    fn of_kind(&mut self, function: fn(KindId) -> Function) -> Resolved {
        let kind = self.names.definitions.kind(&self.literals(1)?[0], self.names.author)?;
        Ok((function(kind), Type::Resource(vec![kind]).list()))
    }
}

fn untyped(function: Function) -> Resolved {
    Ok((function, Type::Any))
}

fn duration(call: &mut Call<'_>) -> Resolved {
    if let Expr::Constant(Val::Text(text)) = &call.arguments[0] {
        parse_duration(text).ok_or_else(|| format!("`{text}` is not a duration such as `1h30m`"))?;
    }
    untyped(Function::Duration)
}

fn events(call: &mut Call<'_>) -> Resolved {
    let events = call
        .literals(1)?
        .iter()
        .map(|name| call.names.definitions.event(name))
        .collect::<Result<Vec<_>, _>>()?;
    Ok((Function::Events(events.clone()), Type::Event(events).list()))
}
