//! Attributes text that names no object: by its position in a list, or to the one row of its paste that looks wrong.

use super::resources::Nameless;
use super::{Graph, merge};
use crate::expr::Truth;
use crate::model::{Form, Identity, Name, Problem, Resource, ResourceId};

pub fn attribute(graph: &mut Graph<'_>, nameless: Vec<Nameless>) {
    let mut rows = Vec::new();
    for fragment in nameless {
        if !matches!(fragment.target.name, Name::Position { index: 1.., .. }) {
            rows = rows_beside(graph, &fragment);
        }
        let chosen = match fragment.target.name {
            Name::Position { index, of } if rows.len() == of => {
                Ok((rows[index], "matched to a row of the table above by its position"))
            }
            Name::Position { index: 0, of } => Err(format!(
                "these {of} values name no object, and no table of as many rows stands with them"
            )),
            Name::Position { .. } => continue,
            _ => odd_row(graph, &rows, &fragment),
        };
        let span = fragment.object.span.clone();
        match chosen {
            Ok((id, how)) => {
                _ = span.excerpt.inference.set(format!("names no object; {how}"));
                let (before, was_odd) = (graph.resources[id].object.clone(), graph.is_settled(id) == Truth::False);
                graph.resources[id]
                    .sources
                    .push((std::sync::Arc::clone(&span.excerpt), fragment.frame));
                merge::overlay(&mut graph.resources[id].object, fragment.object);
                // It was a healthy object, shown for comparison.
                if was_odd && fragment.target.name == Name::OddRow && graph.is_settled(id) == Truth::True {
                    graph.resources[id].object = before;
                }
            }
            Err(message) => graph.problems.push(Problem {
                file: span.file().path.clone(),
                line: Some(span.line()),
                message,
            }),
        }
    }
}

/// The resources of the fragment's kind that its file shows, in the order in which an API server lists them.
fn rows_beside(graph: &Graph<'_>, fragment: &Nameless) -> Vec<ResourceId> {
    let is_beside = |id: &ResourceId| {
        let Resource {
            identity,
            latest,
            form,
            gone,
            ..
        } = &graph.resources[*id];
        let is_in_namespace = fragment.target.namespace.is_none()
            || identity.namespace.is_none()
            || identity.namespace == fragment.target.namespace;
        is_in_namespace && *form > Form::Logged && gone.is_none() && latest.0.in_same_file(&fragment.object.span)
    };
    graph
        .of_kind(fragment.target.kind)
        .iter()
        .copied()
        .filter(is_beside)
        .collect()
}

fn odd_row(
    graph: &mut Graph<'_>,
    rows: &[ResourceId],
    fragment: &Nameless,
) -> Result<(ResourceId, &'static str), String> {
    let odd: Vec<ResourceId> = rows
        .iter()
        .copied()
        .filter(|&id| graph.is_settled(id) != Truth::True)
        .collect();
    let kind = &graph.catalog.kind_of(fragment.target.kind).name;
    match (rows, &odd[..]) {
        ([only], _) => Ok((*only, "taken to be about the only one of its kind in this text")),
        (_, [only]) => Ok((
            *only,
            "taken to be about the only row of its kind that does not look healthy",
        )),
        ([], _) => {
            let span = &fragment.object.span;
            let identity = Identity {
                scope: fragment.scope.clone(),
                kind: fragment.target.kind,
                namespace: fragment.target.namespace.clone(),
                name: Identity::UNNAMED.into(),
            };
            Ok((
                graph.add(Resource::unseen(identity, Form::Partial, span)),
                "its kind is judged from its conditions",
            ))
        }
        _ => Err(format!(
            "this fragment names no object, and any of {} {kind} rows could be meant, so it was not used",
            if odd.is_empty() { rows.len() } else { odd.len() }
        )),
    }
}
