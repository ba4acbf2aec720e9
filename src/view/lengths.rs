//! Cuts long texts to their bounds. This comes after masking, because a cut could part a secret from what gives it away.

use crate::document::{Moment, Picture, Report};
use crate::model::wording::{HEADLINE, shorten, shorten_around};

/// Jira takes a summary of 255 characters.
const TITLE: usize = 240;
const MESSAGE: usize = 600;
const QUOTATION: usize = 900;
const LINE_OF_CONTEXT: usize = 500;
const MOMENT: usize = 240;
const TRAIT: usize = 120;
const NAME: usize = 80;
const STATUS: usize = 60;

fn cut(text: &mut String, longest: usize) {
    if text.len() > longest {
        *text = shorten(text, longest);
    }
}

pub fn of_report(mut report: Report) -> Report {
    for finding in &mut report.findings {
        if finding.message.len() > HEADLINE {
            finding.message = shorten(&finding.message, HEADLINE - " … ".len());
        }
        let deciding = finding.deciding_words().to_owned();
        for evidence in &mut finding.evidence {
            evidence.text = shorten_around(&evidence.text, &deciding, QUOTATION);
            for line in &mut evidence.context {
                line.text = shorten_around(&line.text, &deciding, LINE_OF_CONTEXT);
            }
        }
        finding.graph = finding.graph.take().map(of_picture);
        finding.timeline = of_timeline(std::mem::take(&mut finding.timeline));
    }
    let coverage = &mut report.coverage;
    for gap in &mut coverage.gaps {
        cut(&mut gap.message, MESSAGE);
    }
    for place in &mut coverage.unjudged {
        cut(&mut place.message, MOMENT);
    }
    for (kind, count) in std::mem::take(&mut coverage.skipped) {
        *coverage.skipped.entry(shorten(&kind, NAME)).or_default() += count;
    }
    for version in report.inputs.iter_mut().flat_map(|input| input.versions.values_mut()) {
        cut(version, NAME);
    }
    for group in &mut report.groups {
        cut(&mut group.title, TITLE);
    }
    let of_groups = report.groups.iter_mut().flat_map(|group| &mut group.common);
    for common in report
        .fleet
        .causes
        .iter_mut()
        .flat_map(|cause| &mut cause.common)
        .chain(of_groups)
    {
        cut(&mut common.field, TRAIT);
        cut(&mut common.value, TRAIT);
    }
    report
}

pub fn of_picture(mut picture: Picture) -> Picture {
    for status in picture.nodes.iter_mut().filter_map(|node| node.status.as_mut()) {
        cut(status, STATUS);
    }
    picture
}

pub fn of_timeline(mut moments: Vec<Moment>) -> Vec<Moment> {
    for moment in &mut moments {
        moment.text = shorten(&moment.text.replace('\n', " "), MOMENT);
    }
    moments
}

/// A cell shows its first line, as in `oc get`.
pub fn of_table(mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    for cell in rows.iter_mut().flatten() {
        *cell = match cell.trim_end().split_once('\n') {
            Some((first, _)) => format!("{first}..."),
            None => cell.trim_end().to_owned(),
        };
    }
    rows
}
