//! Keeps the records on each side of a log's line, for a report to show it in its place. An archive is read only once.

use std::ops::Range;

use memchr::{memchr, memrchr};

use super::{loose, tail};
use crate::ingest::text::characters::plain_characters;
use crate::ingest::text::line::Line;
use crate::ingest::text::lines::decode;
use crate::model::Excerpt;

const ON_EACH_SIDE: u32 = 2;
/// A longer line is left out and not cut, since a cut could part a secret from what gives it away.
const LONGEST: usize = 800;

/// Whole lines around one, with the number of the first.
#[derive(Default)]
pub struct Stretch<'t> {
    pub first_number: u32,
    pub text: &'t [u8],
}

impl<'t> Stretch<'t> {
    /// `line` is where the line of this number stands in the text, without its newline.
    pub fn around(text: &'t [u8], line: Range<usize>, number: u32) -> Self {
        let (mut start, mut end, mut first_number) = (line.start, line.end, number);
        for _ in 0..ON_EACH_SIDE {
            let above = memrchr(b'\n', &text[..start.saturating_sub(1)]).map_or(0, |end| end + 1);
            if above < start && start - above <= LONGEST {
                (start, first_number) = (above, first_number.saturating_sub(1));
            }
            let next = text.len().min(end + 1);
            let length = memchr(b'\n', &text[next..]).unwrap_or(text.len() - next);
            if length <= LONGEST {
                end = next + length;
            }
        }
        Self {
            first_number,
            text: &text[start..end],
        }
    }

    pub fn give_to(&self, excerpt: &Excerpt, is_all_log: bool) {
        give(excerpt, tail::numbered(self.first_number, self.text), is_all_log);
    }
}

/// Outside a container's or a host's log, what is no record may be anything, such as part of a Secret.
pub fn give<'l>(excerpt: &Excerpt, lines: impl Iterator<Item = (u32, &'l [u8])>, is_all_log: bool) {
    let (first, last) = (excerpt.number_at(0), excerpt.number_at(excerpt.text.len()));
    let near = first.saturating_sub(ON_EACH_SIDE)..=last.saturating_add(ON_EACH_SIDE);
    let mut kept = Vec::new();
    for (number, bytes) in lines.filter(|(number, _)| near.contains(number) && !(first..=last).contains(number)) {
        let raw = decode(bytes);
        let text = plain_characters(raw.trim_end());
        let line = Line::new(number, &text).as_record();
        if (1..=LONGEST).contains(&text.len()) && (is_all_log || loose::is_logged(line)) {
            kept.push((number, line.stamped.into()));
        }
    }
    _ = excerpt.neighbours.set(kept);
}
