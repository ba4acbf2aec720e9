//! Tries a rule's proofs on one resource: binds the steps of each in turn, going back when a later one fails, and then tests it.

use super::compile::FIRST_STEP_SLOT;
use super::matching::Stop;
use super::spec::Pick;
use super::steps::Step;
use super::{Clause, Proof, Rule};
use crate::catalog::derived;
use crate::expr::{Doubt, Evaluator, Read, Truth, Val, World};
use crate::graph::Graph;
use crate::model::ResourceId;

pub struct Search<'a> {
    graph: &'a Graph<'a>,
    rule: &'a Rule,
    /// The one that is being tried, or that held.
    pub proof: &'a Proof,
    pub subject: ResourceId,
    pub evaluator: Evaluator<'a>,
    /// The parts of the trail that a step with a note put there.
    pub notes: Vec<(std::ops::Range<usize>, &'a str)>,
    /// Whether something that the proof needs is inferred, or a guard is unknown.
    pub is_doubtful: bool,
    /// The last test that kept it from holding.
    stop: Option<Stop<'a>>,
    /// Of the next proof. It is not if the last one stopped in the steps that all share.
    is_next_worth_trying: bool,
}

impl<'a> Search<'a> {
    /// `evaluator` is one that an earlier search is done with. Most searches fail at once, and need not allocate.
    pub fn new(graph: &'a Graph<'a>, rule: &'a Rule, subject: ResourceId, mut evaluator: Evaluator<'a>) -> Self {
        evaluator.start_over(subject, rule.slots);
        let (proof, notes) = (&rule.proofs[0], Vec::new());
        Self {
            graph,
            rule,
            proof,
            subject,
            evaluator,
            notes,
            is_doubtful: false,
            stop: None,
            is_next_worth_trying: true,
        }
    }

    /// Tries proofs until one holds, and tells `stopped` of each that does not. If the result is unknown, the variables
    /// are left as the last unknown proof bound them.
    pub fn run(&mut self, mut stopped: impl FnMut(Option<Stop<'a>>)) -> Truth {
        let rule = self.rule;
        for step in &rule.shared[..rule.common_values] {
            let start = self.evaluator.trail.len();
            let value = self.evaluator.eval(&step.source);
            self.assign(step, value, start);
        }
        let mark = self.evaluator.mark();
        let (mut truth, mut undecided) = (Truth::False, None);
        for proof in &rule.proofs {
            if std::mem::take(&mut self.is_next_worth_trying) {
                (self.proof, self.stop, self.is_doubtful) = (proof, None, false);
                self.evaluator.return_to(mark);
                self.evaluator.variables[FIRST_STEP_SLOT + rule.common_values..].fill(Val::UNKNOWN);
                match self.try_step(rule.common_values) {
                    Truth::True => return Truth::True,
                    Truth::False => {}
                    unknown => (truth, undecided) = (truth.or(unknown), Some(self.evaluator.variables.clone())),
                }
            }
            stopped(self.stop);
        }
        undecided.into_iter().for_each(|variables| self.evaluator.variables = variables);
        truth
    }

    /// Tries the step at this position and all that follow it.
    fn try_step(&mut self, position: usize) -> Truth {
        let own = position.checked_sub(self.rule.shared.len());
        self.is_next_worth_trying |= own.is_some();
        let step = own.map_or_else(|| self.rule.shared.get(position), |own| self.proof.steps.get(own));
        let Some(step) = step else { return self.conclude() };
        let start = self.evaluator.trail.len();
        let source = self.evaluator.eval(&step.source);
        if step.is_value {
            return self.bind(step, source, start, position);
        }
        let (passed, others) = self.passing(step, &source);
        if step.absent {
            // A log shows only what was logged, so there an event is absent if it was not seen.
            let none = Truth::from(passed.is_empty()).and(if step.events.is_empty() { !others } else { Truth::True });
            return match none {
                Truth::True => self.bind(step, Val::Absent, start, position),
                other => self.stopped(other, Stop::Present(&step.name, other)),
            };
        }
        let wanted = step.at_least.as_ref().and_then(|count| self.evaluator.eval(count).number()).unwrap_or(1.0);
        let count = |value: &Val<'_>| if let Val::Event(event) = value { event.count as f64 } else { 1.0 };
        if passed.iter().map(count).sum::<f64>() >= wanted {
            return self.pick(step, passed, others, start, position);
        }
        self.evaluator.trail.truncate(start);
        if !step.optional {
            return self.stopped(others, Stop::Missing(&step.name, others));
        }
        let is_absent = others == Truth::False || !step.events.is_empty();
        self.bind(step, if is_absent { Val::Absent } else { Val::UNKNOWN }, start, position)
    }

    /// The candidates that pass the step's tests, and whether there are others that the input does not show.
    fn passing(&mut self, step: &'a Step, source: &Val<'a>) -> (Vec<Val<'a>>, Truth) {
        let (candidates, complete) = source.items();
        let was_logged = step.events.is_empty() || step.events.iter().any(|&event| self.graph.has_log_with(event));
        let mut others = if complete && was_logged { Truth::False } else { Truth::Unknown(Doubt::Input) };
        let before_tests = self.evaluator.trail.len();
        let (mut passed, mut undecided) = (Vec::new(), Val::UNKNOWN);
        for candidate in candidates.iter() {
            self.evaluator.variables[step.slot] = candidate.clone();
            match self.all(&step.tests).0 {
                Truth::True => passed.push(candidate.clone()),
                Truth::False => {}
                unknown => (others, undecided) = (others.or(unknown), candidate.clone()),
            }
            self.evaluator.trail.truncate(before_tests);
        }
        // If the proof stops here, a gap may quote a candidate that is still in question, but none that failed.
        self.evaluator.variables[step.slot] = passed.last().cloned().unwrap_or(undecided);
        (passed, others)
    }

    fn pick(&mut self, step: &'a Step, passed: Vec<Val<'a>>, others: Truth, start: usize, position: usize) -> Truth {
        let tries_each = step.pick == Pick::Any && !step.optional;
        let choices = match step.pick {
            Pick::All => return self.bind(step, Val::list(passed, others == Truth::False), start, position),
            _ if tries_each => &passed[..],
            Pick::Any | Pick::First => &passed[..passed.len().min(1)],
            Pick::Last => &passed[passed.len().saturating_sub(1)..],
        };
        let before_tests = self.evaluator.trail.len();
        let mut result = if tries_each { others } else { Truth::False };
        for choice in choices {
            // The tests are run again, this time for what they read.
            self.evaluator.variables[step.slot] = choice.clone();
            self.all(&step.tests);
            result = result.or(self.bind(step, choice.clone(), start, position));
            if result == Truth::True {
                break;
            }
            self.evaluator.trail.truncate(before_tests);
        }
        result
    }

    /// Assigns the value and tries the steps that follow.
    fn bind(&mut self, step: &'a Step, value: Val<'a>, start: usize, position: usize) -> Truth {
        let (notes, was_doubtful) = (self.notes.len(), self.is_doubtful);
        self.assign(step, value, start);
        let truth = self.try_step(position + 1);
        if truth != Truth::True {
            self.notes.truncate(notes);
            self.is_doubtful = was_doubtful;
        }
        truth
    }

    /// `start` is where the step's reads begin in the trail.
    fn assign(&mut self, step: &'a Step, value: Val<'a>, start: usize) {
        // An event's tests read other events too, and the note is not about those.
        let noted_from =
            if step.events.is_empty() && !matches!(value, Val::Event(_)) { start } else { self.evaluator.trail.len() };
        match &value {
            _ if step.is_value && step.note.is_none() => {}
            Val::List(items, _) => items.iter().for_each(|item| self.evaluator.cite(item)),
            single => self.evaluator.cite(single),
        }
        self.evaluator.variables[step.slot] = value;
        self.notes.extend(step.note.as_deref().map(|note| (noted_from..self.evaluator.trail.len(), note)));
        // What is only shown, if it happens to be there, casts no doubt.
        self.is_doubtful |=
            !step.optional && !step.is_value && self.evaluator.trail[start..].iter().any(Read::is_inferred);
    }

    /// Whether all the tests hold, and otherwise the one that is false, or the first that is unknown.
    pub fn all(&mut self, clauses: &'a [Clause]) -> (Truth, &'a str) {
        let mut result = (Truth::True, "");
        for clause in clauses {
            let truth = self.evaluator.test(&clause.expr);
            if truth == Truth::False {
                return (truth, &clause.source);
            }
            let combined = result.0.and(truth);
            result = (combined, if combined == result.0 { result.1 } else { &clause.source });
        }
        result
    }

    fn conclude(&mut self) -> Truth {
        let start = self.evaluator.trail.len();
        let (mut truth, clause) = self.all(&self.proof.clauses);
        if truth != Truth::True {
            self.stopped(truth, Stop::Test(clause, truth));
        }
        if truth == Truth::False {
            return truth;
        }
        let end = self.evaluator.trail.len();
        let mut is_doubtful = self.evaluator.trail[start..].iter().any(Read::is_inferred);
        let kind = self.graph.resources[self.subject].identity.kind;
        let standing = [(derived::SUSPENDED, !self.rule.while_suspended), (derived::WARMING_UP, !self.rule.terminal)];
        let standing = standing
            .into_iter()
            .filter(|(_, applies)| *applies)
            .filter_map(|(name, _)| Some((name, self.graph.catalog.derived(kind, name)?)));
        let standing =
            standing.map(|(name, expr)| (name, Evaluator::on(self.graph, self.subject).test(expr))).collect::<Vec<_>>();
        let own = self
            .rule
            .guards
            .iter()
            .chain(&self.proof.guards)
            .map(|guard| (guard.source.as_str(), self.evaluator.test(&guard.expr)))
            .collect::<Vec<_>>();
        self.evaluator.trail.truncate(end);
        for (source, guard) in standing.into_iter().chain(own) {
            match guard {
                Truth::False => {}
                Truth::True => return self.stopped(Truth::False, Stop::Guard(source, guard)),
                // A stuck object stops changing and so looks young. That is a gap, not a finding.
                Truth::Unknown(Doubt::Clock) => truth = truth.and(self.stopped(guard, Stop::Guard(source, guard))),
                Truth::Unknown(Doubt::Input) => is_doubtful = true,
            }
        }
        self.is_doubtful |= is_doubtful;
        truth
    }

    fn stopped(&mut self, truth: Truth, stop: Stop<'a>) -> Truth {
        self.stop = Some(stop);
        truth
    }
}
