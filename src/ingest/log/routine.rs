//! Passes over routine records in a file that could hold anything, so that a loose log costs little more than a pod's.

use super::record;
use crate::ingest::reading::Reader;
use crate::ingest::unwrap::{Line, is_plain};
use crate::ingest::{escaped, job};

/// Returns how many lines and bytes at the start of `text` are records that say nothing but their time.
pub fn pass_routine_records(text: &str, reader: &mut Reader<'_>) -> (u32, usize) {
    if job::is_own_log(&reader.out.file) {
        return (0, 0);
    }
    let (mut count, mut last_start, mut start) = (0u32, 0, 0);
    for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
        let raw = text[start..end].trim_end_matches('\r');
        let line = Line::new(0, raw);
        let is_routine = record::begins(line.text)
            && is_plain(raw)
            && !(raw.contains('\\') && escaped::may_be_in(line.text))
            && !reader.scanner().finds_any(raw);
        if !is_routine {
            break;
        }
        line.time.into_iter().chain(record::own_time(line.text)).for_each(|time| reader.saw_time(time.low));
        (count, last_start, start) = (count + 1, start, end + 1);
    }
    // The last one is left, because a prompt or a fence may be glued to it.
    (count.saturating_sub(1), last_start)
}
