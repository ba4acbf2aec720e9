//! The log formats: logrus, zap's console and JSON, klog, and the installer's on a terminal. One pod can mix them, so
//! the format is decided line by line.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::ingest::unwrap::without_terminal_codes;
use crate::model::time::{parse_epoch, parse_time};
use crate::model::{Interval, Pattern, Text, named};

const LEVELS: [&str; 8] = ["INFO", "DEBUG", "ERROR", "WARNING", "WARN", "FATAL", "DPANIC", "ERRO"];
static KLOG: Pattern = Pattern::fixed(r"^([IWEF])\d{4} [\d:.]+ +\d+ \S+\] ");
static MESSAGE_KEY: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\"msg\":"));
static AUDIT_KEY: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\"auditID\""));
static TIME_KEYS: LazyLock<[Finder<'_>; 3]> =
    LazyLock::new(|| ["\"ts\":", "\"time\":", "\"stageTimestamp\":"].map(Finder::new));

pub struct Record {
    pub time: Option<Interval>,
    pub message: String,
    /// With `format` and `level`. Nested keys are joined by dots, and a key's second value is under `key#2`.
    pub fields: Fields,
}

#[derive(Default)]
pub struct Fields(pub Vec<(Text, Text)>);

impl Fields {
    pub fn get(&self, name: &str) -> Option<&str> {
        named(&self.0, name)
    }

    /// SiteConfig writes `name` twice in one record: first its own resource's, then that of the object it applies.
    pub fn add(&mut self, name: &str, value: &str) {
        const MOST_FIELDS: usize = 200;
        if self.0.len() < MOST_FIELDS {
            let key = if self.get(name).is_some() { Text::from(name) + "#2" } else { name.into() };
            // Colour codes that were escaped in the line show only now.
            self.0.push((key, without_terminal_codes(value).into()));
        }
    }

    fn take(&mut self, name: &str) -> Option<Text> {
        Some(self.0.remove(self.0.iter().position(|(key, _)| key == name)?).1)
    }
}

impl Record {
    pub fn new(format: &str, time: Option<Interval>, message: &str, mut fields: Fields) -> Self {
        fields.0.insert(0, ("format".into(), format.into()));
        Self { time, message: without_terminal_codes(message).trim().to_owned(), fields }
    }

    pub fn is_bare(&self) -> bool {
        self.fields.get("format") == Some("bare")
    }

    /// `text` has lost any time that stood before it.
    pub fn parse(text: &str) -> Self {
        let formatted = match text.as_bytes().first() {
            Some(b'{') => json(text),
            Some(b't' | b'l') => logrus(text),
            _ => leveled(text).or_else(|| klog(text)),
        };
        formatted.unwrap_or_else(|| Self::new("bare", None, text, Fields::default()))
    }
}

pub fn is_json_record(text: &str) -> bool {
    let is_object =
        ["{\"apiVersion\"", "{\"metadata\"", "{\"kind\"", "{\"items\""].iter().any(|start| text.starts_with(start));
    let head = &text.as_bytes()[..text.len().min(200)];
    text.starts_with("{\"")
        && ((!is_object && MESSAGE_KEY.find(text.as_bytes()).is_some()) || AUDIT_KEY.find(head).is_some())
}

/// Whether the text begins as a log record does, and so opens no table, description or document.
pub fn begins(text: &str) -> bool {
    match text.as_bytes() {
        [b'{', ..] => is_json_record(text),
        [b'I' | b'W' | b'E' | b'F', b'0' | b'1', b'0'..=b'9', b'0'..=b'3', b'0'..=b'9', b' ', b'0'..=b'2', ..] => true,
        _ => {
            let after_level = || LEVELS.iter().find_map(|level| text.strip_prefix(level));
            text.starts_with("time=\"")
                || text.starts_with("level=")
                || after_level().is_some_and(|rest| rest.starts_with([' ', '\t']))
        }
    }
}

/// The time inside a record, found without parsing the rest.
pub fn own_time(text: &str) -> Option<Interval> {
    let value = match text.as_bytes().first()? {
        b't' => text.strip_prefix("time=")?,
        b'{' => TIME_KEYS.iter().find_map(|key| Some(&text[key.find(text.as_bytes())? + key.needle().len()..]))?,
        _ => return None,
    };
    let value = value.trim_start().trim_start_matches('"').split(['"', ',', '}']).next()?;
    parse_time(value).or_else(|| parse_epoch(value))
}

fn json(text: &str) -> Option<Record> {
    let mut fields = Fields::default();
    // A record that was cut still has the fields before the cut.
    flatten(text, &mut fields);
    if fields.get("auditID").is_some() {
        // This is the version of the record, and not of the object that it is about.
        fields.take("apiVersion");
        let message = fields.take("requestURI")?;
        return Some(Record::new("audit", own_time(text), &message, fields));
    }
    let message = fields.take("msg")?;
    Some(Record::new("json", own_time(text), &message, fields))
}

fn logrus(text: &str) -> Option<Record> {
    if !text.starts_with("time=\"") && !text.starts_with("level=") {
        return None;
    }
    let mut fields = Fields::default();
    match text.strip_prefix("level=").and_then(|rest| rest.split_once(" msg=")) {
        // Piped, the installer writes no time and does not quote its message.
        Some((level, message)) if !message.starts_with('"') && !level.contains(' ') => {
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
        return Some(Record { time: inner.time.or(own_time(text)), ..inner });
    }
    // Controllers add fields to every record and the installer never does, which is all that tells their `fatal`s apart.
    Some(Record::new(if fields.0.len() == 1 { "plain" } else { "logrus" }, own_time(text), &message, fields))
}

/// zap's console, `LEVEL logger caller message {json}`, in which all but the level and the message may be missing.
fn leveled(text: &str) -> Option<Record> {
    let level = LEVELS.iter().find(|level| text.starts_with(**level))?;
    // Prow writes `INFO[2025-01-02T03:04:05Z] message`.
    let stamp = text[level.len()..].strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let mut rest = stamp.map_or(&text[level.len()..], |(_, rest)| rest).strip_prefix([' ', '\t'])?.trim_start();
    let mut fields = Fields::default();
    fields.add("level", &level.to_lowercase());
    if let Some((start, _)) = rest.match_indices("{\"").find(|(start, _)| rest[..*start].ends_with([' ', '\t'])) {
        let mut tail = Fields::default();
        // A JSON body at the end of an installer's message is not zap's, which puts a space after each colon.
        if rest[start..].contains("\": ") && (flatten(&rest[start..], &mut tail) || !tail.0.is_empty()) {
            fields.0.append(&mut tail.0);
            rest = rest[..start].trim_end();
        }
    }
    let is_caller = |word: &str| word.contains(".go:");
    for name in ["logger", "caller"] {
        let Some((word, after)) = rest.split_once([' ', '\t']) else { break };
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

/// klog's header has no year, so only a prefix can date it.
fn klog(text: &str) -> Option<Record> {
    let [header, letter] = KLOG.groups(text)?;
    let mut fields = Fields::default();
    let level = [("I", "info"), ("W", "warning"), ("E", "error")].iter().find(|(known, _)| *known == letter);
    fields.add("level", level.map_or("fatal", |(_, level)| level));
    let rest = &text[header.len()..];
    let (message, rest) = if rest.starts_with('"') { unquote(rest) } else { (rest.to_owned(), "") };
    pairs(rest, &mut fields);
    Some(Record::new("klog", None, &message, fields))
}

/// Reads `key=value key="quoted value"`.
fn pairs(mut text: &str, fields: &mut Fields) {
    while let Some((key, rest)) = text.trim_start().split_once('=') {
        let (value, rest) = if rest.starts_with('"') {
            unquote(rest)
        } else {
            let (value, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            (value.to_owned(), rest)
        };
        fields.add(key, &value);
        text = rest;
    }
}

/// Undoes Go's and JSON's quoting, and returns the rest. A string that was cut runs to the end.
pub fn unquote(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut rest = &text[1..];
    while let Some(stop) = memchr::memchr2(b'"', b'\\', rest.as_bytes()) {
        value.push_str(&rest[..stop]);
        let mut after = rest[stop + 1..].chars();
        if rest.as_bytes()[stop] == b'"' {
            return (value, after.as_str());
        }
        let escape = after.next();
        rest = after.as_str();
        let digits = match escape {
            Some('u') => 4,
            Some('x') => 2,
            _ => 0,
        };
        let coded = rest.get(..digits).and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        rest = &rest[if coded.is_some() { digits } else { 0 }..];
        value.extend(coded.or(match escape {
            Some('n') => Some('\n'),
            Some('t') => Some('\t'),
            Some('r') => None,
            other => other,
        }));
    }
    (value + rest, "")
}

/// Adds the scalars of a JSON object. A map would lose repeated keys. Returns whether the object was whole.
fn flatten(text: &str, fields: &mut Fields) -> bool {
    let before = fields.0.len();
    let read = |text: &str, fields: &mut Fields| {
        Flatten { key: "", fields }.deserialize(&mut serde_json::Deserializer::from_str(text))
    };
    let result = read(text, fields);
    // The string that was cut is often the error, and its beginning says most.
    if result.as_ref().is_err_and(serde_json::Error::is_eof) {
        fields.0.truncate(before);
        _ = read(&format!("{}\"", text.trim_end_matches('\\')), fields);
    }
    result.is_ok()
}

struct Flatten<'f> {
    key: &'f str,
    fields: &'f mut Fields,
}

impl<'de> DeserializeSeed<'de> for Flatten<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Flatten<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.fields.add(self.key, value);
        Ok(())
    }

    fn visit_bool<E: serde::de::Error>(self, value: bool) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: serde::de::Error>(self, value: f64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(name) = entries.next_key::<Text>()? {
            let key = if self.key.is_empty() { name } else { Text::from(self.key) + "." + &name };
            entries.next_value_seed(Flatten { key: &key, fields: self.fields })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_yields_the_message_and_its_fields() {
        for line in [
            r#"time="2025-01-02T03:04:05Z" level=info msg="host \"a\" is up" host=n1"#,
            r#"{"level":"info","ts":1735787045.5,"msg":"host \"a\" is up","host":"n1"}"#,
            "INFO\tsetup.hosts\tmain/run.go:12\thost \"a\" is up\t{\"host\": \"n1\"}",
            r#"INFO setup.hosts main/run.go:12 host "a" is up {"host": "n1"} main.run /src/run.go:12"#,
            r#"I0102 03:04:05.000001       1 run.go:12] "host \"a\" is up" host="n1""#,
        ] {
            let record = Record::parse(line);
            assert_eq!(
                (record.message.as_str(), record.fields.get("level"), record.fields.get("host")),
                (r#"host "a" is up"#, Some("info"), Some("n1")),
                "{line}"
            );
        }
    }

    #[test]
    fn a_repeated_key_keeps_both_values() {
        let record = Record::parse("INFO\tapplied\t{\"name\": \"site\", \"name\": \"host\"}");
        assert_eq!((record.fields.get("name"), record.fields.get("name#2")), (Some("site"), Some("host")));
    }
}
