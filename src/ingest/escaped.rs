//! Finds logs and tables that are escaped inside JSON, as in an Ansible result or a log store's export, and sets them aside to be read in turn.

use super::document::json_tokens;
use super::log::{self, unquote};
use super::reading::Reader;
use super::unwrap::Line;
use crate::model::{Node, Value};

/// Several lines, or one record, as a log store exports it.
fn may_be_output(text: &str) -> bool {
    let line = Line::new(0, text);
    text.contains('\n') || log::begins_record(line.text) || (line.time.is_some() && !line.text.is_empty())
}

/// Ansible gives each stream twice, as `stdout` and as `stdout_lines`.
fn stream_copied_by(key: &str) -> Option<&str> {
    key.strip_suffix("_lines")
}

pub fn may_be_in(text: &str) -> bool {
    let is_record = text.starts_with("time=") || text.starts_with("{\"level\"");
    !is_record && (text.starts_with('"') || text.contains("\": \"") || text.contains("\":\""))
}

pub fn in_line(line: Line<'_>, reader: &mut Reader<'_>) {
    let text = line.content();
    if !may_be_in(text) {
        return;
    }
    let mut is_copy = false;
    for (_, token) in json_tokens(text).filter(|(_, token)| token.starts_with('"')) {
        let (value, _) = unquote(token);
        is_copy = stream_copied_by(&value).is_some() || (is_copy && !["stdout", "stderr"].contains(&value.as_str()));
        if !is_copy && may_be_output(&value) {
            reader.escaped.push((line.number, value));
        }
    }
}

pub fn in_document(node: &Node, reader: &mut Reader<'_>) {
    match &node.value {
        Value::Scalar(text, _) if may_be_output(text) && node.span.line() == node.span.end_line() => {
            reader.escaped.push((node.span.line(), text.to_string()));
        }
        Value::List(items, _) => items.iter().for_each(|item| in_document(item, reader)),
        Value::Map(entries, _) => {
            let is_copy = |key: &str| stream_copied_by(key).is_some_and(|stream| node.field(stream).node().is_some());
            entries.iter().filter(|(key, _)| !is_copy(key)).for_each(|(_, value)| in_document(value, reader));
        }
        _ => {}
    }
}
