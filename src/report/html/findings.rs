//! The findings' part of the page. It is rendered a piece at a time, to keep within its size.

use std::collections::HashSet;

use askama::Template;

use super::escape::anchor;
use super::figures::{self, TimelineRow, TreeNode};
use crate::document::{Finding, Report};
use crate::report::markup::is_plain_url;
use crate::report::sentences::{self, RemedyLine};
use crate::report::stories::{Alike, Story};
use crate::report::{citations, fleet, picture};

/// Past this many bytes of findings, the rest are only counted.
const MOST_BYTES: usize = 3_400_000;
/// Further consequences stand in a list that is closed at first.
const OPEN_CONSEQUENCES: usize = 12;
const MOST_CONSEQUENCES: usize = 300;

#[derive(Default)]
pub struct Findings<'r> {
    pub html: String,
    /// The ids of the causes that it has.
    pub shown: HashSet<&'r str>,
    pub left_out: usize,
}

#[derive(Template)]
#[template(path = "story.html")]
struct Article<'r> {
    story: &'r Story<'r>,
    tree: Vec<TreeNode>,
    timeline: Vec<TimelineRow<'r>>,
    explanation: Option<&'r str>,
}

/// One group: what holds for all of it, the stories that are told, and a closed entry for each other.
#[derive(Template)]
#[template(path = "group.html")]
struct Section<'r> {
    alike: &'r Alike<'r>,
    shared: Vec<String>,
    versions: String,
    told_html: String,
    others: usize,
    listed: usize,
    others_html: String,
}

/// How much an entry has. Each has its own commands, whatever else it loses.
#[derive(Clone, Copy, PartialEq)]
enum Fullness {
    Whole,
    /// The first citation, and the commands with their side effects.
    Brief,
}

#[derive(Template)]
#[template(path = "entry.html")]
struct Entry<'r> {
    story: &'r Story<'r>,
    fullness: Fullness,
}

impl<'r> Findings<'r> {
    pub fn render(groups: &[Alike<'r>], report: &Report) -> Self {
        let mut findings = Self::default();
        let mut stories_left: usize = groups.iter().map(|alike| alike.stories.len()).sum();
        for alike in groups {
            // Each group gets its share of the room, so that a large one leaves some for the next.
            let room = MOST_BYTES.saturating_sub(findings.html.len()) / stories_left * alike.stories.len();
            stories_left -= alike.stories.len();
            if findings.html.len() < MOST_BYTES {
                findings.add(alike, report, room);
            } else {
                findings.left_out += 1;
            }
        }
        findings
    }

    fn add(&mut self, alike: &Alike<'r>, report: &Report, room: usize) {
        let (told, others) = alike.told_and_others();
        let entries = |fullness| {
            let mut size = 0;
            let all = others.iter().map(move |story| Entry { story, fullness }.to_string());
            all.take_while(|entry| {
                size += entry.len();
                size <= room
            })
            .collect::<Vec<_>>()
        };
        let mut listed = entries(Fullness::Whole);
        if listed.len() < others.len() {
            listed = entries(Fullness::Brief);
        }
        self.shown.extend(
            alike.stories[..told.len() + listed.len()]
                .iter()
                .map(|story| story.cause.id.as_str()),
        );
        let section = Section {
            alike,
            shared: fleet::shared(&alike.group, &report.fleet),
            versions: sentences::versions(alike, report).join(", "),
            told_html: told.iter().map(|story| article(story, report)).collect(),
            others: others.len(),
            listed: listed.len(),
            others_html: listed.concat(),
        };
        self.html += &section.to_string();
    }
}

fn article(story: &Story<'_>, report: &Report) -> String {
    let cause = story.cause;
    let rule = report.rules.iter().find(|rule| rule.id == cause.rule);
    let article = Article {
        story,
        tree: cause.graph.as_ref().map(figures::tree).unwrap_or_default(),
        timeline: figures::timeline(&cause.timeline),
        explanation: rule.and_then(|rule| rule.explanation.as_deref()),
    };
    article.to_string()
}

/// The remedy without the prose that the story which is told in full has too. No command loses its warning.
fn commands_of(finding: &Finding) -> Vec<RemedyLine<'_>> {
    let is_needed =
        |line: &RemedyLine<'_>| !matches!(line, RemedyLine::Prose(prose) if !prose.starts_with("Side effects:"));
    sentences::remedy_lines(&finding.remedy).filter(is_needed).collect()
}

/// The URL as it may stand in an attribute, if it may.
fn address(url: &str) -> Option<String> {
    is_plain_url(url).then(|| url.replace('&', "&amp;"))
}
