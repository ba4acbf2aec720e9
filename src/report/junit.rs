//! JUnit XML. A test is named after its rule alone, so that CI can follow it from run to run.

use std::collections::HashMap;

use super::sentences::{self};
use super::stories::{self, Story};
use super::{Detail, text};
use crate::document::{Outcome, Report, Verdict};

pub fn render(report: &Report) -> String {
    let stories = stories::stories(report);
    let mut causes: HashMap<&str, Vec<&Story<'_>>> = HashMap::new();
    stories
        .iter()
        .filter(|story| story.cause.is_root_cause())
        .for_each(|story| causes.entry(&story.cause.rule).or_default().push(story));
    let skipped = |reason: &str| format!("<skipped message=\"{reason}\"/>");
    let not_understood = || {
        format!(
            "<failure message=\"{}\">{}</failure>",
            escape(&sentences::verdict(report)),
            escape(sentences::WHAT_IS_READ)
        )
    };

    let mut cases = vec![(
        "the input was understood",
        if report.verdict == Verdict::NotUnderstood {
            not_understood()
        } else {
            String::new()
        },
    )];
    // CI shows tests and hides their output, so what keeps a run from being clean is a test too.
    if report.verdict == Verdict::Inconclusive {
        cases.push((
            "everything in the input was judged",
            skipped(&escape(&sentences::verdict(report))),
        ));
    }
    if let Some(filter) = &report.filter {
        cases.push((
            "the report covers the whole input",
            skipped(&escape(&sentences::describe_filter(filter))),
        ));
    }
    for rule in &report.rules {
        match (causes.get(rule.id.as_str()), rule.outcome) {
            // Prow shows only the first failure of a test, so each cause is a test of its own with the same name.
            (Some(stories), _) => cases.extend(stories.iter().map(|story| (rule.id.as_str(), failure(story)))),
            (None, Outcome::Passed) => cases.push((&rule.id, String::new())),
            (None, Outcome::Fired) => cases.push((&rule.id, skipped("found only as a consequence of another failure"))),
            (None, Outcome::Undecided) => cases.push((&rule.id, skipped("the input lacks what this rule needs"))),
            (None, Outcome::NotApplicable) => {
                cases.push((&rule.id, skipped("the input has no resource that this rule judges")))
            }
        }
    }
    let with = |element: &str| cases.iter().filter(|(_, body)| body.starts_with(element)).count();
    let totals = format!(
        "name=\"fleetdiag\" tests=\"{}\" failures=\"{}\" errors=\"0\"",
        cases.len(),
        with("<failure")
    );
    let case = |(name, body): &(&str, String)| {
        format!(
            "    <testcase classname=\"fleetdiag\" name=\"{}\" time=\"0\">{body}</testcase>\n",
            escape(name)
        )
    };
    let gaps = report
        .coverage
        .gaps
        .iter()
        .map(|gap| format!("gap: {}\n  $ {}", gap.message, gap.collect));
    let notes = sentences::failed_steps(report)
        .into_iter()
        .chain([sentences::verdict(report)])
        .chain(report.filter.as_ref().map(sentences::describe_filter))
        .chain(gaps)
        .chain(
            report
                .coverage
                .unjudged
                .iter()
                .map(|place| format!("not judged: {}", sentences::describe_unjudged(place))),
        )
        .chain(report.coverage.problems.iter().map(sentences::describe_problem));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>\n  <testsuite {totals} skipped=\"{}\" time=\"0\">\n{}    <system-out>{}</system-out>\n  </testsuite>\n</testsuites>\n",
        with("<skipped"),
        cases.iter().map(case).collect::<String>(),
        escape(&notes.collect::<Vec<_>>().join("\n")),
    )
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
