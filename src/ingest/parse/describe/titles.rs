//! The keys of a description, which are spaced and title-cased.

use crate::model::Text;

pub const CONDITION_KEYS: [&str; 5] = [
    "Last Transition Time",
    "Last Probe Time",
    "Last Heartbeat Time",
    "Message",
    "Reason",
];

/// Splits `Last Transition Time:  2024-…` at the colon that ends its key.
pub fn split(content: &str) -> Option<(&str, &str)> {
    let colon = content
        .find(": ")
        .or_else(|| content.find(":\t"))
        .or_else(|| content.strip_suffix(':').map(str::len))?;
    Some((&content[..colon], content[colon + 1..].trim()))
}

pub fn is_title(key: &str) -> bool {
    key.len() < 40
        && key.split(' ').all(|word| {
            word.starts_with(|c: char| c.is_ascii_uppercase())
                && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        })
}

/// `Last Transition Time` is `lastTransitionTime`, and `API Version` is `apiVersion`.
pub fn field_name(title: &str) -> Text {
    let (first, rest) = title.split_once(' ').unwrap_or((title, ""));
    let is_acronym = !first.contains(char::is_lowercase);
    let lower = |(index, c): (usize, char)| {
        if index == 0 || is_acronym {
            c.to_ascii_lowercase()
        } else {
            c
        }
    };
    first
        .chars()
        .enumerate()
        .map(lower)
        .chain(rest.chars().filter(|&c| c != ' '))
        .collect()
}
