//! Passes over routine records in a file that could hold anything, without asking each reader whether they are its own.

use super::record;
use crate::ingest::reading::Reader;
use crate::ingest::transcript::is_all_output;
use crate::ingest::unwrap::Line;
use crate::ingest::{alarms, escaped, job};

/// Takes the records at the start of `text` that can be no event. Returns how many lines and bytes those are.
pub fn pass_routine_records(text: &str, reader: &mut Reader<'_>) -> (u32, usize) {
    if job::is_own_log(&reader.out.file) {
        return (0, 0);
    }
    let (mut count, mut start, mut previous) = (0, 0, None);
    for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
        let raw = text[start..end].trim_end_matches('\r');
        // The caller is quicker with a line that is repeated, as in a decompression bomb.
        if previous.replace(raw) == Some(raw) {
            break;
        }
        let line = Line::new(0, raw);
        let is_routine = record::begins(line.text)
            && !reader.scanner().finds_any(raw)
            && is_all_output(raw)
            && !(reader.has_room_for_alarms() && alarms::is_in_line(line.text))
            && !(raw.contains('\\') && escaped::may_be_in(line.text));
        if !is_routine {
            break;
        }
        line.time.into_iter().chain(record::own_time(line.text)).for_each(|time| reader.saw_time(time.low));
        reader.note_caption(line.text);
        (count, start) = (count + 1, end + 1);
    }
    (count, start)
}
