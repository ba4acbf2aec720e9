//! For each object that a log names, the last things that it said against it or waited for. Lines are kept as they
//! stand, and only the few that turn out to be about a failing resource are ever parsed.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use aho_corasick::{AhoCorasick, MatchKind};
use foldhash::HashMap;
use foldhash::fast::FixedState;
use memchr::{memchr, memrchr};

use super::neighbours::Stretch;
use super::recognise::LONGEST_VALUE;
use super::{lines, loose, subjects};
use crate::catalog::{Catalog, Medium};
use crate::ingest::parse::record;
use crate::ingest::text::characters::plain_characters;
use crate::ingest::text::line::Line;
use crate::ingest::text::lines::{count_lines, decode};
use crate::model::error_text::{has_fault_word, tidy};
use crate::model::time::MINUTE;
use crate::model::{Event, Excerpt, File, Text, When};

/// Of one file. Past this, the objects that were named longest ago make room.
pub const MOST_MIB: usize = 8;
/// What an object costs beside its lines.
const OVERHEAD: usize = 128;
/// Different errors about one object. Its last wait is kept beside them.
const MOST_FAULTS: usize = 3;
/// One pass of a controller may do some things well and then fail.
const ONE_PASS: i64 = MINUTE;
/// An error is usual once so many objects that are well have had it.
const WITNESSES: usize = 5;

/// Each has lost the first letter of its word, which may be a capital.
const WORDS: [(Tone, &[&str]); 3] = [
    (
        Tone::Fault,
        &[
            "rror", "RROR", "ailed", "nable to", "annot ", "ould not", "ot found", "ot exist", "issing", "nvalid",
            "refused", "denied", "imed out", "no route", " err=", "fatal", "panic",
        ],
    ),
    (Tone::Wait, &["aiting", "ot ready", "ot yet"]),
    (Tone::Success, &["uccessful", "ucceeded"]),
];
static SEARCH: LazyLock<(Option<AhoCorasick>, Vec<Tone>)> = LazyLock::new(|| {
    let words = WORDS.iter().flat_map(|(_, words)| *words);
    let tones = WORDS.iter().flat_map(|(tone, words)| words.iter().map(|_| *tone));
    let search = AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(words);
    (search.ok(), tones.collect())
});

/// A line has the greatest tone among its words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tone {
    Success,
    Wait,
    Fault,
}

#[derive(Default)]
pub struct Digest {
    about: HashMap<Text, About>,
    bytes: usize,
    pub is_cut: bool,
}

/// The errors that a log has for many objects that are well, each with how often those had it.
pub struct Background(HashMap<u64, u64>);

impl Background {
    /// An error that passes for others may be the reason where it keeps coming.
    fn covers(&self, kept: &Kept) -> bool {
        self.0.get(&kept.template).is_some_and(|usual| kept.count <= 2 * usual)
    }
}

#[derive(Default)]
struct About {
    /// The latest last.
    lines: Vec<Kept>,
    /// The last line that tells of a success, with its time.
    success: Option<(u32, Option<i64>)>,
}

/// The last of the lines of one template.
struct Kept {
    template: u64,
    tone: Tone,
    count: u64,
    number: u32,
    text: Vec<u8>,
    /// The line with its neighbours, after the number of the first. These do not count against the bound.
    around: (u32, Box<[u8]>),
}

/// A line that has a word of failure, of waiting or of success.
pub struct Telling {
    number: u32,
    /// Where it stands in its text, without the newline.
    pub range: Range<usize>,
    tone: Tone,
}

/// Takes whole lines.
pub fn telling_lines(first_number: u32, text: &[u8]) -> Vec<Telling> {
    let (Some(search), tones) = &*SEARCH else {
        return Vec::new();
    };
    let (mut lines, mut position, mut number) = (Vec::new(), 0, first_number);
    let mut hits = search.find_iter(text).peekable();
    while let Some(hit) = hits.next() {
        let start = memrchr(b'\n', &text[position..hit.start()]).map_or(position, |end| position + end + 1);
        let end = memchr(b'\n', &text[hit.end()..]).map_or(text.len(), |length| hit.end() + length);
        let mut tone = tones[hit.pattern()];
        while let Some(next) = hits.next_if(|next| next.start() < end) {
            tone = tone.max(tones[next.pattern()]);
        }
        number = number.saturating_add(count_lines(&text[position..start]));
        position = end;
        lines.push(Telling {
            number,
            range: start..end,
            tone,
        });
    }
    lines
}

impl Digest {
    pub fn add(&mut self, text: &[u8], lines: &[Telling]) {
        for Telling { number, range, tone } in lines {
            let line = &text[range.start..range.end.min(range.start + LONGEST_VALUE)];
            let is_shown_in_place = *tone == Tone::Fault && line.len() == range.len();
            for name in subjects::named_in(line) {
                let around = if is_shown_in_place {
                    Stretch::around(text, range.clone(), *number)
                } else {
                    Stretch::default()
                };
                self.keep(name, *tone, *number, line, &around);
            }
        }
    }

    fn keep(&mut self, name: &str, tone: Tone, number: u32, line: &[u8], around: &Stretch<'_>) {
        if tone == Tone::Success {
            if let Some(about) = self.about.get_mut(name) {
                let time = lines::time_of(Line::new(number, &decode(line)));
                about.success = Some((number, time.map(|time| time.low)));
            }
            return;
        }
        let about = self.about.entry(name.into()).or_default();
        self.bytes -= about.bytes();
        let template = template_of(line);
        let room = if tone == Tone::Fault { MOST_FAULTS } else { 1 };
        let is_full = about.lines.iter().filter(|kept| kept.tone == tone).count() == room;
        let count = match about.lines.iter().position(|kept| kept.template == template) {
            Some(same) => about.lines.remove(same).count,
            None => {
                if let Some(oldest) = about.lines.iter().position(|kept| is_full && kept.tone == tone) {
                    about.lines.remove(oldest);
                }
                0
            }
        };
        // Only the latest error is shown in its place, since each keeps five lines.
        for earlier in about.lines.iter_mut().filter(|_| tone == Tone::Fault) {
            earlier.around.1 = Box::default();
        }
        about.lines.push(Kept {
            template,
            tone,
            count: count + 1,
            number,
            text: line.to_vec(),
            around: (around.first_number, around.text.into()),
        });
        self.bytes += about.bytes();
        if self.bytes > MOST_MIB << 20 {
            self.drop_the_older_half();
        }
    }

    fn drop_the_older_half(&mut self) {
        let last_number = |about: &About| about.lines.last().map_or(0, |kept| kept.number);
        let mut numbers: Vec<u32> = self.about.values().map(last_number).collect();
        let middle = numbers.len() / 2;
        let oldest_kept = *numbers.select_nth_unstable(middle).1;
        self.about.retain(|_, about| last_number(about) > oldest_kept);
        self.bytes = self.about.values().map(About::bytes).sum();
        self.is_cut = true;
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.about.keys()
    }

    pub fn background(&self, is_well: impl Fn(&str) -> bool) -> Background {
        let mut counts: HashMap<u64, Vec<u64>> = HashMap::default();
        for (_, about) in self.about.iter().filter(|(name, _)| is_well(name)) {
            for kept in about.lines.iter().filter(|kept| kept.tone == Tone::Fault) {
                counts.entry(kept.template).or_default().push(kept.count);
            }
        }
        let usual = |(template, mut counts): (u64, Vec<u64>)| {
            let place = counts.len().checked_sub(WITNESSES)?;
            Some((template, *counts.select_nth_unstable(place).1))
        };
        Background(counts.into_iter().filter_map(usual).collect())
    }

    /// What was said of the objects of this name and not answered by a success, the latest last. `now` gives a year to
    /// the times that have none.
    pub fn said_of(
        &self,
        name: &str,
        background: &Background,
        file: &Arc<File>,
        now: Option<i64>,
        catalog: &Catalog,
    ) -> Vec<Event> {
        let Some(about) = self.about.get(name) else {
            return Vec::new();
        };
        let is_answered = |event: &Event| match (about.success, event.seen) {
            (Some((_, Some(success))), Some(time)) => success - time > ONE_PASS,
            (Some((number, _)), _) => number > event.span.line(),
            (None, _) => false,
        };
        let unusual = about.lines.iter().filter(|kept| !background.covers(kept));
        let events = unusual.filter_map(|kept| kept.as_event(file, now, catalog));
        events.filter(|event| !is_answered(event)).collect()
    }
}

impl About {
    fn bytes(&self) -> usize {
        self.lines.iter().map(|kept| kept.text.len() + OVERHEAD).sum()
    }
}

impl Kept {
    /// `None` for a line that is no record, or whose telling word stood in some other field.
    fn as_event(&self, file: &Arc<File>, now: Option<i64>, catalog: &Catalog) -> Option<Event> {
        let raw = decode(&self.text);
        let plain = plain_characters(&raw);
        let line = Line::new(self.number, &plain).as_record();
        if !loose::is_logged(line) {
            return None;
        }
        let record = record::parse(line.text);
        let message = tidy(&loose::with_error(&record.message, &record));
        // A routine line may print a whole object, with any words in it.
        let own_words = message.split(['{', '[']).next().unwrap_or_default();
        let is_wait = || WORDS[1].1.iter().any(|word| own_words.contains(word));
        let is_loud = record
            .fields
            .get("level")
            .is_some_and(|level| ["error", "fatal"].contains(&level));
        if !is_loud && !has_fault_word(own_words) && !is_wait() && !catalog.errors.may_be_in(own_words) {
            return None;
        }
        let time = lines::time_of(line).or_else(|| super::yearless::time_of(line.stamped, now?));
        let values = [
            ("message", message.as_str()),
            ("level", record.fields.get("level").unwrap_or_default()),
            ("kind", record.fields.get("controllerKind").unwrap_or_default()),
        ];
        let excerpt = Excerpt::line(file, self.number, line.stamped.trim());
        Stretch {
            first_number: self.around.0,
            text: &self.around.1,
        }
        .give_to(&excerpt, false);
        Some(Event {
            id: catalog.events_in(Medium::Remark).next()?,
            when: time.map_or(When::Unknown, When::At),
            seen: time.map(|time| time.low),
            sequence: 0,
            values: values.map(|(name, value)| (name.into(), value.into())).into(),
            recorded: Vec::new(),
            count: self.count,
            span: excerpt.whole(),
        })
    }
}

/// The same for two lines that differ only in their words with a digit.
pub fn template_of(line: &[u8]) -> u64 {
    const ENOUGH: usize = 1024;
    let mut hasher = FixedState::default().build_hasher();
    for word in line[..line.len().min(ENOUGH)].split(|byte| matches!(byte, b' ' | b'"' | b'\t')) {
        if !word.iter().any(u8::is_ascii_digit) {
            hasher.write(word);
        }
    }
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(digest: &mut Digest, number: u32, line: &[u8]) {
        digest.add(line, &telling_lines(number, line));
    }

    fn kept(digest: &Digest, name: &str) -> Vec<(u32, u64)> {
        let lines = digest.about.get(name).map_or(&[][..], |about| &about.lines);
        lines.iter().map(|kept| (kept.number, kept.count)).collect()
    }

    #[test]
    fn repeats_fold_and_a_noisy_object_takes_no_room_from_another() {
        let mut digest = Digest::default();
        add(&mut digest, 1, b"level=error msg=\"failed\" name=quiet\n");
        for number in 2..100_000 {
            let wording = "x".repeat(number as usize % 200 / 2);
            add(
                &mut digest,
                number,
                format!("level=error msg=\"{wording} try {number}\" name=noisy\n").as_bytes(),
            );
        }
        assert_eq!(kept(&digest, "quiet"), [(1, 1)]);
        assert_eq!(kept(&digest, "noisy"), [(99_995, 2), (99_997, 2), (99_999, 2)]);
        assert!(!digest.is_cut);
    }

    #[test]
    fn endless_names_stay_within_the_bound_and_it_says_so() {
        let mut digest = Digest::default();
        for number in 1..80_000 {
            add(
                &mut digest,
                number,
                format!("level=error msg=failed name=pod-{number}\n").as_bytes(),
            );
        }
        assert!(digest.is_cut && digest.bytes <= MOST_MIB << 20);
        assert_eq!(kept(&digest, "pod-79999"), [(79_999, 1)]);
    }
}
