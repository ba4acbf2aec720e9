//! The names that programs give to secrets: `GOVC_PASSWORD`, `client-secret`, `X-Auth-Token`.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use crate::model::Text;

/// Every such name holds one of these.
const STEMS: [&str; 16] = [
    "pass",
    "pwd",
    "_pw",
    "-pw",
    "secret",
    "token",
    "cred",
    "key",
    "auth",
    "cookie",
    "sig",
    "dockerc",
    "psk",
    "session",
    "code=",
    "community",
];
const LONGEST_KEY: usize = 80;

const PASSWORDS: [&str; 6] = ["password", "passwords", "passwd", "passphrase", "passcode", "pass"];
const TOKENS: [&str; 30] = [
    "token",
    "apikey",
    "accesskey",
    "accesskeyid",
    "secretkey",
    "privatekey",
    "accountkey",
    "clientkey",
    "sharedkey",
    "encryptionkey",
    "signingkey",
    "licensekey",
    "activationkey",
    "masterkey",
    "authkey",
    "tlskey",
    "psk",
    "cookie",
    "snmpcommunity",
    "sessionid",
    "dockerconfigjson",
    "dockercfg",
    "clientsecret",
    "httpsecret",
    "apisecret",
    "appsecret",
    "sharedsecret",
    "chapsecret",
    "credentialsecret",
    "secretid",
];
const REFERENCES: [&str; 6] = ["secret", "creds", "credential", "credentials", "auth", "authorization"];
/// Endings that say in which form a secret is given.
const FORMS: [&str; 7] = ["basic", "hash", "data", "value", "base", "b", "string"];

/// How sure a name makes it that its value is secret.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Key {
    /// A person chose the value, so it may look like anything.
    Password,
    Token,
    /// Kubernetes uses such a name for a reference to a Secret too.
    TokenOrReference,
}

/// Casings are spelt out, since only a case-sensitive search uses SIMD.
static STEM_SEARCH: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
    let casings = |stem: &str| {
        [
            stem.to_owned(),
            stem.to_uppercase(),
            stem[..1].to_uppercase() + &stem[1..],
        ]
    };
    AhoCorasick::builder()
        .match_kind(MatchKind::LeftmostFirst)
        .build(STEMS.into_iter().flat_map(casings))
        .ok()
});

/// Each name of a secret in the text.
pub fn find(text: &str) -> impl Iterator<Item = (Range<usize>, Key)> + '_ {
    let bytes = text.as_bytes();
    let is_in_key = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.');
    let mut done = 0;
    STEM_SEARCH
        .iter()
        .flat_map(move |search| search.find_iter(text))
        .filter_map(move |stem| {
            if stem.start() < done {
                return None;
            }
            done = stem.start() + bytes[stem.start()..].iter().take_while(is_in_key).count();
            let start = stem.start() - bytes[..stem.start()].iter().rev().take_while(is_in_key).count();
            let start = start.max(done.saturating_sub(LONGEST_KEY));
            let is_in_query = text[..start].ends_with(['?', '&']);
            Some((start..done, classify(&text[start..done], is_in_query)?))
        })
}

fn classify(name: &str, is_in_query: bool) -> Option<Key> {
    let letters: Text = name
        .chars()
        .filter(char::is_ascii_alphabetic)
        .map(|c| c.to_ascii_lowercase())
        .collect();
    let letters = FORMS
        .iter()
        .find_map(|form| letters.strip_suffix(form))
        .unwrap_or(&letters);
    // The last letter rules out most endings, and a dump has a hundred thousand such names.
    let last = letters.as_bytes().last();
    let ends_in = |endings: &[&str]| {
        endings
            .iter()
            .any(|ending| ending.as_bytes().last() == last && letters.ends_with(ending))
    };
    let last_word = name.rsplit(['_', '-', '.']).next().unwrap_or_default();
    // `--- PASS: TestName`, a working directory, and words that only end alike.
    if ["PASS", "PWD", "OLDPWD", "sshpass"].contains(&name) || ends_in(&["bypass", "compass", "askpass", "nopasswd"]) {
        return None;
    }
    if ends_in(&PASSWORDS) || ends_in(&["pwd"]) || last_word.eq_ignore_ascii_case("pw") {
        Some(Key::Password)
    } else if ends_in(&TOKENS) || (is_in_query && (ends_in(&["key", "sig", "signature"]) || letters == "code")) {
        Some(Key::Token)
    } else if (ends_in(&REFERENCES) && !ends_in(&["oauth"])) || name.ends_with("_KEY") {
        Some(Key::TokenOrReference)
    } else {
        None
    }
}
