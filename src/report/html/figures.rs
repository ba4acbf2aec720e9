//! Lays out a cause's part of the graph, and its timeline with a lane for each source.

use indexmap::IndexSet;

use crate::document::{Health, Moment, Picture};
use crate::report::{picture, timeline};

/// In pixels. The text is monospaced, so that a box can be sized without measuring it.
const ROW: usize = 40;
pub const BOX: usize = 30;
const INDENT: usize = 34;
const CHARACTER: f64 = 7.9;

/// An indented tree, which stays narrow however long the chain is.
pub struct Tree {
    pub width: usize,
    pub height: usize,
    pub nodes: Vec<TreeNode>,
}

pub struct TreeNode {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    /// Where the line to it leaves its parent.
    pub branch: Option<(usize, usize)>,
    pub is_inferred: bool,
    pub health: Health,
    pub title: String,
    pub remark: String,
}

impl Tree {
    /// `None` if there is too little to draw.
    pub fn of(picture: &Picture) -> Option<Self> {
        let mut nodes = Vec::new();
        for (index, row) in picture::rows(picture, true).iter().enumerate() {
            let x = 1 + row.depth * INDENT;
            let title = format!("{} {}", picture::mark(row.node.health), row.title());
            let remark = row.remark() + if row.is_inferred() { " (inferred link)" } else { "" };
            nodes.push(TreeNode {
                x,
                y: 1 + index * ROW,
                width: ((title.chars().count() + remark.chars().count() + 4) as f64 * CHARACTER) as usize,
                branch: row.parent.map(|parent| (x - INDENT / 2, 1 + parent * ROW + BOX)),
                is_inferred: row.is_inferred(),
                health: row.node.health,
                title,
                remark,
            });
        }
        let width = nodes.iter().map(|node| node.x + node.width + 2).max()?;
        (nodes.len() > 1).then(|| Self {
            width,
            height: nodes.len() * ROW - (ROW - BOX) + 2,
            nodes,
        })
    }
}

pub struct Lanes<'r> {
    pub names: IndexSet<&'r str>,
    pub rows: Vec<LaneRow<'r>>,
}

pub struct LaneRow<'r> {
    pub moment: &'r Moment,
    /// The date, if it is not that of the row above.
    pub new_day: Option<&'r str>,
    pub time: &'r str,
    /// How long after the row above.
    pub gap: String,
    pub deed: String,
}

impl<'r> Lanes<'r> {
    /// `None` if there is too little to draw.
    pub fn of(moments: &'r [Moment]) -> Option<Self> {
        let mut last_day = "";
        let mut rows = Vec::new();
        for (moment, gap) in moments.iter().zip(timeline::gaps(moments)) {
            let (day, time) = moment
                .time
                .as_deref()
                .and_then(|time| time.split_once('T'))
                .unwrap_or((last_day, "no time"));
            rows.push(LaneRow {
                moment,
                new_day: (day != last_day).then_some(day),
                time,
                gap,
                deed: timeline::deed(moment),
            });
            last_day = day;
        }
        (rows.len() > 1).then(|| Self {
            names: moments.iter().map(|moment| moment.lane.as_str()).collect(),
            rows,
        })
    }
}
