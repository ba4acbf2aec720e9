//! Puts each finding under its cause, and drops those that a better finding replaces.

use std::collections::{BTreeMap, HashMap};

use crate::expr::{Evaluator, Read, Truth, Val};
use crate::graph::{ClusterId, Graph};
use crate::model::{Confidence, ResourceId};
use crate::rule::{Evaluation, Match, Tie, Via};

/// In a cluster with thousands of findings, the first causes that fit say enough.
const MOST_CAUSES: usize = 8;

pub struct Folded<'a> {
    pub found: &'a Match<'a>,
    pub confidence: Confidence,
    /// Positions in the folded list, where causes come before their consequences.
    pub cause: Option<usize>,
    pub contributing: Vec<usize>,
    /// The subjects of its cause and its consequences, each with whether the way to it is inferred.
    pub partners: Vec<(ResourceId, bool)>,
}

#[derive(Clone, Copy)]
struct Edge {
    cause: usize,
    consequence: usize,
    inferred: bool,
    ground: Ground,
}

/// Why one finding is taken to follow from another, the most specific first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Relation,
    TestedInCluster,
    SameCluster,
    AnyFinding,
}

struct Matches<'a> {
    graph: &'a Graph<'a>,
    all: Vec<&'a Match<'a>>,
    is_live: Vec<bool>,
    by_subject: HashMap<ResourceId, Vec<usize>>,
    by_cluster: HashMap<ClusterId, BTreeMap<&'a str, Vec<usize>>>,
}

pub fn fold<'a>(graph: &'a Graph<'a>, evaluations: &'a [Evaluation<'a>]) -> Vec<Folded<'a>> {
    let mut matches = Matches::new(graph, evaluations);
    matches.drop_overruled();
    let mut edges = matches.edges();
    matches.drop_uncaused(&edges);
    matches.drop_fallbacks();
    matches.drop_uncaused(&edges);
    edges.retain(|edge| matches.is_live[edge.cause] && matches.is_live[edge.consequence]);
    arrange(&matches, edges)
}

impl<'a> Matches<'a> {
    fn new(graph: &'a Graph<'a>, evaluations: &'a [Evaluation<'a>]) -> Self {
        let mut all: Vec<&Match<'_>> = evaluations.iter().flat_map(|evaluation| &evaluation.matches).collect();
        all.sort_by_key(|found| (found.severity, &found.rule.id, &graph.resources[found.subject].identity));
        let mut matches =
            Self { graph, is_live: vec![true; all.len()], all, by_subject: HashMap::new(), by_cluster: HashMap::new() };
        for (index, found) in matches.all.iter().enumerate() {
            for subject in found.subjects() {
                matches.by_subject.entry(subject).or_default().push(index);
            }
            if let Some(cluster) = graph.cluster_of(found.subject) {
                matches.by_cluster.entry(cluster).or_default().entry(&found.rule.id).or_default().push(index);
            }
        }
        matches
    }

    fn is_flagged(&self, index: usize) -> bool {
        self.is_live[index] && self.all[index].severity.is_flagged()
    }

    fn on_same_subject(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        self.by_subject[&self.all[index].subject]
            .iter()
            .copied()
            .filter(move |&other| other != index && self.is_live[other])
    }

    /// The findings that a tie leads to, each with whether the way is inferred. `own_is_cause` says whose text is tested.
    fn reached(&self, own: usize, tie: &'a Tie, own_is_cause: bool) -> Vec<(usize, bool)> {
        let found = self.all[own];
        let mut evaluator = Evaluator::with(self.graph, found.variables.clone());
        let on = |subject: ResourceId, inferred| {
            self.by_subject.get(&subject).into_iter().flatten().map(move |&other| (other, inferred))
        };
        let candidates: Box<dyn Iterator<Item = (usize, bool)>> = match &tie.via {
            Via::SameSubject => Box::new(on(found.subject, false)),
            Via::SameCluster => {
                let by_rule = self
                    .graph
                    .cluster_of(found.subject)
                    .and_then(|cluster| self.by_cluster.get(&cluster))
                    .into_iter()
                    .flat_map(BTreeMap::values);
                let mut by_rule: Vec<_> =
                    by_rule.filter(|others| tie.reaches(self.all[others[0]].rule, own_is_cause)).collect();
                // Only so many causes are taken, so the likeliest go first.
                by_rule.sort_by_key(|others| {
                    (self.all[others[0]].rule.fallback, self.all[others[0]].rule.only_as_consequence, others[0])
                });
                Box::new(by_rule.into_iter().flatten().map(|&other| (other, false)))
            }
            Via::Resources(expr) => {
                let (subjects, _) = evaluator.eval(expr).items();
                subjects.iter().for_each(|subject| evaluator.cite(subject));
                let inferred = evaluator.reads().iter().any(|read| matches!(read, Read::Link { inferred: true, .. }));
                let ids: Vec<ResourceId> = subjects
                    .iter()
                    .filter_map(|subject| if let Val::Resource(id) = subject { Some(*id) } else { None })
                    .collect();
                Box::new(ids.into_iter().flat_map(move |id| on(id, inferred)))
            }
        };
        let fits = |&(other, _): &(usize, bool)| {
            let (cause, consequence) = if own_is_cause { (own, other) } else { (other, own) };
            // History explains nothing that is still wrong.
            let can_explain = self.is_live[other] && (self.is_flagged(cause) || !self.is_flagged(consequence));
            other != own
                && can_explain
                && tie.reaches(self.all[other].rule, own_is_cause)
                && tie
                    .matching
                    .as_ref()
                    .is_none_or(|pattern| texts(self.all[consequence]).any(|text| pattern.is_match(text)))
                && tie.when.as_ref().is_none_or(|when| {
                    evaluator.binding(Val::Resource(self.all[other].subject), |evaluator| evaluator.test(when))
                        == Truth::True
                })
        };
        candidates.filter(fits).take(if own_is_cause { usize::MAX } else { MOST_CAUSES }).collect()
    }

    fn drop_overruled(&mut self) {
        for index in 0..self.all.len() {
            let found = self.all[index];
            let is_overruled = found.confidence != Confidence::Confirmed
                && found.rule.unless_found.iter().any(|tie| !self.reached(index, tie, false).is_empty());
            self.is_live[index] = !is_overruled;
        }
        let is_replaced = |index: usize| {
            let replaces = |other: usize| {
                self.all[other].rule.replaces(self.all[index].rule)
                    && (self.is_flagged(other) || !self.is_flagged(index))
            };
            self.on_same_subject(index).any(replaces)
        };
        self.is_live = (0..self.all.len()).map(|index| self.is_live[index] && !is_replaced(index)).collect();
    }

    fn drop_fallbacks(&mut self) {
        let is_better = |other: usize, than: usize| {
            !self.all[other].rule.fallback
                && !self.all[other].rule.symptom
                && (self.is_flagged(other) || !self.is_flagged(than))
        };
        let is_needless = |index: usize| {
            self.all[index].rule.fallback && self.on_same_subject(index).any(|other| is_better(other, index))
        };
        self.is_live = (0..self.all.len()).map(|index| self.is_live[index] && !is_needless(index)).collect();
    }

    fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        let mut causes = vec![0; self.all.len()];
        for own in (0..self.all.len()).filter(|&own| self.is_live[own]) {
            let rule = self.all[own].rule;
            for (tie, own_is_cause) in
                rule.explains.iter().map(|tie| (tie, true)).chain(rule.follows.iter().map(|tie| (tie, false)))
            {
                let ground = match tie.via {
                    _ if tie.is_general() => Ground::AnyFinding,
                    Via::SameCluster if tie.matching.is_some() || tie.when.is_some() => Ground::TestedInCluster,
                    Via::SameCluster => Ground::SameCluster,
                    Via::SameSubject | Via::Resources(_) => Ground::Relation,
                };
                for (other, inferred) in self.reached(own, tie, own_is_cause) {
                    let (cause, consequence) = if own_is_cause { (own, other) } else { (other, own) };
                    causes[consequence] += 1;
                    edges.extend(
                        (ground == Ground::Relation || causes[consequence] <= 4 * MOST_CAUSES).then_some(Edge {
                            cause,
                            consequence,
                            inferred,
                            ground,
                        }),
                    );
                }
            }
        }
        edges
    }

    /// Keeps a consequence-only finding just if a chain of causes leads to it from one that stands by itself.
    fn drop_uncaused(&mut self, edges: &[Edge]) {
        let mut is_kept: Vec<bool> =
            (0..self.all.len()).map(|index| self.is_live[index] && !self.all[index].rule.only_as_consequence).collect();
        loop {
            let is_reached = |edge: &&Edge| {
                is_kept[edge.cause]
                    && self.is_flagged(edge.cause)
                    && self.is_live[edge.consequence]
                    && !is_kept[edge.consequence]
            };
            let reached: Vec<usize> = edges.iter().filter(is_reached).map(|edge| edge.consequence).collect();
            if reached.is_empty() {
                break;
            }
            reached.into_iter().for_each(|index| is_kept[index] = true);
        }
        self.is_live = is_kept;
    }
}

fn texts<'a>(found: &'a Match<'a>) -> impl Iterator<Item = &'a str> {
    let quoted = found.reads.iter().filter_map(|(read, _)| match read {
        Read::Field(span) => Some(span.text()),
        Read::Event(event) => event.value("message"),
        Read::Link { .. } => None,
    });
    quoted.chain([found.message.as_str()])
}

/// Gives each finding its most specific cause, never closing a circle, and lists each cause before what follows from it.
fn arrange<'a>(matches: &Matches<'a>, mut edges: Vec<Edge>) -> Vec<Folded<'a>> {
    let all = &matches.all;
    edges.sort_by_key(|edge| {
        (
            edge.ground,
            all[edge.cause].rule.fallback,
            all[edge.cause].severity,
            all[edge.cause].confidence,
            edge.inferred,
            edge.cause,
        )
    });
    let mut chosen: Vec<Option<Edge>> = vec![None; all.len()];
    let ancestors = |chosen: &[Option<Edge>], of: usize| {
        std::iter::successors(Some(of), |&index| Some(chosen[index]?.cause)).collect::<Vec<_>>()
    };
    for edge in &edges {
        let line = ancestors(&chosen, edge.cause);
        if chosen[edge.consequence].is_none() && !line.contains(&edge.consequence) {
            // What follows from anything at all follows from the root of it, not from one of its symptoms.
            chosen[edge.consequence] = Some(Edge {
                cause: if edge.ground == Ground::AnyFinding { line[line.len() - 1] } else { edge.cause },
                ..*edge
            });
        }
    }
    let mut consequences: Vec<Vec<usize>> = vec![Vec::new(); all.len()];
    chosen.iter().flatten().for_each(|edge| consequences[edge.cause].push(edge.consequence));

    let mut stack: Vec<usize> =
        (0..all.len()).rev().filter(|&index| matches.is_live[index] && chosen[index].is_none()).collect();
    let mut position: HashMap<usize, usize> = HashMap::new();
    let mut folded: Vec<Folded<'a>> = Vec::new();
    while let Some(index) = stack.pop() {
        let (found, cause) = (all[index], chosen[index].map(|edge| position[&edge.cause]));
        let mut confidence = found.confidence;
        if let Some((edge, cause)) = chosen[index].zip(cause).filter(|_| found.rule.only_as_consequence) {
            confidence = confidence.max(folded[cause].confidence).max(if edge.inferred {
                Confidence::Likely
            } else {
                Confidence::Confirmed
            });
        }
        let upward = chosen[index].map(|edge| (all[edge.cause].subject, edge.inferred));
        let downward = consequences[index]
            .iter()
            .filter_map(|&consequence| Some((all[consequence].subject, chosen[consequence]?.inferred)));
        position.insert(index, folded.len());
        folded.push(Folded {
            found,
            confidence,
            cause,
            contributing: Vec::new(),
            partners: upward.into_iter().chain(downward).collect(),
        });
        stack.extend(consequences[index].iter().rev());
    }
    for edge in &edges {
        // A cause on the same tree is the same story told again.
        let is_separate = ancestors(&chosen, edge.cause).last() != ancestors(&chosen, edge.consequence).last();
        let contributing = &mut folded[position[&edge.consequence]].contributing;
        if is_separate
            && edge.ground != Ground::AnyFinding
            && contributing.len() < MOST_CAUSES
            && !contributing.contains(&position[&edge.cause])
        {
            contributing.push(position[&edge.cause]);
        }
    }
    folded
}
