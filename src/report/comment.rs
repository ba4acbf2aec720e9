//! The report as one comment on a ticket. It gives up detail until it fits, and says what it left out.

use super::markup::Markup;
use super::sentences::{self, RemedyLine, count, some_of};
use super::stories::{self, Story};
use super::{Detail, fleet, text};
use crate::document::{Evidence, Finding, Fleet, Report};

/// Jira's limit is 32,767 and GitHub's twice that.
const LONGEST: usize = 32_000;

/// How much of each thing to show.
#[derive(Clone, Copy)]
struct Allowance {
    stories: usize,
    evidence: usize,
    items: usize,
    rows: usize,
}

pub fn render(report: &Report, markup: Markup) -> String {
    let groups = stories::groups(report);
    let allowances = [
        (40, 12, 20, 60),
        (20, 4, 8, 40),
        (10, 3, 5, 30),
        (5, 2, 3, 20),
        (2, 2, 2, 10),
        (1, 1, 1, 5),
        (0, 0, 0, 0),
    ];
    let attempts = allowances.into_iter().map(|(stories, evidence, items, rows)| {
        write(
            report,
            &groups,
            markup,
            Allowance {
                stories,
                evidence,
                items,
                rows,
            },
        )
    });
    attempts
        .into_iter()
        .find(|comment| comment.len() <= LONGEST)
        .unwrap_or_else(|| markup.paragraph("", &sentences::verdict(report)))
}

fn write(report: &Report, groups: &[Vec<Story<'_>>], markup: Markup, allowance: Allowance) -> String {
    let mut out = markup.heading(2, &format!("fleetdiag: {}", sentences::verdict(report)));
    out.extend(
        report
            .filter
            .iter()
            .map(|filter| markup.paragraph("", &sentences::describe_filter(filter))),
    );
    for step in sentences::failed_steps(report).iter().take(allowance.items) {
        out += &markup.paragraph("", step);
    }
    if groups.len() > 1 && allowance.rows > 0 {
        out += &markup.table(
            ["Severity", "Cause", "Subject", "Consequences"],
            groups
                .iter()
                .take(allowance.rows)
                .map(|group| sentences::summary_row(group)),
        );
    }
    let mut told = Vec::new();
    for group in groups.iter().take(allowance.stories) {
        let (full, others) = group.split_at(stories::told_in_full(group));
        out.extend(full.iter().map(|story| tell(story, markup, allowance)));
        told.extend(full);
        if !others.is_empty() {
            out += &markup.paragraph(
                &format!("{} more like this:", others.len()),
                &some_of(others.iter().map(|story| story.cause.subject.path()), allowance.rows),
            );
        }
    }
    if report.fleet.total > 1 {
        out += &fleet_section(&report.fleet, markup, allowance);
    }
    out += &coverage_section(report, markup, allowance);
    let left_out = left_out(report, groups, &told, allowance).join(", ");
    if !left_out.is_empty() {
        out += &markup.paragraph(
            "Left out to fit one comment:",
            &format!("{left_out}. The JSON report has everything."),
        );
    }
    out + markup
        .paragraph("", &format!("Written by {} {}.", report.tool.name, report.tool.version))
        .trim_end()
        + "\n"
}

fn fleet_section(figures: &Fleet, markup: Markup, allowance: Allowance) -> String {
    let lines = [Some(fleet::states(figures)), fleet::install_times(figures)];
    let lines: String = lines.iter().flatten().map(|line| markup.paragraph("", line)).collect();
    markup.heading(3, "Fleet") + &lines + &list(markup, fleet::shared(figures).take(allowance.items))
}

fn coverage_section(report: &Report, markup: Markup, allowance: Allowance) -> String {
    let coverage = &report.coverage;
    let inputs = report
        .inputs
        .iter()
        .map(|input| format!("{}: {}", input.path, sentences::describe_input(input)));
    let mut out = markup.heading(3, "Input and versions") + &list(markup, inputs.take(allowance.items));
    out += &markup.paragraph("Read:", &sentences::describe_coverage(report));
    out.extend(
        sentences::describe_unread(coverage, Detail::default()).map(|unread| markup.paragraph("Not read:", &unread)),
    );
    if !coverage.gaps.is_empty() || !coverage.unjudged.is_empty() || !coverage.problems.is_empty() {
        out += &markup.heading(3, "What could not be checked");
        let gaps = coverage
            .gaps
            .iter()
            .map(|gap| markup.paragraph("", &gap.message) + &markup.code(&gap.collect));
        out.extend(gaps.take(allowance.items));
        let unjudged = coverage
            .unjudged
            .iter()
            .map(|place| format!("Not judged: {}", sentences::describe_unjudged(place)));
        out += &list(markup, unjudged.take(allowance.items));
        out += &list(
            markup,
            coverage
                .problems
                .iter()
                .take(allowance.items)
                .map(sentences::describe_problem),
        );
    }
    out
}

fn left_out(report: &Report, groups: &[Vec<Story<'_>>], told: &[&Story<'_>], allowance: Allowance) -> Vec<String> {
    let past_items = |total: usize| total.saturating_sub(allowance.items);
    let quotations = told
        .iter()
        .map(|story| story.cause.evidence.len().saturating_sub(allowance.evidence));
    let numbers = [
        (groups.iter().map(Vec::len).sum::<usize>() - told.len(), "further cause"),
        (
            told.iter().map(|story| past_items(story.consequences.len())).sum(),
            "consequence",
        ),
        (quotations.sum(), "further quotation"),
        (past_items(report.inputs.len()), "input"),
        (past_items(report.coverage.gaps.len()), "gap"),
        (past_items(report.coverage.problems.len()), "problem"),
    ];
    numbers
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(number, noun))
        .collect()
}

fn list(markup: Markup, items: impl Iterator<Item = String>) -> String {
    let items: String = items.map(|item| markup.item(1, &markup.text(&item))).collect();
    if items.is_empty() { items } else { items + "\n" }
}

fn tell(story: &Story<'_>, markup: Markup, allowance: Allowance) -> String {
    let cause = story.cause;
    let mut out = markup.heading(3, &format!("{}: {} on {}", cause.severity, cause.rule, cause.subject));
    out += &markup.paragraph("", &cause.message);
    out += &markup.paragraph("Confidence:", &sentences::confidence(cause));
    let quote = |evidence: &Evidence| {
        let lines = evidence.text.lines().map(|line| format!("\n    {}", text::clip(line)));
        format!("{}{}", sentences::caption(evidence), lines.collect::<String>())
    };
    out += &markup.paragraph("Evidence", "");
    out += &markup.code(
        &cause
            .evidence
            .iter()
            .take(allowance.evidence)
            .map(quote)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    if !story.consequences.is_empty() {
        out += &markup.paragraph("Consequences", "");
        let item = |(depth, consequence): &(usize, &Finding)| {
            markup.item(
                *depth,
                &markup.text(&format!(
                    "{} ({})",
                    text::clip(&consequence.message),
                    story.rules_of(consequence)
                )),
            )
        };
        out += &(story
            .consequences
            .iter()
            .take(allowance.items)
            .map(item)
            .collect::<String>()
            + "\n");
    }
    for (position, advice) in sentences::remedy_lines(&cause.remedy).enumerate() {
        out += &match advice {
            RemedyLine::Prose(prose) => markup.paragraph(if position == 0 { "Next step:" } else { "" }, prose),
            RemedyLine::Command(command) => markup.code(command),
        };
    }
    for reference in &cause.references {
        out += &markup.item(
            1,
            &format!(
                "{} {}",
                markup.link(&reference.title, &reference.url),
                markup.text(&sentences::fixed_in(reference))
            ),
        );
    }
    if cause.references.is_empty() { out } else { out + "\n" }
}
