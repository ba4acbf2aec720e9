//! The four ways in which a match is dropped. Each is a key of its rule.

use super::link::{self, Edge, Toward};
use super::pool::Pool;
use crate::model::Confidence;

/// `unlessFound`. They are decided in turn, so that of two that overrule each other one stays.
pub fn overruled(pool: &mut Pool<'_>) {
    for index in 0..pool.all.len() {
        let found = pool.all[index];
        if found.confidence != Confidence::Confirmed
            && found
                .rule
                .unless_found
                .iter()
                .any(|tie| !link::follow(pool, index, tie, Toward::Causes).is_empty())
        {
            pool.remove(index);
        }
    }
}

/// `replaces`.
pub fn replaced(pool: &mut Pool<'_>) {
    pool.remove_where(|pool, index| {
        let rule = pool.all[index].rule;
        pool.beside(index)
            .any(|other| pool.all[other].rule.replaces(rule) && pool.can_account_for(other, index))
    });
}

/// `fallback`.
pub fn fallbacks(pool: &mut Pool<'_>) {
    pool.remove_where(|pool, index| {
        let says_more = |other: usize| !pool.all[other].rule.fallback && !pool.all[other].rule.symptom;
        pool.all[index].rule.fallback
            && pool
                .beside(index)
                .any(|other| says_more(other) && pool.can_account_for(other, index))
    });
}

/// `onlyAsConsequence`. Such a match stays just if a chain of causes leads to it from one that stands by itself.
pub fn uncaused(pool: &mut Pool<'_>, edges: &[Edge]) {
    let mut stands: Vec<bool> = pool.all.iter().map(|found| !found.rule.only_as_consequence).collect();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for edge in edges {
            if stands[edge.cause] && pool.is_flagged(edge.cause) && !stands[edge.consequence] {
                stands[edge.consequence] = true;
                has_grown = true;
            }
        }
    }
    pool.remove_where(|_, index| !stands[index]);
}
