//! Tries a rule on one resource. In order:
//!
//! 1. The leading `value` steps are worked out, once for all proofs.
//! 2. Each proof binds its steps in turn, the shared ones first. When a later step fails, an earlier one takes its next
//!    candidate, and what was read on the way is dropped.
//! 3. With every step bound, the proof's tests must hold.
//! 4. The guards may then block it, or cast doubt on it. What they read is no evidence.
//!
//! The first proof that gets through all four ends the search.

#[cfg(test)]
mod tests;

use std::ops::Range;

use super::spec::Pick;
use super::steps::{Clause, Step};
use super::{FIRST_STEP_SLOT, Proof, Rule};
use crate::catalog::derived;
use crate::expr::{Doubt, Evaluator, Mark, Read, Truth, Val, World};
use crate::graph::Graph;
use crate::model::ResourceId;

/// What kept a proof from holding, and its truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle<'a> {
    Missing(&'a str, Truth),
    Present(&'a str, Truth),
    Test(&'a str, Truth),
    Guard(&'a str, Truth),
}

pub struct Search<'a> {
    graph: &'a Graph<'a>,
    rule: &'a Rule,
    /// The one that is being tried, or that held.
    pub proof: &'a Proof,
    pub subject: ResourceId,
    pub evaluator: Evaluator<'a>,
    /// The reads that a step with a note made, by their positions.
    notes: Vec<(Range<usize>, &'a str)>,
    /// Whether something that the proof needs is inferred, or a guard is unknown.
    pub is_doubtful: bool,
    /// Whether a test that only the capture time could settle is taken to show that the fault is old.
    pub assumes_age: bool,
    /// The last one that the proof met.
    obstacle: Option<Obstacle<'a>>,
    /// If a proof did not get past the shared steps, no other will.
    has_passed_shared_steps: bool,
}

/// A step that is being tried.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    step: &'a Step,
    /// Among the shared steps and then the proof's own.
    position: usize,
    /// Where its reads begin.
    start: Mark,
}

/// The candidates of a step that pass its tests.
struct Passing<'a> {
    values: Vec<Val<'a>>,
    /// Whether there are others that the input does not show: false, or unknown.
    others: Truth,
}

impl<'a> Search<'a> {
    /// `evaluator` is one that an earlier search is done with. Most searches fail at once, and need not allocate.
    pub fn new(graph: &'a Graph<'a>, rule: &'a Rule, subject: ResourceId, mut evaluator: Evaluator<'a>) -> Self {
        evaluator.start_over(subject, rule.slots);
        Self {
            graph,
            rule,
            proof: &rule.proofs[0],
            subject,
            evaluator,
            notes: Vec::new(),
            assumes_age: false,
            is_doubtful: false,
            obstacle: None,
            has_passed_shared_steps: false,
        }
    }

    /// Tries proofs until one holds, and tells `failed` of each that does not. If the result is unknown, the variables
    /// are left as the last unknown proof bound them.
    pub fn run(&mut self, mut failed: impl FnMut(Option<Obstacle<'a>>)) -> Truth {
        let rule = self.rule;
        for step in &rule.shared[..rule.common_values] {
            let start = self.evaluator.mark();
            let value = self.evaluator.eval(&step.source);
            self.assign(step, value, start);
        }
        let start = self.evaluator.mark();
        let mut truth = Truth::False;
        let mut undecided = None;
        for (index, proof) in rule.proofs.iter().enumerate() {
            if index == 0 || self.has_passed_shared_steps {
                truth = match self.try_proof(proof, start) {
                    Truth::True => return Truth::True,
                    Truth::False => truth,
                    unknown @ Truth::Unknown(_) => {
                        undecided = Some(self.evaluator.variables.clone());
                        truth.or(unknown)
                    }
                };
            }
            failed(self.obstacle);
        }
        if let Some(variables) = undecided {
            self.evaluator.variables = variables;
        }
        truth
    }

    /// What was read, each with the note of the step that read it.
    pub fn reads(&self) -> impl Iterator<Item = (Read<'a>, Option<&'a str>)> {
        self.evaluator.reads().iter().enumerate().map(|(position, read)| {
            let noted = self.notes.iter().find(|(positions, _)| positions.contains(&position));
            (*read, noted.map(|(_, note)| *note))
        })
    }

    fn try_proof(&mut self, proof: &'a Proof, start: Mark) -> Truth {
        self.proof = proof;
        self.obstacle = None;
        self.is_doubtful = false;
        self.evaluator.return_to(start);
        self.evaluator.variables[FIRST_STEP_SLOT + self.rule.common_values..].fill(Val::UNKNOWN);
        self.try_from(self.rule.common_values)
    }

    /// Tries the step at this position and all that follows it.
    fn try_from(&mut self, position: usize) -> Truth {
        let shared = &self.rule.shared;
        self.has_passed_shared_steps |= position >= shared.len();
        let Some(step) = shared.iter().chain(&self.proof.steps).nth(position) else {
            return self.conclude();
        };
        let attempt = Attempt {
            step,
            position,
            start: self.evaluator.mark(),
        };
        let source = self.evaluator.eval(&step.source);
        if step.is_value {
            return self.bind(attempt, source);
        }
        let passing = self.passing(step, &source);
        // A log shows only what was logged, so there an event is absent if it was not seen.
        let has_no_others = if step.events.is_empty() {
            !passing.others
        } else {
            Truth::True
        };
        if step.absent {
            return match Truth::from(passing.values.is_empty()).and(has_no_others) {
                Truth::True => self.bind(attempt, Val::Absent),
                truth => self.stop_at(Obstacle::Present(&step.name, truth), truth),
            };
        }
        if self.has_enough(step, &passing.values) {
            return self.pick(attempt, passing);
        }
        self.evaluator.unread_since(attempt.start);
        if step.optional {
            return self.bind(
                attempt,
                if has_no_others == Truth::True {
                    Val::Absent
                } else {
                    Val::UNKNOWN
                },
            );
        }
        self.stop_at(Obstacle::Missing(&step.name, passing.others), passing.others)
    }

    fn passing(&mut self, step: &'a Step, source: &Val<'a>) -> Passing<'a> {
        let (candidates, complete) = source.items();
        let was_logged = step.events.is_empty() || step.events.iter().any(|&event| self.graph.has_log_with(event));
        let others = if complete && was_logged {
            Truth::False
        } else {
            Truth::Unknown(Doubt::Input)
        };
        let mut passing = Passing {
            values: Vec::new(),
            others,
        };
        let mut undecided = Val::UNKNOWN;
        for candidate in candidates.iter() {
            self.evaluator.variables[step.slot] = candidate.clone();
            let truth = self.evaluator.quietly(|evaluator| all(evaluator, &step.tests).0);
            match self.settled_by_age(truth, Truth::True) {
                Truth::True => passing.values.push(candidate.clone()),
                Truth::False => {}
                unknown @ Truth::Unknown(_) => {
                    passing.others = passing.others.or(unknown);
                    undecided = candidate.clone();
                }
            }
        }
        // If the proof stops here, a gap may quote a candidate that is still in question, but none that failed.
        self.evaluator.variables[step.slot] = passing.values.last().cloned().unwrap_or(undecided);
        passing
    }

    fn has_enough(&mut self, step: &'a Step, values: &[Val<'a>]) -> bool {
        let wanted = step
            .at_least
            .as_ref()
            .and_then(|count| self.evaluator.eval(count).number())
            .unwrap_or(1.0);
        let count = |value: &Val<'_>| {
            if let Val::Event(event) = value {
                event.count as f64
            } else {
                1.0
            }
        };
        values.iter().map(count).sum::<f64>() >= wanted
    }

    fn pick(&mut self, attempt: Attempt<'a>, Passing { values, others }: Passing<'a>) -> Truth {
        let step = attempt.step;
        let tries_each = step.pick == Pick::Any && !step.optional;
        let choices = match step.pick {
            Pick::All => return self.bind(attempt, Val::list(values, others == Truth::False)),
            _ if tries_each => &values[..],
            Pick::Any | Pick::First => &values[..values.len().min(1)],
            Pick::Last => &values[values.len().saturating_sub(1)..],
        };
        let before_tests = self.evaluator.mark();
        let mut truth = if tries_each { others } else { Truth::False };
        for choice in choices {
            // The tests are run again, this time for what they read.
            self.evaluator.variables[step.slot] = choice.clone();
            all(&mut self.evaluator, &step.tests);
            truth = truth.or(self.bind(attempt, choice.clone()));
            if truth == Truth::True {
                break;
            }
            self.evaluator.unread_since(before_tests);
        }
        truth
    }

    /// Assigns the value and tries the steps that follow.
    fn bind(&mut self, attempt: Attempt<'a>, value: Val<'a>) -> Truth {
        let notes = self.notes.len();
        let was_doubtful = self.is_doubtful;
        self.assign(attempt.step, value, attempt.start);
        let truth = self.try_from(attempt.position + 1);
        if truth != Truth::True {
            self.notes.truncate(notes);
            self.is_doubtful = was_doubtful;
        }
        truth
    }

    fn assign(&mut self, step: &'a Step, value: Val<'a>, start: Mark) {
        // An event's tests read other events too, and the note is not about those.
        let is_event = !step.events.is_empty() || matches!(value, Val::Event(_));
        let noted_from = if is_event { self.evaluator.mark() } else { start };
        match &value {
            _ if step.is_value && step.note.is_none() => {}
            Val::List(items, _) => self.evaluator.cite_all(items),
            single => self.evaluator.cite(single),
        }
        self.evaluator.variables[step.slot] = value;
        if let Some(note) = &step.note {
            self.notes
                .push((noted_from.position()..self.evaluator.mark().position(), note));
        }
        // What is only shown, if it happens to be there, casts no doubt.
        self.is_doubtful |= !step.optional && !step.is_value && self.evaluator.has_inferred_since(start);
    }

    fn conclude(&mut self) -> Truth {
        let start = self.evaluator.mark();
        let (truth, clause) = all(&mut self.evaluator, &self.proof.clauses);
        let mut truth = self.settled_by_age(truth, Truth::True);
        if truth != Truth::True {
            self.obstacle = Some(Obstacle::Test(clause, truth));
        }
        if truth == Truth::False {
            return truth;
        }
        let mut is_doubtful = self.evaluator.has_inferred_since(start);
        for (source, guard) in self.test_guards() {
            match self.settled_by_age(guard, Truth::False) {
                Truth::False => {}
                Truth::True => return self.stop_at(Obstacle::Guard(source, guard), Truth::False),
                // A stuck object stops changing and so looks young.
                Truth::Unknown(Doubt::Clock) => truth = self.stop_at(Obstacle::Guard(source, guard), truth.and(guard)),
                Truth::Unknown(Doubt::Input) => is_doubtful = true,
            }
        }
        self.is_doubtful |= is_doubtful;
        truth
    }

    fn settled_by_age(&self, truth: Truth, if_old: Truth) -> Truth {
        if self.assumes_age && truth == Truth::Unknown(Doubt::Clock) {
            if_old
        } else {
            truth
        }
    }

    /// The derived fields that guard every rule, and then the rule's guards and the proof's, each with its source.
    fn test_guards(&mut self) -> Vec<(&'a str, Truth)> {
        let (rule, proof) = (self.rule, self.proof);
        let kind = self.graph.resources[self.subject].identity.kind;
        let mut guards = vec![(derived::OUTDATED, self.graph.is_outdated(self.subject))];
        for (name, is_lifted) in [
            (derived::SUSPENDED, rule.while_suspended),
            (derived::WARMING_UP, rule.terminal),
        ] {
            if !is_lifted && let Some(expr) = self.graph.catalog.derived(kind, name) {
                guards.push((name, Evaluator::on(self.graph, self.subject).test(expr)));
            }
        }
        for guard in rule.guards.iter().chain(&proof.guards) {
            guards.push((
                &guard.source,
                self.evaluator.quietly(|evaluator| evaluator.test(&guard.expr)),
            ));
        }
        guards
    }

    fn stop_at(&mut self, obstacle: Obstacle<'a>, truth: Truth) -> Truth {
        self.obstacle = Some(obstacle);
        truth
    }
}

/// Whether all the tests hold, and otherwise the one that is false, or the first that is most unknown.
pub fn all<'a>(evaluator: &mut Evaluator<'a>, clauses: &'a [Clause]) -> (Truth, &'a str) {
    let mut so_far = Truth::True;
    let mut decisive = "";
    for clause in clauses {
        let truth = so_far.and(evaluator.test(&clause.expr));
        if truth != so_far {
            so_far = truth;
            decisive = &clause.source;
        }
        if truth == Truth::False {
            break;
        }
    }
    (so_far, decisive)
}
