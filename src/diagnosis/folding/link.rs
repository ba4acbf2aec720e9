//! Follows the rules' ties from each match to its causes and its consequences.

use super::pool::Pool;
use crate::expr::{Evaluator, Read, Truth, Val};
use crate::rule::{Match, Tie, Via};

/// In a cluster with thousands of findings, the first causes that fit say enough.
pub const MOST_CAUSES: usize = 8;
/// Over all ties, of those causes that no relation leads to.
const MOST_LOOSE_CAUSES: usize = 4 * MOST_CAUSES;
/// Where two rules each have more findings than this in one cluster, testing every pair would take minutes.
const MOST_TRIED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub cause: usize,
    pub consequence: usize,
    pub inferred: bool,
    pub ground: Ground,
}

/// Why one finding is taken to follow from another, the most specific first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Relation,
    /// The consequence's subject owns the cause's, or depends on it.
    Below,
    TestedInCluster,
    SameCluster,
    /// Both have the same error.
    Echo,
    AnyFinding,
}

/// What a tie looks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Toward {
    Causes,
    Consequences,
}

pub fn edges(pool: &Pool<'_>) -> Vec<Edge> {
    let mut edges = Vec::new();
    let mut causes = vec![0; pool.all.len()];
    for own in pool.live() {
        let rule = pool.all[own].rule;
        for (ties, toward) in [(&rule.explains, Toward::Consequences), (&rule.follows, Toward::Causes)] {
            for edge in ties.iter().flat_map(|tie| follow(pool, own, tie, toward)) {
                causes[edge.consequence] += 1;
                if edge.ground == Ground::Relation || causes[edge.consequence] <= MOST_LOOSE_CAUSES {
                    edges.push(edge);
                }
            }
        }
    }
    edges
}

/// The edges that one tie of the match `own` makes.
pub fn follow<'a>(pool: &Pool<'a>, own: usize, tie: &'a Tie, toward: Toward) -> Vec<Edge> {
    let mut evaluator = Evaluator::with(pool.graph, pool.all[own].variables.clone());
    let (lists, inferred) = candidates(pool, own, tie, toward, &mut evaluator);
    let mut edges = Vec::new();
    for &other in lists.into_iter().flatten() {
        let (cause, consequence) = if toward == Toward::Consequences {
            (own, other)
        } else {
            (other, own)
        };
        let other_subject = Val::Resource(pool.all[other].subject);
        let fits = other != own
            && pool.is_live(other)
            && pool.can_account_for(cause, consequence)
            && tie.reaches(pool.all[other].rule, toward == Toward::Consequences)
            && tie
                .matching
                .as_ref()
                .is_none_or(|pattern| texts(pool.all[consequence]).any(|text| pattern.is_match(text)))
            && tie
                .when
                .as_ref()
                .is_none_or(|when| evaluator.binding(other_subject, |bound| bound.test(when)) == Truth::True);
        if fits {
            edges.push(Edge {
                cause,
                consequence,
                inferred,
                ground: ground_of(tie),
            });
        }
        if toward == Toward::Causes && edges.len() == MOST_CAUSES {
            break;
        }
    }
    edges
}

/// Lists of the matches that the tie's `via` leads to, and whether the way to them is inferred.
fn candidates<'p, 'a>(
    pool: &'p Pool<'a>,
    own: usize,
    tie: &'a Tie,
    toward: Toward,
    evaluator: &mut Evaluator<'a>,
) -> (Vec<&'p [usize]>, bool) {
    match &tie.via {
        Via::SameSubject => (vec![pool.on_subject(pool.all[own].subject)], false),
        Via::SameCluster => {
            let rule_of = |list: &[usize]| pool.all[list[0]].rule;
            let mut lists: Vec<&[usize]> = pool.in_cluster_of(own).map(Vec::as_slice).collect();
            let is_own = |list: &[usize]| std::ptr::eq(rule_of(list), pool.all[own].rule);
            if toward == Toward::Causes && lists.iter().any(|list| is_own(list) && list.len() > MOST_TRIED) {
                for list in &mut lists {
                    *list = &list[..list.len().min(MOST_TRIED)];
                }
            }
            lists.retain(|list| tie.reaches(rule_of(list), toward == Toward::Consequences));
            lists.retain(|list| !(rule_of(list).conventional && tie.is_general() && toward == Toward::Causes));
            // Only so many causes are taken, so the likeliest go first.
            lists.sort_by_key(|list| (rule_of(list).fallback, rule_of(list).only_as_consequence, list[0]));
            (lists, false)
        }
        Via::SameJob => (pool.in_job_of(own).map(std::slice::from_ref).collect(), false),
        Via::Resources(expr) => {
            let mut lists = Vec::new();
            for subject in evaluator.eval(expr).items().0.iter() {
                evaluator.cite(subject);
                if let Val::Resource(id) = subject {
                    lists.push(pool.on_subject(*id));
                }
            }
            (
                lists,
                evaluator
                    .reads()
                    .iter()
                    .any(|read| matches!(read, Read::Link { inferred: true, .. })),
            )
        }
    }
}

fn ground_of(tie: &Tie) -> Ground {
    match tie.via {
        _ if tie.is_general() => Ground::AnyFinding,
        Via::SameCluster if tie.matching.is_some() || tie.when.is_some() => Ground::TestedInCluster,
        Via::SameCluster | Via::SameJob => Ground::SameCluster,
        Via::SameSubject | Via::Resources(_) => Ground::Relation,
    }
}

/// What a match quotes, and its message.
fn texts<'a>(found: &'a Match<'a>) -> impl Iterator<Item = &'a str> {
    let quoted = found.reads.iter().filter_map(|(read, _)| match read {
        Read::Field(span) => Some(span.text()),
        Read::Event(event) => event.value("message"),
        Read::Link { .. } => None,
    });
    quoted.chain([found.message.as_str()])
}
