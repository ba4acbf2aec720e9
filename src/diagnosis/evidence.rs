//! Quotes the lines that a proof read.

use std::sync::Arc;

use super::document::{Evidence, Line};
use super::secrets;
use crate::expr::Read;
use crate::graph::Graph;
use crate::model::time::format_time;
use crate::model::wording::shorten;
use crate::model::{Event, Span};
use crate::rule::Match;

const MOST_ITEMS: usize = 12;
const CONTEXT_LINES: usize = 3;
const MOST_CONTEXT: usize = 30;
const LARGEST_WITH_CONTEXT: usize = 256 * 1024;
const LONGEST_QUOTE: usize = 900;
/// A longer line, such as a whole object in JSON, is quoted only around the field.
const LONGEST_WHOLE_LINE: usize = 500;

pub fn cite(graph: &Graph<'_>, found: &Match<'_>, with_context: bool) -> Vec<Evidence> {
    let mut events: Vec<(&Event, Option<&str>)> = Vec::new();
    let mut fields: Vec<(Span, Option<&str>)> = Vec::new();
    for &(read, note) in &found.reads {
        match read {
            Read::Event(event) => {
                match events.iter().position(|(known, _)| Arc::ptr_eq(&known.span.excerpt, &event.span.excerpt)) {
                    Some(known) => events[known].1 = events[known].1.or(note),
                    None if events.len() < MOST_ITEMS => events.push((event, note)),
                    None => {}
                }
            }
            Read::Field(span) if fields.len() < 4 * MOST_ITEMS => add_field(&mut fields, widen(span), note),
            Read::Field(_) | Read::Link { .. } => {}
        }
    }
    events.sort_by_key(|(event, _)| (event.seen, event.span.file().order(), event.sequence));
    // A log line that sets a field is cited once, as the event.
    fields.retain(|(span, _)| !events.iter().any(|(event, _)| Arc::ptr_eq(&event.span.excerpt, &span.excerpt)));
    if events.is_empty() && fields.is_empty() {
        let subject = &graph.resources[found.subject];
        fields.push((
            widen(subject.object.at("metadata.name").node().map_or(&subject.latest.0, |name| &name.span)),
            None,
        ));
    }
    let events = events.into_iter().map(|(event, note)| Evidence {
        time: event.time().map(|time| format_time(time.value)),
        ..quote(&event.span, Some(note.unwrap_or(&graph.catalog.event_of(event.id).means)))
    });
    let field = |(span, note): &(Span, Option<&str>)| Evidence {
        context: if with_context { context(span) } else { Vec::new() },
        ..quote(span, *note)
    };
    events.chain(fields.iter().map(field)).take(MOST_ITEMS).collect()
}

/// Joins a span with those that it touches, so that the lines of one condition are one piece of evidence.
fn add_field<'a>(fields: &mut Vec<(Span, Option<&'a str>)>, mut span: Span, mut note: Option<&'a str>) {
    let touches =
        |a: &Span, b: &Span| Arc::ptr_eq(&a.excerpt, &b.excerpt) && a.start <= b.end + 2 && b.start <= a.end + 2;
    let mut place = fields.len();
    while let Some(position) = fields.iter().position(|(known, _)| touches(known, &span)) {
        let (known, known_note) = fields.remove(position);
        (span.start, span.end) = (span.start.min(known.start), span.end.max(known.end));
        (note, place) = (known_note.or(note), place.min(position));
    }
    fields.insert(place.min(fields.len()), (span, note));
}

/// The whole lines of a span, unless they are long.
fn widen(span: &Span) -> Span {
    let text = &span.excerpt.text;
    let end = span.start as usize + span.text().trim_end().len();
    let line_start = text[..span.start as usize].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[end..].find('\n').map_or(text.len(), |length| end + length);
    let added = (line_end - line_start) - (end - span.start as usize);
    if added > LONGEST_WHOLE_LINE {
        span.excerpt.span(span.start as usize, end)
    } else {
        span.excerpt.span(line_start, line_end)
    }
}

/// The span's lines and a few on each side. Empty if there are no others, or if they are no ordinary lines.
fn context(span: &Span) -> Vec<Line> {
    let excerpt = &span.excerpt;
    if excerpt.text.len() > LARGEST_WITH_CONTEXT {
        return Vec::new();
    }
    // The whole object is masked, since a secret's key may stand on a line that is not shown.
    let masked = secrets::clean(&excerpt.text);
    let offsets: Vec<usize> = excerpt.lines().map(|(offset, _)| offset).collect();
    let first = offsets.partition_point(|&offset| offset <= span.start as usize).saturating_sub(1 + CONTEXT_LINES);
    let last = offsets.partition_point(|&offset| offset < span.end as usize) + CONTEXT_LINES;
    let line = |(&offset, text): (&usize, &str)| Line {
        line: excerpt.number_at(offset),
        text: shorten(text, LONGEST_WHOLE_LINE),
    };
    let lines: Vec<Line> = offsets.iter().zip(masked.lines()).take(last).skip(first).map(line).collect();
    let is_plain = masked.lines().count() == offsets.len() && lines.windows(2).all(|pair| pair[0].line < pair[1].line);
    if is_plain && (2..=MOST_CONTEXT).contains(&lines.len()) { lines } else { Vec::new() }
}

fn quote(span: &Span, note: Option<&str>) -> Evidence {
    let whole = &span.excerpt.text;
    let before = if span.start > 0 && !whole[..span.start as usize].ends_with('\n') { "…" } else { "" };
    let after = if whole[span.end as usize..].trim_start_matches(' ').starts_with('\n') { "" } else { "…" };
    let margin =
        span.text().lines().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or_default();
    let text: Vec<&str> = span.text().lines().map(|line| &line[margin..]).collect();
    let notes: Vec<&str> = note.into_iter().chain(span.excerpt.inference.get().map(String::as_str)).collect();
    Evidence {
        file: secrets::printable(&span.file().path),
        line: span.line(),
        end_line: span.end_line(),
        time: None,
        context: Vec::new(),
        // Masking comes first, because a cut could part a secret from the key that gives it away.
        text: format!("{before}{}{after}", shorten(&secrets::clean(&text.join("\n")), LONGEST_QUOTE)),
        note: (!notes.is_empty()).then(|| notes.join("; ")),
    }
}
