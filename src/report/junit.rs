//! JUnit XML. A test is named after its rule alone, so that CI can follow it from run to run.

use std::collections::HashMap;

use super::sentences;
use super::stories::{self, Story};
use super::{Detail, text};
use crate::document::{Outcome, Report, Verdict};

pub fn render(report: &Report) -> String {
    let cases = cases(report);
    let with = |element: &str| cases.iter().filter(|(_, body)| body.starts_with(element)).count();
    let totals = format!(
        "name=\"fleetdiag\" tests=\"{}\" failures=\"{}\" errors=\"0\"",
        cases.len(),
        with("<failure")
    );
    let mut xml = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>\n");
    xml += &format!("  <testsuite {totals} skipped=\"{}\" time=\"0\">\n", with("<skipped"));
    for (name, body) in &cases {
        let name = escape(name);
        xml += &format!("    <testcase classname=\"fleetdiag\" name=\"{name}\" time=\"0\">{body}</testcase>\n");
    }
    xml += &format!("    <system-out>{}</system-out>\n", escape(&notes(report).join("\n")));
    xml + "  </testsuite>\n</testsuites>\n"
}

/// Each test's name and content.
fn cases(report: &Report) -> Vec<(&str, String)> {
    let stories = stories::stories(report);
    let mut causes: HashMap<&str, Vec<&Story<'_>>> = HashMap::new();
    for story in stories.iter().filter(|story| story.cause.is_root_cause()) {
        causes.entry(&story.cause.rule).or_default().push(story);
    }
    let verdict = sentences::verdict(report);
    let mut understood = String::new();
    if report.verdict == Verdict::NotUnderstood {
        understood = format!(
            "<failure message=\"{}\">{}</failure>",
            escape(&verdict),
            escape(sentences::WHAT_IS_READ)
        );
    }
    let mut cases = vec![("the input was understood", understood)];
    // CI shows tests and hides their output, so what keeps a run from being clean is a test too.
    if report.verdict == Verdict::Inconclusive {
        cases.push(("everything in the input was judged", skipped(&verdict)));
    }
    if let Some(filter) = &report.filter {
        let narrowed = sentences::describe_filter(filter);
        cases.push(("the report covers the whole input", skipped(&narrowed)));
    }
    for rule in &report.rules {
        // Prow shows only the first failure of a test, so each cause is a test of its own with the same name.
        if let Some(stories) = causes.get(rule.id.as_str()) {
            cases.extend(stories.iter().map(|story| (rule.id.as_str(), failure(story))));
            continue;
        }
        let body = match rule.outcome {
            Outcome::Passed => String::new(),
            Outcome::Fired => skipped("found only as a consequence of another failure"),
            Outcome::Undecided => skipped("the input lacks what this rule needs"),
            Outcome::NotApplicable => skipped("the input has no resource that this rule judges"),
        };
        cases.push((&rule.id, body));
    }
    cases
}

fn notes(report: &Report) -> Vec<String> {
    let mut notes = sentences::failed_steps(report);
    notes.push(sentences::verdict(report));
    notes.extend(report.filter.as_ref().map(sentences::describe_filter));
    for gap in &report.coverage.gaps {
        notes.push(format!("gap: {}\n  $ {}", gap.message, gap.collect));
    }
    for place in &report.coverage.unjudged {
        notes.push(format!("not judged: {}", sentences::describe_unjudged(place)));
    }
    notes.extend(report.coverage.problems.iter().map(sentences::describe_problem));
    notes
}

fn skipped(reason: &str) -> String {
    format!("<skipped message=\"{}\"/>", escape(reason))
}

fn failure(story: &Story<'_>) -> String {
    let told = anstream::adapter::strip_str(&text::tell(story, Detail::default()).join("\n")).to_string();
    format!(
        "<failure message=\"{}\" type=\"{}\">{}</failure>",
        escape(&story.cause.message),
        story.cause.severity,
        escape(&told)
    )
}

/// Makes text inert, as content or as an attribute's value.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
