//! Finds the objects that name no kind, such as an install config, by the outlines that the catalogue gives.

use crate::catalog::{Catalog, Outline};
use crate::model::{FieldPath, KindId, Node, Shape, Value};

/// Each with the fields that an object of its kind would have.
pub fn objects_in(tree: &Node, catalog: &Catalog) -> Vec<(KindId, Node)> {
    let mut objects = Vec::new();
    for kind in catalog.kind_ids() {
        for outline in &catalog.kind_of(kind).outlines {
            for candidate in candidates(tree, outline) {
                if outline.has.iter().all(|path| candidate.find(path).node().is_some()) {
                    objects.push((kind, with_real_fields(candidate, outline)));
                }
            }
        }
    }
    objects
}

fn candidates<'t>(tree: &'t Node, outline: &Outline) -> impl Iterator<Item = &'t Node> {
    let mut places: Vec<&Node> = outline
        .within
        .iter()
        .filter_map(|path| tree.find(path).node())
        .collect();
    if outline.within.is_empty() {
        places.push(tree);
    }
    places.into_iter().flat_map(|place| {
        if place.items().is_empty() {
            std::slice::from_ref(place)
        } else {
            place.items()
        }
    })
}

fn with_real_fields(source: &Node, outline: &Outline) -> Node {
    if outline.fields.is_empty() {
        return source.clone();
    }
    let mut object = moved(source, &outline.fields);
    for list in &outline.lists {
        let Some(map) = source.find(&list.from).node() else {
            continue;
        };
        let mut items = Vec::new();
        for (name, entry) in map.entries() {
            let mut item = moved(entry, &list.fields);
            item.set_at(
                "name",
                Node::scalar(
                    name,
                    entry
                        .span
                        .excerpt
                        .span(entry.span.start as usize, entry.span.start as usize + name.len()),
                ),
            );
            items.push(item);
        }
        object.set(
            list.to.parts(),
            Node {
                value: Value::List(items, Shape::COMPLETE),
                span: map.span.clone(),
            },
        );
    }
    object
}

fn moved(source: &Node, fields: &[(FieldPath, FieldPath)]) -> Node {
    let mut object = Node::partial(source.span.clone());
    for (to, from) in fields {
        if let Some(value) = source.find(from).node() {
            object.set(to.parts(), value.clone());
        }
    }
    object
}
