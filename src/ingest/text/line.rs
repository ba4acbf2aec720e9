//! Takes off a line whatever a terminal, a tracker, a mail client or a CI system put around it.

use crate::model::time::{parse_epoch, parse_time};
use crate::model::{Interval, Pattern};

/// The kubelet's, the container runtime's, Jenkins's, GitHub's, Prow's, zap's, or a wrapper script's.
static TIME_PREFIX: Pattern = Pattern::fixed(concat!(
    r"^(?:\[?(\d{4}[-/]\d\d[-/]\d\d(?:T[\d:]+| \d\d:\d\d:\d\d)(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?)\]?(?: std(?:out|err) [FP])?",
    r"|(1\.\d{6,}e\+09)|\[?(?:\d\d-\d\d )?\d\d:\d\d:\d\d(?:\.\d+)?\]?)(?:[ \t]|$)"
));
/// `Aug 18 18:26:52 host agent[3985]: `, or a field of the journal's export format.
static JOURNAL_PREFIX: Pattern =
    Pattern::fixed(r"^(?:[A-Za-z][a-z\x80-\xff]{2,3} [ \d]\d \d\d:\d\d:\d\d(?:\.\d+)? \S+ [^ :]+: |MESSAGE=)");
/// What `journalctl -o short-iso` has after its time.
static JOURNAL_WRITER: Pattern = Pattern::fixed(r"^[a-z0-9][\w.-]* [\w.@-]+\[\d+\]: ");
/// `[10:32 AM] dana: `, `<dana> `
static CHAT_PREFIX: Pattern =
    Pattern::fixed(r"^(?:\[\d\d?:\d\d(?: ?[AP]M)?\] (?:<[\w.-]+>|[\w. -]{1,30}:)|<[\w.-]+>) ");
static ELISION: Pattern = Pattern::fixed(
    r"(?i)^(?:- |# ?)?(?:[\[(<{]?(?:\.{3,}|\xe2\x80\xa6)[\])>}]?|[\[(<.-]+ ?\[?(?:output |lines |\d+ lines )?(?:snip|snipped|cut|truncated|omitted|trimmed)\]? ?[\])>.-]+),?$",
);

/// Without the `> ` of quoted mail, and without spaces at its end.
pub fn without_quote_marks(line: &str) -> &str {
    let mut text = line.trim_end();
    while let Some(quoted) = text.strip_prefix('>') {
        text = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    text
}

#[derive(Clone, Copy)]
pub struct Line<'t> {
    pub number: u32,
    /// Without its prefixes.
    pub text: &'t str,
    /// With the time that stood before it, as a log line is quoted.
    pub stamped: &'t str,
    pub time: Option<Interval>,
}

impl<'t> Line<'t> {
    pub fn new(number: u32, line: &'t str) -> Self {
        let mut text = without_quote_marks(line);
        if text.starts_with(['[', '<']) && !is_elision(text) {
            text = CHAT_PREFIX.groups(text).map_or(text, |[prefix]| &text[prefix.len()..]);
        }
        let mut line = Self::verbatim(number, text);
        while line.strip_prefix() {}
        line
    }

    /// A line that is taken as it stands.
    pub fn verbatim(number: u32, text: &'t str) -> Self {
        Self {
            number,
            text,
            stamped: text,
            time: None,
        }
    }

    fn strip_prefix(&mut self) -> bool {
        if self.time.is_some()
            && memchr::memchr(b'[', &self.text.as_bytes()[..self.text.len().min(120)]).is_some()
            && let Some([writer]) = JOURNAL_WRITER.groups(self.text)
        {
            self.text = &self.text[writer.len()..];
            return true;
        }
        if let Some((stamp, rest)) = split_at_stamp(self.text) {
            self.time = sharper(self.time, parse_time(stamp));
            self.text = rest;
            return true;
        }
        let prefix = match self.text.as_bytes() {
            [b'0'..=b'9', ..] | [b'[', b'0'..=b'9', ..] => {
                TIME_PREFIX.groups(self.text).map(|[prefix, time, epoch]| {
                    self.time = sharper(self.time, parse_time(time).or_else(|| parse_epoch(epoch)));
                    prefix
                })
            }
            // The month may be in its user's language.
            [_, _, _, b' ', b' ' | b'0'..=b'3', b'0'..=b'9', b' ', ..]
            | [_, _, _, _, b' ', b' ' | b'0'..=b'3', b'0'..=b'9', b' ', ..]
            | [b'M', b'E', b'S', ..] => JOURNAL_PREFIX.groups(self.text).map(|[prefix]| prefix),
            _ => None,
        };
        self.text = &self.text[prefix.map_or(0, str::len)..];
        prefix.is_some()
    }

    /// A log line's own time may stand after some indentation, which means nothing there.
    pub fn as_record(self) -> Self {
        let mut record = Self {
            text: self.content(),
            ..self
        };
        while record.strip_prefix() {}
        record
    }

    /// A line that is one piece of inline code from end to end is that code. So is a bold one that is too long for a heading.
    pub fn without_marks(self) -> Self {
        const LONGEST_HEADING: usize = 100;
        let content = self.content();
        let code = content
            .strip_prefix('`')
            .and_then(|code| code.strip_suffix('`'))
            .filter(|code| !code.contains('`'));
        let bold = content.strip_prefix("**").map(|bold| bold.trim_end_matches('*'));
        let bold = bold.filter(|bold| bold.len() > LONGEST_HEADING && !bold.contains("**"));
        code.or(bold).map_or(self, |inner| Self::new(self.number, inner))
    }

    pub fn indent(&self) -> usize {
        indent_of(self.text)
    }

    pub fn content(&self) -> &'t str {
        self.text.trim_start()
    }
}

/// The line without its prefixes. It is quicker than [`Line::new`] on the commonest, whose time it does not read.
pub fn without_prefixes(mut text: &str) -> &str {
    while let Some((_, rest)) = split_at_stamp(text) {
        text = rest;
    }
    let may_have_more = !matches!(
        text.as_bytes(),
        [b'{', ..] | [b't', b'i', b'm', b'e', b'=', ..] | [b'A'..=b'Z', b'A'..=b'Z' | b'0' | b'1', ..]
    );
    if may_have_more {
        Line::new(0, text).as_record().text
    } else {
        text
    }
}

/// The commonest of the time prefixes, which the kubelet and zap write, and the rest of the line.
fn split_at_stamp(text: &str) -> Option<(&str, &str)> {
    const SHAPE: &[u8; 19] = b"0000-00-00T00:00:00";
    let (head, tail) = text
        .as_bytes()
        .split_first_chunk::<19>()
        .filter(|(head, _)| head[10] == b'T')?;
    let fits = |(byte, shape): (&u8, &u8)| (byte == shape) | (byte.is_ascii_digit() & (*shape == b'0'));
    let fraction = match tail {
        [b'.', digits @ ..] => {
            digits
                .iter()
                .position(|byte| !byte.is_ascii_digit())
                .filter(|&count| count > 0)?
                + 1
        }
        _ => 0,
    };
    let [b'Z', b' ' | b'\t', rest @ ..] = &tail[fraction..] else {
        return None;
    };
    // The container runtime's prefix goes on.
    let is_whole = head
        .iter()
        .zip(SHAPE)
        .fold(!rest.starts_with(b"std"), |so_far, pair| so_far & fits(pair));
    is_whole.then(|| (&text[..head.len() + fraction + 1], &text[text.len() - rest.len()..]))
}

/// Eight bytes at a time, since this is asked twice of every line of YAML.
pub fn indent_of(line: &str) -> usize {
    let (words, rest) = line.as_bytes().as_chunks::<8>();
    let others = |word: &[u8; 8]| u64::from_le_bytes(*word) ^ u64::from_le_bytes([b' '; 8]);
    match words.iter().position(|word| others(word) != 0) {
        Some(at) => 8 * at + others(&words[at]).trailing_zeros() as usize / 8,
        None => 8 * words.len() + rest.iter().take_while(|&&byte| byte == b' ').count(),
    }
}

/// A record's own time, unless the one put before it falls within it and so tells more.
pub fn sharper(outer: Option<Interval>, own: Option<Interval>) -> Option<Interval> {
    match (outer, own) {
        (Some(outer), Some(own)) if own.low <= outer.low && outer.high <= own.high => Some(outer),
        _ => own.or(outer),
    }
}

/// Whether the line stands for something that was cut out: `...`, `<snip>`, `--[cut]--`.
pub fn is_elision(content: &str) -> bool {
    // What `grep` prints between its matches.
    content == "--"
        || content.len() < 40
            && content.starts_with(['.', '…', '<', '[', '(', '{', '-', '#'])
            && content.ends_with(['.', '…', '>', ']', ')', '}', '-', ','])
            && content != "---"
            && ELISION.is_match(content)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefixes_come_off_and_indentation_stays() {
        for prefix in [
            "> ",
            "> > ",
            ">> ",
            "[2025-01-02T03:04:05.678Z] ",
            "[2025-01-02 03:04:05] ",
            "11-07 17:27:37.103 ",
            "[10:32 AM] dana: ",
            "Mar  4 10:00:00 host unit[7]: ",
            "Mär 26 10:00:00 host unit[7]: ",
        ] {
            assert_eq!(
                Line::new(1, &format!("{prefix}  name: a")).text,
                "  name: a",
                "{prefix}"
            );
        }
    }

    #[test]
    fn the_quick_reader_of_a_time_prefix_agrees_with_the_pattern_or_gives_up() {
        let mut taken = 0;
        for line in [
            "2025-01-02T03:04:05.678Z stdout F a",
            "2025-01-02T03:04:05Z\ta",
            "2025-01-02T03:04:05.6Z  a",
        ] {
            for (at, piece) in (0..line.len()).flat_map(|at| ["", "7", ".", " ", "Z", "é"].map(|piece| (at, piece))) {
                for text in [at, at + 1].map(|end| format!("{}{piece}{}", &line[..at], &line[end..])) {
                    let Some(quick) = split_at_stamp(&text) else { continue };
                    let full = TIME_PREFIX
                        .groups(&text)
                        .map(|[prefix, time]| (time, &text[prefix.len()..]));
                    assert_eq!(Some(quick), full, "{text}");
                    taken += 1;
                }
            }
        }
        assert!(taken > 100, "{taken}");
    }

    #[test]
    fn the_quick_way_past_the_prefixes_ends_where_the_full_one_does() {
        let prefixes = [
            "",
            "2025-01-02T03:04:05.678Z ",
            "2025-01-02T03:04:05Z stdout F ",
            "> ",
            "Mar  4 10:00:00 host unit[7]: ",
        ];
        for record in [
            r#"{"level":"info"}"#,
            r#"time="2025-01-02T03:04:05Z" level=info"#,
            "E0102 03:04:05.000001 1 a.go:1] no",
            "2025-01-02T03:04:05Z\tINFO\tidle",
            "level=info msg=idle",
        ] {
            for text in prefixes.map(|prefix| format!("{prefix}{record}")) {
                assert_eq!(without_prefixes(&text), Line::new(0, &text).as_record().text, "{text}");
            }
        }
    }

    #[test]
    fn cuts_are_told_from_content() {
        for cut in [
            "...",
            "…",
            "<snip>",
            "[...]",
            "--[cut]--",
            "- ...",
            "# ...",
            "[output omitted]",
            "... snip ...",
        ] {
            assert!(is_elision(cut), "{cut}");
        }
        for content in ["---", "- cut", "[]", "{}", "<none>", "..data"] {
            assert!(!is_elision(content), "{content}");
        }
    }
}
