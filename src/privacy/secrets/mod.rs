//! Finds secrets: by the name before them, by their place, by their shape, or because they were seen elsewhere.

mod keys;
mod known;
mod logins;
mod shapes;
#[cfg(test)]
mod tests;
mod values;

use std::ops::Range;

use base64::Engine;
pub use known::{Search, Secrets};

use super::{MASK, escapes};
use crate::model::Pattern;

static BASE64: Pattern = Pattern::fixed(r"[A-Za-z0-9+/]{8,}={0,2}");

struct Found {
    range: Range<usize>,
    /// Otherwise it may be a word of a sentence.
    is_certain: bool,
}

/// The secrets that only the text around them gives away.
fn labelled(text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    values::find(text, &mut found);
    logins::find(text, &mut found);
    shapes::private_keys(text, &mut found);
    found
}

fn in_plain_text(text: &str, known: &Search) -> Vec<Range<usize>> {
    labelled(text)
        .into_iter()
        .map(|found| found.range)
        .chain(shapes::find(text))
        .chain(known.find(text))
        .collect()
}

fn in_any_encoding(text: &str, known: &Search) -> Vec<Range<usize>> {
    let in_layer = |text: &str| {
        let hides_one = |range: &Range<usize>| {
            from_base64(&text[range.clone()])
                .is_some_and(|plain| is_account(&plain) || !in_plain_text(&plain, known).is_empty())
        };
        let mut ranges = in_plain_text(text, known);
        ranges.extend(BASE64.ranges(text).filter(hides_one));
        ranges
    };
    let mut ranges = in_layer(text);
    for layer in escapes::layers(text) {
        ranges.extend(in_layer(&layer.text).into_iter().map(|range| layer.in_original(range)));
    }
    ranges
}

/// The text that a word encodes, if it does.
fn from_base64(word: &str) -> Option<String> {
    let bytes = base64::prelude::BASE64_STANDARD_NO_PAD
        .decode(word.trim_end_matches('='))
        .ok()?;
    let is_text = bytes.len() >= 6
        && bytes
            .iter()
            .all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    is_text.then(|| String::from_utf8_lossy(&bytes).trim().to_owned())
}

/// `user:password`, which is what a registry's `auth` and a Basic header encode.
fn is_account(text: &str) -> bool {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_.@|+$-".contains(c);
    text.split_once(':')
        .is_some_and(|(user, password)| user.len() > 1 && password.len() > 2 && user.chars().all(is_in_name))
}

/// Masks each secret. The text keeps its lines and their indentation, so that it can be numbered and parsed as before.
pub fn mask(text: &str, known: &Search) -> String {
    let mut ranges = in_any_encoding(text, known);
    ranges.sort_by_key(|range| range.start);
    let mut ranges = ranges.into_iter().peekable();
    let (mut masked, mut done) = (String::new(), 0);
    while let Some(mut secret) = ranges.next() {
        while let Some(more) = ranges.next_if(|next| next.start <= secret.end) {
            secret.end = secret.end.max(more.end);
        }
        masked.push_str(&text[done..secret.start]);
        for line in text[secret.clone()].split_inclusive('\n') {
            let content = line.trim();
            masked.push_str(&if content.is_empty() {
                line.to_owned()
            } else {
                line.replacen(content, MASK, 1)
            });
        }
        done = secret.end;
    }
    masked + &text[done..]
}

/// Whether a field's name shows that this value of it is secret.
pub fn is_secret_field(name: &str, value: &str) -> bool {
    if keys::find(name).next().is_none() {
        return false;
    }
    let mut found = Vec::new();
    values::find(&format!("{name}: {value:?}"), &mut found);
    found
        .first()
        .is_some_and(|found| found.range.start == name.len() + ": \"".len())
}
