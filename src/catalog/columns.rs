//! The columns that `oc get` prints for a kind: the field that each shows, and what its cells look like.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::At;
use super::fill::Assignments;
use crate::expr::Expr;
use crate::model::time::parse_age;
use crate::model::{FieldPath, Pattern, Text};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ColumnSpec {
    header: String,
    /// The field that the cell shows. AGE needs none.
    path: Option<String>,
    /// In place of `path`, a JSONPath as a CRD has it. Such a column is printed by `get`, and is not read.
    #[serde(rename = "jsonPath")]
    json_path: Option<String>,
    /// `word`, `text`, `age`, `number`, `bool`, `status`, or a pattern. It places the cells of a row that lost its spacing.
    like: Option<String>,
    /// For a computed cell: patterns, each with the fields that a match implies.
    #[serde(default)]
    cells: IndexMap<String, IndexMap<String, String>>,
    /// The expression that `get` prints, where `path` alone does not give it.
    pub(super) show: Option<At<String>>,
    /// Never blank.
    #[serde(default)]
    always: bool,
    /// Printed only with `-o wide`.
    #[serde(default)]
    wide: bool,
    /// Printed only by other releases.
    #[serde(default)]
    other: bool,
}

#[derive(Clone)]
pub struct Column {
    pub header: Text,
    pub path: Option<FieldPath>,
    pub json_path: Option<String>,
    pub like: Cell,
    pub cells: Vec<(Pattern, Assignments)>,
    pub show: Option<Expr>,
    pub always: bool,
    pub wide: bool,
    pub other: bool,
}

/// What a column's cells look like.
#[derive(Clone)]
pub enum Cell {
    Word,
    Text,
    Age,
    Number,
    Bool,
    /// A condition's.
    Status,
    Like(Pattern),
}

impl Column {
    pub fn new(header: &str, path: Option<FieldPath>, like: Cell) -> Self {
        Self {
            header: header.into(),
            path,
            json_path: None,
            like,
            cells: Vec::new(),
            show: None,
            always: false,
            wide: false,
            other: false,
        }
    }

    pub fn age() -> Self {
        Self {
            always: true,
            ..Self::new("AGE", FieldPath::parse("metadata.creationTimestamp").ok(), Cell::Age)
        }
    }

    /// A column that is taken for the condition of its name wherever its cell is a condition's status.
    pub fn of_condition(header: &str) -> Self {
        let capitalised = |word: &str| {
            word.chars()
                .take(1)
                .chain(word.to_lowercase().chars().skip(1))
                .collect::<String>()
        };
        let of_type: String = header
            .split(|c: char| !c.is_ascii_alphanumeric())
            .map(capitalised)
            .collect();
        let field = (
            format!("status.conditions[type={of_type}].status"),
            "{status}".to_owned(),
        );
        let assignments = Assignments::parse([(&field.0, &field.1)]).unwrap_or_default();
        Self {
            cells: vec![(Pattern::fixed("^(?P<status>True|False|Unknown)$"), assignments)],
            ..Self::new(header, None, Cell::Text)
        }
    }

    pub(super) fn from_spec(spec: &ColumnSpec) -> Result<Self, String> {
        let like = match spec.like.as_deref() {
            None if spec.header == "AGE" => return Ok(Self::age()),
            None | Some("word") => Cell::Word,
            Some("text") => Cell::Text,
            Some("age") => Cell::Age,
            Some("number") => Cell::Number,
            Some("bool") => Cell::Bool,
            Some("status") => Cell::Status,
            Some(pattern) => Cell::Like(Pattern::new(&format!("^(?:{pattern})$"))?),
        };
        let cell = |(pattern, fields): (&String, _)| Ok((Pattern::new(pattern)?, Assignments::parse(fields)?));
        Ok(Self {
            cells: spec.cells.iter().map(cell).collect::<Result<_, String>>()?,
            json_path: spec.json_path.clone(),
            always: spec.always,
            wide: spec.wide,
            other: spec.other,
            ..Self::new(
                &spec.header,
                spec.path.as_deref().map(FieldPath::parse).transpose()?,
                like,
            )
        })
    }
}

impl Cell {
    pub fn fits(&self, text: &str) -> bool {
        matches!(text, "<none>" | "<unknown>" | "<invalid>")
            || match self {
                Cell::Word => !text.contains(' '),
                Cell::Text => true,
                Cell::Age => parse_age(text).is_some(),
                Cell::Number => text.bytes().all(|byte| byte.is_ascii_digit()),
                Cell::Bool => matches!(text, "true" | "false"),
                Cell::Status => matches!(text, "True" | "False" | "Unknown"),
                Cell::Like(pattern) => pattern.is_match(text),
            }
    }
}
