//! Gives each finding one cause at most, and never closes a circle.

use super::link::{Edge, Ground};

pub struct Forest {
    /// For each finding, the edge from its cause.
    chosen: Vec<Option<Edge>>,
    consequences: Vec<Vec<Edge>>,
}

impl Forest {
    /// Of the edges to a finding, the first that closes no circle is taken.
    pub fn grow(findings: usize, edges: &[Edge]) -> Self {
        let mut forest = Self {
            chosen: vec![None; findings],
            consequences: vec![Vec::new(); findings],
        };
        for &edge in edges {
            if forest.chosen[edge.consequence].is_none() && forest.root_of(edge.cause) != edge.consequence {
                // What follows from anything at all follows from the root of it, not from one of its symptoms.
                let cause = if edge.ground == Ground::AnyFinding {
                    forest.root_of(edge.cause)
                } else {
                    edge.cause
                };
                forest.chosen[edge.consequence] = Some(Edge { cause, ..edge });
            }
        }
        for &edge in forest.chosen.iter().flatten() {
            forest.consequences[edge.cause].push(edge);
        }
        forest
    }

    pub fn edge_to(&self, finding: usize) -> Option<Edge> {
        self.chosen[finding]
    }

    pub fn edges_from(&self, finding: usize) -> &[Edge] {
        &self.consequences[finding]
    }

    pub fn root_of(&self, mut finding: usize) -> usize {
        while let Some(edge) = self.chosen[finding] {
            finding = edge.cause;
        }
        finding
    }

    /// Each of the findings that has no cause, followed by all that follows from it.
    pub fn in_order(&self, findings: impl DoubleEndedIterator<Item = usize>) -> Vec<usize> {
        let mut waiting: Vec<usize> = findings
            .rev()
            .filter(|&finding| self.chosen[finding].is_none())
            .collect();
        let mut order = Vec::new();
        while let Some(finding) = waiting.pop() {
            order.push(finding);
            waiting.extend(self.consequences[finding].iter().rev().map(|edge| edge.consequence));
        }
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edge(cause: usize, consequence: usize, ground: Ground) -> Edge {
        Edge {
            cause,
            consequence,
            inferred: false,
            ground,
        }
    }

    fn causes(forest: &Forest) -> Vec<Option<usize>> {
        forest.chosen.iter().map(|edge| edge.map(|edge| edge.cause)).collect()
    }

    #[test]
    fn a_circle_is_left_open_at_its_last_edge() {
        let forest = Forest::grow(
            3,
            &[(2, 0), (0, 1), (1, 2)].map(|(from, to)| edge(from, to, Ground::Relation)),
        );
        assert_eq!(causes(&forest), [Some(2), Some(0), None]);
        assert_eq!(forest.in_order(0..3), [2, 0, 1]);
    }

    #[test]
    fn what_follows_from_anything_follows_from_the_root() {
        let edges = [
            edge(0, 1, Ground::Relation),
            edge(1, 2, Ground::SameCluster),
            edge(1, 3, Ground::AnyFinding),
        ];
        assert_eq!(causes(&Forest::grow(4, &edges)), [None, Some(0), Some(1), Some(0)]);
    }
}
