//! The resources of each kind that each API holds. Thousands of subjects ask for the same ones, so they are kept.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

use super::Graph;
use super::scopes::Scope;
use crate::expr::{FilterRun, Val};
use crate::model::{KindId, ResourceId};

type ByScope = HashMap<Scope, Arc<[Val<'static>]>>;

pub struct Rosters {
    of_kinds: Vec<OnceLock<ByScope>>,
    filtered: Mutex<HashMap<(Scope, FilterRun), Val<'static>>>,
}

impl Rosters {
    pub fn new(graph: &Graph<'_>) -> Self {
        Self {
            of_kinds: vec![OnceLock::new(); graph.catalog.kinds.len()],
            filtered: Mutex::default(),
        }
    }
}

fn by_scope(graph: &Graph<'_>, kind: KindId) -> ByScope {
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

pub fn whole(graph: &Graph<'_>, beside: ResourceId, kind: KindId) -> Val<'static> {
    let (scope, unkept) = (&graph.resources[beside].identity.scope, OnceLock::new());
    let kept = graph
        .rosters
        .as_ref()
        .map_or(&unkept, |rosters| &rosters.of_kinds[kind.0]);
    let members = kept
        .get_or_init(|| by_scope(graph, kind))
        .get(scope)
        .cloned()
        .unwrap_or_default();
    Val::List(members, graph.listings.cover(scope, kind, None))
}

pub fn filtered(
    graph: &Graph<'_>,
    beside: ResourceId,
    filter: FilterRun,
    work_out: &mut dyn FnMut() -> Val<'static>,
) -> Val<'static> {
    let Some(rosters) = &graph.rosters else {
        return work_out();
    };
    let key = (graph.resources[beside].identity.scope.clone(), filter);
    // The lock is not held during the work, since one filter may need another.
    let known = || rosters.filtered.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = known().get(&key).cloned();
    kept.unwrap_or_else(|| {
        let members = work_out();
        known().insert(key, members.clone());
        members
    })
}
