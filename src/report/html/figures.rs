//! Lays out a cause's part of the graph and its timeline. Both are plain markup, which needs no style to be read.

use indexmap::IndexSet;

use crate::document::{Health, Moment, Picture};
use crate::report::{picture, timeline};

/// The style sheet has a colour for so many sources.
const LANE_COLOURS: usize = 6;

/// An item of nested lists.
pub struct TreeNode {
    /// Whether a list begins with it, and how many end after it.
    pub opens_list: bool,
    pub closes_lists: usize,
    pub is_inferred: bool,
    pub health: Health,
    pub title: String,
    pub remark: String,
}

/// Empty if there is too little to draw.
pub fn tree(picture: &Picture) -> Vec<TreeNode> {
    let rows = picture::rows(picture, false);
    let mut nodes = Vec::new();
    for (index, row) in rows.iter().enumerate().filter(|_| rows.len() > 1) {
        nodes.push(TreeNode {
            opens_list: index == 0 || rows[index - 1].depth < row.depth,
            closes_lists: rows
                .get(index + 1)
                .map_or(row.depth + 1, |next| row.depth.saturating_sub(next.depth)),
            is_inferred: row.is_inferred(),
            health: row.node.health,
            title: row.title(),
            remark: row.remark(),
        });
    }
    nodes
}

pub struct TimelineRow<'r> {
    pub moment: &'r Moment,
    /// The date, if it is not that of the row above.
    pub new_day: Option<&'r str>,
    pub time: &'r str,
    /// How long after the row above.
    pub gap: String,
    pub colour: usize,
    pub deed: String,
}

/// Empty if there is too little to draw.
pub fn timeline(moments: &[Moment]) -> Vec<TimelineRow<'_>> {
    let mut lanes = IndexSet::new();
    let mut last_day = "";
    let mut rows = Vec::new();
    for (moment, gap) in moments
        .iter()
        .zip(timeline::gaps(moments))
        .filter(|_| moments.len() > 1)
    {
        let (day, time) = moment
            .time
            .as_deref()
            .and_then(|time| time.split_once('T'))
            .unwrap_or((last_day, "no time"));
        rows.push(TimelineRow {
            moment,
            new_day: (day != last_day).then_some(day),
            time,
            gap: if gap == "+0s" { String::new() } else { gap },
            colour: lanes.insert_full(&moment.lane).0 % LANE_COLOURS,
            deed: timeline::deed(moment),
        });
        last_day = day;
    }
    rows
}
