//! A regular expression that is compiled when it is first needed. A run uses few of the hundreds that are loaded.

use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::hir::Hir;

/// Classes such as `\w` are ASCII only, which compiles several times faster.
#[derive(Clone, Debug)]
pub struct Pattern {
    source: std::borrow::Cow<'static, str>,
    compiled: OnceLock<Option<Regex>>,
}

impl Pattern {
    /// For expressions in this program's own source, which its tests exercise.
    pub const fn fixed(source: &'static str) -> Self {
        Self {
            source: std::borrow::Cow::Borrowed(source),
            compiled: OnceLock::new(),
        }
    }

    pub fn new(source: &str) -> Result<Self, String> {
        Self::with_syntax(source).map(|(pattern, _)| pattern)
    }

    pub fn with_syntax(source: &str) -> Result<(Self, Hir), String> {
        let syntax = regex_syntax::ParserBuilder::new()
            .unicode(false)
            .utf8(false)
            .build()
            .parse(source)
            .map_err(|error| {
                let error = error.to_string();
                let reason = error.rsplit("error: ").next().unwrap_or_default();
                format!("bad regular expression `{source}`: {reason}")
            })?;
        let pattern = Self {
            source: source.to_owned().into(),
            compiled: OnceLock::new(),
        };
        // Only a counted repetition can make a short expression too large to compile.
        let is_large = |count: &str| count.bytes().take_while(u8::is_ascii_digit).count() > 2;
        if source.split(['{', ',']).skip(1).any(is_large) && pattern.regex().is_none() {
            return Err(format!(
                "bad regular expression `{source}`: it repeats too much to be compiled"
            ));
        }
        Ok((pattern, syntax))
    }

    fn regex(&self) -> Option<&Regex> {
        let compiled = self
            .compiled
            .get_or_init(|| RegexBuilder::new(&self.source).unicode(false).build().ok());
        debug_assert!(
            compiled.is_some() || matches!(self.source, std::borrow::Cow::Owned(_)),
            "{}",
            self.source
        );
        compiled.as_ref()
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.regex().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    /// The byte range of each match.
    pub fn ranges<'a>(&'a self, text: &'a str) -> impl Iterator<Item = std::ops::Range<usize>> + 'a {
        self.regex()
            .into_iter()
            .flat_map(|regex| regex.find_iter(text.as_bytes()))
            .map(|found| widen(text, found.range()))
    }

    /// The whole match and then each group. A group that took no part is empty.
    pub fn groups<'t, const N: usize>(&self, text: &'t str) -> Option<[&'t str; N]> {
        let captures = self.regex()?.captures(text.as_bytes())?;
        Some(std::array::from_fn(|index| {
            captures
                .get(index)
                .map_or("", |group| &text[widen(text, group.range())])
        }))
    }

    pub fn has_names(&self) -> bool {
        self.source.contains("(?P<") || self.source.contains("(?<")
    }

    /// The named groups that took part in the first match.
    pub fn named<'a>(&'a self, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
        let regex = self.regex()?;
        // Most texts do not match, and finding that out needs no room for groups.
        if !regex.is_match(text.as_bytes()) {
            return None;
        }
        if regex.captures_len() == 1 {
            return Some(Vec::new());
        }
        let captures = regex.captures(text.as_bytes())?;
        let group = |name| Some((name, &text[widen(text, captures.name(name)?.range())]));
        Some(regex.capture_names().flatten().filter_map(group).collect())
    }

    /// The range of the first group that took part in each match, or of the whole match.
    pub fn extracts<'a>(&'a self, text: &'a str) -> impl Iterator<Item = std::ops::Range<usize>> + 'a {
        self.regex()
            .into_iter()
            .flat_map(|regex| regex.captures_iter(text.as_bytes()))
            .filter_map(|captures| {
                let group = captures.iter().skip(1).flatten().next().or_else(|| captures.get(0))?;
                Some(widen(text, group.range()))
            })
    }

    /// Puts `with` in the place of what [`Pattern::extracts`] finds.
    pub fn replace(&self, text: &str, mut with: impl FnMut(&str) -> String) -> String {
        let mut replaced = String::new();
        let mut done = 0;
        for range in self.extracts(text) {
            replaced.push_str(&text[done..range.start.max(done)]);
            done = range.end;
            replaced.push_str(&with(&text[range]));
        }
        replaced + &text[done..]
    }
}

/// Matching is by byte, so `.` can stop inside a character.
fn widen(text: &str, range: std::ops::Range<usize>) -> std::ops::Range<usize> {
    text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end)
}
