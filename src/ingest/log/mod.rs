//! Logs and Events. A line is parsed only if it holds a literal that some event needs, and kept only if it is that event.

mod collector;
mod copies;
mod kubernetes;
mod record;
mod routine;
mod scanner;
mod sieve;

pub use collector::Collector;
pub use copies::join_copies_of_runs;
pub use kubernetes::{described_event, event_object};
use memchr::{memchr, memrchr};
use record::Record;
pub use record::{begins as begins_record, is_json_record, unquote};
pub use routine::pass_routine_records;
pub use scanner::{Scanner, Scanners};

use super::lines::count_lines;
use super::reading::Reader;
use super::unwrap::{self, Line};
use super::{alarms, escaped};
use crate::model::{Excerpt, Interval, Pattern, When};

/// Below this, handing work to another core costs more than it saves.
const SHORTEST_SHARED: usize = 128 * 1024;

static RECORD_START: Pattern = Pattern::fixed(
    r#"(?:^|[\s:])(?:\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)\s+(?:INFO|DEBUG|WARN|ERROR|FATAL)\b|time="[^"]+" level=|level=[a-z]+ msg=|\{"level":)"#,
);
static TERMINAL_RECORD_START: Pattern = Pattern::fixed(r"(?:^| )((?:INFO|DEBUG|WARNING|ERROR|FATAL) )");

/// Searches lines that can hold nothing but log records.
pub fn search(first_number: u32, text: &[u8], reader: &mut Reader<'_>) {
    let read = |number, bytes: &[u8], reader: &mut Reader<'_>| {
        let raw = encoding_rs::UTF_8.decode_without_bom_handling(bytes).0;
        let plain = unwrap::plain_characters(&raw);
        line(Line::new(number, &plain), reader);
    };
    let (mut position, mut number) = (0, first_number);
    for hit in offsets(reader.scanner(), text) {
        if hit < position {
            continue;
        }
        let start = memrchr(b'\n', &text[position..hit]).map_or(position, |end| position + end + 1);
        let end = memchr(b'\n', &text[hit..]).map_or(text.len(), |end| hit + end);
        number = number.saturating_add(count_lines(&text[position..start]));
        read(number, &text[start..end], reader);
        position = end;
    }
    // Someone who names a container's log by itself has nothing else to be judged by.
    if reader.out.file.is_argument && reader.has_room_for_alarms() {
        for (number, raw) in (first_number..).zip(String::from_utf8_lossy(text).lines()) {
            if !reader.scanner().finds_any(raw) && alarms::is_in_line(Line::new(number, raw).as_record().text) {
                reader.alarm(number, raw, true);
            }
        }
    }
    // The last line dates the log, whatever it says.
    let text = text.trim_ascii_end();
    let last = String::from_utf8_lossy(&text[memrchr(b'\n', text).map_or(0, |end| end + 1)..]);
    note_time(Line::new(0, &last), reader);
}

/// Leaves half of a long text to another core, if one is idle.
fn offsets(scanner: &Scanner, text: &[u8]) -> Vec<usize> {
    let middle = (text.len() >= SHORTEST_SHARED).then(|| memrchr(b'\n', &text[..text.len() / 2])).flatten();
    let Some(middle) = middle else { return scanner.offsets_in(text) };
    let (mut first, second) =
        rayon::join(|| scanner.offsets_in(&text[..middle]), || scanner.offsets_in(&text[middle..]));
    first.extend(second.into_iter().map(|offset| middle + offset));
    first
}

fn note_time(line: Line<'_>, reader: &mut Reader<'_>) {
    if let Some(time) = record::own_time(line.content()).or(line.time) {
        reader.saw_time(time.low);
    }
}

/// Reads a line that belongs to no block, and returns whether it was an event.
pub fn line(line: Line<'_>, reader: &mut Reader<'_>) -> bool {
    let line = line.as_record();
    note_time(line, reader);
    let before = reader.collector.count();
    if !reader.place.is_pod_log && kubernetes::listed_event(line, reader) {
        return reader.collector.count() > before;
    }
    if reader.place.is_pod_log || reader.scanner().finds_any(line.stamped) {
        for piece in records(line, &reader.catalog.inputs.record_starts) {
            let record = Record::parse(piece.content());
            let time = unwrap::sharper(piece.time, record.time);
            match reader.catalog.inputs.log_wrappers.iter().find_map(|words| record.message.strip_prefix(words)) {
                None => offer(piece, &record, time, reader),
                Some(log) => log.lines().map(|text| Line::new(line.number, text).as_record()).for_each(|inner| {
                    let record = Record::parse(inner.content());
                    offer(inner, &record, record.time.or(inner.time).or(time), reader);
                }),
            }
        }
    }
    let is_event = reader.collector.count() > before;
    if !is_event && !reader.place.is_pod_log {
        escaped::in_line(line, reader);
    }
    is_event
}

fn offer(line: Line<'_>, record: &Record, time: Option<Interval>, reader: &mut Reader<'_>) {
    time.into_iter().for_each(|time| reader.saw_time(time.low));
    let file = std::sync::Arc::clone(&reader.out.file);
    let span = || Excerpt::line(&file, line.number, line.stamped.trim()).whole();
    collector::offer(
        record,
        time.map_or(When::Unknown, When::At),
        &collector::Origin::Line(line.stamped),
        span,
        reader,
    );
}

/// The records of a line. There are several when a log was flattened, and text before the first is a piece of its own.
fn records<'t>(line: Line<'t>, sure_starts: &[String]) -> Vec<Line<'t>> {
    let text = line.stamped;
    let after_separator = |found: std::ops::Range<usize>| {
        found.start + usize::from(text[found].starts_with(|c: char| c == ':' || c.is_whitespace()))
    };
    let mut found: Vec<usize> = RECORD_START.ranges(text).map(after_separator).collect();
    if found.is_empty() && !text.contains('\t') {
        found.extend(TERMINAL_RECORD_START.extracts(text).map(|start| start.start));
        // A message may well say ERROR once.
        let is_quoted_in_prose =
            found.first().is_some_and(|&start| sure_starts.iter().any(|words| text[start..].starts_with(words)));
        found.truncate(if found.len() > 2 || is_quoted_in_prose { found.len() } else { 0 });
    }
    let own_start = text.len() - line.content().len().min(text.len());
    let mut starts = vec![0];
    let (mut scanned, mut is_quoted) = (0, false);
    for start in found {
        let between = &text[std::mem::replace(&mut scanned, start)..start];
        is_quoted ^= (between.matches('"').count() - between.matches("\\\"").count()) % 2 == 1;
        if !is_quoted && start > own_start {
            starts.push(start);
        }
    }
    let ends = starts[1..].iter().copied().chain([text.len()]);
    let piece = |(&start, end): (&usize, usize)| match start {
        0 => Line { text: &text[own_start.min(end)..end], stamped: &text[..end], ..line },
        _ => {
            let piece = Line::new(line.number, &text[start..end]);
            Line { time: piece.time.or(line.time), ..piece }
        }
    };
    starts.iter().zip(ends).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{self, Catalog};

    #[test]
    fn a_text_that_two_cores_share_has_the_offsets_of_the_whole() {
        let catalog = Catalog::load(&catalog::files(&[]).unwrap()).unwrap();
        let scanner = Scanners::default().for_file(&catalog, "any.log", false);
        let literals = catalog.events.iter().flat_map(|event| &event.literals);
        let text = literals.flat_map(|literal| [literal, "\n"]).collect::<String>().repeat(40);
        assert!(text.len() > SHORTEST_SHARED);
        assert_eq!(offsets(&scanner, text.as_bytes()), scanner.offsets_in(text.as_bytes()));
    }
}
