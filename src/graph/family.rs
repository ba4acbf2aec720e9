//! The graph as a forest, in which each resource hangs under its nearest neighbour from higher in the hierarchy.

use std::collections::BTreeSet;

use petgraph::Direction;
use petgraph::visit::EdgeRef;

use super::Graph;
use crate::model::ResourceId;

pub struct Family {
    /// Each resource's parent, and whether the link to it is inferred.
    parents: Vec<Option<(ResourceId, bool)>>,
    children: Vec<Vec<ResourceId>>,
}

impl Family {
    pub fn new(graph: &Graph<'_>) -> Self {
        let hierarchy = &graph.catalog.views.hierarchy;
        let tiers: Vec<usize> = graph
            .catalog
            .kind_ids()
            .map(|kind| {
                hierarchy
                    .iter()
                    .position(|&listed| listed == kind)
                    .unwrap_or(hierarchy.len() + kind.0)
            })
            .collect();
        let tier = |id: ResourceId| tiers[graph.resources[id].identity.kind.0];
        let parent = |id: ResourceId| {
            let edges = [Direction::Outgoing, Direction::Incoming]
                .into_iter()
                .flat_map(|direction| graph.resources.edges_directed(id, direction));
            let neighbours = edges.map(|edge| {
                (
                    if edge.source() == id {
                        edge.target()
                    } else {
                        edge.source()
                    },
                    edge.weight().inferred,
                )
            });
            neighbours
                .filter(|&(other, _)| tier(other) < tier(id))
                .max_by_key(|&(other, inferred)| (tier(other), !inferred, other))
                .or_else(|| {
                    // What is tied to a cluster by name alone, as an installer's run is, hangs under that cluster's top.
                    let cluster = &graph.clusters[graph.cluster_of(id).filter(|_| !graph.kind(id).is_served())?.0];
                    let top = hierarchy.iter().find_map(|&kind| cluster.of_kind(kind).first())?;
                    (tier(*top) < tier(id)).then_some((*top, false))
                })
        };
        let parents: Vec<_> = graph.resources.node_indices().map(parent).collect();
        let mut children = vec![Vec::new(); parents.len()];
        for (id, parent) in graph.resources.node_indices().zip(&parents) {
            if let Some((parent, _)) = parent {
                children[parent.index()].push(id);
            }
        }
        Self { parents, children }
    }

    pub fn parent(&self, id: ResourceId) -> Option<(ResourceId, bool)> {
        self.parents[id.index()]
    }

    pub fn children(&self, id: ResourceId) -> &[ResourceId] {
        &self.children[id.index()]
    }

    pub fn with_ancestors(&self, ids: impl IntoIterator<Item = ResourceId>) -> BTreeSet<ResourceId> {
        ids.into_iter()
            .flat_map(|id| std::iter::successors(Some(id), |&id| Some(self.parent(id)?.0)))
            .collect()
    }

    /// The resources with everything above and below them, but not their siblings.
    pub fn relatives(&self, ids: &[ResourceId]) -> BTreeSet<ResourceId> {
        let mut relatives = self.with_ancestors(ids.iter().copied());
        let mut below = ids.to_vec();
        while let Some(id) = below.pop() {
            relatives.insert(id);
            below.extend(self.children(id));
        }
        relatives
    }
}
