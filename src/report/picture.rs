//! The resource graph as a tree, as DOT and as Mermaid.

use indexmap::IndexMap;

use super::terminal::{FAINT, GOOD, colour, paint};
use crate::document::{Health, Picture, PictureNode, Severity};

/// Healthy siblings are folded beside one that is not, or when there are more than this.
const MOST_UNFOLDED: usize = 3;

/// One line of the tree: a node, or healthy siblings of one kind that stand for themselves and all below them.
pub struct Row<'p> {
    pub node: &'p PictureNode,
    pub siblings: usize,
    /// The row that it hangs under, and how many are above it.
    pub parent: Option<usize>,
    pub depth: usize,
}

impl Row<'_> {
    pub fn title(&self) -> String {
        if self.siblings > 1 {
            format!("{} × {}", self.siblings, self.node.subject.kind)
        } else {
            self.node.subject.to_string()
        }
    }

    /// Its state, and the rules that flag it.
    pub fn remark(&self) -> String {
        if self.siblings > 1 {
            return if self.node.health == Health::Healthy {
                "healthy"
            } else {
                "nothing flagged"
            }
            .to_owned();
        }
        let rules = (!self.node.rules.is_empty()).then(|| format!("[{}]", self.node.rules.join(", ")));
        self.node
            .status
            .clone()
            .into_iter()
            .chain(rules)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn is_inferred(&self) -> bool {
        self.node.inferred && self.siblings == 1
    }
}

pub fn rows(picture: &Picture, fold: bool) -> Vec<Row<'_>> {
    let nodes = &picture.nodes;
    // A stored report may be damaged, and a parent that does not come first would make a circle.
    let parent = |index: usize| nodes[index].parent.filter(|&parent| parent < index);
    let mut is_quiet: Vec<bool> = nodes.iter().map(|node| node.health >= Health::Unknown).collect();
    let mut children = vec![Vec::new(); nodes.len() + 1];
    for index in (0..nodes.len()).rev() {
        if let Some(parent) = parent(index) {
            is_quiet[parent] &= is_quiet[index];
        }
    }
    for index in 0..nodes.len() {
        children[parent(index).unwrap_or(nodes.len())].push(index);
    }

    let arranged = |siblings: &[usize]| {
        let mut by_kind: IndexMap<(&str, &str), Vec<usize>> = IndexMap::new();
        for &index in siblings {
            by_kind
                .entry((&nodes[index].subject.kind, &nodes[index].subject.group))
                .or_default()
                .push(index)
        }
        let (mut shown, mut folded) = (Vec::new(), Vec::new());
        for alike in by_kind.into_values() {
            let quiet: Vec<usize> = alike.iter().copied().filter(|&index| is_quiet[index]).collect();
            let folds = fold && quiet.len() > 1 && (quiet.len() < alike.len() || quiet.len() > MOST_UNFOLDED);
            shown.extend(
                alike
                    .into_iter()
                    .filter(|&index| !folds || !is_quiet[index])
                    .map(|index| (index, 1)),
            );
            folded.extend(
                quiet
                    .iter()
                    .copied()
                    .min_by_key(|&index| nodes[index].health)
                    .filter(|_| folds)
                    .map(|index| (index, quiet.len())),
            );
        }
        shown.into_iter().chain(folded).rev()
    };
    let mut rows: Vec<Row<'_>> = Vec::new();
    let mut stack: Vec<_> = arranged(&children[nodes.len()])
        .map(|entry| (entry, None::<usize>))
        .collect();
    while let Some(((index, siblings), parent)) = stack.pop() {
        stack.extend(
            arranged(if siblings == 1 { &children[index] } else { &[] }).map(|entry| (entry, Some(rows.len()))),
        );
        rows.push(Row {
            node: &nodes[index],
            siblings,
            parent,
            depth: parent.map_or(0, |parent| rows[parent].depth + 1),
        });
    }
    rows
}

/// What each mark means.
pub const LEGEND: [(Health, &str); 5] = [
    (Health::Error, "error"),
    (Health::Warning, "warning"),
    (Health::Unsettled, "not at rest"),
    (Health::Unknown, "not shown by the input"),
    (Health::Healthy, "healthy"),
];

pub fn mark(health: Health) -> &'static str {
    match health {
        Health::Error => "✗",
        Health::Warning => "!",
        Health::Unsettled => "~",
        Health::Unknown => "?",
        Health::Healthy => "✓",
    }
}

pub fn tree(rows: &[Row<'_>]) -> String {
    let mut last_child = vec![0; rows.len()];
    for (index, row) in rows.iter().enumerate() {
        if let Some(parent) = row.parent {
            last_child[parent] = index;
        }
    }
    let mut margins: Vec<String> = Vec::new();
    let mut out = String::new();
    for (index, row) in rows.iter().enumerate() {
        let (branch, margin) = match row.parent.map(|parent| (&margins[parent], last_child[parent] == index)) {
            None => (String::new(), String::new()),
            Some((margin, true)) => (format!("{margin}└─ "), format!("{margin}   ")),
            Some((margin, false)) => (format!("{margin}├─ "), format!("{margin}│  ")),
        };
        let style = match row.node.health {
            Health::Error => colour(Severity::Error),
            Health::Warning => colour(Severity::Warning),
            Health::Unsettled | Health::Unknown => FAINT,
            Health::Healthy => GOOD,
        };
        let remarks = [
            row.remark(),
            if row.is_inferred() {
                "(inferred link)".to_owned()
            } else {
                String::new()
            },
        ];
        out += format!(
            "{branch}{} {}  {}",
            paint(style, mark(row.node.health)),
            row.title(),
            remarks.join(" ").trim()
        )
        .trim_end();
        out.push('\n');
        margins.push(margin);
    }
    let legend = LEGEND.map(|(health, meaning)| format!("{} {meaning}", mark(health)));
    format!("{out}\n{}\n", legend.join("   "))
}

/// Outline and fill.
fn colours(health: Health) -> (&'static str, &'static str) {
    match health {
        Health::Error => ("#b42318", "#fee4e2"),
        Health::Warning => ("#b54708", "#fef0c7"),
        Health::Unsettled | Health::Unknown => ("#667085", "#f2f4f7"),
        Health::Healthy => ("#067647", "#dcfae6"),
    }
}

pub fn dot(rows: &[Row<'_>]) -> String {
    let quoted = |text: String| text.replace('\\', "\\\\").replace('"', "\\\"");
    let mut out =
        "digraph resources {\n  rankdir=LR;\n  node [shape=box, style=\"rounded,filled\", fontname=sans];\n".to_owned();
    for (index, row) in rows.iter().enumerate() {
        let (outline, fill) = colours(row.node.health);
        out += &format!(
            "  n{index} [label=\"{}\\n{}\", color=\"{outline}\", fillcolor=\"{fill}\"];\n",
            quoted(row.title()),
            quoted(row.remark())
        );
        let style = if row.is_inferred() {
            " [style=dashed, label=inferred]"
        } else {
            ""
        };
        out.extend(row.parent.map(|parent| format!("  n{parent} -> n{index}{style};\n")));
    }
    out + "}\n"
}

pub fn mermaid(rows: &[Row<'_>]) -> String {
    // A label is HTML and Markdown at once, so all but plain characters become Mermaid's entities.
    let inert = |text: String| {
        text.chars()
            .map(|c| {
                if c.is_alphanumeric() || " -./,×".contains(c) {
                    c.to_string()
                } else {
                    format!("#{};", c as u32)
                }
            })
            .collect::<String>()
    };
    let mut out = "flowchart LR\n".to_owned();
    for (index, row) in rows.iter().enumerate() {
        out += &format!(
            "  n{index}[\"{}<br>{}\"]:::{}\n",
            inert(row.title()),
            inert(row.remark()),
            row.node.health
        );
        out.extend(row.parent.map(|parent| {
            format!(
                "  n{parent} {} n{index}\n",
                if row.is_inferred() { "-. inferred .->" } else { "-->" }
            )
        }));
    }
    for health in [
        Health::Error,
        Health::Warning,
        Health::Unsettled,
        Health::Unknown,
        Health::Healthy,
    ] {
        let (outline, fill) = colours(health);
        out += &format!("  classDef {health} stroke:{outline},fill:{fill},color:#101828\n");
    }
    out
}
