//! Which lines of a log are wanted.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr};
use regex::bytes::{Regex, RegexBuilder};

use crate::error::Error;
use crate::ingest::numbered;
use crate::model::Pattern;

static NAMESPACE_KEY: Pattern = Pattern::fixed(r#"(?i)namespace\\?"?[=:]"#);

#[derive(Default)]
pub struct Sought {
    /// A line must match each.
    patterns: Vec<Regex>,
    /// The name of a resource that the line must have, and its namespace.
    resource: Option<(String, Option<String>)>,
    pub since: Option<i64>,
    /// Only so many of the last.
    pub tail: Option<usize>,
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

/// What stands before each place where the name stands as a whole word.
fn before_each<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = &'t str> {
    let places = text
        .match_indices(name)
        .map(move |(start, _)| (&text[..start], &text[start + name.len()..]));
    places
        .filter(|(before, after)| !before.ends_with(is_in_name) && !after.starts_with(is_in_name))
        .map(|(before, _)| before)
}

impl Sought {
    /// Classes such as `\w` are ASCII, as they are in rules.
    pub fn matching(&mut self, pattern: &str, ignores_case: bool) -> Result<(), Error> {
        let mut builder = RegexBuilder::new(pattern);
        builder
            .multi_line(true)
            .crlf(true)
            .unicode(!pattern.is_ascii())
            .case_insensitive(ignores_case);
        self.patterns.push(
            builder
                .build()
                .map_err(|error| Error::new(format!("--grep: {error}")))?,
        );
        Ok(())
    }

    pub fn naming(&mut self, name: &str, namespace: Option<&str>) -> Result<(), Error> {
        self.resource = Some((name.to_owned(), namespace.map(str::to_owned)));
        self.matching(&regex::escape(name), false)?;
        // A name is rarer than most of what people search for.
        self.patterns.rotate_right(1);
        Ok(())
    }

    /// The lines that match the patterns, each with its number.
    pub(super) fn lines_in<'t>(&self, first_number: u32, text: &'t [u8]) -> Vec<(u32, &'t [u8])> {
        let Some(first) = self.patterns.first() else {
            return numbered(first_number, text).collect();
        };
        let (mut lines, mut position, mut number) = (Vec::new(), 0, first_number);
        while position < text.len()
            && let Some(end) = first.shortest_match_at(text, position)
        {
            let line = line_at(text, position, end);
            number = number.saturating_add(memchr_iter(b'\n', &text[position..line.start]).count() as u32);
            // In the whole text, a match may run over the end of a line.
            let whole = &text[line.clone()];
            let content = whole.strip_suffix(b"\r").unwrap_or(whole);
            if line.start < text.len() && self.patterns.iter().all(|pattern| pattern.is_match(content)) {
                lines.push((number, whole));
            }
            (position, number) = (line.end + 1, number.saturating_add(1));
        }
        lines
    }

    /// Whether the line names the resource, and not one of a longer name or of another namespace.
    pub(super) fn is_named_in(&self, line: &str, path: &str) -> bool {
        let Some((name, namespace)) = &self.resource else {
            return true;
        };
        let is_elsewhere = |namespace: &String| {
            let says_where =
                NAMESPACE_KEY.is_match(line) || before_each(line, name).any(|before| before.ends_with('/'));
            says_where
                && [line, path]
                    .iter()
                    .all(|text| before_each(text, namespace).next().is_none())
        };
        before_each(line, name).next().is_some() && !namespace.as_ref().is_some_and(is_elsewhere)
    }
}

/// The line that holds the offset, without its newline. It begins at `from` or later.
fn line_at(text: &[u8], from: usize, offset: usize) -> Range<usize> {
    let start = memrchr(b'\n', &text[from..offset]).map_or(from, |end| from + end + 1);
    start..memchr(b'\n', &text[offset..]).map_or(text.len(), |length| offset + length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_of_the_whole_text_finds_what_one_of_each_line_finds() {
        let text = "a b\n\nb c\r\nc\n  a\nlast a";
        for pattern in ["a", "^b", "c$", r"b\s+b", "[^x]*c", "^$", "", r"\s", "x"] {
            let mut sought = Sought::default();
            sought.matching(pattern, false).unwrap();
            let plain = (1..)
                .zip(text.split('\n'))
                .filter(|(_, line)| sought.patterns[0].is_match(line.trim_end_matches('\r').as_bytes()));
            let expected: Vec<(u32, &[u8])> = plain.map(|(number, line)| (number, line.as_bytes())).collect();
            assert_eq!(sought.lines_in(1, text.as_bytes()), expected, "{pattern}");
        }
    }
}
