//! Runs every rule on every resource of its kinds, and words what was found.

use indexmap::IndexMap;
use rayon::prelude::*;

use super::Rule;
use super::compile::GROUP_SLOT;
use super::search::Search;
use crate::expr::{Doubt, Evaluator, Read, Truth, Val};
use crate::graph::Graph;
use crate::model::{Confidence, KindId, ResourceId, Severity, Text};

/// A group's finding quotes this many of its members.
const QUOTED_MEMBERS: usize = 3;
const SUBJECTS_IN_A_BATCH: usize = 256;

pub struct Match<'a> {
    pub rule: &'a Rule,
    pub subject: ResourceId,
    pub severity: Severity,
    pub confidence: Confidence,
    pub message: String,
    pub remedy: String,
    /// What the rule says tells this fault from others of its kind.
    pub signature: Option<String>,
    /// What was read, each with the note of the step that read it.
    pub reads: Vec<(Read<'a>, Option<&'a str>)>,
    /// The other subjects of a `groupBy`.
    pub group: Vec<ResourceId>,
    pub gaps: Vec<Gap>,
    pub variables: Vec<Val<'a>>,
}

impl Match<'_> {
    pub fn subjects(&self) -> impl Iterator<Item = ResourceId> + '_ {
        self.group.iter().copied().chain([self.subject])
    }
}

/// What is not known, and the command that would collect it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Gap {
    pub message: String,
    pub collect: String,
}

/// Something that could not be settled.
pub struct Suspicion {
    pub subject: ResourceId,
    /// `None` if only the capture time is missing, and the rule has no words of its own for that.
    pub gap: Option<Gap>,
}

/// What kept a proof from holding, and its truth.
#[derive(Clone, Copy)]
pub enum Stop<'a> {
    Missing(&'a str, Truth),
    Present(&'a str, Truth),
    Test(&'a str, Truth),
    Guard(&'a str, Truth),
}

/// One rule's verdict on one resource.
pub struct Candidate<'a> {
    pub truth: Truth,
    /// For each proof that was tried and did not hold.
    pub stops: Vec<Option<Stop<'a>>>,
}

pub struct Evaluation<'a> {
    pub rule: &'a Rule,
    pub matches: Vec<Match<'a>>,
    pub suspicions: Vec<Suspicion>,
    /// How many resources the rule cleared, and how many it could not judge.
    pub cleared: usize,
    pub undecided: usize,
}

pub fn judge<'a>(graph: &'a Graph<'a>, rule: &'a Rule, subject: ResourceId) -> Candidate<'a> {
    let mut stops = Vec::new();
    let truth = Search::new(graph, rule, subject, Evaluator::on(graph, subject)).run(|stop| stops.push(stop));
    Candidate { truth, stops }
}

/// What became of a subject that a rule did not clear.
enum Outcome<'a> {
    Found(Box<Search<'a>>),
    Undecided(Vec<Option<Gap>>),
}

#[derive(PartialEq, Eq, Hash)]
enum Group<'a> {
    Alone(ResourceId),
    /// The scope, and the value of `groupBy`.
    Sharing(&'a Option<Text>, String),
}

/// All rules look at one resource before any looks at the next, so that they share its derived fields.
pub fn evaluate<'a>(graph: &'a Graph<'a>, rules: &[&'a Rule]) -> Vec<Evaluation<'a>> {
    let batches: Vec<(KindId, &[ResourceId])> = graph
        .catalog
        .kind_ids()
        .flat_map(|kind| graph.of_kind(kind).chunks(SUBJECTS_IN_A_BATCH).map(move |subjects| (kind, subjects)))
        .collect();
    let judged = batches.into_par_iter().with_max_len(1).flat_map_iter(|(kind, subjects)| {
        let applying: Vec<usize> = (0..rules.len()).filter(|&index| rules[index].kinds.contains(&kind)).collect();
        let (mut spare, mut outcomes) = (None, Vec::new());
        for &subject in subjects {
            for &index in &applying {
                outcomes
                    .extend(outcome(graph, rules[index], subject, &mut spare).map(|outcome| (index, subject, outcome)));
            }
        }
        outcomes
    });
    let mut by_rule: Vec<Vec<_>> = rules.iter().map(|_| Vec::new()).collect();
    for (index, subject, outcome) in judged.collect::<Vec<_>>() {
        by_rule[index].push((subject, outcome));
    }
    rules.par_iter().zip(by_rule).map(|(rule, outcomes)| gather(graph, rule, outcomes)).collect()
}

fn outcome<'a>(
    graph: &'a Graph<'a>,
    rule: &'a Rule,
    subject: ResourceId,
    spare: &mut Option<Evaluator<'a>>,
) -> Option<Outcome<'a>> {
    let evaluator = spare.take().unwrap_or_else(|| Evaluator::on(graph, subject));
    let mut search = Search::new(graph, rule, subject, evaluator);
    let outcome = match search.run(drop) {
        Truth::True => {
            *spare = Some(search.evaluator.successor());
            return Some(Outcome::Found(Box::new(search)));
        }
        Truth::False => None,
        Truth::Unknown(doubt) => {
            let gaps = gaps(rule, &mut search, false);
            let lacks_clock = doubt == Doubt::Clock && !rule.only_as_consequence && gaps.is_empty();
            Some(Outcome::Undecided(gaps.into_iter().map(Some).chain(lacks_clock.then_some(None)).collect()))
        }
    };
    *spare = Some(search.evaluator);
    outcome
}

fn gather<'a>(graph: &'a Graph<'a>, rule: &'a Rule, mut outcomes: Vec<(ResourceId, Outcome<'a>)>) -> Evaluation<'a> {
    let cleared = rule.kinds.iter().map(|&kind| graph.of_kind(kind).len()).sum::<usize>() - outcomes.len();
    let mut evaluation = Evaluation { rule, matches: Vec::new(), suspicions: Vec::new(), cleared, undecided: 0 };
    let mut groups: IndexMap<_, Vec<Search<'_>>> = IndexMap::new();
    // A group is named after its first member, and a rule lists its kinds in the order that it prefers them.
    outcomes.sort_by_key(|(subject, _)| {
        rule.kinds.iter().position(|&kind| kind == graph.resources[*subject].identity.kind)
    });
    for (subject, outcome) in outcomes {
        match outcome {
            Outcome::Found(search) => {
                let mut evaluator = Evaluator::with(graph, search.evaluator.variables.clone());
                let key = rule
                    .group_by
                    .as_ref()
                    .map(|expr| evaluator.eval(expr))
                    .map(|key| evaluator.show(&key).unwrap_or_default());
                let scope = &graph.resources[subject].identity.scope;
                let key = key.map_or(Group::Alone(subject), |value| Group::Sharing(scope, value));
                groups.entry(key).or_default().push(*search);
            }
            Outcome::Undecided(gaps) => {
                evaluation.undecided += 1;
                evaluation.suspicions.extend(gaps.into_iter().map(|gap| Suspicion { subject, gap }));
            }
        }
    }
    evaluation.matches = groups.into_values().map(|members| word(rule, members)).collect();
    evaluation
}

fn gaps<'a>(rule: &'a Rule, search: &mut Search<'a>, with_finding: bool) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for gap in rule.gaps.iter().filter(|gap| gap.with_finding == with_finding) {
        if search.all(&gap.when).0 == Truth::True {
            gaps.push(Gap {
                message: gap.message.render(&mut search.evaluator),
                collect: gap.collect.render(&mut search.evaluator).trim().to_owned(),
            });
        }
    }
    gaps
}

fn reads<'a>(search: &Search<'a>) -> Vec<(Read<'a>, Option<&'a str>)> {
    let note =
        |position: usize| search.notes.iter().find(|(range, _)| range.contains(&position)).map(|(_, note)| *note);
    search.evaluator.trail.iter().enumerate().map(|(position, read)| (*read, note(position))).collect()
}

/// Makes one match of a subject, or of the subjects of a group.
fn word<'a>(rule: &'a Rule, mut members: Vec<Search<'a>>) -> Match<'a> {
    let subjects: Vec<ResourceId> = members.iter().map(|search| search.subject).collect();
    let mut search = members.remove(0);
    let (subject, proof) = (search.subject, search.proof);
    let evaluator = &mut search.evaluator;
    evaluator.variables[GROUP_SLOT] = Val::list(subjects.iter().copied().map(Val::Resource), true);
    let mut message = proof.message.as_ref().unwrap_or(&rule.message).render(evaluator).replace('\n', " ");
    let mut severity = proof.severity.unwrap_or(rule.severity);
    let mut is_resolved = false;
    if let Some((when, note)) = &rule.resolved {
        let start = evaluator.trail.len();
        is_resolved = evaluator.test(when) == Truth::True;
        if is_resolved {
            (message, severity) = (format!("{message}; {}", note.render(evaluator)), Severity::Info);
        } else {
            evaluator.trail.truncate(start);
        }
    }
    let reads = reads(&search).into_iter().chain(members.iter().take(QUOTED_MEMBERS - 1).flat_map(reads)).collect();
    Match {
        rule,
        subject,
        severity,
        confidence: proof.confidence.max(if search.is_doubtful { Confidence::Likely } else { Confidence::Confirmed }),
        message,
        remedy: rule.remedy.render(&mut search.evaluator),
        signature: rule.signature.as_ref().map(|signature| signature.render(&mut search.evaluator)),
        reads,
        group: subjects[1..].to_vec(),
        gaps: if is_resolved { Vec::new() } else { gaps(rule, &mut search, true) },
        variables: search.evaluator.variables,
    }
}
