//! JUnit XML. A test is named after its rule alone, so that CI can follow it from run to run.

use super::sentences;
use super::stories::{self, Alike};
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
    // Prow shows only the first failure of a test, so each group is a test of its own, named after its rule.
    for alike in stories::groups(report)
        .iter()
        .filter(|alike| alike.group.severity.is_flagged())
    {
        cases.push((&alike.stories[0].cause.rule, failure(alike, report)));
    }
    let with = |outcome| {
        report
            .rules
            .iter()
            .filter(move |rule| rule.outcome == outcome)
            .map(|rule| rule.id.as_str())
    };
    cases.extend(with(Outcome::Passed).map(|id| (id, String::new())));
    let undecided: Vec<&str> = with(Outcome::Undecided).collect();
    if !undecided.is_empty() {
        let reason = format!("the input lacks what these need: {}", undecided.join(", "));
        cases.push(("every rule that applies could judge", skipped(&reason)));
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

fn failure(alike: &Alike<'_>, report: &Report) -> String {
    let told = text::tell_group(alike, report, Detail::default()).join("\n");
    let message = match &alike.stories[..] {
        [only] => only.cause.message.clone(),
        _ => format!("{} ({})", alike.group.title, sentences::places(alike, 2)),
    };
    format!(
        "<failure message=\"{}\" type=\"{}\">{}</failure>",
        escape(&message),
        alike.group.severity,
        escape(&anstream::adapter::strip_str(&told).to_string())
    )
}

/// Makes text inert, as content or as an attribute's value.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
