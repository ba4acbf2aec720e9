//! Keeps a healthy sighting from erasing a failing one that it cannot be shown to follow.

use super::sighting::Sighting;
use super::{Graph, merge};
use crate::model::time::{DAY, HOUR, parse_age, parse_time};
use crate::model::{Form, Interval, Node, ResourceId};

const MOST_RIVALS: usize = 16;
const LONGEST_SITTING: i64 = 14 * DAY;

/// The sightings, of those that are merged in this order, that could as well be the latest.
pub fn of(sightings: &[Sighting]) -> Vec<Node> {
    let Some((last, earlier)) = sightings.split_last().filter(|(last, _)| last.form >= Form::Partial) else {
        return Vec::new();
    };
    // Of the sightings in one sitting, the last is its word.
    let is_last_word = |index: usize| {
        let (one, next) = (&sightings[index], &sightings[index + 1]);
        !one.object.span.in_same_file(&next.object.span) || !follows(next, one)
    };
    let rivals = earlier
        .iter()
        .enumerate()
        .filter(|&(index, one)| one.form >= Form::Partial && is_last_word(index) && !follows(last, one));
    rivals
        .take(MOST_RIVALS)
        .map(|(_, rival)| rival.object.clone())
        .collect()
}

fn follows(later: &Sighting, earlier: &Sighting) -> bool {
    if later.object.span.in_same_file(&earlier.object.span) {
        let [uid, earlier_uid] = [later, earlier].map(|one| one.object.at("metadata.uid").text());
        return (later.sitting == earlier.sitting || (uid.is_some() && uid == earlier_uid))
            && !is_another(later, earlier);
    }
    let has_version = |one: &Sighting| one.object.at("metadata.resourceVersion").node().is_some();
    let (later_time, earlier_time) = (
        printed_at(later, earlier).or(later.stated),
        printed_at(earlier, later).or(earlier.stated),
    );
    let is_ordered = (later.dump.is_some() && later.dump == earlier.dump)
        || (has_version(later) && has_version(earlier))
        || (earlier_time.is_some() && later_time > earlier_time);
    is_ordered && !is_another(later, earlier)
}

/// Whether the later row's AGE is that of neither the same object in the same sitting, nor one that was just made again.
fn is_another(later: &Sighting, earlier: &Sighting) -> bool {
    let Some((later, earlier)) = age(later).zip(age(earlier)) else {
        return false;
    };
    let is_younger = later.high < earlier.low && later.low > HOUR.max(earlier.low / 2);
    is_younger || later.low > earlier.high + LONGEST_SITTING
}

/// A row's AGE dates it, if the other sighting says when the object was made.
fn printed_at(row: &Sighting, other: &Sighting) -> Option<i64> {
    Some(parse_time(other.object.at("metadata.creationTimestamp").text()?)?.low + age(row)?.low)
}

fn age(row: &Sighting) -> Option<Interval> {
    parse_age(
        row.object
            .at("metadata.creationTimestamp")
            .node()
            .filter(|age| age.is_age())?
            .text()?,
    )
}

/// Lets the first rival that looks bad stand, unless the resource does already.
pub fn prefer_failing(graph: &mut Graph<'_>, id: ResourceId, rivals: Vec<Node>) {
    for rival in rivals {
        if graph.looks_bad(id) {
            return;
        }
        let (merged, span) = (graph.resources[id].object.clone(), rival.span.clone());
        merge::overlay(&mut graph.resources[id].object, rival);
        if graph.looks_bad(id) {
            graph.resources[id].latest.0 = span;
        } else {
            graph.resources[id].object = merged;
        }
    }
}
