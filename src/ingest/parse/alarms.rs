//! Finds what looks like a fault in text that no reader made anything of, so that it is never called clean.

use crate::model::{Excerpt, Pattern};

pub const LONGEST_LINE: usize = 8 * 1024;

static ROUTINE_RECORD: Pattern = Pattern::fixed(
    r#"^(?:time="[^"]*" )?level=(?:info|debug|trace|warn)|^[IW]\d{4} |^\[?(?:INFO|DEBUG|WARN)|"(?:level|severity)": ?"(?i:info|debug|warn)"#,
);
static FAULT_IN_LINE: Pattern = Pattern::fixed(concat!(
    r#"\blevel=(?:error|fatal|panic)|"(?:level|severity)": ?"(?i:error|fatal|panic)|^[EF]\d{4} \d\d:|\b(?:ERROR|ERRO|FATAL|FAILED|FAILURE)\b"#,
    r"|(?:^|: )(?i:error|fatal|panic)(?: from server| error| \w+ing\b[^:]*)?[: (]*[:(]|^Traceback \(|^goroutine \d+ \[",
    r"|\b(?i:failed to|unable to|cannot|could not) \w[^:]*: \S|^Failed to |Failed with result|\bStep \S+ failed|\sWarning\s+[A-Z]\w+\s\s",
    r"|BackOff\b|ErrImagePull|OOMKilled|x509: |(?i:connection refused|no such host|no route to host)|NXDOMAIN|i/o timeout|deadline exceeded",
    r"|timed out waiting|exit status [1-9]|Active: failed|\bloaded +failed\b",
    r"|\|\s*(?:NotReady|Failed|Error|Degraded|Pending|Unknown)\b[^|]*\|",
));
static FAULT_IN_ROW: Pattern = Pattern::fixed(
    r"\s(?:\w*(?:Fail|Error|BackOff|Degraded|NotReady|Unhealthy|Unavailable)\w*|NonCompliant|OutOfSync|Pending|Terminating|Unknown|Lost|False|0/[1-9]\d*)(?:\s|$)",
);
/// In YAML, JSON or describe output: a bad word as a state, or a condition that is the wrong way round.
static FAULT_IN_OBJECT: Pattern = Pattern::fixed(concat!(
    r#"(?im)^[ -]*"?(?:phase|state|status|reason|result|compliant|\w*observedState)"?: +"?"#,
    r#"\w*(?:fail(?:ed|ure|ing)|error|backOff|degraded|unhealthy|unavailable|nonCompliant|outOfSync|exceeded|unsatisfiable)"#,
    r#"|"(?:phase|result)": ?"(?:fail|error)"#,
    r#"|status"?: *["']?False["']?,?\s*"?type"?: *"?\w*(?:Ready|Available|Succeeded)\b"#,
    r#"|status"?: *["']?True["']?,?\s*"?type"?: *"?\w*(?:Degraded|Failed|Failure|Failing|Error)\b"#,
    r#"|type"?: *"?\w*(?:Ready|Available|Succeeded)"?,?\s*"?status"?: *["']?False"#,
    r#"|^ +(?:Ready|Available) +False\b|numberReady"?: 0,?\s*"?numberUnavailable"?: [1-9]"#,
));
/// `NoFailedZones`, `NotDegraded`, and `Unavailable` that is false.
static DENIED: Pattern = Pattern::fixed(r"Not?[A-Z]|(?s)False.*Unavailable|Unavailable.*False");

pub fn is_in_line(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
    !ROUTINE_RECORD.is_match(text) && FAULT_IN_LINE.is_match(text)
}

pub fn is_in_row(header: &str, row: &str) -> bool {
    let cell = |column: &str| {
        row.split_whitespace()
            .nth(header.split_whitespace().position(|name| name == column)?)
    };
    FAULT_IN_ROW.is_match(row) || (cell("READY") == Some("0") && cell("DESIRED").is_some_and(|desired| desired != "0"))
}

/// Only the words that look bad, with their line, since nobody knows what else an object of an unknown kind holds.
pub fn in_object(kind: Option<&str>, object: &Excerpt) -> Option<(u32, String)> {
    if matches!(kind, Some("Secret" | "ConfigMap")) {
        return None;
    }
    // An object in YAML says how it is under its last key, so most of it need not be searched.
    let start = kind
        .and_then(|_| {
            object
                .text
                .find("\nstatus:\n")
                .or_else(|| object.text.find("\n  status:\n"))
        })
        .unwrap_or(0);
    let text = &object.text[start..];
    let found = FAULT_IN_OBJECT
        .ranges(text)
        .find(|found| !DENIED.is_match(&text[found.clone()]))?;
    let rest_of_word = text[found.end..]
        .bytes()
        .take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'"');
    let words: Vec<&str> = text[found.start..found.end + rest_of_word.count()]
        .split_whitespace()
        .collect();
    let kind = kind.map(|kind| format!("{kind}: ")).unwrap_or_default();
    Some((
        object.number_at(start + found.start),
        kind + words.join(" ").trim_start_matches("- "),
    ))
}
