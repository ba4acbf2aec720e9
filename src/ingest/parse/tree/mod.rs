//! Parses the text of one object, in YAML or JSON, into a tree. Two quick readers try first, and a full parser reads
//! whatever they give up on.

mod block;
mod flow;
mod full;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::model::{Excerpt, Flaw, Node, Syntax, Value};

/// What could be read, and the first damage. What stands under the `deferred` keys is built when it is asked for.
pub fn parse(excerpt: &Arc<Excerpt>, deferred: &[String], deepest: usize) -> (Option<Node>, Option<Flaw>) {
    _ = excerpt.syntax.set(Syntax::YamlOrJson);
    match flow::parse(excerpt, deepest).or_else(|| block::parse(excerpt, deferred, deepest)) {
        Some(tree) => (Some(tree), None),
        None => full::parse(excerpt, 0..excerpt.text.len(), deepest),
    }
}

/// Parses a whole object that was set aside.
pub fn parse_object(excerpt: &Arc<Excerpt>, deepest: usize) -> Option<Node> {
    parse(excerpt, &[], deepest).0.map(only_item)
}

/// Parses the values that `jq` prints one after another.
pub fn parse_values(excerpt: &Arc<Excerpt>, deepest: usize) -> (Vec<Node>, Option<Flaw>) {
    _ = excerpt.syntax.set(Syntax::YamlOrJson);
    let mut stream = serde_json::Deserializer::from_str(&excerpt.text).into_iter::<serde::de::IgnoredAny>();
    let mut values = Vec::new();
    let mut start = 0;
    while let Some(Ok(_)) = stream.next() {
        values.extend(full::parse(excerpt, start..stream.byte_offset(), deepest).0);
        start = stream.byte_offset();
    }
    if values.is_empty() {
        let (tree, flaw) = parse(excerpt, &[], deepest);
        return (Vec::from_iter(tree), flaw);
    }
    (values, None)
}

/// An item that was cut out of a YAML List keeps its dash, and so parses as a list of one.
pub fn only_item(node: Node) -> Node {
    match node.value {
        Value::List(mut items, _) if items.len() == 1 => items.remove(0),
        _ => node,
    }
}
