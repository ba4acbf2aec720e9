//! The report for a terminal: cause first, evidence in order of time, consequences under their cause, then what to do.

use super::sentences::{self, RemedyLine};
use super::stories::{self, Story};
use super::terminal::{BOLD, FAINT, GOOD, GUTTER, colour, paint, table, wrap};
use super::{Detail, fleet};
use crate::document::{Evidence, Finding, Report, Verdict};
use crate::model::wording::shorten;

const MOST_CONSEQUENCES: usize = 12;
const MOST_NAMES: usize = 8;
const MOST_PROBLEMS: usize = 10;
const MOST_INPUTS: usize = 6;
const LONGEST_LINE: usize = 240;

pub fn render(report: &Report, detail: Detail) -> String {
    let mut lines: Vec<String> = sentences::failed_steps(report)
        .into_iter()
        .map(|step| paint(BOLD, step) + "\n")
        .collect();
    let groups = stories::groups(report);
    for group in &groups {
        let (told, others) = group.split_at(if detail.all {
            group.len()
        } else {
            stories::told_in_full(group)
        });
        for story in told {
            lines.extend(tell(story, detail));
            if !others.is_empty() {
                let names = sentences::some_of(others.iter().map(|story| story.cause.subject.path()), MOST_NAMES);
                lines.push(note(
                    "also",
                    &format!("{} more like this: {names} (--all shows each)", others.len()),
                ));
            }
            lines.push(String::new());
        }
    }
    if !groups.is_empty() {
        lines.push(table(
            ["SEVERITY", "CAUSE", "SUBJECT", "CONSEQUENCES"],
            groups.iter().map(|group| sentences::summary_row(group)),
        ));
    }

    lines.extend(fleet::shared(&report.fleet).map(|line| format!("{} {line}", paint(BOLD, "shared:"))));
    lines.extend(coverage(report, detail));
    lines.push(String::new());
    lines.extend(report.filter.as_ref().map(sentences::describe_filter));
    lines.push(paint(
        if report.verdict == Verdict::Clean { GOOD } else { BOLD },
        sentences::verdict(report),
    ));
    lines.join("\n") + "\n"
}

/// What was read, and what was not read or not judged.
fn coverage(report: &Report, detail: Detail) -> Vec<String> {
    let most = |usual: usize| if detail.all { usize::MAX } else { usual };
    let labelled = |label: &str, text: String| format!("{} {text}", paint(BOLD, label));
    let wrapped = |label: &str, text: &str| labelled(label, wrap(text, label.len() + 1));
    let coverage = &report.coverage;
    let mut lines = Vec::new();
    for gap in &coverage.gaps {
        lines.push(wrapped("gap:", &gap.message));
        lines.push(format!("     {}", paint(GOOD, format!("$ {}", gap.collect))));
    }
    for place in &coverage.unjudged {
        lines.push(labelled("not judged:", sentences::describe_unjudged(place)));
    }
    for problem in coverage.problems.iter().take(most(MOST_PROBLEMS)) {
        lines.push(labelled("problem:", sentences::describe_problem(problem)));
    }
    lines.extend(left_out(coverage.problems.len(), most(MOST_PROBLEMS), "problem"));
    for input in report.inputs.iter().take(most(MOST_INPUTS)) {
        let described = format!("{}: {}", input.path, sentences::describe_input(input));
        lines.push(wrapped("input:", &described));
    }
    lines.extend(left_out(report.inputs.len(), most(MOST_INPUTS), "input"));
    lines.push(wrapped("read:", &sentences::describe_coverage(report)));
    if let Some(unread) = sentences::describe_unread(coverage, detail) {
        lines.push(wrapped("not read:", &unread));
    }
    lines
}

fn left_out(total: usize, shown: usize, noun: &str) -> Option<String> {
    (total > shown).then(|| {
        format!(
            "{} (--all shows each)",
            sentences::count(total - shown, &format!("more {noun}"))
        )
    })
}

fn headline(finding: &Finding) -> String {
    format!(
        "{}: {}",
        paint(
            colour(finding.severity),
            format!("{}[{}]", finding.severity, finding.rule)
        ),
        paint(BOLD, &finding.message)
    )
}

fn note(label: &str, text: &str) -> String {
    format!("   {} {label}: {}", paint(GUTTER, "="), wrap(text, label.len() + 7))
}

pub fn tell(story: &Story<'_>, detail: Detail) -> Vec<String> {
    let cause = story.cause;
    let mut lines = vec![headline(cause)];
    lines.extend(cause.evidence.iter().map(|evidence| quote(evidence, detail)));
    let most = if detail.all { usize::MAX } else { MOST_CONSEQUENCES };
    for (depth, consequence) in story.consequences.iter().take(most) {
        let text = if detail.all {
            consequence.message.clone()
        } else {
            clip(&consequence.message)
        };
        let lead = if *depth == 1 {
            "explains".to_owned()
        } else {
            format!("{:>1$}", "and so", 6 + 2 * depth)
        };
        lines.push(note(&lead, &format!("{text} [{}]", story.rules_of(consequence))));
        lines.extend(
            consequence
                .evidence
                .iter()
                .filter(|_| detail.all)
                .map(|evidence| quote(evidence, detail)),
        );
    }
    lines.extend(left_out(story.consequences.len(), most, "consequence").map(|more| note("explains", &more)));
    lines.push(note("confidence", &sentences::confidence(cause)));
    for (position, advice) in sentences::remedy_lines(&cause.remedy).enumerate() {
        lines.push(match advice {
            RemedyLine::Prose(prose) if position == 0 => note("help", prose),
            RemedyLine::Prose(prose) => format!("{:11}{}", "", wrap(prose, 11)),
            RemedyLine::Command(command) => format!("{:11}{}", "", paint(GOOD, format!("$ {command}"))),
        });
    }
    for reference in &cause.references {
        lines.push(note(
            "see",
            &format!(
                "{}: {} {}",
                reference.title,
                reference.url,
                sentences::fixed_in(reference)
            ),
        ));
    }
    lines
}

fn quote(evidence: &Evidence, detail: Detail) -> String {
    let quoted = evidence.text.lines().map(|line| {
        format!(
            "\n   {} {}",
            paint(GUTTER, "|"),
            paint(FAINT, if detail.all { line.to_owned() } else { clip(line) })
        )
    });
    format!(
        "  {} {}{}",
        paint(GUTTER, "-->"),
        sentences::caption(evidence),
        quoted.collect::<String>()
    )
}

pub fn clip(line: &str) -> String {
    shorten(line, LONGEST_LINE)
}
