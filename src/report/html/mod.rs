//! The report as one page that makes no request. Everything can be read without the script, which only filters, sorts and
//! copies, and without the style sheet, which Jenkins blocks.
//!
//! The markup is in `templates/`, which escape every value. Only what another template rendered, the style sheet, the
//! script and a checked URL are marked `safe`.

mod escape;
mod figures;
mod findings;
mod fleet;

use askama::Template;
use escape::anchor;
use findings::Findings;
use fleet::FleetSection;

use super::markup::is_plain_url;
use super::stories::{self, Alike};
use super::{Detail, sentences, summary as words};
use crate::compare::summary::{Run, Summary, Tally};
use crate::document::Report;

const MOST_ITEMS: usize = 200;
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'r> {
    report: &'r Report,
    verdict: String,
    /// The class that colours the verdict.
    tone: String,
    notes: Vec<String>,
    groups: &'r [Alike<'r>],
    /// The groups that the table at the top lists.
    summarized: Vec<&'r Alike<'r>>,
    findings: &'r Findings<'r>,
    fleet: Option<FleetSection<'r>>,
    unread: Option<String>,
}

pub fn render(report: &Report) -> String {
    let groups = stories::groups(report);
    let findings = Findings::render(&groups, report);
    let causes = report.findings.iter().filter(|finding| finding.is_root_cause());
    let worst = causes.map(|cause| cause.severity).min();
    let shown = groups
        .iter()
        .filter(|alike| findings.shown.contains(alike.stories[0].cause.id.as_str()));
    let page = Page {
        report,
        verdict: sentences::verdict(report),
        tone: worst.map_or(report.verdict.to_string(), |severity| severity.to_string()),
        notes: report
            .filter
            .iter()
            .map(sentences::describe_filter)
            .chain(sentences::failed_steps(report))
            .collect(),
        groups: &groups,
        summarized: shown.take(MOST_ITEMS).collect(),
        findings: &findings,
        fleet: (report.fleet.total > 1).then(|| FleetSection::new(report, &findings.shown)),
        unread: sentences::describe_unread(&report.coverage, Detail { all: true }),
    };
    page.to_string()
}

#[derive(Template)]
#[template(path = "summary.html")]
struct SummaryPage<'s> {
    summary: &'s Summary,
}

impl SummaryPage<'_> {
    fn facts(&self, tally: &Tally) -> Vec<String> {
        words::facts(tally, self.summary, usize::MAX)
    }

    fn link(&self, run: &Run) -> Option<String> {
        run.url
            .as_ref()
            .filter(|url| is_plain_url(url))
            .map(|url| url.replace('&', "&amp;"))
    }
}

pub fn summary(summary: &Summary) -> String {
    SummaryPage { summary }.to_string()
}
