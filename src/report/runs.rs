//! Comparisons of runs, for a terminal: two as `diff` shows them, and many as `summarize` does.

use super::Detail;
use super::outline::count;
use super::terminal::{BOLD, paint};
use crate::diagnosis::difference::Difference;
use crate::diagnosis::document::Finding;
use crate::diagnosis::summary::{Summary, Tally};

const MOST_LISTED: usize = 30;

pub fn difference(difference: &Difference, detail: Detail) -> String {
    let most = if detail.all { usize::MAX } else { MOST_LISTED };
    let ids: std::collections::HashSet<&String> = difference.unchecked.iter().collect();
    let (unchecked, fixed): (Vec<&Finding>, _) = difference.fixed.iter().partition(|finding| ids.contains(&finding.id));
    let mut parts = vec![
        ("new", '+', difference.new.iter().collect()),
        ("fixed", '-', fixed),
        ("unchanged", '=', difference.unchanged.iter().collect()),
    ];
    parts.extend((!unchecked.is_empty()).then_some(("not checked again", '?', unchecked)));
    let mut out = String::new();
    for (name, sign, findings) in parts.iter().filter(|(.., findings)| !findings.is_empty()) {
        out += &(paint(BOLD, name) + "\n");
        let line = |finding: &&Finding| format!("{sign} {}[{}]: {}\n", finding.severity, finding.rule, finding.message);
        out.extend(findings.iter().take(most).map(line));
        out.extend(
            (findings.len() > most).then(|| format!("{sign} and {} more (--all shows each)\n", findings.len() - most)),
        );
        out.push('\n');
    }
    let counts: Vec<String> = parts.iter().map(|(name, _, findings)| format!("{} {name}", findings.len())).collect();
    out + &counts.join(", ") + "\n"
}

pub fn summary(summary: &Summary) -> String {
    let entry = |tally: &Tally| {
        let seen = tally.first_seen.as_ref().zip(tally.last_seen.as_ref()).map(|(first, last)| {
            if first == last { format!("  seen at {first}\n") } else { format!("  seen from {first} to {last}\n") }
        });
        let headline = paint(BOLD, format!("{}: {}", count(tally.runs, "run"), tally.signature));
        format!(
            "{headline}\n  {}\n{}  such as {}\n\n",
            tally.message,
            seen.unwrap_or_default(),
            tally.examples.join(", ")
        )
    };
    let others = [(summary.runs_not_understood, "not understood"), (summary.unreadable, "more unreadable")];
    let others: String =
        others.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!(", {number} {what}")).collect();
    format!(
        "{}{}, {} with findings{others}\n",
        summary.signatures.iter().map(entry).collect::<String>(),
        count(summary.runs, "run"),
        summary.runs_with_findings
    )
}
