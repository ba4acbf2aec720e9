//! The path of a field, as kinds and events name it: `status.conditions[type=Ready].status`.

use super::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathPart {
    /// `name`, or `[a.b/c]` for a key that holds dots.
    Key(Text),
    /// `[0]`
    Index(usize),
    /// `[type=Ready]`: the item of a list whose field has that value.
    Where(Text, Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldPath(Vec<PathPart>);

impl FieldPath {
    pub fn parse(text: &str) -> Result<Self, String> {
        const LAST_INDEX: usize = 1000;
        let invalid = || format!("`{text}` is not a field path such as `status.conditions[type=Ready].status`");
        let mut parts = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            if let Some(bracketed) = rest.strip_prefix('[') {
                let (inside, after) = bracketed.split_once(']').ok_or_else(invalid)?;
                parts.push(match (inside.parse(), inside.split_once('=')) {
                    (Ok(index @ 0..=LAST_INDEX), _) => PathPart::Index(index),
                    (_, Some((key, value))) => PathPart::Where(key.into(), value.into()),
                    _ => PathPart::Key(inside.into()),
                });
                rest = after;
            } else {
                let (key, after) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
                if key.is_empty() || key.contains(char::is_whitespace) {
                    return Err(invalid());
                }
                parts.push(PathPart::Key(key.into()));
                rest = after;
            }
            rest = rest.strip_prefix('.').unwrap_or(rest);
        }
        if parts.is_empty() || parts.len() > 32 {
            Err(invalid())
        } else {
            Ok(Self(parts))
        }
    }

    /// Reads a simple JSONPath, such as `.status.conditions[?(@.type=="Ready")].status`.
    pub fn from_json_path(path: &str) -> Option<Self> {
        let path = path
            .trim_start_matches('.')
            .replace("?(@.", "")
            .replace("==", "=")
            .replace(['"', '\'', ')', ' '], "");
        Self::parse(&path).ok().filter(|_| !path.contains(['*', '\\', ':']))
    }

    pub fn parts(&self) -> &[PathPart] {
        &self.0
    }
}
