//! A cause's part of the graph as SVG, and its timeline as a table with a lane for each source.

use indexmap::IndexSet;

use super::escape::escape;
use crate::document::{Moment, Picture};
use crate::report::{picture, timeline};

/// In pixels. The text is monospaced, so that a box can be sized without measuring it.
const ROW: usize = 40;
const BOX: usize = 30;
const INDENT: usize = 34;
const CHARACTER: f64 = 7.9;

/// An indented tree, which stays narrow however long the chain is.
pub fn graph(picture: &Picture) -> String {
    let rows = picture::rows(picture, true);
    if rows.len() < 2 {
        return String::new();
    }
    let (mut shapes, mut width) = (String::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        let (x, y) = (1 + row.depth * INDENT, 1 + index * ROW);
        let (title, remark) = (
            format!("{} {}", picture::mark(row.node.health), row.title()),
            row.remark() + if row.is_inferred() { " (inferred link)" } else { "" },
        );
        let length = ((title.chars().count() + remark.chars().count() + 4) as f64 * CHARACTER) as usize;
        width = width.max(x + length + 2);
        if let Some(parent) = row.parent {
            let dashes = if row.is_inferred() { " stroke-dasharray=\"4 3\"" } else { "" };
            shapes +=
                &format!("<path d=\"M{} {}V{}H{x}\"{dashes}/>", x - INDENT / 2, 1 + parent * ROW + BOX, y + BOX / 2);
        }
        shapes += &format!(
            "<g class=\"{}\"><rect x=\"{x}\" y=\"{y}\" width=\"{length}\" height=\"{BOX}\" rx=\"6\"/><text x=\"{}\" y=\"{}\">{} <tspan dx=\"6\">{}</tspan></text></g>",
            row.node.health,
            x + 10,
            y + 20,
            escape(&title),
            escape(&remark)
        );
    }
    let height = rows.len() * ROW - (ROW - BOX) + 2;
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><svg width=\"{width}\" height=\"{height}\" role=\"group\" aria-label=\"Resources\">{shapes}</svg></div>"
    )
}

pub fn timeline(moments: &[Moment]) -> String {
    if moments.len() < 2 {
        return String::new();
    }
    let lanes: IndexSet<&str> = moments.iter().map(|moment| moment.lane.as_str()).collect();
    let mut day = "";
    let mut rows = String::new();
    for (moment, gap) in moments.iter().zip(timeline::gaps(moments)) {
        let (date, time) = moment.time.as_deref().and_then(|time| time.split_once('T')).unwrap_or((day, "no time"));
        let date = if std::mem::replace(&mut day, date) == date {
            String::new()
        } else {
            format!("<small>{}</small>", escape(date))
        };
        let entry = format!(
            "<td><div><small>{}</small>{}<small class=\"place\">{}:{}</small></div></td>",
            escape(&format!("{} {}", moment.subject.kind, moment.subject.name)),
            escape(&timeline::deed(moment)),
            escape(&moment.file),
            moment.line
        );
        let cells: String =
            lanes.iter().map(|lane| if *lane == moment.lane { entry.as_str() } else { "<td></td>" }).collect();
        rows += &format!("<tr><th scope=\"row\">{date}{}<small>{gap}</small></th>{cells}</tr>", escape(time));
    }
    let header: String = lanes.iter().map(|lane| format!("<th scope=\"col\">{}</th>", escape(lane))).collect();
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table class=\"lanes\"><thead><tr><th scope=\"col\">Time</th>{header}</tr></thead><tbody>{rows}</tbody></table></div>"
    )
}
