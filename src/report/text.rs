//! The report for a terminal: cause first, evidence in order of time, consequences under their cause, then what to do.

use super::sentences::{self, RemedyLine};
use super::stories::{self, Alike, Story};
use super::terminal::{BOLD, FAINT, GOOD, GUTTER, colour, paint, table, wrap};
use super::{Detail, citations, fleet};
use crate::document::{Finding, Report, Severity, Verdict};
use crate::model::wording::shorten;

const MOST_CONSEQUENCES: usize = 12;
const MOST_NAMES: usize = 8;
const MOST_PROBLEMS: usize = 10;
const LONGEST_PLACE: usize = 60;
const MOST_INPUTS: usize = 6;
const LONGEST_LINE: usize = 240;

pub fn render(report: &Report, detail: Detail) -> String {
    let mut lines: Vec<String> = sentences::failed_steps(report)
        .into_iter()
        .map(|step| paint(BOLD, step) + "\n")
        .collect();
    let groups = stories::groups(report);
    for alike in &groups {
        lines.extend(tell_group(alike, report, detail));
        lines.push(String::new());
    }
    if groups.len() > 1 {
        let row = |alike: &Alike<'_>| {
            let group = &alike.group;
            [
                group.severity.to_string(),
                group.id.clone(),
                shorten(&sentences::places(alike, 2), LONGEST_PLACE),
            ]
        };
        lines.push(table(["SEVERITY", "CAUSE", "WHERE"], groups.iter().map(row)));
    }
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

fn heading(severity: Severity, rule: &str, text: &str) -> String {
    format!(
        "{}: {}",
        paint(colour(severity), format!("{severity}[{rule}]")),
        paint(BOLD, text)
    )
}

fn note(label: &str, text: &str) -> String {
    format!("   {} {label}: {}", paint(GUTTER, "="), wrap(text, label.len() + 7))
}

/// One group. As a ticket, it begins with what holds for the whole of it.
pub fn tell_group(alike: &Alike<'_>, report: &Report, detail: Detail) -> Vec<String> {
    let is_ticket = report.filter.as_ref().is_some_and(|filter| filter.cause.is_some());
    let (told, others) = if detail.all {
        (&alike.stories[..], &[][..])
    } else {
        alike.told_and_others()
    };
    let shared = fleet::shared(&alike.group, &report.fleet);
    let shared = shared.iter().map(|shared| note("shared", shared));
    let mut lines = Vec::new();
    if is_ticket {
        let (group, sites) = (&alike.group, alike.sites());
        lines.push(heading(group.severity, &alike.stories[0].cause.rule, &group.title));
        let labels = sentences::some_of(sites.iter().map(|site| site.label.clone()), usize::MAX);
        lines.extend((!sites.is_empty()).then(|| note(&sentences::count(sites.len(), "cluster"), &labels)));
        let versions = sentences::versions(alike, report).join(", ");
        lines.extend((!versions.is_empty()).then(|| note("versions", &versions)));
        lines.extend(shared.clone());
    }
    for story in told {
        lines.extend((!lines.is_empty()).then(String::new));
        lines.extend(tell(story, detail));
    }
    if !others.is_empty() {
        let names = sentences::some_of(others.iter().map(|story| story.short_name()), MOST_NAMES);
        lines.push(note(
            "also",
            &format!("{} more like this: {names} (--all shows each)", others.len()),
        ));
    }
    lines.extend(shared.filter(|_| !is_ticket));
    lines.push(note("id", &sentences::ids(alike)));
    lines
}

fn tell(story: &Story<'_>, detail: Detail) -> Vec<String> {
    let cause = story.cause;
    let mut lines = vec![heading(cause.severity, &cause.rule, &cause.message)];
    lines.extend(quotations(cause, detail));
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
        if detail.all {
            lines.extend(quotations(consequence, detail));
        }
    }
    lines.extend(left_out(story.consequences.len(), most, "consequence").map(|more| note("explains", &more)));
    lines.push(note("confidence", &sentences::confidence(cause)));
    for (position, advice) in sentences::remedy_lines(&cause.remedy).enumerate() {
        lines.push(match advice {
            RemedyLine::Prose(prose) if position == 0 => note("help", prose),
            RemedyLine::Prose(prose) => format!("{:11}{}", "", wrap(prose, 11)),
            RemedyLine::Command(text) => command(text),
        });
    }
    if let Some(comparison) = story.comparison() {
        lines.extend([note("lead", sentences::COMPARE), command(&comparison)]);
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

fn quotations(finding: &Finding, detail: Detail) -> Vec<String> {
    let mut lines = Vec::new();
    for citation in citations::of(finding) {
        lines.push(format!("  {} {}", paint(GUTTER, "-->"), citation.caption()));
        for line in citation.lines(detail.all) {
            lines.push(format!("   {} {}", paint(GUTTER, "|"), paint(FAINT, line)));
        }
    }
    lines
}

fn command(text: &str) -> String {
    format!("{:11}{}", "", paint(GOOD, format!("$ {text}")))
}

pub fn clip(line: &str) -> String {
    shorten(line, LONGEST_LINE)
}
