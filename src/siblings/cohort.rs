//! Chooses whom a cluster is compared with.

use crate::document::{Cluster, State};
use crate::error::{Error, unknown};
use crate::fleet::{Census, steps_reached};
use crate::graph::{self, Graph};
use crate::model::time::parse_time;

/// With fewer siblings, how often they differ among themselves cannot be told.
const MANY: usize = 20;

/// Clusters are named by their positions in the census.
pub struct Cohort<'c> {
    pub(super) graph: &'c Graph<'c>,
    pub(super) census: &'c Census,
    pub(super) own: usize,
    /// Those that failed with one of its signatures, itself first.
    pub(super) alike: Vec<usize>,
    pub(super) siblings: Vec<usize>,
    /// Whether its one sibling was named, so that every difference is wanted.
    pub(super) is_pair: bool,
    pub(super) is_healthy: bool,
}

/// `word` is a name, or `namespace/name`.
fn position_of(census: &Census, word: &str, namespace: Option<&str>) -> Result<usize, Error> {
    let (namespace, name) = word
        .split_once('/')
        .map_or((namespace, word), |(namespace, name)| (Some(namespace), name));
    let named: Vec<usize> = (0..census.clusters.len())
        .filter(|&index| census.clusters[index].name == name)
        .collect();
    let is_there = |&index: &usize| namespace.is_none() || census.clusters[index].namespace.as_deref() == namespace;
    match (
        &named[..],
        &named.iter().copied().filter(is_there).collect::<Vec<_>>()[..],
    ) {
        ([], _) => Err(Error::new(unknown(
            "cluster",
            name,
            census.clusters.iter().map(|cluster| &cluster.name),
        ))),
        (_, [only]) => Ok(*only),
        ([only], _) if !word.contains('/') => Ok(*only),
        _ => {
            let path = |&index: &usize| {
                format!(
                    "{}/{name}",
                    census.clusters[index].namespace.as_deref().unwrap_or_default()
                )
            };
            Err(Error::new(format!(
                "write one of {}",
                named.iter().map(path).collect::<Vec<_>>().join(", ")
            )))
        }
    }
}

impl<'c> Cohort<'c> {
    pub fn new(
        graph: &'c Graph<'c>,
        census: &'c Census,
        name: &str,
        other: Option<&str>,
        namespace: Option<&str>,
    ) -> Result<Self, Error> {
        let own = position_of(census, name, namespace)?;
        let mut cohort = Self {
            graph,
            census,
            own,
            alike: vec![own],
            siblings: Vec::new(),
            is_pair: other.is_some(),
            is_healthy: false,
        };
        if let Some(other) = other {
            cohort.siblings.push(position_of(census, other, namespace)?);
            return Ok(cohort);
        }
        let (described, reached) = (cohort.described(own), steps_reached(graph, cohort.members(own)));
        for (index, cluster) in census.clusters.iter().enumerate() {
            if index == own || cluster.method != described.method {
                continue;
            }
            if cluster
                .findings
                .iter()
                .any(|signature| described.findings.contains(signature))
            {
                cohort.alike.push(index);
            } else if cluster.causes.is_empty() && cluster.state == State::Installed {
                cohort.siblings.push(index);
            }
        }
        // A sibling that has yet to be managed, say, has not had the chance to log what this one did then.
        let as_far: Vec<usize> = cohort
            .siblings
            .iter()
            .copied()
            .filter(|&index| reached.is_subset(&steps_reached(graph, cohort.members(index))))
            .collect();
        if !as_far.is_empty() {
            cohort.siblings = as_far;
        }
        cohort.is_healthy = described.causes.is_empty() && (described.state == State::Installed || cohort.is_on_time());
        Ok(cohort)
    }

    /// Whether it is installing, and has not taken longer than its slowest sibling did.
    fn is_on_time(&self) -> bool {
        let now = self.graph.clocks.iter().filter_map(|clock| clock.time).max();
        let slowest = self
            .siblings
            .iter()
            .filter_map(|&index| self.described(index).install_seconds)
            .reduce(f64::max);
        let taken = now
            .zip(self.started(self.own))
            .map(|(now, started)| (now - started) as f64 / 1000.0);
        self.described(self.own).state == State::Installing
            && taken.zip(slowest).is_some_and(|(taken, slowest)| taken <= slowest)
    }

    pub(super) fn described(&self, index: usize) -> &'c Cluster {
        &self.census.clusters[index]
    }

    pub(super) fn members(&self, index: usize) -> &'c graph::Cluster {
        &self.graph.clusters[self.census.ids[index].0]
    }

    pub(super) fn started(&self, index: usize) -> Option<i64> {
        Some(parse_time(self.described(index).started_at.as_deref()?)?.value)
    }

    pub(super) fn are_few(siblings: usize) -> bool {
        siblings < MANY
    }
}
