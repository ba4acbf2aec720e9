//! Kubernetes label selectors, as `get -l` takes them.

use crate::expr::{Truth, Val};
use crate::model::{Found, Pattern};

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
