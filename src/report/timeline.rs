//! A timeline for a terminal.

use super::terminal::columns;
use crate::document::Moment;
use crate::model::time::{format_duration, parse_time};

/// For each moment, how long after the one before it was.
pub fn gaps(moments: &[Moment]) -> impl Iterator<Item = String> + '_ {
    moments.iter().scan(None, |previous, moment| {
        let time = moment.time.as_deref().and_then(parse_time).map(|time| time.value);
        let gap = time
            .zip(*previous)
            .map(|(time, previous): (i64, i64)| format!("+{}", format_duration((time - previous).max(0))));
        *previous = time.or(*previous);
        Some(gap.unwrap_or_default())
    })
}

/// What happened, with how often.
pub fn deed(moment: &Moment) -> String {
    match (moment.count, &moment.until) {
        (..=1, _) => moment.text.clone(),
        (count, Some(until)) => format!("{} ({count} times, until {until})", moment.text),
        (count, None) => format!("{} ({count} times)", moment.text),
    }
}

pub fn text(moments: &[Moment]) -> String {
    if moments.is_empty() {
        return "Nothing about these resources has a time.\n".to_owned();
    }
    let row = |(moment, gap): (&Moment, String)| {
        vec![
            moment.time.clone().unwrap_or_else(|| "no time".to_owned()),
            gap,
            moment.lane.clone(),
            moment.subject.to_string(),
            deed(moment),
        ]
    };
    let header = ["TIME", "GAP", "SOURCE", "RESOURCE", "WHAT HAPPENED"]
        .map(str::to_owned)
        .to_vec();
    columns([header].into_iter().chain(moments.iter().zip(gaps(moments)).map(row)))
}
