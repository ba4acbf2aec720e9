//! Compares when each step of an install came, counted from its start.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::chance::Tally;
use super::cohort::Cohort;
use crate::compare::leads::{Lead, Section, Setting};
use crate::expr::{Evaluator, Val};
use crate::model::time::{MINUTE, format_duration};
use crate::model::{Form, Node};

/// Each late step makes the next ones late too.
const MOST_LATE: usize = 2;

/// For each step, how long after the start it first came.
type Times = BTreeMap<String, i64>;

fn times(cohort: &Cohort<'_>, index: usize) -> Option<Times> {
    let (graph, started) = (cohort.graph, cohort.started(index)?);
    let mut times = Times::new();
    for id in cohort
        .members(index)
        .resources()
        .filter(|&id| !graph.kind(id).cluster.inside)
    {
        let (resource, kind) = (&graph.resources[id], &graph.kind(id).name);
        let mut steps: Vec<(String, Val<'_>)> = Vec::new();
        let conditions = resource
            .object
            .at("status.conditions")
            .node()
            .map_or(&[][..], Node::items);
        for condition in conditions
            .iter()
            .filter(|condition| condition.field("status").text() == Some("True"))
        {
            let name = condition.field("type").text().unwrap_or_default();
            steps.push((
                format!("{kind} {name}=True"),
                condition.field("lastTransitionTime").into(),
            ));
        }
        for moment in graph
            .catalog
            .views
            .moments
            .iter()
            .filter(|moment| moment.kinds.contains(resource.identity.kind))
        {
            steps.push((
                format!("{kind}: {}", moment.name),
                Evaluator::on(graph, id).eval(&moment.value),
            ));
        }
        if resource.form == Form::Whole {
            steps.push((
                format!("{kind} created"),
                resource.object.at("metadata.creationTimestamp").into(),
            ));
        }
        for (name, time) in steps
            .into_iter()
            .filter_map(|(name, value)| Some((name, value.stated_time()?.value - started)))
        {
            let known = times.entry(name).or_insert(time);
            *known = time.min(*known);
        }
    }
    Some(times)
}

/// Well past the slowest sibling. A few siblings show little of the usual spread.
fn limit(slowest: i64, siblings: usize) -> i64 {
    if Cohort::are_few(siblings) {
        2 * slowest.max(0) + 2 * MINUTE
    } else {
        slowest.max(0) * 3 / 2 + MINUTE
    }
}

/// The first steps that came late, and the first that every sibling took and this one never did.
pub fn leads(cohort: &Cohort<'_>) -> Vec<Lead> {
    let all =
        |indexes: &[usize]| -> Vec<Times> { indexes.par_iter().filter_map(|&index| times(cohort, index)).collect() };
    let (Some(own), alike, siblings) = (times(cohort, cohort.own), all(&cohort.alike), all(&cohort.siblings)) else {
        return Vec::new();
    };
    let mut usual: BTreeMap<&String, Vec<i64>> = BTreeMap::new();
    for (step, time) in siblings.iter().flatten() {
        usual.entry(step).or_default().push(*time);
    }
    let (mut late, mut missed) = (Vec::new(), Vec::new());
    for (step, mut times) in usual {
        times.sort_unstable();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let limit = limit(slowest, times.len());
        let lead = |value: Option<String>, is_same: &dyn Fn(Option<&i64>) -> bool| {
            let among = alike.iter().filter(|other| is_same(other.get(step))).count();
            let tally = Tally {
                among,
                alike: alike.len(),
                elsewhere: 0,
                compared: times.len(),
            };
            let [median, slowest] = [median, slowest].map(|time| format_duration(time.max(0)));
            let usual = if median == slowest {
                format!("after {median}")
            } else {
                format!("after {median}, and {slowest} at most")
            };
            let setting = |value| Setting {
                field: step.clone(),
                value,
            };
            tally.lead(Section::Step, setting(value), Some(setting(Some(usual))))
        };
        match own.get(step) {
            Some(&time) if time > limit && 2 * times.len() > siblings.len() => {
                late.push((
                    time,
                    lead(Some(format!("after {}", format_duration(time))), &|other| {
                        other.is_some_and(|&other| other > limit)
                    }),
                ));
            }
            None if times.len() == siblings.len() => missed.push((median, lead(None, &|other| other.is_none()))),
            _ => {}
        }
    }
    late.sort_by_key(|(time, _)| *time);
    missed.sort_by_key(|(time, _)| *time);
    late.into_iter()
        .take(MOST_LATE)
        .chain(missed.into_iter().take(1))
        .map(|(_, lead)| lead)
        .collect()
}
