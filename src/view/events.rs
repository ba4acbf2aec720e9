//! Kubernetes Events as `oc get events` prints them.

use crate::expr::{Evaluator, Val};
use crate::graph::Graph;
use crate::model::time::format_age;
use crate::model::{Node, ResourceId};

pub fn header(is_wide: bool) -> Vec<String> {
    let titles = [
        "LAST SEEN",
        "TYPE",
        "REASON",
        "OBJECT",
        "SUBOBJECT",
        "SOURCE",
        "MESSAGE",
        "FIRST SEEN",
        "COUNT",
        "NAME",
    ];
    shown(titles.map(str::to_owned), is_wide)
}

fn shown(cells: [String; 10], is_wide: bool) -> Vec<String> {
    const NARROW: [usize; 5] = [0, 1, 2, 3, 6];
    cells
        .into_iter()
        .enumerate()
        .filter(|(index, _)| is_wide || NARROW.contains(index))
        .map(|(_, cell)| cell)
        .collect()
}

fn first_of<'g>(graph: &'g Graph<'_>, id: ResourceId, paths: &[&str]) -> Option<&'g Node> {
    paths.iter().find_map(|path| graph.resources[id].object.at(path).node())
}

fn last_seen<'g>(graph: &'g Graph<'_>, id: ResourceId) -> Option<&'g Node> {
    first_of(
        graph,
        id,
        &[
            "series.lastObservedTime",
            "lastTimestamp",
            "firstTimestamp",
            "eventTime",
            "metadata.creationTimestamp",
        ],
    )
}

fn age(graph: &Graph<'_>, id: ResourceId, time: Option<&Node>) -> Option<i64> {
    Some(Evaluator::on(graph, id).age(&Val::Node(time?)).duration()?.value)
}

/// The oldest sorts first.
pub fn order(graph: &Graph<'_>, id: ResourceId) -> Option<i64> {
    let time = last_seen(graph, id);
    let now = graph.clocks[graph.resources[id].latest.0.file().capture()]
        .time
        .unwrap_or_default();
    Val::Node(time?)
        .stated_time()
        .map(|time| time.value)
        .or_else(|| Some(now - age(graph, id, time)?))
}

pub fn row(graph: &Graph<'_>, id: ResourceId, is_wide: bool) -> Vec<String> {
    let text = |paths: &[&str]| {
        first_of(graph, id, paths)
            .and_then(Node::text)
            .unwrap_or_default()
            .to_owned()
    };
    let ago = |time| age(graph, id, time).map_or_else(|| "<unknown>".to_owned(), format_age);
    let cells = [
        ago(last_seen(graph, id)),
        text(&["type"]),
        text(&["reason"]),
        format!(
            "{}/{}",
            text(&["involvedObject.kind", "regarding.kind"]).to_lowercase(),
            text(&["involvedObject.name", "regarding.name"])
        ),
        text(&["involvedObject.fieldPath"]),
        text(&["source.component", "reportingComponent", "reportingController"]),
        text(&["message", "note"]),
        ago(first_of(graph, id, &["firstTimestamp", "eventTime"])),
        text(&["series.count", "count"]),
        graph.resources[id].identity.name.to_string(),
    ];
    shown(cells, is_wide)
}
