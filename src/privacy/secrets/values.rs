//! Finds the value that follows the name of a secret, however the two are joined and quoted.

use std::ops::Range;

use super::Found;
use super::keys::{self, Key};
use crate::model::Pattern;
use crate::privacy::words::{head, is_identifier, is_name, is_plain, is_prose, is_stand_in, range_in};

/// `name: X` with `value: Y` after it, as an environment variable is in YAML, JSON and Go.
static PAIR: Pattern =
    Pattern::fixed(r#"^[\\"']*,?\s+[\\"']*[Vv]alue[\\"']*[:=] *|^[\\"']*,[\\"']*[Vv]alue[\\"']*[:=] *"#);
/// Kubernetes puts `Invalid value:` between a field and its value, and Go a bracket before a header's.
static SIGN: Pattern = Pattern::fixed(
    r#"^[\\"']{0,8}\]?[ \t]*(?::=|=>|[:=])[ \t]*(?:(?:Invalid|Unsupported|Duplicate) value:\s+)?(?:\[\]string\{|\[\]byte\(|b\b)?"#,
);
/// Between a flag and its value in a shell, a JSON array or a YAML list.
static AFTER_FLAG: Pattern = Pattern::fixed(r#"^(?:[\\"']*,\s*|["']?\s+(?:- |\\\n\s*)?)"#);
static IN_SENTENCE: Pattern = Pattern::fixed(r"^\s+(?:(?:is|was|to|of):?\s+)?");
static SCHEME: Pattern = Pattern::fixed(r#"^[\[\\"']*(?i:basic|bearer|digest|negotiate|ntlm|token)\s+"#);
/// What shows that an unquoted value has ended, although no space came.
static NEXT_FIELD: Pattern =
    Pattern::fixed(r#"[,;&]["'\\]*[A-Za-z][\w.-]*["'\\]*[:=]|\\n(?:\\?[ t]|[\w.-]+[:=])|\\u0026|</"#);

const LONGEST_JOINT: usize = 200;
/// How far the end of a value is looked for. Beyond it, only its shape can give a secret away.
const LONGEST_VALUE: usize = 8 * 1024;
const MOST_WORDS: usize = 8;

/// How a value is joined to its name, from the surest way to the least sure.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Joint {
    /// An entry of YAML or of a settings file, whose value is the rest of the line.
    Entry,
    /// An equals sign, a flag, a colon with no space after it, or quotes.
    Firm,
    /// A colon and a space, which is also how one error wraps another.
    Colon,
    /// Only words.
    Sentence,
}

pub fn find(text: &str, found: &mut Vec<Found>) {
    let mut done = 0;
    for (name, key) in keys::find(text) {
        if name.start >= done
            && let Some(value) = after(text, name, key)
        {
            done = value.range.end;
            found.push(value);
        }
    }
}

fn after(text: &str, name: Range<usize>, key: Key) -> Option<Found> {
    let (before, rest) = (&text[..name.start], head(&text[name.end..], LONGEST_VALUE));
    if let Some(element) = rest.strip_prefix('>').filter(|_| before.ends_with('<')) {
        return judged(text, &element[..element.find("</")?], key, Joint::Firm);
    }
    let (mut joint, mut rest) = joint(before, &text[name], rest)?;
    if let Some(scheme) = SCHEME
        .ranges(head(rest, LONGEST_JOINT))
        .next()
        .filter(|_| joint != Joint::Sentence)
    {
        return judged(text, word(&rest[scheme.end..]), Key::Token, Joint::Colon);
    }
    if let Some(block) = block(before, rest) {
        return judged(text, block, key, Joint::Entry);
    }
    if let Some(below) = rest.strip_prefix('\n') {
        // A folded line goes on further in, and is no key of its own.
        rest = below.trim_start_matches(' ');
        let first = rest.split_whitespace().next()?;
        if first.ends_with(':') || first == "-" || (below.len() == rest.len() && is_plain(first)) {
            return None;
        }
        joint = Joint::Colon;
    }
    if !rest.starts_with("[redacted]") {
        rest = rest.strip_prefix('[').unwrap_or(rest);
    }
    if let Some(value) = quoted(rest) {
        // `secret "oak" not found` names one.
        let is_firm = joint != Joint::Sentence || key == Key::Password;
        return judged(text, value, key, if is_firm { Joint::Firm } else { joint });
    }
    let first = word(rest);
    let begins_error = rest[first.len()..].starts_with(": ") || is_prose(first);
    if (begins_error && joint != Joint::Firm) || (before.ends_with('/') && is_plain(first) && joint == Joint::Colon) {
        return None;
    }
    // An error may begin its line as an entry does, but a token is one word.
    let goes_on = rest[first.len()..]
        .strip_prefix(' ')
        .is_some_and(|more| more.starts_with(char::is_lowercase));
    if joint == Joint::Entry && key != Key::Password && goes_on && is_identifier(first) {
        return None;
    }
    let mut found = judged(text, first, key, joint)?;
    if key == Key::Password {
        found.range.end += tail(&rest[first.len()..], joint);
    }
    Some(found)
}

/// The joint, and what follows it.
fn joint<'t>(before: &str, name: &str, rest: &'t str) -> Option<(Joint, &'t str)> {
    let length = |pattern: &Pattern| pattern.ranges(head(rest, LONGEST_JOINT)).next().map(|joint| joint.end);
    if let Some(length) = length(&PAIR) {
        let is_yaml = rest[..length].contains('\n');
        return Some((if is_yaml { Joint::Entry } else { Joint::Firm }, &rest[length..]));
    }
    if let Some(length) = length(&SIGN) {
        let (sign, rest) = rest.split_at(length);
        // An annotation's key has a domain before it.
        let margin = before.strip_suffix('/').map_or(before, |prefix| {
            prefix.trim_end_matches(|c: char| c.is_alphanumeric() || ".-".contains(c))
        });
        let margin = margin.trim_end_matches([' ', '-']);
        let ends_quotation = sign.starts_with(['"', '\\']) && before.ends_with(' ');
        let joint = match sign.ends_with([' ', '\t']) || rest.starts_with('\n') {
            // `password= user=x`, or a comparison.
            true if sign.starts_with('=') => return None,
            false if rest.starts_with(['=', ':']) => return None,
            // `asset "Kubeadmin Password": disk full`
            true if ends_quotation => Joint::Sentence,
            true if margin.is_empty() || margin.ends_with('\n') => Joint::Entry,
            true if !sign.contains('=') => Joint::Colon,
            _ => Joint::Firm,
        };
        return Some((joint, rest));
    }
    if name.starts_with('-') {
        let value = &rest[length(&AFTER_FLAG)?..];
        let is_value = !value.trim_start_matches(['"', '\'', '\\']).starts_with('-') && !is_prose(word(value));
        return is_value.then_some((Joint::Firm, value));
    }
    Some((Joint::Sentence, &rest[length(&IN_SENTENCE)?..]))
}

fn judged(text: &str, value: &str, key: Key, joint: Joint) -> Option<Found> {
    // A structure is searched for the secrets inside it.
    let is_structure = value.starts_with("map[") || (value.starts_with(['{', '&']) && value.contains(':'));
    if is_stand_in(value) || is_structure || value.starts_with("http://") || value.starts_with("https://") {
        return None;
    }
    let is_number = value.len() < 6 && value.bytes().all(|byte| byte.is_ascii_digit());
    let is_ordinary = is_plain(value) || is_name(value) || is_number || value.starts_with(['/', '(', '~', '$']);
    let is_made_up =
        !is_ordinary && value.contains(|c: char| c.is_ascii_digit()) && value.contains(char::is_alphabetic);
    let is_secret = match (key, joint) {
        (Key::Password, Joint::Sentence) => is_made_up && value.len() >= 6 && !value.contains('='),
        (Key::Password, _) => true,
        (_, Joint::Sentence) => is_made_up && value.len() >= 12 && !value.contains([':', '=']),
        (Key::Token, Joint::Entry | Joint::Firm) => !value.starts_with('/'),
        // A sentence may begin with an acronym.
        _ => {
            !is_ordinary
                && !value.contains(' ')
                && !is_identifier(value)
                && (value.len() >= 8 || (is_made_up && value.contains(char::is_uppercase)))
        }
    };
    is_secret.then(|| Found {
        range: range_in(text, value),
        is_certain: joint <= Joint::Firm,
    })
}

/// The lines under `key: |` that stand deeper than the key.
fn block<'t>(before: &str, rest: &'t str) -> Option<&'t str> {
    let (sign, below) = rest.split_once('\n').filter(|_| rest.starts_with(['|', '>']))?;
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let column = before.len() - before.trim_end_matches(' ').len();
    let depth = indent(below).max(column + 1);
    let length: usize = below
        .split_inclusive('\n')
        .take_while(|line| indent(line) >= depth)
        .map(str::len)
        .sum();
    (sign.len() <= 3).then(|| below[..length].trim())
}

/// What stands between quotes. They may be escaped or doubled, and the value may hold others.
pub fn quoted(text: &str) -> Option<&str> {
    let escapes = text.len() - text.trim_start_matches('\\').len();
    let mark = text[escapes..]
        .chars()
        .next()
        .filter(|mark| matches!(mark, '"' | '\'' | '`'))?;
    let is_doubled = text
        .strip_prefix("''")
        .is_some_and(|rest| rest.starts_with(|c: char| !" \n,}])".contains(c)));
    let (quote, inside) = text.split_at(escapes + 1 + usize::from(is_doubled));
    let line_end = inside.find('\n').unwrap_or(inside.len());
    let closes = |&at: &usize| {
        let own_escapes = inside[..at].len() - inside[..at].trim_end_matches('\\').len();
        let is_last = inside[at + quote.len()..]
            .chars()
            .next()
            .is_none_or(|c| c.is_whitespace() || "\"'\\,;:.)]}>/".contains(c));
        let is_pair =
            mark == '\'' && !is_doubled && at > 0 && (inside[at..].starts_with("''") || inside[..at].ends_with('\''));
        is_last && !is_pair && own_escapes % (2 * escapes + 2) == 0
    };
    let is_folded = |at: usize| inside[..at].split('\n').skip(1).all(|line| line.starts_with(' '));
    let end = inside
        .match_indices(quote)
        .map(|(at, _)| at)
        .find(closes)
        .filter(|&at| is_folded(at));
    Some(&inside[..end.unwrap_or(line_end)])
}

/// An unquoted value up to the next space, without the punctuation of what encloses it.
pub fn word(text: &str) -> &str {
    let is_end = |&(at, _): &(usize, &str)| !text[..at].ends_with('\\');
    let word = &text[..text
        .match_indices(char::is_whitespace)
        .find(is_end)
        .map_or(text.len(), |(at, _)| at)];
    let word = &word[..NEXT_FIELD.ranges(word).next().map_or(word.len(), |next| next.start)];
    if word.starts_with("[redacted]") {
        return word;
    }
    word.trim_end_matches(['"', '\'', '`', '\\', ',', ';', ':', '.', ')', ']', '}'])
}

/// How much of what follows a password's first word may be more of it.
fn tail(rest: &str, joint: Joint) -> usize {
    let line = &rest[..rest.find('\n').unwrap_or(rest.len())];
    if joint == Joint::Entry {
        return line
            .split("  ")
            .next()
            .unwrap_or_default()
            .split(" #")
            .next()
            .unwrap_or_default()
            .trim_end_matches([' ', '\'', '"'])
            .len();
    }
    let mut length = 0;
    for _ in 0..MOST_WORDS {
        let Some(after) = line[length..].strip_prefix(' ') else {
            break;
        };
        let next = word(after);
        let is_key = next.contains(['=', ':']) || after[next.len()..].starts_with(':');
        // After a flag or a variable come the other words of its command, which are plain.
        let is_ordinary = is_prose(next) || is_name(next) || (joint != Joint::Colon && is_plain(next));
        if is_key || is_ordinary || !next.starts_with(char::is_alphanumeric) {
            break;
        }
        length += 1 + next.len();
    }
    length
}
