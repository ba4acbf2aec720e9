//! Masks secrets, and takes out what could steer a terminal. Every text from the input passes through here.

use serde_json::Value;

use crate::model::Pattern;

pub const MASK: &str = "[redacted]";

/// Lower-case text without which a pattern cannot match, and the pattern, whose first group is the secret.
static SECRETS: [(&[&str], Pattern); 10] = [
    (&["private key"], Pattern::fixed(r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.*?)(?:-----END|\z)")),
    // The password may itself hold an `@`, so everything up to the last one goes.
    (&["://"], Pattern::fixed(r#"://([^\s/@"']*:[^\s"']*|[^\s/@"']{20,})@"#)),
    (
        &["=", "%3d"],
        Pattern::fixed(
            r#"(?i)(?:[?&;]|\\u0026)(?:[\w-]*(?:key|token|signature|credential|secret)|sig|auth|code)(?:=|%3D)([^\s&"'\\]+)"#,
        ),
    ),
    (
        &["pass", "secret", "key", "token", "auth", "credentials"],
        Pattern::fixed(concat!(
            r#"(?i)(?:passw(?:or)?d|passphrase|bmc_?pass|(?:http|client|pull|api)[_ -]?secret|secret[_ -]?(?:access[_ -]?)?key|api[_ -]?key"#,
            r#"|(?:client|private|ssh-private)[_ -]?key(?:-data)?|(?:access|auth|bearer|refresh|session|offline)[_ -]?token|\.dockerconfigjson|["']auth)"#,
            r#"\\*["']?[ \t]*[:=](?:[ \t]*[|>][-+]?[ \t]*\n)?[ \t]*(?:\\+"(.*?)\\+"|"((?:[^"\\\n]|\\.)+)|'([^'\n]+)|([^\s"'\\]+))"#,
        )),
    ),
    // "token: expired" is an error and not a token.
    (
        &["token"],
        Pattern::fixed(
            r#"(?i)token\\*["']?(?:=|[ \t]*:[ \t]*\\*["'])\\*["']?([^\s"'\\&]+)|token:[ \t]*([\w.~+/=-]*\d[\w.~+/=-]{5,}|[\w.~+/=-]{20,})"#,
        ),
    ),
    (
        &["--", " -p "],
        Pattern::fixed(
            r#"--(?:password|token|pull-secret-data)[ =]["']?([^\s"']+)|(?:login|ipmitool)\b[^\n]*? -[pP] ["']?([^\s"']+)"#,
        ),
    ),
    (&["bearer ", "basic "], Pattern::fixed(r"(?:Bearer|[Aa]uthorization: (?:Basic|bearer)) ([\w.~+/=-]{8,})")),
    (
        &["eyj", "sha256~", "akia", "asia"],
        Pattern::fixed(r"\beyJ[\w+/=-]{12,}(?:\.[\w-]+){0,2}|sha256~[\w-]{8,}|\bA[KS]IA[A-Z0-9]{16}\b"),
    ),
    (&["kubeadmin"], Pattern::fixed(r"\b[A-Za-z0-9]{5}(?:-[A-Za-z0-9]{5}){3}\b")),
    (&["auths"], Pattern::fixed(r#"auths\\*["']\s*:\s*(\{[^\n]*\})"#)),
];

/// Text that is safe to show: no secret and no control character but the newline.
pub fn clean(text: &str) -> String {
    mask(text.split('\n').map(printable).collect::<Vec<_>>().join("\n"))
}

/// For text that will be read again: zap's console format needs its tabs.
pub fn clean_keeping_tabs(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
    mask(text.split('\n').map(line).collect::<Vec<_>>().join("\n"))
}

fn mask(text: String) -> String {
    let lower = text.to_ascii_lowercase();
    let applicable = SECRETS.iter().filter(|(triggers, _)| triggers.iter().any(|trigger| lower.contains(trigger)));
    applicable.fold(text, |text, (_, pattern)| pattern.replace(&text, |_| MASK.to_owned()))
}

/// Cleans every string of a JSON value, and masks those whose key or neighbour says that they are secret.
pub fn clean_strings(value: &mut Value) {
    match value {
        Value::String(text) => *text = clean(text),
        Value::Array(items) => items.iter_mut().for_each(clean_strings),
        Value::Object(entries) => {
            // An environment variable is `{name: DB_PASSWORD, value: …}`.
            let variable = entries.get("name").and_then(Value::as_str).unwrap_or_default().to_owned();
            for (key, value) in entries.iter_mut() {
                let probe = format!("{}: \"x\"", if key == "value" { &variable } else { key });
                if (value.is_string() || value.is_number()) && clean(&probe) != printable(&probe) {
                    *value = MASK.into();
                }
                clean_strings(value);
            }
            if entries.keys().any(|key| printable(key) != *key) {
                *entries = std::mem::take(entries).into_iter().map(|(key, value)| (printable(&key), value)).collect();
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

pub fn one_line(text: &str) -> String {
    clean(text).replace('\n', " ")
}

/// Replaces control characters, and those that make a terminal or a browser reorder the text around them.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|c| {
            if c == '\t' || c == '\n' {
                ' '
            } else if is_unsafe(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_masked_in_every_quoting() {
        for text in [
            r#"msg="Login to the console with user: \"kubeadmin\", and password: \"s3cr3t\"""#,
            "Login to the console with user: kubeadmin, password: s3cr3t",
            "kubeadmin / s3cr3-AAAAA-BBBBB-CCCCC",
            r#"{"password":"two s3cr3t words"}"#,
            "password: |\n  s3cr3t",
            "https://assisted.example.com/events?api_key=s3cr3t&host_id=1",
            r"https://assisted.example.com/events?arch=x86\u0026image_token=s3cr3t",
            "redfish://admin:p@s3cr3t@192.0.2.1/redfish/v1",
            r#"{"auths":{"registry.example.com":{"auth":"s3cr3t","email":"a"}}}"#,
            "-----BEGIN RSA PRIVATE KEY-----\ns3cr3t\n-----END RSA PRIVATE KEY-----",
            "-----BEGIN OPENSSH PRIVATE KEY----- s3cr3t and the rest was cut",
            "Authorization: Bearer s3cr3t0000",
            "oc login --token=sha256~s3cr3t000",
            "oc login -u kubeadmin -p s3cr3t",
            "httpSecret: s3cr3t",
            "aws_secret_access_key = s3cr3t",
            "token: abc1s3cr3t",
            "/byapikey/eyJhbGciOiJFUzI1NiJ9.s3cr3t.sig/4.18/full.iso",
        ] {
            assert!(!clean(text).contains("s3cr3"), "{text} became {}", clean(text));
        }
    }

    #[test]
    fn errors_about_secrets_stay_readable() {
        for text in [
            "Missing BMC connection detail 'password' in credentials",
            "BMC CredentialsName secret doesn't exist hosts/r1-bmc",
            "failed to get token: unauthorized",
            "quay.io/release@sha256:0123456789abcdef",
            "https://api.example.com:6443/version?timeout=32s",
        ] {
            assert_eq!(clean(text), text);
        }
    }

    #[test]
    fn no_escape_sequence_survives() {
        assert_eq!(clean("a\u{1b}[31mb\u{9b}c\r\nd"), "a\u{fffd}[31mb\u{fffd}c\u{fffd}\nd");
    }
}
