//! The findings' part of the page. It is rendered a piece at a time, to keep within its size.

use std::collections::HashSet;

use askama::Template;

use super::escape::anchor;
use super::figures::{self, Lanes, Tree};
use crate::document::{Evidence, Finding, Report};
use crate::report::markup::is_plain_url;
use crate::report::sentences::{self, RemedyLine};
use crate::report::stories::{Story, told_in_full};

/// Past this many bytes of findings, the rest are only counted.
const MOST_BYTES: usize = 3_000_000;
const MOST_CONSEQUENCES: usize = 60;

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
    cause: &'r Finding,
    consequences: &'r [(usize, &'r Finding)],
    tree: Option<Tree>,
    lanes: Option<Lanes<'r>>,
    explanation: Option<&'r str>,
}

/// The other causes of a group, a line each.
#[derive(Template)]
#[template(path = "alike.html")]
struct Alike<'r> {
    rule: &'r str,
    total: usize,
    listed: usize,
    items_html: String,
}

#[derive(Template)]
#[template(path = "alike-item.html")]
struct AlikeItem<'r> {
    cause: &'r Finding,
}

impl<'r> Findings<'r> {
    pub fn render(groups: &[Vec<Story<'r>>], report: &Report) -> Self {
        let mut findings = Self::default();
        for group in groups {
            if findings.html.len() > MOST_BYTES {
                findings.left_out += group.len();
                continue;
            }
            let (told, others) = group.split_at(told_in_full(group));
            for story in told {
                findings.tell(story, report);
            }
            findings.list(others);
        }
        findings
    }

    fn tell(&mut self, story: &Story<'r>, report: &Report) {
        let cause = story.cause;
        let rule = report.rules.iter().find(|rule| rule.id == cause.rule);
        let article = Article {
            cause,
            consequences: &story.consequences,
            tree: cause.graph.as_ref().and_then(Tree::of),
            lanes: Lanes::of(&cause.timeline),
            explanation: rule.and_then(|rule| rule.explanation.as_deref()),
        };
        self.html += &article.to_string();
        self.shown.insert(&cause.id);
    }

    /// Takes half of the room that is left at most, so that later groups get some.
    fn list(&mut self, stories: &[Story<'r>]) {
        let Some(first) = stories.first() else { return };
        let room = MOST_BYTES.saturating_sub(self.html.len()) / 2;
        let mut alike = Alike {
            rule: &first.cause.rule,
            total: stories.len(),
            listed: 0,
            items_html: String::new(),
        };
        for &Story { cause, .. } in stories {
            if alike.items_html.len() > room {
                break;
            }
            alike.items_html += &AlikeItem { cause }.to_string();
            alike.listed += 1;
            self.shown.insert(&cause.id);
        }
        self.html += &alike.to_string();
    }
}

fn remarks(evidence: &Evidence) -> String {
    let remarks: Vec<&str> = [&evidence.time, &evidence.note]
        .into_iter()
        .flatten()
        .map(String::as_str)
        .collect();
    remarks.join(" · ")
}

/// The URL as it may stand in an attribute, if it may.
fn address(url: &str) -> Option<String> {
    is_plain_url(url).then(|| url.replace('&', "&amp;"))
}
