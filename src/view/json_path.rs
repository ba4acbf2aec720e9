//! JSONPath in the dialect of `kubectl`, for `-o jsonpath`, `custom-columns`, `--sort-by` and a CRD's columns.

use std::cmp::Ordering;

use serde_json::Value as Json;

use crate::model::Pattern;

/// Filters and ranges nest no deeper.
const DEEPEST: usize = 16;

static SLICE: Pattern = Pattern::fixed(r"^(-?\d*):(-?\d*)(?::(\d*))?$");
static COMPARISON: Pattern = Pattern::fixed(r"^(@.*?) *(==|!=|<=|>=|<|>) *(.+)$");

#[derive(Clone)]
pub struct JsonPath(Vec<Step>);

#[derive(Clone)]
enum Step {
    /// Any of these keys, or of these positions.
    Keys(Vec<String>),
    Positions(Vec<i64>),
    Every,
    /// The value and all below it.
    Descend,
    Slice(Option<i64>, Option<i64>, usize),
    /// With no comparison, the path must only lead somewhere.
    Filter(JsonPath, Option<(String, Json)>),
}

/// Text with `{paths}`, `{"literals"}` and `{range path}…{end}` in it.
#[derive(Clone)]
pub struct Template(Vec<Part>);

#[derive(Clone)]
enum Part {
    Text(String),
    Path(JsonPath),
    Range(JsonPath, Template),
}

/// The offset of the first such character that stands outside quotes and brackets.
fn outside(text: &str, wanted: char) -> Option<usize> {
    let (mut quote, mut depth, mut is_escaped) = (None, 0usize, false);
    for (offset, character) in text.char_indices() {
        match (quote, character) {
            _ if std::mem::take(&mut is_escaped) => {}
            (_, '\\') => is_escaped = true,
            (Some(open), _) => quote = (open != character).then_some(open),
            _ if depth == 0 && character == wanted => return Some(offset),
            (_, '\'' | '"') => quote = Some(character),
            (_, '[') => depth += 1,
            (_, ']') => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// Splits at the commas that stand outside quotes and brackets.
pub fn list_of(mut text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    while let Some(comma) = outside(text, ',') {
        items.push(text[..comma].trim());
        text = &text[comma + 1..];
    }
    items.push(text.trim());
    items
}

fn unquoted(text: &str) -> Option<String> {
    let single = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    let inner = single.or_else(|| text.strip_prefix('"')?.strip_suffix('"'))?;
    Some(serde_json::from_str(&format!("\"{inner}\"")).unwrap_or_else(|_| inner.replace('\\', "")))
}

impl JsonPath {
    /// The braces around it and its first dot may be left out.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim();
        Self::nested(
            text.strip_prefix('{')
                .and_then(|rest| rest.strip_suffix('}'))
                .unwrap_or(text),
            0,
        )
    }

    fn nested(text: &str, depth: usize) -> Result<Self, String> {
        let invalid = || format!("`{text}` is no JSONPath, such as .status.conditions[?(@.type==\"Ready\")].status");
        let mut rest = text.trim().trim_start_matches(['$', '@']);
        let mut steps = Vec::new();
        while !rest.is_empty() {
            if let Some(inside) = rest.strip_prefix('[') {
                let end = outside(inside, ']').filter(|_| depth < DEEPEST).ok_or_else(invalid)?;
                steps.push(Step::bracketed(inside[..end].trim(), depth).ok_or_else(invalid)?);
                rest = &inside[end + 1..];
                continue;
            }
            if rest.starts_with("..") && !matches!(steps.last(), Some(Step::Descend)) {
                steps.push(Step::Descend);
            }
            rest = rest.trim_start_matches('.');
            let end = [outside(rest, '.'), rest.find('[')]
                .into_iter()
                .flatten()
                .min()
                .unwrap_or(rest.len());
            match &rest[..end] {
                "" => {}
                "*" => steps.push(Step::Every),
                key if key.contains([' ', ']', '{', '}']) => return Err(invalid()),
                key => steps.push(Step::Keys(vec![key.replace('\\', "")])),
            }
            rest = &rest[end..];
        }
        Ok(Self(steps))
    }

    pub fn select<'j>(&self, root: &'j Json) -> Vec<&'j Json> {
        let mut values = vec![root];
        for step in &self.0 {
            values = values.into_iter().flat_map(|value| step.from(value)).collect();
        }
        values
    }

    /// What it selects, as text with this between two values.
    pub fn show(&self, root: &Json, separator: &str) -> String {
        let shown = self
            .select(root)
            .into_iter()
            .map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        shown.collect::<Vec<_>>().join(separator)
    }
}

/// Numbers by their value, and anything else as text.
pub fn order(a: &Json, b: &Json) -> Ordering {
    let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match (a.as_f64(), b.as_f64()) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => text(a).cmp(&text(b)),
    }
}

fn children(value: &Json) -> Vec<&Json> {
    match value {
        Json::Array(items) => items.iter().collect(),
        Json::Object(entries) => entries.values().collect(),
        _ => Vec::new(),
    }
}

impl Step {
    fn bracketed(inside: &str, depth: usize) -> Option<Self> {
        if let Some(test) = inside.strip_prefix("?(").and_then(|rest| rest.strip_suffix(')')) {
            let Some([_, path, operator, literal]) = COMPARISON.groups(test.trim()) else {
                return Some(Self::Filter(JsonPath::nested(test, depth + 1).ok()?, None));
            };
            let literal = unquoted(literal).map(Json::from).or_else(|| literal.parse().ok())?;
            return Some(Self::Filter(
                JsonPath::nested(path, depth + 1).ok()?,
                Some((operator.to_owned(), literal)),
            ));
        }
        if let Some([_, start, end, stride]) = SLICE.groups(inside) {
            return Some(Self::Slice(
                start.parse().ok(),
                end.parse().ok(),
                stride.parse().unwrap_or(1).max(1),
            ));
        }
        let items = list_of(inside);
        let positions = items.iter().map(|item| item.parse().ok()).collect::<Option<_>>();
        let keys = || items.iter().map(|item| unquoted(item)).collect::<Option<_>>();
        if inside == "*" {
            Some(Self::Every)
        } else {
            positions.map(Self::Positions).or_else(|| keys().map(Self::Keys))
        }
    }

    fn from<'j>(&self, value: &'j Json) -> Vec<&'j Json> {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let place = |position: i64| {
            if position < 0 {
                position + items.len() as i64
            } else {
                position
            }
        };
        match self {
            Self::Keys(keys) => keys.iter().filter_map(|key| value.get(key)).collect(),
            Self::Positions(positions) => positions
                .iter()
                .filter_map(|&position| items.get(usize::try_from(place(position)).ok()?))
                .collect(),
            Self::Every => children(value),
            Self::Descend => [value]
                .into_iter()
                .chain(children(value).into_iter().flat_map(|child| self.from(child)))
                .collect(),
            Self::Slice(start, end, stride) => {
                let [start, end] =
                    [start.unwrap_or(0), end.unwrap_or(i64::MAX)].map(|bound| place(bound).max(0) as usize);
                items.iter().take(end).skip(start).step_by(*stride).collect()
            }
            Self::Filter(path, comparison) => {
                let holds = |found: &&Json| {
                    comparison
                        .as_ref()
                        .is_none_or(|(operator, literal)| match order(found, literal) {
                            Ordering::Less => ["!=", "<", "<="].contains(&operator.as_str()),
                            Ordering::Equal => ["==", "<=", ">="].contains(&operator.as_str()),
                            Ordering::Greater => ["!=", ">", ">="].contains(&operator.as_str()),
                        })
                };
                items
                    .iter()
                    .filter(|item| path.select(item).iter().any(holds))
                    .collect()
            }
        }
    }
}

impl Template {
    pub fn parse(mut text: &str) -> Result<Self, String> {
        Self::until_end(&mut text, 0)
    }

    fn until_end(rest: &mut &str, depth: usize) -> Result<Self, String> {
        let mut parts = Vec::new();
        while let Some((before, after)) = rest.split_once('{') {
            let end = outside(after, '}').ok_or("a `{` has no `}`")?;
            let action = after[..end].trim();
            *rest = &after[end + 1..];
            parts.push(Part::Text(before.to_owned()));
            parts.push(match (action.strip_prefix("range "), unquoted(action)) {
                _ if action == "end" && depth > 0 => return Ok(Self(parts)),
                _ if action == "end" => return Err("an `{end}` has no `{range}`".to_owned()),
                (Some(_), _) if depth == DEEPEST => return Err(format!("ranges nest over {DEEPEST} deep")),
                (Some(path), _) => Part::Range(JsonPath::parse(path)?, Self::until_end(rest, depth + 1)?),
                (_, Some(literal)) => Part::Text(literal),
                _ => Part::Path(JsonPath::parse(action)?),
            });
        }
        parts.push(Part::Text(std::mem::take(rest).to_owned()));
        Ok(Self(parts))
    }

    pub fn render(&self, root: &Json) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match part {
                Part::Text(literal) => text += literal,
                Part::Path(path) => text += &path.show(root, " "),
                Part::Range(path, body) => text.extend(path.select(root).into_iter().map(|item| body.render(item))),
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn templates_print_what_kubectl_prints() {
        let list = serde_json::json!({"items": [
            {"name": "a", "n": 9, "labels": {"x.io/y": "z"}, "conditions": [{"type": "Ready", "status": "True"}, {"type": "Up", "status": "No"}]},
            {"name": "b", "n": 10},
        ]});
        for (template, printed) in [
            ("{.items[*].name}", "a b"),
            (r#"{range .items[*]}{.name}{"\t"}{.n}{'\n'}{end}"#, "a\t9\nb\t10\n"),
            (r#"{.items[0].conditions[?(@.type=="Ready")].status}"#, "True"),
            (r"{.items[0].labels.x\.io/y} {.items[0].labels['x\.io/y']}", "z z"),
            ("{.items[?(@.n > 9)].name}|{.items[?(@.labels)].name}", "b|a"),
            ("{.items[-1].name}{.items[-1:].name}{.items[:1]['name','n']}", "bba 9"),
            ("{..type}", "Ready Up"),
            ("{.items[0].labels}{.missing[3].x}", r#"{"x.io/y":"z"}"#),
        ] {
            assert_eq!(Template::parse(template).unwrap().render(&list), printed, "{template}");
        }
        for broken in ["{.a", "{end}", "{.a[}", "{.a[x y]}", &"{range .a}".repeat(99)] {
            assert!(Template::parse(broken).is_err(), "{broken}");
        }
    }
}
