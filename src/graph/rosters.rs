//! The resources of each kind that each API holds, and that each cluster has. Thousands of subjects share one list.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::Graph;
use super::scopes::Scope;
use crate::expr::Val;
use crate::model::{KindId, ResourceId};

type Roster = Arc<[Val<'static>]>;

/// Each list is by kind.
pub struct Rosters {
    of_apis: Vec<OnceLock<HashMap<Scope, Roster>>>,
    of_clusters: Vec<OnceLock<Vec<Roster>>>,
}

impl Rosters {
    pub fn new(graph: &Graph<'_>) -> Self {
        Self {
            of_apis: vec![OnceLock::new(); graph.catalog.kinds.len()],
            of_clusters: vec![OnceLock::new(); graph.catalog.kinds.len()],
        }
    }
}

fn by_scope(graph: &Graph<'_>, kind: KindId) -> HashMap<Scope, Roster> {
    let mut members = HashMap::<&Scope, Vec<_>>::default();
    for &id in graph
        .of_kind(kind)
        .iter()
        .filter(|&&id| graph.resources[id].gone.is_none())
    {
        members
            .entry(&graph.resources[id].identity.scope)
            .or_default()
            .push(Val::Resource(id));
    }
    members
        .into_iter()
        .map(|(scope, members)| (scope.clone(), members.into()))
        .collect()
}

pub fn alongside(graph: &Graph<'_>, beside: ResourceId, kind: KindId) -> Val<'static> {
    let (scope, unkept) = (&graph.resources[beside].identity.scope, OnceLock::new());
    let kept = graph
        .rosters
        .as_ref()
        .map_or(&unkept, |rosters| &rosters.of_apis[kind.0]);
    let members = kept
        .get_or_init(|| by_scope(graph, kind))
        .get(scope)
        .cloned()
        .unwrap_or_default();
    Val::List(members, graph.listings.cover(scope, kind, None))
}

/// No resource has a cluster while the graph is being built.
pub fn peers(graph: &Graph<'_>, beside: ResourceId, kind: KindId) -> Val<'static> {
    let Some((rosters, cluster)) = graph.rosters.as_ref().zip(graph.cluster_of(beside)) else {
        return Val::list([], false);
    };
    let by_cluster = rosters.of_clusters[kind.0].get_or_init(|| {
        let members = graph.clusters.iter().map(|cluster| cluster.of_kind(kind));
        members
            .map(|ids| {
                if ids.is_empty() {
                    Roster::default()
                } else {
                    ids.iter().copied().map(Val::Resource).collect()
                }
            })
            .collect()
    });
    Val::List(Arc::clone(&by_cluster[cluster.0]), graph.has_all_peers(beside, kind))
}
