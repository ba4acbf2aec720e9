//! The values that were found to be secret in one place, so that they are masked in places that do not say so.

use std::collections::BTreeSet;
use std::ops::Range;

use aho_corasick::AhoCorasick;

use super::{from_base64, labelled};
use crate::privacy::escapes;
use crate::privacy::words::{is_name, is_plain, is_prose};

const SHORTEST: usize = 4;
/// A shorter piece of a secret, or a shorter number, turns up by chance.
const SHORTEST_PIECE: usize = 6;
/// Longer values are keys and documents, which their shape gives away.
const LONGEST: usize = 200;

#[derive(Clone, Default)]
pub struct Secrets(BTreeSet<String>);

impl Secrets {
    pub fn learn(&mut self, text: &str) {
        for found in labelled(text) {
            let value = &text[found.range];
            // A JWT is known by its shape, and a hub has thousands.
            if value.len() <= LONGEST && !value.starts_with("eyJ") && (found.is_certain || !is_plain(value)) {
                self.add(value);
                for layer in &escapes::layers(value) {
                    self.add(&layer.text);
                }
            }
        }
    }

    /// Adds the value, and the parts of it that an error or a rule may quote alone.
    fn add(&mut self, value: &str) {
        let decoded = from_base64(value);
        let account = decoded.as_deref().unwrap_or(value);
        let password = account.split_once(':').map_or(account, |(_, password)| password);
        let until_cut = password.split(['#', '?', '/']).next().unwrap_or_default();
        for whole in [value, password, until_cut] {
            let is_number = whole.bytes().all(|byte| byte.is_ascii_digit());
            if whole.len() >= if is_number { SHORTEST_PIECE } else { SHORTEST } && !is_prose(whole) {
                self.0.insert(whole.split_whitespace().collect::<Vec<_>>().join(" "));
            }
        }
        for piece in password
            .split(|c: char| !c.is_alphanumeric())
            .filter(|_| !is_name(password))
        {
            if piece.len() >= SHORTEST_PIECE && !is_plain(piece) && piece.contains(char::is_alphabetic) {
                self.0.insert(piece.to_owned());
            }
        }
    }

    pub fn extend(&mut self, more: &Self) {
        self.0.extend(more.0.iter().cloned());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Masking the name of an object, or a word such as `openshift`, would spoil a report and tell the password too.
    pub fn forget(&mut self, is_ordinary: impl Fn(&str) -> bool) {
        self.0.retain(|value| !is_ordinary(value));
    }

    pub(in crate::privacy) fn search(&self) -> Search {
        Search((!self.is_empty()).then(|| AhoCorasick::new(&self.0).ok()).flatten())
    }
}

#[derive(Default)]
pub struct Search(Option<AhoCorasick>);

impl Search {
    pub fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let hits = self.0.iter().flat_map(move |search| search.find_overlapping_iter(text));
        hits.map(|hit| hit.range()).filter(|range| {
            let value = &text[range.clone()];
            let could_be_chance = value.len() < 8 || is_plain(value) || is_name(value) || value.parse::<u64>().is_ok();
            !could_be_chance || (is_edge(text[..range.start].chars().rev()) && is_edge(text[range.end..].chars()))
        })
    }
}

/// Whether these characters, going outward, end a word and any name that it is part of.
fn is_edge(mut outward: impl Iterator<Item = char>) -> bool {
    match outward.next() {
        Some('-' | '.' | '_') => !outward.next().is_some_and(char::is_alphanumeric),
        next => !next.is_some_and(char::is_alphanumeric),
    }
}
