//! What the clusters of a cause have in common, beyond what chance would give.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::document::Common;
use crate::model::Text;

/// The chance of reporting anything at all about a fleet in which nothing is related.
pub const SIGNIFICANCE: f64 = 0.01;
/// A trait that fewer of a cause's clusters have does not describe that cause.
const LEAST_SHARE: f64 = 0.25;
const MOST_REPORTED: usize = 5;

/// A field and its value.
pub type Trait = (Text, Text);

/// One cluster.
pub struct Sample {
    pub method: Option<String>,
    pub traits: BTreeSet<Trait>,
    /// The fields that every cluster has some value of, but whose value the input does not show for this one.
    pub unknown: Vec<Text>,
}

type ByMethod<'s> = BTreeMap<&'s Option<String>, usize>;

pub struct Population<'s> {
    samples: &'s [Sample],
    /// For each trait, how many clusters of each method have it.
    holders: HashMap<&'s Trait, ByMethod<'s>>,
    by_method: ByMethod<'s>,
    unknown: HashMap<&'s Text, ByMethod<'s>>,
    fisher: Fisher,
    threshold: f64,
}

impl<'s> Population<'s> {
    pub fn new(samples: &'s [Sample], causes: usize) -> Self {
        let mut holders: HashMap<_, BTreeMap<_, usize>> = HashMap::default();
        let mut by_method = ByMethod::new();
        let mut unknown = HashMap::<_, ByMethod<'_>>::default();
        for sample in samples {
            *by_method.entry(&sample.method).or_default() += 1;
            for field in &sample.unknown {
                *unknown.entry(field).or_default().entry(&sample.method).or_default() += 1;
            }
            for held in &sample.traits {
                *holders.entry(held).or_default().entry(&sample.method).or_default() += 1;
            }
        }
        // Bonferroni's correction. A trait of one cluster, such as its name, is never tested and does not count.
        let comparisons = causes
            * holders
                .values()
                .filter(|counts| counts.values().sum::<usize>() > 1)
                .count();

        Self {
            samples,
            holders,
            by_method,
            unknown,
            fisher: Fisher::up_to(samples.len()),
            threshold: SIGNIFICANCE / comparisons.max(1) as f64,
        }
    }

    /// `hit` holds positions among the samples.
    pub fn common_to(&self, hit: &[usize]) -> Vec<Common> {
        // A fault of image-based installs has in common everything that those installs do, so only they are compared.
        let methods: BTreeSet<&Option<String>> = hit.iter().map(|&index| &self.samples[index].method).collect();
        let exposed = |counts: &BTreeMap<&Option<String>, usize>| {
            methods.iter().filter_map(|method| counts.get(method)).sum::<usize>()
        };
        let mut among: BTreeMap<&Trait, usize> = BTreeMap::new();
        for held in hit.iter().flat_map(|&index| &self.samples[index].traits) {
            *among.entry(held).or_default() += 1;
        }

        let is_frequent = |(_, count): &(&Trait, usize)| *count > 1 && *count as f64 >= LEAST_SHARE * hit.len() as f64;
        let known_among_hit = |held: &Trait| {
            hit.iter()
                .filter(|&&index| !self.samples[index].unknown.contains(&held.0))
                .count()
        };
        let chance = |(held, count): (&'s Trait, usize)| {
            let total = exposed(&self.by_method) - self.unknown.get(&held.0).map_or(0, exposed);
            (
                self.fisher
                    .chance_of_at_least(count, known_among_hit(held), exposed(&self.holders[held]), total),
                held,
                count,
            )
        };
        let mut significant: Vec<_> = among
            .into_iter()
            .filter(is_frequent)
            .map(chance)
            .filter(|(chance, ..)| *chance < self.threshold)
            .collect();
        significant.sort_by(|a, b| a.0.total_cmp(&b.0));
        let common = |(_, held, count): (f64, &Trait, usize)| {
            let unknown = self.unknown.get(&held.0).map_or(0, |counts| counts.values().sum());
            Common {
                field: held.0.to_string(),
                value: held.1.to_string(),
                among: count as u64,
                elsewhere: (self.holders[held].values().sum::<usize>() - count) as u64,
                compared: Some((self.samples.len() - unknown - known_among_hit(held)) as u64),
            }
        };
        significant.into_iter().take(MOST_REPORTED).map(common).collect()
    }
}

/// Fisher's exact test, one-sided.
pub struct Fisher {
    /// Their natural logarithms, up to the number of clusters.
    factorials: Vec<f64>,
}

impl Fisher {
    pub fn up_to(clusters: usize) -> Self {
        let factorials = (0..=clusters).scan(0.0, |sum, number| {
            *sum += (number.max(1) as f64).ln();
            Some(*sum)
        });
        Self {
            factorials: factorials.collect(),
        }
    }

    /// The chance that `drawn` of `total` clusters include so many of the `holders`.
    pub fn chance_of_at_least(&self, count: usize, drawn: usize, holders: usize, total: usize) -> f64 {
        let ways =
            |of: usize, choose: usize| self.factorials[of] - self.factorials[choose] - self.factorials[of - choose];
        (count..=drawn.min(holders))
            .map(|count| (ways(holders, count) + ways(total - holders, drawn - count) - ways(total, drawn)).exp())
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_the_input_does_not_show_is_not_a_different_one() {
        let sample = |index: usize, others_are_known: bool| Sample {
            method: None,
            traits: (index < 3)
                .then(|| ("BMC type".into(), "redfish".into()))
                .into_iter()
                .collect(),
            unknown: (index >= 3 && !others_are_known)
                .then(|| "BMC type".into())
                .into_iter()
                .collect(),
        };
        for others_are_known in [true, false] {
            let samples: Vec<Sample> = (0..40).map(|index| sample(index, others_are_known)).collect();
            assert_eq!(
                Population::new(&samples, 1).common_to(&[0, 1, 2]).len(),
                usize::from(others_are_known)
            );
        }
    }

    #[test]
    fn the_test_is_fishers() {
        // The lady tasting tea: three or more right of four is 17 chances in 70.
        assert!((Fisher::up_to(8).chance_of_at_least(3, 4, 4, 8) - 17.0 / 70.0).abs() < 1e-12);
    }
}
