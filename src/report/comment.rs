//! The report as one comment on a ticket. It gives up detail until it fits, and says what it left out.

use super::citations::{self, Citation};
use super::markup::Markup;
use super::sentences::{self, RemedyLine, count, some_of, thousands};
use super::stories::{self, Alike, Story};
use super::{Detail, fleet, text};
use crate::document::{Finding, Fleet, Report};

/// Jira's limit is 32,767 and GitHub's twice that.
const LONGEST: usize = 32_000;

/// So many names take the room of one row of a table.
const SITES_IN_A_ROW: usize = 5;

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

fn write(report: &Report, groups: &[Alike<'_>], markup: Markup, allowance: Allowance) -> String {
    let is_ticket = report.filter.as_ref().is_some_and(|filter| filter.cause.is_some());
    let mut out = match groups {
        [only] if is_ticket => ticket_head(only, report, markup, allowance),
        _ => head(report, groups, markup, allowance),
    };
    let mut told = Vec::new();
    for alike in groups.iter().take(allowance.stories) {
        let (full, others) = alike.told_and_others();
        out.extend(full.iter().map(|story| tell(story, markup, allowance)));
        told.extend(full);
        if !others.is_empty() && (!is_ticket || alike.sites().len() < 2) {
            out += &markup.paragraph(
                &format!("{} more like this:", others.len()),
                &some_of(others.iter().map(|story| story.short_name()), allowance.rows),
            );
        }
        if !is_ticket {
            out += &shared(alike, report, markup);
        }
    }
    if is_ticket {
        out += &inputs_section(report, markup, allowance);
    } else {
        out.extend((report.fleet.total > 1).then(|| fleet_section(&report.fleet, markup)));
        out += &(inputs_section(report, markup, allowance) + &coverage_section(report, markup, allowance));
    }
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

fn head(report: &Report, groups: &[Alike<'_>], markup: Markup, allowance: Allowance) -> String {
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
        let row = |alike: &Alike<'_>| {
            let group = &alike.group;
            [
                group.severity.to_string(),
                group.title.clone(),
                sentences::places(alike, 2),
                group.id.clone(),
            ]
        };
        out += &markup.table(
            ["Severity", "Cause", "Where", "Id"],
            groups.iter().take(allowance.rows).map(row),
        );
    }
    out
}

/// What holds for the whole of one group.
fn ticket_head(alike: &Alike<'_>, report: &Report, markup: Markup, allowance: Allowance) -> String {
    let mut out = markup.heading(2, &format!("fleetdiag: {}", alike.group.title));
    for step in sentences::failed_steps(report).iter().take(allowance.items) {
        out += &markup.paragraph("", step);
    }
    let sites = alike.sites();
    if !sites.is_empty() {
        let label = format!(
            "Clusters ({} of {}):",
            thousands(sites.len() as u64),
            thousands(report.fleet.total)
        );
        out += &markup.paragraph(
            &label,
            &some_of(
                sites.iter().map(|site| site.label.clone()),
                SITES_IN_A_ROW * allowance.rows,
            ),
        );
    }
    let versions = sentences::versions(alike, report);
    if !versions.is_empty() {
        out += &markup.paragraph("Versions:", &some_of(versions.into_iter(), allowance.items));
    }
    out += &shared(alike, report, markup);
    out += &markup.paragraph("Id:", &sentences::ids(alike));
    out + &markup.paragraph("Signature:", &alike.group.signature)
}

fn shared(alike: &Alike<'_>, report: &Report, markup: Markup) -> String {
    let lines = fleet::shared(&alike.group, &report.fleet);
    lines.iter().map(|line| markup.paragraph("They share:", line)).collect()
}

fn fleet_section(figures: &Fleet, markup: Markup) -> String {
    let lines = [Some(fleet::states(figures)), fleet::install_times(figures)];
    let lines: String = lines.iter().flatten().map(|line| markup.paragraph("", line)).collect();
    markup.heading(3, "Fleet") + &lines
}

fn inputs_section(report: &Report, markup: Markup, allowance: Allowance) -> String {
    let inputs = report
        .inputs
        .iter()
        .map(|input| format!("{}: {}", input.path, sentences::describe_input(input)));
    markup.heading(3, "Input and versions") + &list(markup, inputs.take(allowance.items))
}

fn coverage_section(report: &Report, markup: Markup, allowance: Allowance) -> String {
    let coverage = &report.coverage;
    let mut out = markup.paragraph("Read:", &sentences::describe_coverage(report));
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

fn left_out(report: &Report, groups: &[Alike<'_>], told: &[&Story<'_>], allowance: Allowance) -> Vec<String> {
    let past_items = |total: usize| total.saturating_sub(allowance.items);
    let quotations = told
        .iter()
        .map(|story| citations::of(story.cause).len().saturating_sub(allowance.evidence));
    let numbers = [
        (groups.len().saturating_sub(allowance.stories), "further cause"),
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
    let quote = |citation: &Citation<'_>| {
        [vec![citation.caption()], citation.lines(false)]
            .concat()
            .join("\n    ")
    };
    out += &markup.paragraph("Evidence", "");
    out += &markup.code(
        &citations::of(cause)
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
    if let Some(comparison) = story.comparison() {
        out += &(markup.paragraph("", sentences::COMPARE) + &markup.code(&comparison));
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
