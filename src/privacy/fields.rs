//! The fields of an object that output leaves out, whatever they hold. No pattern knows every secret, so the places
//! where people put them are not shown at all.

use std::ops::Range;

use foldhash::HashSet;

use super::MASK;
use crate::model::{Node, Span, Value};

/// Stands in a bundle for a value that no rule reads.
const LEFT_OUT: &str = "[left out]";
const LONGEST_SETTING: usize = 300;
const LONGEST_JSON_SETTING: usize = 64;

/// Whether a value is an environment variable's, a copy of a configuration, or the contents of a file.
/// `path` holds the keys that lead to it.
pub fn is_withheld(path: &[&str], value: &str) -> bool {
    let path: Vec<String> = path.iter().map(|key| key.to_ascii_lowercase()).collect();
    let Some((key, parents)) = path.split_last() else {
        return false;
    };
    let is_under = |keys: &[&str]| path.iter().any(|key| keys.contains(&key.as_str()));
    let is_environment = |key: &String| {
        ["env", "envs", "envvars", "environment", "variables"]
            .iter()
            .any(|ending| key.ends_with(ending))
            && !key.ends_with("infraenv")
    };
    let is_variable =
        (parents.last().is_some_and(is_environment) && key != "name") || (is_environment(key) && value.contains('='));
    let is_copy = key.ends_with("last-applied-configuration") || (key.contains("config") && key.contains("override"));
    let is_file = is_under(&["data", "stringdata", "binarydata", "contents", "content", "inline"])
        || ["userdata", "user_data", "ignition"].contains(&key.as_str());
    let is_json = value.starts_with(['{', '[']) && value.len() > LONGEST_JSON_SETTING;
    let is_document = value.trim_end().contains('\n') || value.len() > LONGEST_SETTING || is_json;
    // What a program reports is the diagnosis, however long.
    let is_reported = is_under(&["status"]) || ["message", "reason", "log"].iter().any(|ending| key.ends_with(ending));
    let is_given = is_under(&["spec", "annotations", "command", "args"]) && !is_reported;
    is_variable || is_copy || is_file || (is_document && is_given)
}

/// The words that the rules and kinds use. A field whose name is not among them cannot matter to a finding.
pub struct Vocabulary(HashSet<String>);

impl Vocabulary {
    pub fn of<'t>(texts: impl Iterator<Item = &'t str>) -> Self {
        let words: HashSet<&str> = texts.flat_map(Self::words).collect();
        Self(words.into_iter().map(str::to_ascii_lowercase).collect())
    }

    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
    }

    pub fn has(&self, key: &str) -> bool {
        Self::words(key).all(|word| self.0.contains(&word.to_ascii_lowercase()))
    }

    /// Labels and the selectors that match them have keys of the user's own, as has a described Pod for its containers.
    fn needs(&self, path: &[&str]) -> bool {
        let has_own_keys = |key: &str| key.ends_with("abels") || key.ends_with("elector");
        let is_own = |index: usize| index == 1 && path[0].ends_with("ontainers");
        let is_known = |(index, key): (usize, &&str)| is_own(index) || self.has(key);
        path.iter()
            .take_while(|key| !has_own_keys(key))
            .enumerate()
            .all(is_known)
    }
}

/// A value that output leaves out.
pub struct Omission {
    /// Its entry in the excerpt, with the key.
    pub entry: Range<usize>,
    value: Range<usize>,
    pub is_withheld: bool,
}

/// The values of an object that are withheld or needless, in order. Those that a proof read are its evidence, and stay.
pub fn omissions(tree: &Node, vocabulary: &Vocabulary, was_read: &dyn Fn(&Span) -> bool) -> Vec<Omission> {
    let mut omissions = Vec::new();
    each_scalar(tree, &mut Vec::new(), true, &mut |path, node, has_key| {
        let (span, text) = (&node.span, node.text().unwrap_or_default());
        let is_withheld = is_withheld(path, text);
        let is_word = text.parse::<f64>().is_ok() || ["true", "false", ""].contains(&text);
        if (is_withheld || !(is_word || vocabulary.needs(path))) && !was_read(span) {
            let entry = span.text().trim_end();
            let key = if has_key { key_length(entry) } else { 0 };
            let end = span.start as usize + entry.len();
            let value = end - entry[key..].trim_start().len()..end;
            omissions.push(Omission {
                entry: span.start as usize..end,
                value,
                is_withheld,
            });
        }
    });
    omissions.sort_by_key(|omission| omission.entry.start);
    omissions
}

/// `visit` is also told whether the node's span begins with a key.
fn each_scalar<'n>(
    node: &'n Node,
    path: &mut Vec<&'n str>,
    has_key: bool,
    visit: &mut dyn FnMut(&[&str], &Node, bool),
) {
    match &node.parsed().value {
        Value::Scalar(..) => visit(path, node, has_key),
        Value::List(items, _) => {
            for item in items {
                each_scalar(item, path, false, visit);
            }
        }
        Value::Map(entries, _) => {
            for (key, value) in entries {
                path.push(key);
                each_scalar(value, path, true, visit);
                path.pop();
            }
        }
        Value::Null | Value::Deferred(_) => {}
    }
}

/// With its colon. A described label has an equals sign in that place.
fn key_length(entry: &str) -> usize {
    let name = entry
        .strip_prefix('"')
        .and_then(|quoted| quoted.find('"'))
        .unwrap_or_default();
    entry[name..].find([':', '=']).map_or(0, |colon| name + colon + 1)
}

/// A part of the text, with a mark in the place of each omitted value. The lines of a long one are left blank.
pub fn without<'o>(text: &str, part: Range<usize>, omissions: impl IntoIterator<Item = &'o Omission>) -> String {
    let (mut shown, mut done) = (String::new(), part.start);
    for omission in omissions {
        let value = omission.value.start.max(done)..omission.value.end.min(part.end);
        if !value.is_empty() {
            shown.push_str(&text[done..value.start]);
            shown.push_str(&format!("\"{}\"", if omission.is_withheld { MASK } else { LEFT_OUT }));
            shown.extend(text[value.clone()].matches('\n'));
            done = value.end;
        }
    }
    shown + &text[done..part.end]
}
