//! `analyze --why`: for each resource that a rule could flag, what kept it from doing so.

use crate::diagnosis::Focus;
use crate::document::Report;
use crate::expr::{Doubt, Truth};
use crate::graph::Graph;
use crate::rule::{Obstacle, Rule, judge};
use crate::view;

pub fn explain(graph: &Graph<'_>, rule: &Rule, report: &Report, focus: &Focus) -> String {
    let mut lines = vec![format!("{}: {}", rule.id, rule.title)];
    for id in graph.of_kinds(&rule.kinds).filter(|&id| focus.includes(graph, id)) {
        let (candidate, subject) = (judge(graph, rule, id), view::subject(graph, id));
        let is_about_it = |finding: &&crate::document::Finding| {
            finding.rule == rule.id
                && (finding.subject == subject
                    || (rule.is_grouped() && finding.related.iter().any(|related| related.subject == subject)))
        };
        let verdict = match (candidate.truth, report.findings.iter().find(is_about_it)) {
            (Truth::True, Some(finding)) => format!("found ({}, {})", finding.severity, finding.confidence),
            (Truth::True, None) if rule.only_as_consequence => {
                "matched, but is reported only as a consequence, and has no cause".to_owned()
            }
            (Truth::True, None) => "matched, but another finding replaces or overrules it".to_owned(),
            (Truth::False, _) => "not found".to_owned(),
            (Truth::Unknown(_), _) => "cannot be judged".to_owned(),
        };
        lines.push(format!("\n{subject}: {verdict}"));
        for (index, obstacle) in candidate.obstacles.into_iter().enumerate() {
            if let Some(obstacle) = obstacle {
                lines.push(format!("  proof {}: {}", index + 1, reason(obstacle)));
            }
        }
    }
    if lines.len() == 1 {
        let kinds: Vec<String> = graph
            .catalog
            .ids_in(&rule.kinds)
            .map(|kind| graph.catalog.kind_of(kind).qualified())
            .collect();
        lines.push(format!("\nThe input has no {}.", kinds.join(" or ")));
    }
    lines.join("\n") + "\n"
}

fn reason(obstacle: Obstacle<'_>) -> String {
    let state = |truth| match truth {
        Truth::True => "true",
        Truth::False => "false",
        Truth::Unknown(Doubt::Clock) => "unknown without the capture time (--now)",
        Truth::Unknown(Doubt::Input) => "unknown: the input does not show it",
    };
    match obstacle {
        Obstacle::Missing(step, Truth::False) => format!("step `{step}` found nothing"),
        Obstacle::Missing(step, truth) => format!("step `{step}` is {}", state(truth)),
        Obstacle::Present(step, Truth::False) => format!("step `{step}` must find nothing, and found something"),
        Obstacle::Present(step, truth) => format!("the absence of `{step}` is {}", state(truth)),
        Obstacle::Test(test, truth) => format!("`{test}` is {}", state(truth)),
        Obstacle::Guard(guard, truth) => format!("the guard `{guard}` is {}", state(truth)),
    }
}
