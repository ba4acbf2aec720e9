//! Tells a difference from what chance would give.
//!
//! Where several clusters failed alike, this is the test that `fleet` makes. One cluster can never pass that, so the
//! siblings are asked instead: a value that none of them has is a lead only if they seldom have one of their own.

use super::cohort::Cohort;
use crate::compare::leads::{Lead, Section, Setting};
use crate::fleet::{Fisher, SIGNIFICANCE};

/// How many clusters have something, of those that could show it.
#[derive(Clone, Copy)]
pub struct Tally {
    pub among: usize,
    pub alike: usize,
    pub elsewhere: usize,
    pub compared: usize,
}

impl Tally {
    pub fn lead(self, section: Section, own: Setting, usual: Option<Setting>) -> Lead {
        Lead {
            section,
            own,
            usual,
            among: self.among as u64,
            elsewhere: self.elsewhere as u64,
            compared: self.compared as u64,
            message: None,
            file: None,
            line: None,
        }
    }
}

pub struct Test {
    fisher: Fisher,
    threshold: f64,
}

impl Test {
    /// `comparisons` is how many things are tested, for Bonferroni's correction.
    pub fn new(cohort: &Cohort<'_>, comparisons: usize) -> Self {
        Self {
            fisher: Fisher::up_to(cohort.alike.len() + cohort.siblings.len()),
            threshold: SIGNIFICANCE / comparisons.max(1) as f64,
        }
    }

    pub fn is_shared_beyond_chance(&self, tally: Tally) -> bool {
        let Tally {
            among,
            alike,
            elsewhere,
            compared,
        } = tally;
        among > 1
            && self
                .fisher
                .chance_of_at_least(among, alike, among + elsewhere, alike + compared)
                < self.threshold
    }
}

/// `shares` has, for each field, the share of siblings with a value that no other has. A healthy cluster would show
/// a value of its own so often, and the fields are taken from the steadiest on until that adds up to too much.
pub fn greatest_steady_share(mut shares: Vec<f64>) -> f64 {
    shares.sort_by(f64::total_cmp);
    let (mut sum, mut greatest) = (0.0, 0.0);
    for same in shares.chunk_by(|a, b| a == b) {
        sum += same.iter().sum::<f64>();
        if sum <= SIGNIFICANCE {
            greatest = same[0];
        }
    }
    greatest
}
