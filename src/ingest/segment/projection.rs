//! Reads a `jq` filter or a JSONPath, to know which fields its output shows.

use crate::model::{FieldPath, Pattern};

static FIELD: Pattern = Pattern::fixed(
    r#"^\{?\.(items\[\*?\](?: ?\| ?)?\.)?((?:metadata|spec|status)(?:\.\w+|\[\d+\]|\[\?\(@\.\w+ ?== ?"\w+"\)\])*)(?:\[\])?\}?(?:\{"\\n"\})?$"#,
);
/// `.status | .errorCount, .errorMessage`, or the same paths in full.
static FIELDS: Pattern = Pattern::fixed(r"^(?:(\.[\w.]+) ?\| ?)?(\.[\w.]+(?:, ?\.[\w.]+)*)$");
/// `{range .status.conditions[*]}{.type}{"\t"}{.message}{"\n"}{end}`
static RANGE: Pattern = Pattern::fixed(
    r#"^\{range \.((?:spec|status)[\w.]+)\[\*\]\}((?:\{\.\w+\}(?:\{["'](?:\\t| +)["']\}| +))*\{\.\w+\})\{["']\\n["']\}(?:\{end\})?$"#,
);
static KEY: Pattern = Pattern::fixed(r"\{\.(\w+)\}");

/// What `jq` or a JSONPath was asked to print.
#[derive(Clone)]
pub enum Projection {
    Field(FieldPath),
    FieldOfEachItem(FieldPath),
    /// One value for each, in turn.
    Fields(Vec<FieldPath>),
    /// A line for each item of a list, with these keys.
    Rows(FieldPath, Vec<String>),
    Other,
}

impl Projection {
    pub fn parse(selector: &str) -> Self {
        let selector = selector.trim();
        let field = || {
            let [_, each, path] = FIELD.groups(selector)?;
            FieldPath::from_json_path(path).map(if each.is_empty() {
                Self::Field
            } else {
                Self::FieldOfEachItem
            })
        };
        let fields = || {
            let [_, parent, paths] = FIELDS.groups(selector)?;
            let paths = paths.split(',').map(|path| [parent, path.trim()].concat());
            let read = |path: String| FieldPath::from_json_path(&path).filter(|_| FIELD.is_match(&path));
            paths.map(read).collect::<Option<_>>().map(Self::Fields)
        };
        let rows = || {
            let [_, list, row] = RANGE.groups(selector)?;
            Some(Self::Rows(
                FieldPath::parse(list).ok()?,
                KEY.extracts(row).map(|key| row[key].to_owned()).collect(),
            ))
        };
        field().or_else(fields).or_else(rows).unwrap_or(Self::Other)
    }
}
