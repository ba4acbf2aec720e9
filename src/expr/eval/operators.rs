//! Comparison and arithmetic. Scalars are text, and take their type from what they meet.

use std::cmp::Ordering;

use super::Evaluator;
use crate::expr::{Doubt, Operator, Truth, Val};
use crate::model::{Interval, Node, Value};

impl<'a> Evaluator<'a> {
    pub(super) fn operate(&mut self, operator: Operator, left: &Val<'a>, right: &Val<'a>) -> Val<'a> {
        if let (Val::Unknown(doubt), _) | (_, Val::Unknown(doubt)) = (left, right) {
            return Val::Unknown(*doubt);
        }
        match operator {
            Operator::Equal => self.equal(left, right).into(),
            Operator::NotEqual => (!self.equal(left, right)).into(),
            Operator::Less => self.less(left, right, false).into(),
            Operator::LessOrEqual => self.less(left, right, true).into(),
            Operator::Greater => self.less(right, left, false).into(),
            Operator::GreaterOrEqual => self.less(right, left, true).into(),
            Operator::In => self.contains(right, left).into(),
            Operator::Add => self.add(left, right),
            Operator::Subtract => self.subtract(left, right),
            Operator::Multiply | Operator::Divide => scale(operator, left, right).unwrap_or(Val::UNKNOWN),
        }
    }

    fn equal(&self, left: &Val<'a>, right: &Val<'a>) -> Truth {
        match (left, right) {
            (Val::Unknown(doubt), _) | (_, Val::Unknown(doubt)) => Truth::Unknown(*doubt),
            // Go leaves out `false` and zero as it leaves out empty text.
            (Val::Bool(value), other) | (other, Val::Bool(value)) => (other.truth() == Truth::from(*value)).into(),
            (Val::Number(number), other) | (other, Val::Number(number)) => {
                (other.number() == Some(*number) || (*number == 0.0 && other.is_empty())).into()
            }
            (Val::Absent, other) | (other, Val::Absent) => !other.is_present(),
            (Val::Resource(a), Val::Resource(b)) => (a == b).into(),
            (Val::Event(a), Val::Event(b)) => std::ptr::eq(*a, *b).into(),
            (Val::Time(_) | Val::Duration(_), _) | (_, Val::Time(_) | Val::Duration(_)) => self
                .intervals(left, right)
                .is_some_and(|(a, b)| a.value == b.value)
                .into(),
            (Val::List(..), _) | (_, Val::List(..)) => {
                let ((a, a_complete), (b, b_complete)) = (left.items(), right.items());
                let same_length = if a_complete && b_complete {
                    (a.len() == b.len()).into()
                } else {
                    Truth::Unknown(Doubt::Input)
                };
                a.iter()
                    .zip(b.iter())
                    .fold(same_length, |so_far, (a, b)| so_far.and(self.equal(a, b)))
            }
            _ => (left.text().is_some() && left.text() == right.text()).into(),
        }
    }

    fn less(&self, left: &Val<'a>, right: &Val<'a>, or_equal: bool) -> Truth {
        let holds = |order: Ordering| Truth::from(order.is_lt() || (or_equal && order.is_eq()));
        if let Some((a, b)) = numbers(left, right) {
            return holds(a.total_cmp(&b));
        }
        if left.is_empty() || right.is_empty() {
            return Truth::False;
        }
        match self.intervals(left, right) {
            // An AGE of `10m` is at least ten minutes, so touching bounds settle it.
            Some((a, b)) if a.order(b).is_none() && a.high == b.low => Truth::True,
            Some((a, b)) if a.order(b).is_none() && a.low == b.high => Truth::False,
            Some((a, b)) => a.order(b).map_or(Truth::Unknown(Doubt::Clock), holds),
            None => Truth::Unknown(Doubt::Input),
        }
    }

    /// Both operands as durations, or both as times.
    fn intervals(&self, left: &Val<'a>, right: &Val<'a>) -> Option<(Interval, Interval)> {
        left.duration()
            .zip(right.duration())
            .or_else(|| self.time(left).zip(self.time(right)))
    }

    fn contains(&mut self, collection: &Val<'a>, wanted: &Val<'a>) -> Truth {
        let not_found = |complete: bool| {
            if complete {
                Truth::False
            } else {
                Truth::Unknown(Doubt::Input)
            }
        };
        if let Val::Node(Node {
            value: Value::Map(entries, shape),
            ..
        }) = collection
        {
            let entry = entries.iter().find(|(key, _)| Some(key.as_str()) == wanted.text());
            self.trail.extend(entry.map(|(_, node)| super::Read::Field(&node.span)));
            return if entry.is_some() {
                Truth::True
            } else {
                not_found(shape.complete)
            };
        }
        let gathered;
        let (items, complete) = if let Val::List(items, complete) = collection {
            (items, *complete)
        } else {
            gathered = collection.items();
            (&gathered.0, gathered.1)
        };
        let mut result = not_found(complete);
        for item in items.iter() {
            result = result.or(self.equal(item, wanted));
            if result == Truth::True {
                self.cite(item);
                break;
            }
        }
        result
    }

    fn add(&mut self, left: &Val<'a>, right: &Val<'a>) -> Val<'a> {
        let is_list = |value: &Val<'_>| {
            matches!(
                value,
                Val::List(..)
                    | Val::Node(Node {
                        value: Value::List(..),
                        ..
                    })
            )
        };
        match (left, right) {
            _ if is_list(left) || is_list(right) => {
                let ((a, a_complete), (b, b_complete)) = (left.items(), right.items());
                Val::list(a.iter().chain(b.iter()).cloned(), a_complete && b_complete)
            }
            (Val::Text(_), _) | (_, Val::Text(_)) => {
                let mut piece = |value: &Val<'a>| match value {
                    Val::Text(text) => text.clone(),
                    other => self.show(other).unwrap_or_default().into(),
                };
                Val::Text(piece(left) + &piece(right))
            }
            _ => numbers(left, right)
                .map(|(a, b)| Val::Number(a + b))
                .or_else(|| Some(Val::Duration(left.duration()?.plus(right.duration()?))))
                .or_else(|| Some(Val::Time(self.time(left)?.plus(right.duration()?))))
                .unwrap_or(Val::UNKNOWN),
        }
    }

    fn subtract(&self, left: &Val<'a>, right: &Val<'a>) -> Val<'a> {
        numbers(left, right)
            .map(|(a, b)| Val::Number(a - b))
            .or_else(|| self.intervals(left, right).map(|(a, b)| Val::Duration(a.minus(b))))
            .or_else(|| Some(Val::Time(self.time(left)?.minus(right.duration()?))))
            .unwrap_or(Val::UNKNOWN)
    }
}

/// Beside a number, an absent count is zero: `readyReplicas` is left out when no replica is ready.
fn numbers(left: &Val<'_>, right: &Val<'_>) -> Option<(f64, f64)> {
    match (left.number(), right.number()) {
        (Some(a), Some(b)) => Some((a, b)),
        (Some(a), None) if right.is_empty() => Some((a, 0.0)),
        (None, Some(b)) if left.is_empty() => Some((0.0, b)),
        _ => None,
    }
}

fn scale(operator: Operator, left: &Val<'_>, right: &Val<'_>) -> Option<Val<'static>> {
    let apply =
        |a: f64, b: f64| Some(if operator == Operator::Divide { a / b } else { a * b }).filter(|n| n.is_finite());
    match numbers(left, right) {
        Some((a, b)) => apply(a, b).map(Val::Number),
        None => Some(Val::Duration(left.duration()?.times(apply(1.0, right.number()?)?))),
    }
}
