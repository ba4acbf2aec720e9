//! The quick readers against the full parser.

use super::{block, flow, full};
use crate::model::{ExcerptBuilder, File, Node, Value};

const JSON: &str = "{\n  \"kind\": \"Pod\",\n  \"a\\\"b\": [1, -2.5e3, true, null, \"x\\n\\u00e9\", {}, []],\n  \"spec\": {\"args\": [{\"n\": \"\"}],\n    \"é\": false}\n}\n";
const YAML: &str = "- apiVersion: v1\n  kind: Pod\n  metadata:\n    annotations:\n      note: 'it''s: here'\n      empty:\n      script: |\n        a: b\n          # c\n      quoted: 'one\n        two'\n      bare: |-\n        x\n      kept: |+\n        y\n      folded: one two\n        three\n    managedFields:\n    - fieldsV1:\n        k:{\"type\":\"Ready\"}:\n          .: {}\n  spec:\n    args:\n    - --v=2\n    - \"a\\tb\n      c\"\n    - http://x:80\n    - name: a\n      ports: []\n    nested:\n      - \"7\"\n      - null\n";

fn sketch(node: &Node) -> String {
    let inside = match &node.value {
        Value::Deferred(_) => return sketch(node.parsed()),
        Value::Null => return "null".to_owned(),
        Value::Scalar(text, style) => format!("{text:?} {style:?} {:?}", node.span.text().trim_end()),
        Value::List(items, _) => format!("[{}]", items.iter().map(sketch).collect::<String>()),
        Value::Map(entries, _) => entries
            .iter()
            .map(|(key, value)| format!("{key}={}", sketch(value)))
            .collect(),
    };
    format!("({} {inside})", node.span.line())
}

/// Whether the quick reader took the text; if it did, the full parser must agree.
fn agrees(text: &str) -> bool {
    let mut builder = ExcerptBuilder::default();
    for (number, line) in (1..).zip(text.lines()) {
        builder.push(number, line);
    }
    let excerpt = builder.finish(&File::new("a".into(), "a".into(), 0));
    let quick = |deferred: &[String]| flow::parse(&excerpt, 50).or_else(|| block::parse(&excerpt, deferred, 50));
    let deferring = quick(&["annotations", "fieldsV1", "args", "nested", "empty"].map(str::to_owned));
    assert_eq!(
        deferring.as_ref().map(sketch),
        quick(&[]).as_ref().map(sketch),
        "{text}"
    );
    let Some(quick) = quick(&[]) else { return false };
    let (full, damage) = full::parse(&excerpt, 0..excerpt.text.len(), 50);
    assert_eq!(
        (Some(sketch(&quick)), None),
        (full.as_ref().map(sketch), damage),
        "{text}"
    );
    true
}

#[test]
fn a_quick_reader_agrees_with_the_full_parser_or_gives_up() {
    for object in [YAML, JSON] {
        assert!(agrees(object));
        let mut taken = 0;
        for (at, character) in object.char_indices() {
            taken += usize::from(agrees(&format!(
                "{}{}",
                &object[..at],
                &object[at + character.len_utf8()..]
            )));
            for piece in [
                " ", "\n", "- ", ": ", ":", " #", "'", "\"", "\\", ",", "&a ", "*a", "|", "{", "]", "? ", "%", "é",
                "\n  ",
            ] {
                taken += usize::from(agrees(&format!("{}{piece}{}", &object[..at], &object[at..])));
            }
        }
        assert!(taken > 3 * object.len(), "{taken}");
    }
}
