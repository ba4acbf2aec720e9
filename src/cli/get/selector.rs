//! Kubernetes label and field selectors.

use crate::expr::{Truth, Val};
use crate::model::{Found, Pattern};
use crate::view::json_path::JsonPath;

static REQUIREMENT: Pattern =
    Pattern::fixed(r"^\s*(!?)([\w./-]+)\s*(?:(==?|!=)\s*([\w.-]*)|\s(in|notin)\s*\(([\w., -]*)\))?\s*(?:,|$)");

#[derive(Clone)]
pub struct Selector(Vec<Requirement>);

#[derive(Clone)]
struct Requirement {
    key: String,
    /// `None` asks only whether the label is there.
    values: Option<Vec<String>>,
    is_negated: bool,
}

impl Selector {
    pub fn parse(mut text: &str) -> Result<Self, String> {
        let mut requirements = Vec::new();
        while !text.is_empty() {
            let [whole, not, key, operator, value, set_operator, set] = REQUIREMENT
                .groups(text)
                .ok_or("write a=b, a!=b, a, !a, `a in (b,c)` or `a notin (b,c)`")?;
            let values = (!operator.is_empty() || !set_operator.is_empty()).then(|| {
                [value, set]
                    .concat()
                    .split(',')
                    .map(|value| value.trim().to_owned())
                    .collect()
            });
            requirements.push(Requirement {
                key: key.to_owned(),
                values,
                is_negated: not == "!" || operator == "!=" || set_operator == "notin",
            });
            text = &text[whole.len()..];
        }
        Ok(Self(requirements))
    }

    pub fn test(&self, labels: Found<'_>) -> Truth {
        let holds = |requirement: &Requirement| {
            let has = match labels.field(&requirement.key) {
                Found::Unknown => Val::UNKNOWN.truth(),
                Found::Absent => Truth::False,
                Found::Node(value) => requirement
                    .values
                    .as_ref()
                    .is_none_or(|values| values.iter().any(|wanted| Some(wanted.as_str()) == value.text()))
                    .into(),
            };
            if requirement.is_negated { !has } else { has }
        };
        self.0.iter().map(holds).fold(Truth::True, Truth::and)
    }
}

/// Each field with a value, and whether it must differ from that.
#[derive(Clone)]
pub struct FieldSelector(Vec<(JsonPath, String, bool)>);

impl FieldSelector {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut requirements = Vec::new();
        for requirement in text.split(',') {
            let (field, value) = requirement.split_once('=').ok_or("write FIELD=VALUE or FIELD!=VALUE")?;
            let path = JsonPath::parse(field.trim_end_matches('!'))?;
            requirements.push((path, value.trim_start_matches('=').to_owned(), field.ends_with('!')));
        }
        Ok(Self(requirements))
    }

    /// An Event's row has its subject's kind in lower case, so case does not count.
    pub fn holds_for(&self, object: &serde_json::Value) -> bool {
        self.0
            .iter()
            .all(|(path, value, differs)| path.show(object, ",").eq_ignore_ascii_case(value) != *differs)
    }
}
