//! Joins the evidence that stands on neighbouring lines of one file.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use crate::document::{Evidence, Finding};
use crate::model::wording::shorten_around;

/// The fields of one object may stand this far apart. A log's lines must touch.
const NEAR: u32 = 12;
const LONGEST_LINE: usize = 240;

pub struct Citation<'r> {
    /// In the order of their lines.
    pieces: Vec<&'r Evidence>,
    deciding: &'r str,
}

/// A line with its number, and whether it is cited rather than only beside one that is.
pub struct Shown<'r> {
    pub number: u32,
    pub text: &'r str,
    pub is_cited: bool,
    /// Whether lines are missing above it.
    pub follows_gap: bool,
}

/// In the order of the finding's evidence.
pub fn of(finding: &Finding) -> Vec<Citation<'_>> {
    let mut citations: Vec<Citation<'_>> = Vec::new();
    for evidence in &finding.evidence {
        let mut joined = Citation {
            pieces: vec![evidence],
            deciding: finding.deciding_words(),
        };
        let mut place = citations.len();
        while let Some(near) = citations
            .iter()
            .position(|known| known.pieces.iter().any(|piece| are_neighbours(piece, evidence)))
        {
            joined.pieces.append(&mut citations.remove(near).pieces);
            place = place.min(near);
        }
        joined.pieces.reverse();
        joined.pieces.sort_by_key(|piece| piece.line);
        citations.insert(place.min(citations.len()), joined);
    }
    citations
}

fn are_neighbours(a: &Evidence, b: &Evidence) -> bool {
    let distance = a.line.max(b.line).saturating_sub(a.end_line.min(b.end_line));
    // Two moments keep a caption each, with its time and its note.
    a.file == b.file
        && if a.time.is_some() || b.time.is_some() {
            distance <= 1 && a.note == b.note
        } else {
            distance <= NEAR
        }
}

impl<'r> Citation<'r> {
    /// `file:12,20-24`
    pub fn location(&self) -> String {
        let mut ranges: Vec<(u32, u32)> = Vec::new();
        for piece in &self.pieces {
            match ranges.last_mut() {
                Some((_, end)) if piece.line <= end.saturating_add(1) => *end = piece.end_line.max(*end),
                _ => ranges.push((piece.line, piece.end_line)),
            }
        }
        let written = |(start, end): (u32, u32)| {
            if end > start {
                format!("{start}-{end}")
            } else {
                start.to_string()
            }
        };
        format!(
            "{}:{}",
            self.pieces[0].file,
            ranges.into_iter().map(written).collect::<Vec<_>>().join(",")
        )
    }

    /// When it was logged, and what it shows.
    pub fn remarks(&self) -> Vec<String> {
        let notes: IndexSet<&str> = self.pieces.iter().filter_map(|piece| piece.note.as_deref()).collect();
        let notes = (!notes.is_empty()).then(|| Vec::from_iter(notes).join("; "));
        self.pieces[0].time.clone().into_iter().chain(notes).collect()
    }

    pub fn caption(&self) -> String {
        [vec![self.location()], self.remarks()].concat().join("  ")
    }

    /// The cited lines, each cut to fit a terminal unless they are wanted whole.
    pub fn lines(&self, whole: bool) -> Vec<String> {
        let lines = self.pieces.iter().flat_map(|piece| piece.text.lines());
        lines
            .map(|line| shorten_around(line, self.deciding, if whole { usize::MAX } else { LONGEST_LINE }))
            .collect()
    }

    /// The cited lines among those around them, where the report has these.
    pub fn in_context(&self) -> Vec<Shown<'r>> {
        let mut lines: BTreeMap<(u32, usize), (&str, bool, u32)> = BTreeMap::new();
        for (position, piece) in self.pieces.iter().enumerate() {
            if piece.context.is_empty() {
                lines.insert((piece.line, position + 1), (&piece.text, true, piece.end_line));
            }
            for line in &piece.context {
                let is_cited = self
                    .pieces
                    .iter()
                    .any(|piece| (piece.line..=piece.end_line).contains(&line.line));
                lines.insert((line.line, 0), (&line.text, is_cited, line.line));
            }
        }
        let mut last = None;
        let shown = lines.into_iter().map(|((number, _), (text, is_cited, end))| Shown {
            number,
            text,
            is_cited,
            follows_gap: last
                .replace(end)
                .is_some_and(|last: u32| number > last.saturating_add(1)),
        });
        shown.collect()
    }
}
