//! Quotes the lines that a proof read.

use std::collections::HashMap;
use std::sync::Arc;

use crate::document::{Evidence, Line};
use crate::expr::Read;
use crate::graph::Graph;
use crate::ingest;
use crate::model::time::format_time;
use crate::model::{Event, Excerpt, Span};
use crate::privacy::fields::{self, Omission, Vocabulary};
use crate::rule::Match;

const MOST_ITEMS: usize = 12;
const CONTEXT_LINES: usize = 3;
const MOST_CONTEXT: usize = 30;
/// A longer line, such as a whole object in JSON, is quoted only around the field.
const LONGEST_WHOLE_LINE: usize = 500;

pub fn cite(graph: &Graph<'_>, found: &Match<'_>, vocabulary: &Vocabulary, with_context: bool) -> Vec<Evidence> {
    let mut events: Vec<(&Event, Option<&str>)> = Vec::new();
    let mut fields: Vec<(Span, Option<&str>)> = Vec::new();
    for &(read, note) in &found.reads {
        match read {
            Read::Event(event) => {
                match events
                    .iter()
                    .position(|(known, _)| Arc::ptr_eq(&known.span.excerpt, &event.span.excerpt))
                {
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
    fields.retain(|(span, _)| {
        !events
            .iter()
            .any(|(event, _)| Arc::ptr_eq(&event.span.excerpt, &span.excerpt))
    });
    if events.is_empty() && fields.is_empty() {
        let subject = &graph.resources[found.subject];
        fields.push((
            widen(
                subject
                    .object
                    .at("metadata.name")
                    .node()
                    .map_or(&subject.latest.0, |name| &name.span),
            ),
            None,
        ));
    }
    let mut evidence = Vec::new();
    for (event, note) in events {
        let note = note.unwrap_or(&graph.catalog.event_of(event.id).means);
        let time = event.time().map(|time| format_time(time.value));
        evidence.push(Evidence {
            time,
            context: if with_context {
                among_neighbours(&event.span)
            } else {
                Vec::new()
            },
            ..quote(&event.span, Some(note), &[])
        });
    }
    let mut omissions: HashMap<*const Excerpt, Vec<Omission>> = HashMap::new();
    for (span, note) in fields.iter().take(MOST_ITEMS - evidence.len()) {
        let omissions = omissions.entry(Arc::as_ptr(&span.excerpt)).or_insert_with(|| {
            let tree = ingest::parse_again(&span.excerpt);
            tree.map(|tree| fields::omissions(&tree, vocabulary, &|span| was_read(found, span)))
                .unwrap_or_default()
        });
        let context = if with_context {
            context(span, omissions)
        } else {
            Vec::new()
        };
        evidence.push(Evidence {
            context,
            ..quote(span, *note, omissions)
        });
    }
    evidence
}

/// Whether the proof read this very value, rather than a map that holds it.
fn was_read(found: &Match<'_>, value: &Span) -> bool {
    found
        .reads
        .iter()
        .any(|(read, _)| matches!(read, Read::Field(span) if span.key() == value.key()))
}

/// Joins a span with those that it touches, so that the lines of one condition are one piece of evidence.
fn add_field<'a>(fields: &mut Vec<(Span, Option<&'a str>)>, mut span: Span, mut note: Option<&'a str>) {
    let touches =
        |a: &Span, b: &Span| Arc::ptr_eq(&a.excerpt, &b.excerpt) && a.start <= b.end + 2 && b.start <= a.end + 2;
    let mut place = fields.len();
    while let Some(position) = fields.iter().position(|(known, _)| touches(known, &span)) {
        let (known, known_note) = fields.remove(position);
        span.start = span.start.min(known.start);
        span.end = span.end.max(known.end);
        note = known_note.or(note);
        place = place.min(position);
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

/// The span's lines and, of a few on each side, those that may be shown. Empty if there are no others, or if they are
/// no ordinary lines.
fn context(span: &Span, omissions: &[Omission]) -> Vec<Line> {
    let excerpt = &span.excerpt;
    let all: Vec<(usize, &str)> = excerpt.lines().collect();
    let first = all
        .partition_point(|&(offset, _)| offset <= span.start as usize)
        .saturating_sub(1);
    let end = all.partition_point(|&(offset, _)| offset < span.end as usize);
    let mut lines = Vec::new();
    for (index, &(offset, text)) in all
        .iter()
        .enumerate()
        .take(end + CONTEXT_LINES)
        .skip(first.saturating_sub(CONTEXT_LINES))
    {
        let range = offset..offset + text.len();
        let is_cited = (first..end).contains(&index);
        let is_omitted = omissions
            .iter()
            .any(|omitted| omitted.entry.start < range.end && range.start < omitted.entry.end);
        // The middle of a folded value has lost what would show it to be secret.
        let begins_entry = text.contains(": ") || text.ends_with(':') || !text.contains(char::is_alphanumeric);
        if is_cited || (!is_omitted && (begins_entry || !lines.is_empty())) {
            let withheld = omissions.iter().filter(|omitted| omitted.is_withheld);
            lines.push(Line {
                line: excerpt.number_at(offset),
                text: fields::without(&excerpt.text, range, withheld),
            });
        }
    }
    let is_plain = lines.windows(2).all(|pair| pair[0].line < pair[1].line);
    if is_plain && (2..=MOST_CONTEXT).contains(&lines.len()) {
        lines
    } else {
        Vec::new()
    }
}

/// A log's line with the records around it. Empty if none were kept.
fn among_neighbours(span: &Span) -> Vec<Line> {
    let excerpt = &span.excerpt;
    let neighbours = excerpt.neighbours.get().map_or(&[][..], Vec::as_slice);
    let own = excerpt.lines().map(|(offset, text)| (excerpt.number_at(offset), text));
    let mut lines: Vec<Line> = neighbours
        .iter()
        .map(|(line, text)| (*line, &**text))
        .chain(own)
        .map(|(line, text)| Line {
            line,
            text: text.to_owned(),
        })
        .collect();
    lines.sort_by_key(|line| line.line);
    if neighbours.is_empty() || lines.len() > MOST_CONTEXT {
        Vec::new()
    } else {
        lines
    }
}

fn quote(span: &Span, note: Option<&str>, omissions: &[Omission]) -> Evidence {
    let whole = &span.excerpt.text;
    let before = if span.start > 0 && !whole[..span.start as usize].ends_with('\n') {
        "…"
    } else {
        ""
    };
    let after = if whole[span.end as usize..].trim_start_matches(' ').starts_with('\n') {
        ""
    } else {
        "…"
    };
    let withheld = omissions.iter().filter(|omitted| omitted.is_withheld);
    let shown = fields::without(whole, span.start as usize..span.end as usize, withheld);
    let lines = || shown.lines().filter(|line| !line.is_empty());
    let margin = lines()
        .map(|line| line.len() - line.trim_start_matches(' ').len())
        .min()
        .unwrap_or_default();
    let text: Vec<&str> = lines().map(|line| &line[margin..]).collect();
    let notes: Vec<&str> = note
        .into_iter()
        .chain(span.excerpt.inference.get().map(String::as_str))
        .collect();
    Evidence {
        file: span.file().path.clone(),
        line: span.line(),
        end_line: span.end_line(),
        time: None,
        context: Vec::new(),
        text: format!("{before}{}{after}", text.join("\n")),
        note: (!notes.is_empty()).then(|| notes.join("; ")),
    }
}
