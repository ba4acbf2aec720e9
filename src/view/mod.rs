//! Shows parts of the graph: as `get` prints them, as a picture and as a timeline. It judges nothing.

pub mod events;
pub mod json_path;
pub mod lengths;
pub mod objects;
pub mod picture;
pub mod timeline;

use crate::document::Subject;
use crate::graph::Graph;
use crate::model::ResourceId;

pub fn subject(graph: &Graph<'_>, id: ResourceId) -> Subject {
    let (identity, kind) = (&graph.resources[id].identity, graph.kind(id));
    Subject {
        scope: identity.scope.as_deref().map(str::to_owned),
        kind: kind.name.to_string(),
        group: kind.group.to_string(),
        namespace: identity.namespace.as_deref().map(str::to_owned),
        name: identity.name.to_string(),
    }
}
