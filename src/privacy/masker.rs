//! The masking step. It walks whatever can be stored as JSON, so a new field of a report is masked without anyone
//! having to think of it.

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::redaction::Redactor;
use super::secrets::{self, Search, Secrets};
use super::{MASK, Masked, escapes, words};
use crate::error::Error;
use crate::model::Pattern;

/// Keys of our own documents whose text comes from fleetdiag and its rules, not from the input.
const OWN_TEXT: [&str; 19] = [
    "id",
    "findings",
    "cause",
    "rule",
    "rules",
    "causedBy",
    "contributing",
    "title",
    "url",
    "fixedIn",
    "explanation",
    "severity",
    "confidence",
    "verdict",
    "state",
    "health",
    "outcome",
    "ids",
    "group",
];
/// Keys of our own documents whose text may have several lines.
const WITH_LINES: [&str; 4] = ["", "text", "remedy", "explanation"];
/// At the start of an unquoted value, YAML takes the mask for a list, and what follows it for damage.
static MASK_AS_LIST: Pattern = Pattern::fixed(r"^ *(?:- )?[\w./-]+: (\[redacted\]).");
const NAMES: [&str; 3] = ["name", "namespace", "cluster"];

#[derive(Default)]
pub struct Masker {
    secrets: Secrets,
    known: Search,
    redactor: Option<Redactor>,
}

impl Masker {
    /// `secrets` are those that the input gave away, wherever in it.
    pub fn new(secrets: Secrets, redact: bool) -> Self {
        Self {
            known: secrets.search(),
            secrets,
            redactor: redact.then(Redactor::default),
        }
    }

    /// Shows `--redact` an object whose name stays, and whose text may say what a word in the output is.
    pub fn introduce<'t>(&mut self, name: &str, texts: impl Iterator<Item = &'t str>) {
        if let Some(redactor) = &mut self.redactor {
            redactor.keep_name(name);
            for text in texts {
                redactor.learn(text);
            }
        }
    }

    /// Learns from messages that the output cuts short. In the evidence they are folded, which may hide a secret's shape.
    pub fn study<'t>(&mut self, texts: impl Iterator<Item = &'t String>, is_name: impl Fn(&str) -> bool) {
        let texts: indexmap::IndexSet<&String> = texts.collect();
        self.prepare(texts.into_iter().map(String::as_str), false, is_name);
    }

    /// For text that is reworded before the output is masked.
    pub fn without_secrets(&self, text: &str) -> String {
        secrets::mask(text, &self.known)
    }

    /// Masks a report, or anything else that fleetdiag made of the input.
    pub fn mask<T: Serialize + DeserializeOwned>(&mut self, document: &T) -> Result<Masked<T>, Error> {
        let failure = |error: serde_json::Error| Error::new(format!("the output could not be masked: {error}"));
        let mut value = serde_json::to_value(document).map_err(failure)?;
        self.walk(&mut value, false);
        serde_json::from_value(value).map(Masked).map_err(failure)
    }

    /// Masks Kubernetes objects, in which every key and value is the input's.
    pub fn objects(&mut self, mut objects: Value) -> Masked<Value> {
        self.walk(&mut objects, true);
        Masked(objects)
    }

    pub fn text(&mut self, text: &str) -> Masked<String> {
        let mut value = Value::from(text);
        self.walk(&mut value, true);
        Masked(value.as_str().unwrap_or_default().to_owned())
    }

    /// Masks the lines of a log, which keep their tabs and their number.
    pub fn lines(&mut self, text: &str) -> Masked<String> {
        let mut pass = self.prepare([text].into_iter(), true, |_| false);
        let masked = secrets::mask(text, pass.known);
        let cells: Vec<String> = masked.split('\t').map(|cell| pass.redact(&printable(cell))).collect();
        Masked(cells.join("\t"))
    }

    /// Masks the paths and texts of files that will be read again, so tabs stay and tables keep their columns.
    pub fn files(&mut self, files: &[(String, String)]) -> Masked<Vec<(String, String)>> {
        let mut pass = self.prepare(
            files.iter().flat_map(|(path, text)| [path.as_str(), text]),
            true,
            |_| false,
        );
        let mut masked = Vec::new();
        for (path, text) in files {
            let without_secrets = secrets::mask(text, pass.known);
            let lines = text.lines().zip(without_secrets.lines()).map(|(original, line)| {
                let cells: Vec<String> = line.split('\t').map(|cell| pass.redact(&printable(cell))).collect();
                let line = in_columns_of(original, &cells.join("\t")) + "\n";
                MASK_AS_LIST.replace(&line, |_| "(redacted)".to_owned())
            });
            let text = lines.collect();
            masked.push((pass.text(path).replace('\n', " "), text));
        }
        Masked(masked)
    }

    fn walk(&mut self, value: &mut Value, is_foreign: bool) {
        let mut texts = indexmap::IndexSet::<_, foldhash::fast::RandomState>::default();
        let mut names = HashSet::default();
        each_text(value, "", &mut |key, text| {
            if NAMES.contains(&key) {
                names.insert(text);
            }
            if is_foreign || !OWN_TEXT.contains(&key) {
                texts.insert((if is_foreign { key } else { "" }, text));
            }
        });
        for name in &names {
            self.introduce(name, std::iter::empty());
        }
        let entry = |(key, text): (&str, &str)| {
            if key.is_empty() {
                text.to_owned()
            } else {
                format!("{key}: {text}")
            }
        };
        let names: HashSet<String> = names.into_iter().map(str::to_owned).collect();
        let texts: Vec<String> = texts.into_iter().map(entry).collect();
        let mut pass = self.prepare(texts.iter().map(String::as_str), is_foreign, |value| {
            names.contains(value)
        });
        pass.value(value, "");
    }

    /// Learns from all of the output before any of it is masked.
    fn prepare<'t>(
        &mut self,
        texts: impl Iterator<Item = &'t str>,
        is_foreign: bool,
        is_name: impl Fn(&str) -> bool,
    ) -> Pass<'_> {
        let mut learnt = Secrets::default();
        for text in texts {
            learnt.learn(text);
            for layer in &escapes::layers(text) {
                learnt.learn(&layer.text);
            }
            if let Some(redactor) = &mut self.redactor {
                redactor.learn(text);
            }
        }
        learnt.forget(|value| words::is_plain(value) || words::is_name(value) || is_name(value));
        if !learnt.is_empty() {
            self.secrets.extend(&learnt);
            self.known = self.secrets.search();
        }
        Pass {
            known: &self.known,
            redactor: self.redactor.as_mut(),
            is_foreign,
            done: HashMap::default(),
        }
    }
}

fn each_text<'v>(value: &'v Value, key: &'v str, visit: &mut impl FnMut(&'v str, &'v str)) {
    match value {
        Value::String(text) => visit(key, text),
        Value::Array(items) => {
            for item in items {
                each_text(item, key, visit);
            }
        }
        Value::Object(entries) => {
            for (name, value) in entries {
                each_text(value, name, visit);
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

struct Pass<'m> {
    known: &'m Search,
    redactor: Option<&'m mut Redactor>,
    is_foreign: bool,
    /// A report says the same things many times.
    done: HashMap<String, String>,
}

impl Pass<'_> {
    fn value(&mut self, value: &mut Value, key: &str) {
        let is_own = !self.is_foreign && OWN_TEXT.contains(&key);
        match value {
            Value::String(text) => {
                // A saved report may have been edited, so even our own words could steer a terminal.
                *text = if is_own { printable(text) } else { self.text(text) };
                if !self.is_foreign && !WITH_LINES.contains(&key) && text.contains('\n') {
                    *text = text.replace('\n', " ");
                }
            }
            Value::Array(items) => {
                if !is_own {
                    self.neighbours(items);
                }
                for item in items {
                    self.value(item, key);
                }
            }
            Value::Object(entries) => self.entries(entries),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }

    fn entries(&mut self, entries: &mut Map<String, Value>) {
        // An environment variable is `{name, value}`, and what clusters share is `{field, value}`.
        let label = entries
            .contains_key("value")
            .then(|| entries.get("name").or(entries.get("field")))
            .flatten();
        let label = label.and_then(Value::as_str).unwrap_or_default().to_owned();
        // A group's title quotes the input, unlike a rule's or a reference's.
        let is_group = entries.contains_key("signature");
        for (key, value) in entries.iter_mut() {
            let name = if key == "value" { &label } else { key };
            let is_labelled = (self.is_foreign || key == "value") && (value.is_string() || value.is_number());
            if is_labelled && secrets::is_secret_field(name, value.as_str().unwrap_or("number")) {
                *value = MASK.into();
            }
            self.value(value, if is_group && key == "title" { "message" } else { key });
        }
        // The name of a field is only letters. Any other key may be a host's name, a label or a kind.
        let is_field = |key: &String| key.bytes().all(|byte| byte.is_ascii_alphabetic());
        if !entries.keys().all(is_field) {
            for (key, value) in std::mem::take(entries) {
                entries.insert(
                    if is_field(&key) {
                        key
                    } else {
                        self.text(&key).replace('\n', " ")
                    },
                    value,
                );
            }
        }
    }

    /// A secret may run on from one line, record or argument to the next, so they are searched as one text.
    fn neighbours(&mut self, items: &mut [Value]) {
        let mut texts: Vec<&mut String> = Vec::new();
        for item in items {
            let text = if item.is_object() {
                item.get_mut("text")
            } else {
                Some(item)
            };
            if let Some(Value::String(text)) = text {
                texts.push(text);
            }
        }
        if texts.len() < 2 {
            return;
        }
        let joined = texts.iter().map(|text| text.as_str()).collect::<Vec<_>>().join("\n");
        let masked = secrets::mask(&joined, self.known);
        let mut lines = masked.split('\n');
        for text in texts {
            *text = lines
                .by_ref()
                .take(text.split('\n').count())
                .collect::<Vec<_>>()
                .join("\n");
        }
    }

    fn text(&mut self, text: &str) -> String {
        if let Some(masked) = self.done.get(text) {
            return masked.clone();
        }
        let masked = self.redact(&printable(&secrets::mask(text, self.known)));
        self.done.insert(text.to_owned(), masked.clone());
        masked
    }

    fn redact(&mut self, text: &str) -> String {
        self.redactor
            .as_mut()
            .map_or_else(|| text.to_owned(), |redactor| redactor.text(text))
    }
}

/// Replaces control characters but the newline, and those that make a terminal or a browser reorder the text around them.
fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\n' => '\n',
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}' => {
            '\u{fffd}'
        }
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// Keeps the cells of a table's row under their header, where they still fit.
fn in_columns_of(original: &str, changed: &str) -> String {
    let cells = |line| -> Vec<&str> { str::split_inclusive(line, "   ").collect() };
    let (before, after) = (cells(original), cells(changed));
    if original == changed || !original.is_ascii() || before.len() != after.len() {
        return changed.to_owned();
    }
    let (mut row, mut end) = (String::new(), 0);
    for (was, cell) in before.into_iter().zip(after) {
        end += was.len();
        row += cell;
        if was.ends_with("   ") && !row.trim().is_empty() {
            row = format!("{:end$}", format!("{}  ", row.trim_end()));
        }
    }
    row
}
