//! Compiles the steps of a `find`. Each is a list of candidates, tests on them, and a way to pick among those that pass.

use super::spec::{Pick, StepSpec};
use crate::catalog::Origin;
use crate::expr::{Expr, Names, Type};
use crate::model::EventId;
use crate::model::time::parse_duration;

/// A test, with its source so that `--why` can quote it.
#[derive(Clone)]
pub struct Clause {
    pub source: String,
    pub expr: Expr,
    pub origin: Origin,
}

impl Clause {
    #[must_use]
    pub fn two_valued(self) -> Self {
        Self {
            expr: self.expr.two_valued(),
            ..self
        }
    }
}

#[derive(Clone)]
pub struct Step {
    pub origin: Origin,
    pub name: String,
    pub slot: usize,
    pub source: Expr,
    /// A `value` step, which binds its source as it is.
    pub is_value: bool,
    /// For an event step, what it looks for. If no log of their producers was given, it cannot be judged.
    pub events: Vec<EventId>,
    pub tests: Vec<Clause>,
    pub pick: Pick,
    pub optional: bool,
    pub absent: bool,
    pub at_least: Option<Expr>,
    pub note: Option<String>,
}

/// `where`, with what `after`, `before` and `within` stand for.
fn written_tests(name: &str, spec: &StepSpec) -> Result<Vec<String>, String> {
    let mut tests: Vec<String> = spec.tests.iter().flat_map(|tests| tests.iter().cloned()).collect();
    tests.extend(spec.after.iter().map(|earlier| format!("after({name}, {earlier})")));
    tests.extend(spec.before.iter().map(|later| format!("after({later}, {name})")));
    if let Some(within) = &spec.within {
        let limit = if parse_duration(within).is_some() {
            format!("duration('{within}')")
        } else {
            within.clone()
        };
        tests.push(match (&spec.after, &spec.before) {
            (Some(earlier), _) => format!("timestamp({name}) - timestamp({earlier}) <= {limit}"),
            (_, Some(later)) => format!("timestamp({later}) - timestamp({name}) <= {limit}"),
            _ => return Err("`within` needs `after` or `before`".to_owned()),
        });
    }
    Ok(tests)
}

/// Also makes the step's name visible in `names`.
pub fn compile(
    name: &str,
    slot: usize,
    spec: &StepSpec,
    origin: &Origin,
    names: &mut Names<'_>,
) -> Result<Step, String> {
    let mut events = Vec::new();
    let source = match (&spec.event, &spec.each, &spec.value) {
        (Some(wanted), None, None) => {
            events = wanted
                .iter()
                .map(|event| names.definitions.event(event))
                .collect::<Result<_, _>>()?;
            format!(
                "events({}, '{}')",
                spec.about.as_deref().unwrap_or(&names.variables[0].0),
                wanted.join("', '")
            )
        }
        (None, Some(source), None) | (None, None, Some(source)) if spec.about.is_none() => source.clone(),
        _ => {
            return Err(
                "a step has exactly one of `event`, `each` and `value`, and `about` goes only with `event`".to_owned(),
            );
        }
    };
    let source = match &spec.since {
        Some(marks) => format!("since({source}, {})", marks.join(", ")),
        None => source,
    };
    let (source, of_type) = names.compile_typed(&source)?;
    let at_least = spec.at_least.as_deref().map(|count| names.compile(count)).transpose()?;

    let tests = written_tests(name, spec)?;
    let is_value = spec.value.is_some();
    let has_tests = !tests.is_empty() || spec.plain_tests.is_some() || spec.since.is_some();
    if is_value && (has_tests || spec.absent || spec.optional || at_least.is_some() || spec.pick != Pick::Any) {
        return Err("a `value` step takes nothing but a `note`".to_owned());
    }
    if spec.absent && (spec.optional || at_least.is_some()) {
        return Err("`absent` goes with neither `optional` nor `atLeast`".to_owned());
    }
    let item = if is_value { of_type } else { of_type.item() };
    names.variables[slot] = (name.into(), item.clone());
    let mut tests = tests
        .iter()
        .map(|test| clauses(test, origin, names))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    for test in spec.plain_tests.iter().flat_map(|tests| tests.iter()) {
        tests.extend(clauses(test, origin, names)?.into_iter().map(Clause::two_valued));
    }
    if spec.pick == Pick::All {
        names.variables[slot].1 = Type::list(item);
    }
    let StepSpec {
        pick, optional, absent, ..
    } = *spec;
    Ok(Step {
        origin: origin.clone(),
        name: name.to_owned(),
        slot,
        source,
        is_value,
        events,
        tests,
        pick,
        optional,
        absent,
        at_least,
        note: spec.note.clone(),
    })
}

pub fn clause(source: &str, origin: &Origin, names: &Names<'_>) -> Result<Clause, String> {
    let expr = names.compile(source)?;
    Ok(Clause {
        expr,
        source: source.split_whitespace().collect::<Vec<_>>().join(" "),
        origin: origin.clone(),
    })
}

/// Compiles each side of an outermost `&&` on its own, so that `--why` can say which failed.
pub fn clauses(source: &str, origin: &Origin, names: &Names<'_>) -> Result<Vec<Clause>, String> {
    conjuncts(source)
        .into_iter()
        .map(|source| clause(source, origin, names))
        .collect()
}

fn conjuncts(source: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    let (mut depth, mut quote, mut previous) = (0usize, None, ' ');
    for (offset, character) in source.char_indices() {
        match (quote, character) {
            (Some(open), _) if character == open && previous != '\\' => quote = None,
            (Some(_), _) => {}
            (None, '\'' | '"') => quote = Some(character),
            (None, '(' | '[') => depth += 1,
            (None, ')' | ']') => depth = depth.saturating_sub(1),
            (None, '|' | '?') if depth == 0 => return vec![source],
            (None, '&') if depth == 0 && previous == '&' && offset > start => {
                parts.push(&source[start..offset - 1]);
                start = offset + 1;
            }
            _ => {}
        }
        previous = character;
    }
    parts.push(&source[start..]);
    parts
}
