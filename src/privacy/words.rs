//! Tells the words of a sentence and the names of objects from values that may be secret.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::model::{Pattern, Text};

/// Words that begin or go on with an error, where a value could stand: `password: Required value`.
const PROSE: &str = "a access all also an and any are argument as at auth bad be because but by can can't cannot \
    client context could couldn't data default dial did do does doesn't duplicate empty eof error exit false field file \
    flag for forbidden found from get got had has have host http if illegal in incorrect input internal into invalid \
    is isn't it key length login may method mismatch must name namespace needs never nil no none not null object of on \
    only open option or parameter password permission please post read request resource response rpc secret secrets \
    server set should so status string such that the then this timeout to token too true type unknown unset until use \
    user username valid value via was were when which while will with without would wrong yes";

static PROSE_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| PROSE.split(' ').collect());

static STAND_IN: Pattern = Pattern::fixed(
    r"^(?:\$[({].*|\$[A-Z_]+|<.*>|\{\{.*|%[sqv]|[\[(]redacted[\])].*|\[left.*|\xe2\x80\xa6.*|[*xX.]+|(?i:redacted|null|true|false))$",
);

/// One of the words that errors are made of.
pub fn is_prose(word: &str) -> bool {
    let word = word.trim_matches(|c: char| c.is_ascii_punctuation() && c != '\'');
    // `Secret.v1`
    let word = word.strip_suffix(".v1").unwrap_or(word);
    let is_inflected = word.len() > 5
        && ["ed", "ing", "tion", "able"]
            .iter()
            .any(|ending| word.ends_with(ending));
    (is_inflected && is_plain(word)) || PROSE_WORDS.contains(Text::from_str_to_lowercase(word).as_str())
}

/// Whether the word can be an adjective, an adverb or a participle, as in `the password is mandatory`.
pub fn may_describe(word: &str) -> bool {
    const ENDINGS: &str =
        "ady al ant ary ays ect en ent ete ful ible ive less ly ong ory ous own ple safe ther ure valid where";
    let word = word.to_ascii_lowercase();
    is_prose(&word) || ENDINGS.split(' ').any(|ending| word.ends_with(ending))
}

/// Letters as a language or a program's identifiers have them: `expired`, `Post`, `AccessDenied`.
pub fn is_plain(word: &str) -> bool {
    let bytes = word.as_bytes();
    let begins_syllable = |at: usize| bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
    (0..bytes.len()).all(|at| bytes[at].is_ascii_lowercase() || (bytes[at].is_ascii_uppercase() && begins_syllable(at)))
}

/// `OpenIDConnect`, `Route53Error`, `BLOCK_END`
pub fn is_identifier(word: &str) -> bool {
    let is_syllable = |three: &&[u8]| three[0].is_ascii_uppercase() && three[1..].iter().all(u8::is_ascii_lowercase);
    let syllables = word.as_bytes().windows(4).filter(is_syllable).count();
    let is_constant = word.contains('_') && word.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    is_constant
        || (syllables > 1
            && word.starts_with(char::is_uppercase)
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !word.ends_with(char::is_numeric))
}

/// What a rule for passwords makes people write: long, with capitals, small letters and digits.
pub fn is_coined(word: &str) -> bool {
    let has = |sort: fn(&u8) -> bool| word.as_bytes().iter().any(sort);
    let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase) && has(u8::is_ascii_digit);
    word.len() >= 8 && is_mixed && !word.contains(['.', ':', '-', '[', '{']) && !is_identifier(word)
}

/// The name of an object or a file, such as `oak/pull-secret`. A long run with digits in it is taken for a key.
pub fn is_name(text: &str) -> bool {
    let is_part = |part: &str| {
        let has_digit = part.bytes().any(|byte| byte.is_ascii_digit());
        part.bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
            && !(has_digit && part.len() >= 12)
    };
    text.contains(['-', '.', '/']) && text.split(['-', '.', '/', '_', '~']).all(is_part)
}

/// What stands for a value and is none: `$PASSWORD`, `<token>`, `****`, or our own mask.
pub fn is_stand_in(value: &str) -> bool {
    !value.contains(char::is_alphanumeric) || STAND_IN.is_match(value)
}

/// The offsets of a slice in the text that it was cut from.
pub fn range_in(text: &str, slice: &str) -> std::ops::Range<usize> {
    let start = slice.as_ptr() as usize - text.as_ptr() as usize;
    start..start + slice.len()
}

/// At most so many bytes from the start of the text.
pub fn head(text: &str, longest: usize) -> &str {
    &text[..text.floor_char_boundary(longest)]
}
