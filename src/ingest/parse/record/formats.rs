//! The log formats. A new one is an entry in [`FORMATS`], with its functions and a test below.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::fields::{Fields, Record};
use super::flatten::flatten;
use crate::ingest::text::quoted::unquote;
use crate::model::time::{parse_epoch, parse_time};
use crate::model::{Interval, Pattern};

const LEVELS: [&str; 8] = ["INFO", "DEBUG", "ERROR", "WARNING", "WARN", "FATAL", "DPANIC", "ERRO"];
static KLOG: Pattern = Pattern::fixed(r"^([IWEF])\d{4} [\d:.]+ +\d+ \S+\] ");
static OSLO: Pattern = Pattern::fixed(r"^\d{1,7} (DEBUG|INFO|WARNING|ERROR|CRITICAL) ([a-z_][\w.]*) (?:\[[^\]]*\] )?");
static MESSAGE_KEY: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\"msg\":"));
static AUDIT_KEY: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\"auditID\""));
static TIME_KEYS: LazyLock<[Finder<'_>; 3]> =
    LazyLock::new(|| ["\"ts\":", "\"time\":", "\"stageTimestamp\":"].map(Finder::new));

pub struct LogFormat {
    /// Whether a text begins as such a record does. It is asked of every line, so it must be quick.
    pub begins: fn(&str) -> bool,
    /// `None` for a text of any other format. The name that it gives the record is what events match as `format`.
    pub parse: fn(&str) -> Option<Record>,
    /// The time inside a record, found without parsing the rest.
    pub time: fn(&str) -> Option<Interval>,
    /// A pattern for the start of a record, by which to part those that a paste ran together on one line.
    pub start: Option<&'static str>,
}

/// The first format that parses a line has it.
pub const FORMATS: &[LogFormat] = &[
    LogFormat {
        begins: begins_json,
        parse: json,
        time: json_time,
        start: Some(r#"\{"level":"#),
    },
    LogFormat {
        begins: begins_logrus,
        parse: logrus,
        time: logrus_time,
        start: Some(r#"time="[^"]+" level=|level=[a-z]+ msg="#),
    },
    LogFormat {
        begins: begins_leveled,
        parse: leveled,
        time: |_| None,
        start: Some(r"\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)\s+(?:INFO|DEBUG|WARN|ERROR|FATAL)\b"),
    },
    LogFormat {
        begins: begins_oslo,
        parse: oslo,
        time: |_| None,
        start: None,
    },
    LogFormat {
        begins: begins_klog,
        parse: klog,
        time: |_| None,
        start: None,
    },
];

/// The time with which the value of a field begins.
fn time_of_value(value: &str) -> Option<Interval> {
    let value = value
        .trim_start()
        .trim_start_matches('"')
        .split(['"', ',', '}'])
        .next()?;
    parse_time(value).or_else(|| parse_epoch(value))
}

fn begins_json(text: &str) -> bool {
    if !text.starts_with("{\"") {
        return false;
    }
    let is_object = ["{\"apiVersion\"", "{\"metadata\"", "{\"kind\"", "{\"items\""]
        .iter()
        .any(|start| text.starts_with(start));
    let head = &text.as_bytes()[..text.len().min(200)];
    (!is_object && MESSAGE_KEY.find(text.as_bytes()).is_some()) || AUDIT_KEY.find(head).is_some()
}

fn json_time(text: &str) -> Option<Interval> {
    if !text.starts_with('{') {
        return None;
    }
    let value_start = TIME_KEYS
        .iter()
        .find_map(|key| Some(key.find(text.as_bytes())? + key.needle().len()))?;
    time_of_value(&text[value_start..])
}

/// zap's JSON, and the API server's audit log.
fn json(text: &str) -> Option<Record> {
    if !text.starts_with('{') {
        return None;
    }
    let mut fields = Fields::default();
    // A record that was cut still has the fields before the cut.
    flatten(text, &mut fields);
    if fields.get("auditID").is_some() {
        // This is the version of the record, and not of the object that it is about.
        fields.take("apiVersion");
        let message = fields.take("requestURI")?;
        return Some(Record::new("audit", json_time(text), &message, fields));
    }
    let message = fields.take("msg")?;
    Some(Record::new("json", json_time(text), &message, fields))
}

fn begins_logrus(text: &str) -> bool {
    text.starts_with("time=\"") || text.starts_with("level=")
}

fn logrus_time(text: &str) -> Option<Interval> {
    time_of_value(text.strip_prefix("time=")?)
}

/// Otherwise it only begins with a quoted word, and a sentence goes on after that.
fn is_quoted_value(message: &str) -> bool {
    static SENTENCE: Pattern = Pattern::fixed(r#"^"[\w./-]+":? [a-z]+ [^=]*$"#);
    message.starts_with('"') && !SENTENCE.is_match(message)
}

fn logrus(text: &str) -> Option<Record> {
    if !begins_logrus(text) {
        return None;
    }
    let mut fields = Fields::default();
    match text.strip_prefix("level=").and_then(|rest| rest.split_once(" msg=")) {
        // Piped, the installer writes no time and does not quote its message.
        Some((level, message)) if !is_quoted_value(message) && !level.contains(' ') => {
            fields.add("level", level);
            fields.add("msg", message);
        }
        _ => pairs(text, &mut fields),
    }
    fields.get("level")?;
    fields.take("time");
    let message = fields.take("msg").unwrap_or_default();
    // A wrapper logs the output of its program again, a line at a time.
    if let Some(inner) = fields.get("line").and_then(logrus) {
        return Some(Record {
            time: inner.time.or(logrus_time(text)),
            ..inner
        });
    }
    // Controllers add fields to every record and the installer never does, which is all that tells their `fatal`s apart.
    Some(Record::new(
        if fields.0.len() == 1 { "plain" } else { "logrus" },
        logrus_time(text),
        &message,
        fields,
    ))
}

fn begins_leveled(text: &str) -> bool {
    LEVELS
        .iter()
        .find_map(|level| text.strip_prefix(level))
        .is_some_and(|rest| rest.starts_with([' ', '\t']))
}

/// zap's console, `LEVEL logger caller message {json}`, in which all but the level and the message may be missing.
fn leveled(text: &str) -> Option<Record> {
    let level = LEVELS.iter().find(|level| text.starts_with(**level))?;
    // Prow writes `INFO[2025-01-02T03:04:05Z] message`.
    let stamp = text[level.len()..]
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'));
    let mut rest = stamp
        .map_or(&text[level.len()..], |(_, rest)| rest)
        .strip_prefix([' ', '\t'])?
        .trim_start();
    let mut fields = Fields::default();
    fields.add("level", &level.to_lowercase());
    if let Some((start, _)) = rest
        .match_indices("{\"")
        .find(|(start, _)| rest[..*start].ends_with([' ', '\t']))
    {
        let mut tail = Fields::default();
        // A JSON body at the end of an installer's message is not zap's, which puts a space after each colon.
        if rest[start..].contains("\": ") && (flatten(&rest[start..], &mut tail) || !tail.0.is_empty()) {
            fields.0.append(&mut tail.0);
            rest = rest[..start].trim_end();
        }
    }
    let is_caller = |word: &str| word.contains(".go:");
    for name in ["logger", "caller"] {
        let Some((word, after)) = rest.split_once([' ', '\t']) else {
            break;
        };
        // Pastes turn the tabs into spaces, and then only its looks tell a logger from the first word of a message.
        let is_logger = rest[word.len()..].starts_with('\t')
            || after.split_whitespace().next().is_some_and(is_caller)
            || (fields.0.len() > 1 && word.trim_end_matches('.').contains('.'));
        if is_caller(word) || (name == "logger" && is_logger) {
            fields.add(if is_caller(word) { "caller" } else { name }, word);
            rest = after.trim_start();
        }
    }
    Some(Record::new(
        if fields.0.len() == 1 { "plain" } else { "zap" },
        stamp.and_then(|(time, _)| parse_time(time)),
        rest,
        fields,
    ))
}

fn begins_oslo(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit()) && OSLO.is_match(text)
}

/// Ironic's: `PID LEVEL module [request] message`, after a time.
fn oslo(text: &str) -> Option<Record> {
    let [header, level, logger] = OSLO.groups(text)?;
    let mut fields = Fields::default();
    fields.add("level", &level.to_lowercase().replace("critical", "fatal"));
    fields.add("logger", logger);
    Some(Record::new("oslo", None, &text[header.len()..], fields))
}

fn begins_klog(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [
            b'I' | b'W' | b'E' | b'F',
            b'0' | b'1',
            b'0'..=b'9',
            b'0'..=b'3',
            b'0'..=b'9',
            b' ',
            b'0'..=b'2',
            ..
        ]
    )
}

/// klog's header has no year, so only a prefix can date it.
fn klog(text: &str) -> Option<Record> {
    let [header, letter] = KLOG.groups(text)?;
    let mut fields = Fields::default();
    let level = [("I", "info"), ("W", "warning"), ("E", "error")]
        .iter()
        .find(|(known, _)| *known == letter);
    fields.add("level", level.map_or("fatal", |(_, level)| level));
    let rest = &text[header.len()..];
    // klogr quotes its keys, and has the message among them.
    if let Some(start) = rest.find("\"msg\"=\"") {
        pairs(&rest[start..], &mut fields);
        let message = fields.take("msg")?;
        return Some(Record::new("klog", None, &message, fields));
    }
    let (message, rest) = if rest.starts_with('"') {
        unquote(rest)
    } else {
        (rest.to_owned(), "")
    };
    pairs(rest, &mut fields);
    Some(Record::new("klog", None, &message, fields))
}

/// Reads `key=value key="quoted value"`.
fn pairs(mut text: &str, fields: &mut Fields) {
    while let Some((key, rest)) = text.trim_start().split_once('=') {
        let (value, rest) = if rest.starts_with('"') {
            quoted_value(rest)
        } else {
            let (value, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            (value.to_owned(), rest)
        };
        fields.add(key.trim_matches('"'), &value);
        text = rest;
    }
}

/// A tracker or a wrapper may have undone the escapes inside a value, so a quote ends it only before a key or the end.
fn quoted_value(text: &str) -> (String, &str) {
    let (mut value, mut rest) = unquote(text);
    while !is_after_value(rest) && rest.contains('"') {
        // The quote that seemed to end the value stands just before the rest.
        let (more, after) = unquote(&text[text.len() - rest.len() - 1..]);
        value.push('"');
        value.push_str(&more);
        rest = after;
    }
    (value, rest)
}

fn is_after_value(rest: &str) -> bool {
    let key = rest
        .trim_start()
        .split_once('=')
        .map_or("", |(key, _)| key.trim_matches('"'));
    rest.starts_with([' ', '\t'])
        && !key.is_empty()
        && key
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"_.-/".contains(&byte))
}

#[cfg(test)]
mod tests {
    use crate::ingest::parse::record::{begins, parse};

    #[test]
    fn every_format_yields_the_message_and_its_fields() {
        for line in [
            r#"time="2025-01-02T03:04:05Z" level=info msg="host \"a\" is up" host=n1"#,
            r#"{"level":"info","ts":1735787045.5,"msg":"host \"a\" is up","host":"n1"}"#,
            "INFO\tsetup.hosts\tmain/run.go:12\thost \"a\" is up\t{\"host\": \"n1\"}",
            r#"INFO setup.hosts main/run.go:12 host "a" is up {"host": "n1"} main.run /src/run.go:12"#,
            r#"I0102 03:04:05.000001       1 run.go:12] "host \"a\" is up" host="n1""#,
        ] {
            assert!(begins(line), "{line}");
            let record = parse(line);
            assert_eq!(
                (
                    record.message.as_str(),
                    record.fields.get("level"),
                    record.fields.get("host")
                ),
                (r#"host "a" is up"#, Some("info"), Some("n1")),
                "{line}"
            );
        }
    }

    #[test]
    fn ironics_record_has_its_level() {
        let record = parse("7 DEBUG sushy.connector [None req-1 - - -] retrying");
        assert_eq!(
            (record.message.as_str(), record.fields.get("level")),
            ("retrying", Some("debug"))
        );
    }

    #[test]
    fn a_repeated_key_keeps_both_values() {
        let record = parse("INFO\tapplied\t{\"name\": \"site\", \"name\": \"host\"}");
        assert_eq!(
            (record.fields.get("name"), record.fields.get("name#2")),
            (Some("site"), Some("host"))
        );
    }
}
