//! The report as one comment on a ticket. It gives up detail until it fits, and says what it left out.

use super::markup::Markup;
use super::outline::{self, Advice, Story, count, some_of};
use super::{fleet, text};
use crate::diagnosis::document::{Evidence, Finding, Report};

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
    let groups = outline::groups(report);
    let allowances =
        [(40, 12, 20, 60), (20, 4, 8, 40), (10, 3, 5, 30), (5, 2, 3, 20), (2, 2, 2, 10), (1, 1, 1, 5), (0, 0, 0, 0)];
    let attempts = allowances.into_iter().map(|(stories, evidence, items, rows)| {
        write(report, &groups, markup, Allowance { stories, evidence, items, rows })
    });
    attempts
        .into_iter()
        .find(|comment| comment.len() <= LONGEST)
        .unwrap_or_else(|| markup.paragraph("", &outline::verdict(report)))
}

fn write(report: &Report, groups: &[Vec<Story<'_>>], markup: Markup, allowance: Allowance) -> String {
    let mut out = markup.heading(2, &format!("fleetdiag: {}", outline::verdict(report)));
    let mut left_out = Vec::new();
    let mut leave =
        |total: usize, shown: usize, noun: &str| left_out.extend((total > shown).then(|| count(total - shown, noun)));
    outline::failed_steps(report).iter().take(allowance.items).for_each(|step| out += &markup.paragraph("", step));
    if groups.len() > 1 && allowance.rows > 0 {
        out += &markup.table(
            ["Severity", "Cause", "Subject", "Consequences"],
            groups.iter().take(allowance.rows).map(|group| outline::summary_row(group)),
        );
    }
    let (mut told, mut evidence, mut consequences) = (0, (0, 0), (0, 0));
    for group in groups.iter().take(allowance.stories) {
        let (full, others) = group.split_at(outline::told_in_full(group));
        for story in full {
            out += &tell(story, markup, allowance);
            evidence = (
                evidence.0 + story.cause.evidence.len(),
                evidence.1 + story.cause.evidence.len().min(allowance.evidence),
            );
            consequences = (
                consequences.0 + story.consequences.len(),
                consequences.1 + story.consequences.len().min(allowance.items),
            );
        }
        told += full.len();
        if !others.is_empty() {
            out += &markup.paragraph(
                &format!("{} more like this:", others.len()),
                &some_of(others.iter().map(|story| story.cause.subject.path()), allowance.rows),
            );
        }
    }
    leave(groups.iter().map(Vec::len).sum(), told, "further cause");
    leave(consequences.0, consequences.1, "consequence");
    leave(evidence.0, evidence.1, "further quotation");

    if report.fleet.total > 1 {
        out += &markup.heading(3, "Fleet");
        out += &[Some(fleet::states(&report.fleet)), fleet::install_times(&report.fleet)]
            .into_iter()
            .flatten()
            .map(|line| markup.paragraph("", &line))
            .collect::<String>();
        let shared =
            report.fleet.causes.iter().flat_map(|cause| cause.common.iter().map(move |common| (cause, common)));
        out += &list(
            markup,
            shared.take(allowance.items).map(|(cause, common)| {
                format!("{}: {}", cause.rule, fleet::describe_common(common, cause, &report.fleet))
            }),
        );
    }
    let coverage = &report.coverage;
    out += &markup.heading(3, "Input and versions");
    out += &list(
        markup,
        report
            .inputs
            .iter()
            .take(allowance.items)
            .map(|input| format!("{}: {}", input.path, outline::describe_input(input))),
    );
    out += &markup.paragraph("Read:", &outline::describe_coverage(report));
    if !coverage.gaps.is_empty() || !coverage.problems.is_empty() {
        out += &markup.heading(3, "What could not be checked");
        coverage
            .gaps
            .iter()
            .take(allowance.items)
            .for_each(|gap| out += &(markup.paragraph("", &gap.message) + &markup.code(&gap.collect)));
        out += &list(markup, coverage.problems.iter().take(allowance.items).map(outline::describe_problem));
    }
    leave(report.inputs.len(), allowance.items, "input");
    leave(coverage.gaps.len(), allowance.items, "gap");
    leave(coverage.problems.len(), allowance.items, "problem");
    if !left_out.is_empty() {
        out += &markup.paragraph(
            "Left out to fit one comment:",
            &format!("{}. The JSON report has everything.", left_out.join(", ")),
        );
    }
    out + markup.paragraph("", &format!("Written by {} {}.", report.tool.name, report.tool.version)).trim_end() + "\n"
}

fn list(markup: Markup, items: impl Iterator<Item = String>) -> String {
    let items: String = items.map(|item| markup.item(1, &markup.text(&item))).collect();
    if items.is_empty() { items } else { items + "\n" }
}

fn tell(story: &Story<'_>, markup: Markup, allowance: Allowance) -> String {
    let cause = story.cause;
    let mut out = markup.heading(3, &format!("{}: {} on {}", cause.severity, cause.rule, cause.subject));
    out += &markup.paragraph("", &cause.message);
    out += &markup.paragraph("Confidence:", &outline::confidence(cause));
    let quote = |evidence: &Evidence| {
        let lines = evidence.text.lines().map(|line| format!("\n    {}", text::clip(line)));
        format!("{}{}", outline::caption(evidence), lines.collect::<String>())
    };
    out += &markup.paragraph("Evidence", "");
    out += &markup.code(&cause.evidence.iter().take(allowance.evidence).map(quote).collect::<Vec<_>>().join("\n"));
    if !story.consequences.is_empty() {
        out += &markup.paragraph("Consequences", "");
        let item = |(depth, effect): &(usize, &Finding)| {
            markup.item(*depth, &markup.text(&format!("{} ({})", text::clip(&effect.message), effect.rule)))
        };
        out += &(story.consequences.iter().take(allowance.items).map(item).collect::<String>() + "\n");
    }
    for (position, advice) in outline::advice(&cause.remedy).enumerate() {
        out += &match advice {
            Advice::Prose(prose) => markup.paragraph(if position == 0 { "Next step:" } else { "" }, prose),
            Advice::Command(command) => markup.code(command),
        };
    }
    for reference in &cause.references {
        out += &markup.item(
            1,
            &format!(
                "{} {}",
                markup.link(&reference.title, &reference.url),
                markup.text(&outline::fixed_in(reference))
            ),
        );
    }
    if cause.references.is_empty() { out } else { out + "\n" }
}
