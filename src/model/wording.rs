//! Ways to keep a text short, for every stage that words something.

use std::collections::HashSet;

/// So many places in a line are tried as the start of its deciding words.
const MOST_STARTS: usize = 200;

/// What sets a command apart from the prose of a remedy.
pub const COMMAND_INDENT: &str = "  ";

/// The most that a finding's message has, which is what a ticket's title or a glance takes in.
pub const HEADLINE: usize = 300;

/// Cuts out the middle: an error's context is at its start, and its cause at its end.
pub fn shorten(text: &str, longest: usize) -> String {
    if text.len() <= longest {
        return text.to_owned();
    }
    let (head, tail) = (
        text.floor_char_boundary(longest * 3 / 5),
        text.ceil_char_boundary(text.len() - longest * 2 / 5),
    );
    format!("{} … {}", text[..head].trim_end(), text[tail..].trim_start())
}

/// `a, b and 7 more`
pub fn some_of(names: impl ExactSizeIterator<Item: Into<Option<String>>>, most: usize) -> String {
    let more = names.len().saturating_sub(most);
    let shown = names.take(most).filter_map(Into::into).collect::<Vec<_>>().join(", ");
    if more == 0 {
        shown
    } else {
        format!("{shown} and {more} more")
    }
}

/// Cuts a line to its start and the stretch that has most of the `deciding` text's words. With none of them, or where
/// [`shorten`] keeps as many, it does just that.
pub fn shorten_around(text: &str, deciding: &str, longest: usize) -> String {
    if text.len() <= longest {
        return text.to_owned();
    }
    let wanted: HashSet<&str> = words(deciding).map(|(_, word)| word).collect();
    let kept_of = |cut: &str| {
        words(cut)
            .map(|(_, word)| word)
            .filter(|word| wanted.contains(word))
            .collect::<HashSet<_>>()
            .len()
    };
    let (head, room) = (
        text.floor_char_boundary(longest / 5),
        longest - longest / 5 - " … ".len(),
    );
    let mut best = shorten(text, longest);
    let mut most = kept_of(&best);
    let starts = words(text).filter(|(start, word)| *start >= head && wanted.contains(word));
    for (start, _) in starts.take(MOST_STARTS) {
        let end = text.floor_char_boundary(start + room);
        let start = text.ceil_char_boundary(end.saturating_sub(room)).clamp(head, start);
        let rest = if end < text.len() { " …" } else { "" };
        let cut = format!("{} … {}{rest}", text[..head].trim_end(), text[start..end].trim());
        if kept_of(&cut) > most {
            (most, best) = (kept_of(&cut), cut);
        }
    }
    best
}

/// Those of three letters or more, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 2);
    all.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_keeps_the_deciding_words_wherever_they_stand() {
        for (before, after) in [(0, 90), (30, 60), (90, 0)] {
            let line = format!(
                "10:00 {}no such host {}",
                "wrapped: ".repeat(before),
                "field=é ".repeat(after)
            );
            let cut = shorten_around(&line, "lookup: no such host", 120);
            assert!(
                cut.starts_with("10:00") && cut.contains("such host") && cut.len() < 130,
                "{cut}"
            );
        }
    }
}
