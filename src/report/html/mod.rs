//! The report as one page that makes no request. Everything can be read without the script, which only searches and sorts.

mod escape;
mod figures;
mod fleet;

use escape::{anchor, escape};

use super::Detail;
use super::markup::is_plain_url;
use super::outline::{self, RemedyLine, Story, count};
use crate::document::{Evidence, Finding, Report};

/// Past this many bytes of findings, the rest are only counted.
const FINDINGS_BUDGET: usize = 3_000_000;
const MOST_CONSEQUENCES: usize = 60;
const MOST_ITEMS: usize = 200;

/// Even if some text did escape, the page could load nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
/// A policy counts only in the head, and Prow's viewer puts an element before the page, which ends the head early.
const KEEP_POLICY: &str = "document.head.append(document.currentScript.previousElementSibling)";

pub fn render(report: &Report) -> String {
    let groups = outline::groups(report);
    // It holds only our own words and numbers. Prow's viewer copies the title into its own page, unescaped.
    let verdict = outline::verdict(report);
    let tone = report
        .findings
        .iter()
        .filter(|finding| finding.is_root_cause())
        .map(|finding| finding.severity)
        .min()
        .map_or(report.verdict.to_string(), |severity| severity.to_string());
    let notes = report.filter.iter().map(outline::describe_filter).chain(outline::failed_steps(report));
    let steps: String = notes.map(|step| format!("<p class=\"step\">{}</p>", escape(&step))).collect();
    let (mut findings, mut shown) = (String::new(), std::collections::HashSet::new());
    for (position, group) in groups.iter().enumerate() {
        if findings.len() > FINDINGS_BUDGET {
            findings += &format!(
                "<p>{} left out to keep this page small; the JSON report has them.</p>",
                count(groups[position..].iter().map(Vec::len).sum(), "further cause")
            );
            break;
        }
        let (told, others) = group.split_at(outline::told_in_full(group));
        findings.extend(told.iter().map(|story| tell(story, report)));
        findings += &alike(others, FINDINGS_BUDGET.saturating_sub(findings.len()) / 2, &mut shown);
        shown.extend(told.iter().map(|story| story.cause.id.as_str()));
    }
    let fleet = if report.fleet.total > 1 { fleet::section(report, &shown) } else { String::new() };
    let findings = if groups.is_empty() {
        findings
    } else {
        format!("<section id=\"findings\"><h2>Findings</h2>{findings}</section>")
    };
    let links = [
        ("findings", "Findings", !findings.is_empty()),
        ("fleet", "Fleet", !fleet.is_empty()),
        ("clusters", "Clusters", !fleet.is_empty()),
        ("coverage", "Coverage", true),
    ];
    let links: String = links
        .iter()
        .filter(|(.., exists)| *exists)
        .map(|(id, name, _)| format!("<a href=\"#{id}\">{name}</a>"))
        .collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"><script>{KEEP_POLICY}</script>\n<link rel=\"icon\" href=\"data:,\">\n<title>fleetdiag: {verdict}</title>\n<style>\n{}</style>\n</head>\n<body>\n\
         <header><nav aria-label=\"Sections\"><b>fleetdiag</b>{links}</nav><h1 class=\"{tone}\">{verdict}</h1>{steps}{}</header>\n<main>\n{findings}\n{fleet}\n{}\n</main>\n\
         <footer>Written by {} {}.</footer>\n<script>\n{}</script>\n</body>\n</html>\n",
        include_str!("page.css"),
        summary(&groups, &shown),
        coverage(report),
        escape(&report.tool.name),
        escape(&report.tool.version),
        include_str!("page.js"),
    )
}

fn badge(text: impl std::fmt::Display) -> String {
    format!("<span class=\"badge {text}\">{text}</span>")
}

fn link(finding: &Finding, text: &str) -> String {
    format!("<a href=\"#{}\">{}</a>", anchor(&finding.id), escape(text))
}

fn summary(groups: &[Vec<Story<'_>>], shown: &std::collections::HashSet<&str>) -> String {
    let row = |group: &Vec<Story<'_>>| {
        let (cause, [_, rule, subject, consequences]) = (group[0].cause, outline::summary_row(group));
        format!(
            "<tr><td>{}</td><td>{}</td><td>{}</td><td class=\"number\">{consequences}</td></tr>",
            badge(cause.severity),
            link(cause, &rule),
            escape(&subject)
        )
    };
    let rows: String =
        groups.iter().filter(|group| shown.contains(group[0].cause.id.as_str())).take(MOST_ITEMS).map(row).collect();
    if groups.len() < 2 {
        return String::new();
    }
    format!(
        "<div class=\"scroll\"><table><thead><tr><th>Severity</th><th>Cause</th><th>Subject</th><th class=\"number\">Consequences</th></tr></thead><tbody>{rows}</tbody></table></div>"
    )
}

fn tell(story: &Story<'_>, report: &Report) -> String {
    let cause = story.cause;
    let part = |title: &str, body: String| if body.is_empty() { body } else { format!("<h4>{title}</h4>{body}") };
    let consequence = |(depth, consequence): &(usize, &Finding)| {
        format!(
            "<li id=\"{}\" style=\"--depth:{}\"><details><summary>{} <code>{}</code></summary>{}</details></li>",
            anchor(&consequence.id),
            depth - 1,
            escape(&consequence.message),
            escape(&consequence.rule),
            consequence.evidence.iter().map(quote).collect::<String>()
        )
    };
    let effects: String = story.consequences.iter().take(MOST_CONSEQUENCES).map(consequence).collect();
    let effects = effects + &more(story.consequences.len(), MOST_CONSEQUENCES);
    let advice = outline::remedy_lines(&cause.remedy).map(|advice| match advice {
        RemedyLine::Prose(prose) => format!("<p>{}</p>", escape(prose)),
        RemedyLine::Command(text) => command(text),
    });
    let references = cause.references.iter().map(|reference| {
        let (title, url) = (escape(&reference.title), escape(&reference.url));
        let title = if is_plain_url(&reference.url) {
            let url = reference.url.replace('&', "&amp;");
            format!("<a href=\"{url}\" rel=\"noreferrer\" target=\"_blank\">{title}</a>")
        } else {
            format!("{title}: {url}")
        };
        format!("<p>Known: {title} {}</p>", escape(&outline::fixed_in(reference)))
    });
    let explanation =
        report.rules.iter().find(|rule| rule.id == cause.rule).and_then(|rule| rule.explanation.as_deref());
    [
        format!(
            "<article id=\"{}\" class=\"{}\"><p class=\"meta\">{} {} <span>{}</span></p>",
            anchor(&cause.id),
            cause.severity,
            badge(cause.severity),
            link(cause, &cause.rule),
            escape(&outline::confidence(cause))
        ),
        format!("<h3>{}</h3>", escape(&cause.message)),
        part("Evidence", cause.evidence.iter().map(quote).collect()),
        part(
            "Consequences",
            if effects.is_empty() { effects } else { format!("<ul class=\"effects\">{effects}</ul>") },
        ),
        part("Next step", advice.chain(references).collect()),
        part("Resources", cause.graph.as_ref().map(figures::graph).unwrap_or_default()),
        part("Timeline", figures::timeline(&cause.timeline)),
        explanation
            .map(|text| format!("<details><summary>Why this happens</summary><p>{}</p></details>", escape(text)))
            .unwrap_or_default(),
        "</article>\n".to_owned(),
    ]
    .concat()
}

/// The other causes of a group, a line each, for as many as fit in `room` bytes.
fn alike<'r>(others: &[Story<'r>], room: usize, shown: &mut std::collections::HashSet<&'r str>) -> String {
    let Some(first) = others.first() else { return String::new() };
    let (mut items, mut listed) = (String::new(), 0);
    for Story { cause, .. } in others {
        if items.len() > room {
            break;
        }
        let place = cause.evidence.first().map(outline::location).unwrap_or_default();
        items += &format!(
            "<li id=\"{}\">{} <code>{}</code></li>\n",
            anchor(&cause.id),
            escape(&cause.message),
            escape(&place)
        );
        shown.insert(&cause.id);
        listed += 1;
    }
    format!(
        "<details class=\"alike\"><summary>{} more of {}</summary><ul>{items}{}</ul></details>\n",
        others.len(),
        escape(&first.cause.rule),
        more(others.len(), listed)
    )
}

fn more(total: usize, shown: usize) -> String {
    if total > shown {
        format!("<li>and {} more, which the JSON report has</li>", total - shown)
    } else {
        String::new()
    }
}

fn command(text: &str) -> String {
    format!("<pre class=\"command\">{}</pre>", escape(text))
}

fn quote(evidence: &Evidence) -> String {
    let lines: String = if evidence.context.is_empty() {
        format!("<mark><i>{}</i><span>{}</span></mark>", evidence.line, escape(&evidence.text))
    } else {
        let line = |line: &crate::document::Line| {
            let element = if (evidence.line..=evidence.end_line).contains(&line.line) { "mark" } else { "div" };
            format!("<{element}><i>{}</i><span>{}</span></{element}>", line.line, escape(&line.text))
        };
        evidence.context.iter().map(line).collect()
    };
    let remarks: Vec<&str> = [&evidence.time, &evidence.note].into_iter().flatten().map(String::as_str).collect();
    format!(
        "<figure><figcaption><b>{}</b> <code>{}</code></figcaption><div class=\"lines\">{lines}</div></figure>",
        escape(&remarks.join(" · ")),
        escape(&outline::location(evidence))
    )
}

fn coverage(report: &Report) -> String {
    let list = |title: &str, items: Vec<String>| {
        let listed: String = items.iter().take(MOST_ITEMS).map(|item| format!("<li>{item}</li>")).collect();
        if items.is_empty() {
            String::new()
        } else {
            format!("<h3>{title}</h3><ul>{listed}{}</ul>", more(items.len(), MOST_ITEMS))
        }
    };
    let coverage = &report.coverage;
    [
        "<section id=\"coverage\"><h2>Coverage</h2>".to_owned(),
        list(
            "Input and versions",
            report
                .inputs
                .iter()
                .map(|input| {
                    format!("<code>{}</code>: {}", escape(&input.path), escape(&outline::describe_input(input)))
                })
                .collect(),
        ),
        format!("<p>Read: {}.</p>", escape(&outline::describe_coverage(report))),
        outline::describe_unread(coverage, Detail { all: true })
            .map(|unread| format!("<p>Not read: {}.</p>", escape(&unread)))
            .unwrap_or_default(),
        list(
            "What could not be checked",
            coverage.gaps.iter().map(|gap| escape(&gap.message) + &command(&gap.collect)).collect(),
        ),
        list(
            "What no rule judged",
            coverage.unjudged.iter().map(|place| escape(&outline::describe_unjudged(place))).collect(),
        ),
        list(
            "What could not be read",
            coverage.problems.iter().map(|problem| escape(&outline::describe_problem(problem))).collect(),
        ),
        "</section>".to_owned(),
    ]
    .concat()
}
