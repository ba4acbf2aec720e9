//! The last lines of a file that is read in pieces.

use memchr::{memchr, memrchr};

use super::trace;
use crate::ingest::text::lines::{count_lines, decode};

/// Of a stack trace, this much is kept. A program may dump thousands of goroutines after its last words.
const TRACE_KEPT: usize = 4 * 1024;

#[derive(Default)]
pub struct Tail {
    first_number: u32,
    text: Vec<u8>,
    /// The number of the last line that was offered, which need not be kept.
    pub last_number: u32,
}

impl Tail {
    /// Takes the next whole lines, and keeps about `room` bytes.
    pub fn advance(&mut self, first_number: u32, text: &[u8], room: usize) {
        let next_number = first_number.saturating_add(count_lines(text));
        self.last_number = next_number - u32::from(text.ends_with(b"\n") && next_number > 0);
        let trace_start = trace_start(text);
        if trace_start <= trace::LONGEST_GAP && self.ends_in_trace() {
            return;
        }
        let end = line_end(text, trace_start + TRACE_KEPT);
        let is_next = self.first_number.saturating_add(count_lines(&self.text)) == first_number;
        if end >= room || !is_next {
            let start = line_start(text, end.saturating_sub(room));
            self.first_number = next_number.saturating_sub(count_lines(&text[start..]));
            self.text.clear();
            self.text.extend_from_slice(&text[start..end]);
        } else {
            let start = line_start(&self.text, (self.text.len() + end).saturating_sub(room));
            self.first_number = self.first_number.saturating_add(count_lines(&self.text[..start]));
            self.text.drain(..start);
            self.text.extend_from_slice(&text[..end]);
        }
    }

    fn ends_in_trace(&self) -> bool {
        self.text.len() - trace_start(&self.text) > TRACE_KEPT / 2
    }

    pub fn shortened(&self, room: usize) -> Self {
        let mut short = Self::default();
        short.advance(self.first_number, &self.text, room);
        short
    }

    pub fn lines(&self) -> impl Iterator<Item = (u32, &[u8])> {
        numbered(self.first_number, &self.text)
    }
}

pub fn numbered(first_number: u32, text: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text).map(|end| end + 1).chain([text.len()]);
    let lines = ends.map(move |end| &text[std::mem::replace(&mut start, end)..end]);
    (first_number..=u32::MAX).zip(lines.filter(|line| !line.is_empty()))
}

fn line_start(text: &[u8], offset: usize) -> usize {
    memrchr(b'\n', &text[..offset.min(text.len())]).map_or(0, |end| end + 1)
}

fn line_end(text: &[u8], offset: usize) -> usize {
    let offset = offset.min(text.len());
    memchr(b'\n', &text[offset..]).map_or(text.len(), |length| offset + length + 1)
}

/// Where the stack trace with which the text ends begins, or else the end of the text.
fn trace_start(text: &[u8]) -> usize {
    let (mut start, mut offset) = (text.len(), text.len());
    while offset > 0 {
        let above = line_start(text, offset - 1);
        let line = decode(&text[above..offset.min(above + TRACE_KEPT)]);
        if trace::is_frame(&line) {
            start = above;
        } else if start - above > trace::LONGEST_GAP {
            break;
        }
        offset = above;
    }
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str, lines_in_a_piece: usize) -> Vec<(u32, String)> {
        let mut tail = Tail::default();
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        for (index, piece) in lines.chunks(lines_in_a_piece).enumerate() {
            tail.advance((index * lines_in_a_piece) as u32 + 1, piece.concat().as_bytes(), 8192);
        }
        assert_eq!(tail.last_number as usize, lines.len());
        tail.lines()
            .map(|(number, line)| (number, decode(line).into_owned()))
            .collect()
    }

    #[test]
    fn the_last_lines_keep_their_numbers_however_the_text_is_cut() {
        let text: String = (1..=5000).map(|number| format!("line {number}\n")).collect();
        for size in [1, 7, 900, 5000] {
            let lines = kept(&text, size);
            assert!(
                (800..900).contains(&lines.len()) && lines[lines.len() - 1].0 == 5000,
                "{size}"
            );
            assert!(
                lines.iter().all(|(number, line)| *line == format!("line {number}\n")),
                "{size}"
            );
        }
    }

    #[test]
    fn a_long_dump_of_goroutines_does_not_push_out_what_it_follows() {
        let text = "routine\n".repeat(2000) + "fatal error: x\n" + &"main.f()\n\t/src/main.go:9 +0x1d\n".repeat(9000);
        assert!(kept(&text, 4000).contains(&(2001, "fatal error: x\n".to_owned())));
    }
}
