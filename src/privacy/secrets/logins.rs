//! Credentials that only their place gives away: before the host of a URL, or after a tool's one-letter flag.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use super::Found;
use super::values::{quoted, word};
use crate::model::Pattern;
use crate::privacy::words::{head, is_coined, is_prose, is_stand_in, may_describe, range_in};

/// Everything up to the last `@` before a host. A password may hold any character, and a user's name an `@`.
static USER_INFO: Pattern =
    Pattern::fixed(r"^([\w.@%+\\~$-]*):([^\s:]\S*?|\S*?|[^\s\d]\S*(?: \S+){1,2}?)@[\w\[][^\s@]*(?:\s|$)");
static PORT: Pattern = Pattern::fixed(r#"^\d{1,5}[/?#"'\\,;:)\]]"#);
static LONE_TOKEN: Pattern = Pattern::fixed(r"^([\w.~%+=-]{20,})@");
/// Go cuts a URL at a `#`, `?` or `/` in its password, and then takes the rest of it for a port.
static NO_PORT: Pattern = Pattern::fixed(r#"invalid port \\*":(\d*[^\d\s"\\][^\s"\\]+)\\*" after host"#);
/// What stands before an account's name and is no user: `serviceAccount:ci@project.example`.
const NO_USERS: [&str; 11] = [
    "user",
    "serviceaccount",
    "group",
    "mailto",
    "email",
    "unit",
    "principal",
    "docker",
    "sha256",
    "arn",
    "system",
];

/// A tool, and the flags after which it takes a password. Its words may be folded, or be the items of a list.
static PASSWORD_FLAGS: Pattern = Pattern::fixed(concat!(
    r#"(?:\b(?:sshpass|login|racadm|redfishtool|ilorest|mysql\w*|mongo\w*|helm|skopeo|govc|nmcli)\b(?:[^\n|;]|\n ){0,300}?[ "']-p"#,
    r#"|\bipmitool\b(?:[^\n|;]|\n ){0,300}?[ "']-[Pyk]|\bldap\w+\b(?:[^\n|;]|\n ){0,300}?[ "']-w"#,
    r#"|\bredis-cli\b(?:[^\n|;]|\n ){0,300}?[ "']-a|\bsnmp\w+\b(?:[^\n|;]|\n ){0,300}?[ "']-[Ac])"#,
    r#"(?:["']{0,2},\s*|["']?\s+(?:- )?|=)?|\bhtpasswd(?:\s+-\w+)*\s+-\w*b\w*(?:\s+-\w+)*\s+\S+\s+\S+\s+"#,
    r"|\bmc (?:alias set|config host add)\s+\S+\s+http\S+\s+\S+\s+",
));
/// `curl -u user:password`, and its like.
static ACCOUNT_FLAGS: Pattern = Pattern::fixed(
    r#"[\s"'](?:-[a-zA-Z]{0,4}[uU]|--user|--proxy-user|--auth)(?:["']?,\s*|["']?\s+(?:- )?|=)?(\\*["']?[\w.@\\-]*[:%])"#,
);
/// A few words after one of these, a word that nobody would say is the password: `credentials (init, Wn9sDpUt)`.
static SPOKEN_OF: Pattern = Pattern::fixed(r"(?:[Pp]assword|[Cc]redentials|[Ll]ogin)(?:[ =]+[^\s=]+){1,5}");
/// A person who gives a password in a sentence may have chosen a word.
static STATED: Pattern = Pattern::fixed(r"\b[Pp]assword (?:is|was):? ([A-Za-z]{6,})(?:[\s.,;]|$)");
static PIPED: Pattern = Pattern::fixed(
    r"\b(?:echo|printf)(?: -n)? +([^|\n]{1,200}?) *\|[^\n]{0,300}?(?:--password-stdin|chpasswd|passwd --stdin|sudo -S)",
);
/// Those patterns are slow, so they are tried only near one of these.
const HINTS: [&str; 23] = [
    " -p",
    "\"-p",
    "'-p",
    "ipmitool",
    "snmp",
    "ldap",
    "redis-cli",
    "mc alias",
    "mc config",
    " -u",
    "\"-u",
    "'-u",
    " -U",
    "curl",
    "-user",
    "--auth",
    "passwd",
    "-stdin",
    "sudo -S",
    "invalid port",
    "assword",
    "redentials",
    "login",
];
static HINT_SEARCH: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
    AhoCorasick::builder()
        .match_kind(MatchKind::LeftmostFirst)
        .build(HINTS)
        .ok()
});
const LONGEST_COMMAND: usize = 400;
const LONGEST_URL: usize = 512;

pub fn find(text: &str, found: &mut Vec<Found>) {
    let mut add = |value: &str| {
        if !is_stand_in(value) {
            found.push(Found {
                range: range_in(text, value),
                is_certain: true,
            });
        }
    };
    let mut done = 0;
    for at in memchr::memchr_iter(b'@', text.as_bytes()) {
        if at >= done && !text[at..].starts_with("@sha256:") {
            let (credentials, end) = around(text, at, done);
            if let Some(credential) = credentials {
                add(credential);
            }
            done = end;
        }
    }
    let mut done = 0;
    for hint in HINT_SEARCH.iter().flat_map(|search| search.find_iter(text)) {
        if hint.end() + LONGEST_COMMAND / 2 > done {
            let start = text.floor_char_boundary(hint.start().saturating_sub(LONGEST_COMMAND));
            let command = head(&text[start..], hint.end() - start + 2 * LONGEST_COMMAND);
            in_command(command, &mut add);
            done = start + command.len();
        }
    }
}

fn in_command(text: &str, add: &mut impl FnMut(&str)) {
    for range in NO_PORT.extracts(text) {
        add(&text[range]);
    }
    for range in PIPED.extracts(text) {
        add(text[range].trim_matches(['"', '\'']));
    }
    for sentence in SPOKEN_OF.ranges(text) {
        text[sentence]
            .split(|c: char| c.is_whitespace() || "\"'\\/(),;=".contains(c))
            .skip(1)
            .filter(|word| is_coined(word))
            .for_each(&mut *add);
    }
    STATED
        .extracts(text)
        .map(|range| &text[range])
        .filter(|word| !may_describe(word))
        .for_each(&mut *add);
    for flag in PASSWORD_FLAGS.ranges(text) {
        let rest = &text[flag.end..];
        let value = quoted(rest).unwrap_or_else(|| word(rest));
        if !value.starts_with('-') && !is_prose(value) {
            add(value);
        }
    }
    for account in ACCOUNT_FLAGS.extracts(text) {
        let rest = &text[account.start..];
        let whole = range_in(text, quoted(rest).unwrap_or_else(|| word(rest)));
        let password = text.get(account.end..whole.end).unwrap_or_default();
        // `--user 1000:1000` and `--user system:admin` name no password.
        let is_id = password.bytes().all(|byte| byte.is_ascii_digit()) && password.len() < 6;
        if !is_id && !password.starts_with("//") && !text[account].ends_with("system:") {
            add(password);
        }
    }
}

/// The credentials of the URL that holds this `@`, and where to go on looking. Nothing before `done` is part of it.
fn around(text: &str, at: usize, done: usize) -> (Option<&str>, usize) {
    let before = &text[text.ceil_char_boundary(at.saturating_sub(LONGEST_URL).max(done))..at];
    let before = before.rsplit('\n').next().unwrap_or_default();
    let last_word = before.rsplit([' ', '\t']).next().unwrap_or_default();
    let from = |start: usize| {
        let url = head(&text[start..], at - start + LONGEST_URL);
        let after = &url[at - start..];
        // The next URL of a list begins anew, as does a digest.
        &url[..at - start + after.find("://").or(after.find("@sha256:")).unwrap_or(after.len())]
    };
    let mut credentials = before
        .rfind("://")
        .and_then(|scheme| with_scheme(from(at - before.len() + scheme + 3)));
    if credentials.is_none() && !last_word.contains("://") {
        credentials = without_scheme(from(at - last_word.len()));
    }
    (
        credentials,
        credentials.map_or(at, |found| range_in(text, found).end.max(at)) + 1,
    )
}

fn with_scheme(url: &str) -> Option<&str> {
    let Some([_, user, password]) = USER_INFO.groups(url) else {
        return LONE_TOKEN.groups(url).map(|[_, token]| token);
    };
    let is_host = user.contains('.') && !user.contains('@') || user == "localhost";
    let is_port = PORT.is_match(password) && (is_host || password.contains(['=', '"']));
    (!is_port).then(|| &url[..user.len() + 1 + password.len()])
}

/// `HTTPS_PROXY=user:password@proxy`, in any quotes.
fn without_scheme(word: &str) -> Option<&str> {
    let colon = word[..word.rfind('@')?]
        .match_indices(':')
        .map(|(at, _)| at)
        .find(|&at| {
            word[..at].ends_with(char::is_alphanumeric) && !word[at + 1..].starts_with(['"', '\'', '[', '{', '\\'])
        })?;
    let start = word[..colon]
        .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.@%+-".contains(c))
        .len();
    let credentials = with_scheme(&word[start..])?;
    let (user, password) = credentials.split_once(':')?;
    let is_user = user.starts_with(char::is_alphabetic) && !NO_USERS.contains(&user.to_lowercase().as_str());
    let is_clause = password.contains([' ', '"']) || password.starts_with('/');
    (is_user && !is_clause && !password.is_empty() && !word[..start].ends_with('/')).then_some(credentials)
}
