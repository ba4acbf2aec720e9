//! Cuts a stream into numbered lines, holding no more than one long line in memory.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memrchr};

const FIRST_READ: usize = 4 * 1024;
const LONGEST_READ: usize = 256 * 1024;

pub enum Piece<'a> {
    /// Whole lines, the first of which has this number. Only the last piece may lack its final newline.
    Lines(u32, &'a [u8]),
    /// Part of a JSON List that stands on one line past the limit. It is cut between tokens.
    PartOfList(u32, &'a [u8]),
    /// A line past the limit, which was dropped.
    TooLong(u32),
}

/// Why a stream was not read to its end.
pub enum Failure {
    NotText,
    Unreadable(u32, io::Error),
}

/// Calls `each` for every piece of the stream, and returns how many bytes it had.
pub fn read(bytes: &mut dyn Read, longest: usize, mut each: impl FnMut(Piece<'_>)) -> (u64, Option<Failure>) {
    let mut text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes);
    // Its length only grows, so that the room for each read is not cleared again.
    let mut room = Vec::new();
    let mut carried = 0;
    let mut number = 1u32;
    let mut total = 0;
    let mut is_dropping = false;
    let mut is_in_list = false;
    loop {
        let wanted = (total as usize * 4).clamp(FIRST_READ, LONGEST_READ);
        room.resize(room.len().max(carried + wanted), 0);
        let (fresh, error) = fill(&mut text, &mut room[carried..carried + wanted]);
        let buffer = &room[..carried + fresh];
        if total == 0 && is_binary(buffer) {
            return (0, Some(Failure::NotText));
        }
        total += fresh as u64;
        let is_last = fresh < wanted && error.is_none();

        let first_end = memchr(b'\n', &buffer[carried..]).map(|end| carried + end);
        let line = &buffer[..first_end.unwrap_or(buffer.len())];
        let is_too_long = !is_dropping && line.len() > longest;
        is_in_list |= is_too_long && begins_list(line);
        let mut start = 0;
        if is_in_list && (first_end.is_some() || is_last) {
            each(Piece::PartOfList(number, line));
            start = buffer.len().min(line.len() + 1);
            number = number.saturating_add(1);
            is_in_list = false;
        } else if is_in_list
            && is_too_long
            && let Some(cut) = last_cut(line)
        {
            each(Piece::PartOfList(number, &line[..cut]));
            start = cut;
        } else if is_too_long {
            each(Piece::TooLong(number));
            is_dropping = true;
            is_in_list = false;
        }
        if is_dropping {
            start = first_end.map_or(buffer.len(), |end| end + 1);
            is_dropping = first_end.is_none();
            number = number.saturating_add(u32::from(!is_dropping));
        }
        let last_end = first_end
            .and_then(|_| memrchr(b'\n', buffer))
            .map_or(start, |end| end + 1);
        let end = if is_last { buffer.len() } else { last_end };
        if end > start {
            each(Piece::Lines(number, &buffer[start..end]));
            number = number.saturating_add(count_lines(&buffer[start..end]));
        }
        carried = buffer.len() - end;
        if end > 0 {
            room.copy_within(end..end + carried, 0);
        }
        if is_last || error.is_some() {
            return (total, error.map(|error| Failure::Unreadable(number, error)));
        }
    }
}

fn begins_list(line: &[u8]) -> bool {
    let head = &line[..line.len().min(FIRST_READ)];
    head.trim_ascii_start().starts_with(b"{") && memchr::memmem::find(head, b"\"items\"").is_some()
}

/// The last place outside a string where an object begins.
fn last_cut(json: &[u8]) -> Option<usize> {
    let (mut cut, mut is_in_string, mut escaped) = (None, false, usize::MAX);
    for at in memchr::memchr3_iter(b'"', b'\\', b'{', json) {
        match json[at] {
            _ if at == escaped => {}
            b'\\' => escaped = at + 1,
            b'"' => is_in_string = !is_in_string,
            _ if !is_in_string && at > 0 => cut = Some(at),
            _ => {}
        }
    }
    cut
}

/// Like `read_exact`, but says how much came before the end or an error.
fn fill(bytes: &mut impl Read, room: &mut [u8]) -> (usize, Option<io::Error>) {
    let mut filled = 0;
    while filled < room.len() {
        match bytes.read(&mut room[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return (filled, Some(error)),
        }
    }
    (filled, None)
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

pub fn count_lines(text: &[u8]) -> u32 {
    memchr_iter(b'\n', text).count() as u32
}

/// Some real logs hold a few NUL bytes, and terminal captures hold escapes, so one such byte proves nothing.
fn is_binary(head: &[u8]) -> bool {
    let head = &head[..head.len().min(2048)];
    head.iter()
        .filter(|&&byte| byte < 7 || (14..27).contains(&byte))
        .count()
        * 25
        > head.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_past_the_limit_is_dropped_and_the_numbers_go_on() {
        let text = format!("first\n{}\nthird\nlast", "x".repeat(700_000));
        let mut pieces = Vec::new();
        read(&mut text.as_bytes(), 300_000, |piece| {
            pieces.push(match piece {
                Piece::Lines(number, lines) | Piece::PartOfList(number, lines) => {
                    (number, String::from_utf8_lossy(lines).into_owned())
                }
                Piece::TooLong(number) => (number, "too long".to_owned()),
            });
        });
        assert_eq!(
            pieces,
            [
                (1, "first\n".to_owned()),
                (2, "too long".to_owned()),
                (3, "third\nlast".to_owned())
            ]
        );
    }
}
