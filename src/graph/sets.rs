//! Many-to-many relations. A link for each pair would grow with the square of a cluster, so the resources that have
//! the same place and key share one list of the other side.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::scopes::Scope;
use super::{ClusterId, Graph};
use crate::catalog::{Key, SetKey, SetRange, Side};
use crate::expr::{Evaluator, Truth, Val};
use crate::model::{ResourceId, Text};

const KEYS_IN_A_BATCH: usize = 128;

/// By resource, relation and side.
pub type Sets = HashMap<(ResourceId, usize, Side), Val<'static>>;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Place<'g> {
    Api(&'g Scope),
    Namespace(&'g Scope, &'g Option<Text>),
    Cluster(ClusterId),
}

/// One resource of a side.
struct Entry<'g> {
    id: ResourceId,
    place: Option<Place<'g>>,
    values: Vec<Text>,
    /// Whether the input leaves open what it is related to.
    is_undecided: bool,
}

/// In the order of the catalogue, so a key sees the many-to-many relations above its own.
pub fn relate(graph: &mut Graph<'_>) {
    for (index, relation) in graph.catalog.relations.iter().enumerate() {
        let [Key::Set(key)] = &relation.keys[..] else { continue };
        let has_back = !relation.names[Side::To as usize].is_empty();
        if !has_back && graph.of_kinds(&relation.kinds[Side::From as usize]).next().is_none() {
            continue;
        }
        let sides = Side::BOTH.map(|side| entries(graph, index, key, side));
        let mut sets = Vec::new();
        for side in Side::BOTH.into_iter().filter(|&side| side == Side::From || has_back) {
            sets.extend(
                lists(graph, index, side, &sides)
                    .into_iter()
                    .map(|(id, list)| ((id, index, side), list)),
            );
        }
        graph.sets.extend(sets);
    }
}

fn entries<'g>(graph: &'g Graph<'_>, relation: usize, key: &SetKey, side: Side) -> Vec<Entry<'g>> {
    let entry = |id: ResourceId| {
        let identity = &graph.resources[id].identity;
        let test = key.test.as_ref().filter(|_| side == Side::To);
        let truth = test.map_or(Truth::True, |test| Evaluator::on(graph, id).test(test));
        let (values, is_known) = match &key.values {
            _ if truth != Truth::True => (Vec::new(), truth == Truth::False),
            Some(values) => graph.texts(id, &values[side as usize]),
            None => (vec![Text::default()], true),
        };
        let place = match key.range {
            SetRange::Api => Some(Place::Api(&identity.scope)),
            SetRange::Namespace => Some(Place::Namespace(&identity.scope, &identity.namespace)),
            SetRange::Cluster => graph.cluster_of(id).map(Place::Cluster),
        };
        Entry {
            id,
            place,
            values,
            is_undecided: !is_known,
        }
    };
    graph
        .members(relation, side)
        .into_par_iter()
        .with_min_len(KEYS_IN_A_BATCH)
        .map(entry)
        .collect()
}

/// For each resource of the side, those of the other side.
fn lists(
    graph: &Graph<'_>,
    relation: usize,
    side: Side,
    sides: &[Vec<Entry<'_>>; 2],
) -> Vec<(ResourceId, Val<'static>)> {
    let mut holders: HashMap<(&Place<'_>, &Text), Vec<ResourceId>> = HashMap::default();
    let mut undecided = HashSet::default();
    for other in &sides[side.other() as usize] {
        let Some(place) = &other.place else { continue };
        for value in &other.values {
            holders.entry((place, value)).or_default().push(other.id);
        }
        undecided.extend(other.is_undecided.then_some(place));
    }
    let kinds = &graph.catalog.relations[relation].kinds[side.other() as usize];
    let mut shared: HashMap<(&Place<'_>, &[Text]), Arc<[Val<'static>]>> = HashMap::default();
    let mut lists = Vec::new();
    for own in &sides[side as usize] {
        let Some(place) = &own.place else { continue };
        let members = shared.entry((place, &own.values)).or_insert_with(|| {
            let mut ids: Vec<ResourceId> = own
                .values
                .iter()
                .filter_map(|value| holders.get(&(place, value)))
                .flatten()
                .copied()
                .collect();
            if own.values.len() > 1 {
                ids.sort_unstable();
            }
            ids.dedup();
            ids.into_iter().map(Val::Resource).collect()
        });
        let is_listed = |kind| match place {
            Place::Api(scope) => graph.listings.cover(scope, kind, None),
            Place::Namespace(scope, namespace) => graph.listings.cover(scope, kind, namespace.as_ref()),
            Place::Cluster(_) => graph.has_all_peers(own.id, kind),
        };
        let is_complete = !own.is_undecided && !undecided.contains(place) && graph.catalog.ids_in(kinds).all(is_listed);
        lists.push((own.id, Val::List(Arc::clone(members), is_complete)));
    }
    lists
}
