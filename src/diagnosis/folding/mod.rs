//! Puts each finding under its cause, and drops those that a better finding replaces.

mod arrange;
mod forest;
mod link;
mod pool;
mod prune;
#[cfg(test)]
mod tests;
mod walk;

pub use arrange::Folded;
use pool::Pool;

use crate::fleet::RootCauses;
use crate::graph::Graph;
use crate::rule::Evaluation;
use crate::view::picture::Flags;

/// Each cause is followed by its consequences.
pub fn fold<'a>(graph: &'a Graph<'a>, evaluations: &'a [Evaluation<'a>]) -> Vec<Folded<'a>> {
    let mut pool = Pool::new(graph, evaluations);
    // What is overruled or replaced goes first, so that it explains nothing.
    prune::overruled(&mut pool);
    prune::replaced(&mut pool);
    prune::last_resorts(&mut pool);
    let mut edges = link::edges(&pool);
    // A consequence with no cause goes before the fallbacks do, since it must not displace one.
    prune::uncaused(&mut pool, &edges);
    prune::fallbacks(&mut pool);
    // A fallback may have been the only cause of something.
    prune::uncaused(&mut pool, &edges);
    edges.retain(|edge| pool.is_live(edge.cause) && pool.is_live(edge.consequence));
    edges.extend(walk::downward(&pool));
    edges.extend(walk::by_name(&pool));
    edges.extend(walk::echoes(&pool));
    arrange::arrange(&pool, edges)
}

/// The root cause at this position, and all that follows from it.
pub fn story<'f, 'a>(all: &'f [Folded<'a>], root: usize) -> &'f [Folded<'a>] {
    let consequences = all[root + 1..]
        .iter()
        .take_while(|folded| folded.cause.is_some())
        .count();
    &all[root..=root + consequences]
}

pub fn flags(all: &[Folded<'_>]) -> Flags {
    let mut flags = Flags::default();
    for Folded { found, .. } in all.iter().filter(|folded| folded.found.severity.is_flagged()) {
        for id in found.subjects() {
            flags.add(id, found.severity, &found.rule.id);
        }
    }
    flags
}

/// A cluster is hit by the root of each of its findings, even where that root is another cluster's or nobody's. `ids` has
/// the id of each finding that is shown.
pub fn root_causes<'f>(graph: &Graph<'_>, all: &'f [Folded<'_>], ids: &'f [Option<String>]) -> RootCauses<'f> {
    let mut roots: Vec<(&str, Option<&str>)> = Vec::new();
    let mut causes = RootCauses::new();
    for (Folded { found, cause, .. }, id) in all.iter().zip(ids) {
        let (rule, shown) = cause.map_or((found.rule.id.as_str(), None), |cause| roots[cause]);
        let shown = id.as_deref().map(|own| shown.unwrap_or(own));
        roots.push((rule, shown));
        if found.severity.is_flagged() {
            for cluster in found.subjects().filter_map(|id| graph.cluster_of(id)) {
                let hit = causes.entry(cluster).or_default();
                hit.rules.insert(rule);
                hit.findings.extend(shown);
            }
        }
    }
    causes
}
