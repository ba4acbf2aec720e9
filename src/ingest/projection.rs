//! The output of `jq` or a JSONPath, where the command line says which fields they are.

use std::sync::Arc;

use super::document::parse_values;
use super::reading::Reader;
use super::transcript::{Block, Offer};
use super::unwrap::Line;
use crate::model::{Excerpt, ExcerptBuilder, FieldPath, Form, Name, Node, Pattern, Segment, Shape, Value};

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
            FieldPath::from_json_path(path).map(if each.is_empty() { Self::Field } else { Self::FieldOfEachItem })
        };
        let fields = || {
            let [_, parent, paths] = FIELDS.groups(selector)?;
            let paths = paths.split(',').map(|path| [parent, path.trim()].concat());
            let read = |path: String| FieldPath::from_json_path(&path).filter(|_| FIELD.is_match(&path));
            paths.map(read).collect::<Option<_>>().map(Self::Fields)
        };
        let rows = || {
            let [_, list, row] = RANGE.groups(selector)?;
            Some(Self::Rows(FieldPath::parse(list).ok()?, KEY.extracts(row).map(|key| row[key].to_owned()).collect()))
        };
        field().or_else(fields).or_else(rows).unwrap_or(Self::Other)
    }
}

pub struct Projected {
    projection: Projection,
    text: ExcerptBuilder,
}

impl Projected {
    pub fn open(reader: &Reader<'_>) -> Option<Box<dyn Block>> {
        let command = reader.command.as_ref().filter(|command| !command.kinds.is_empty())?;
        let projection = command.projection.clone().filter(|projection| !matches!(projection, Projection::Other))?;
        Some(Box::new(Self { projection, text: ExcerptBuilder::default() }))
    }

    fn is_structured(&self) -> bool {
        let text = self.text.text().trim_start();
        text.starts_with(['{', '[', '"']) || text.starts_with("- ") || text.starts_with("null\n")
    }
}

impl Block for Projected {
    fn offer(&mut self, line: Line<'_>, reader: &mut Reader<'_>) -> Offer {
        let (content, so_far) = (line.content(), self.text.text());
        let belongs = if so_far.is_empty() {
            !content.starts_with("error: ") && !content.starts_with("Error from server") && !content.starts_with("jq: ")
        } else if self.is_structured() {
            content.is_empty()
                || line.indent() > 0
                || content == "null"
                || content.starts_with(['{', '}', '[', ']', '"', '-'])
        } else {
            match &self.projection {
                Projection::FieldOfEachItem(_) => true,
                Projection::Fields(paths) => so_far.lines().count() < paths.len(),
                Projection::Rows(..) => content.contains('\t') || content.contains("  "),
                Projection::Field(_) | Projection::Other => false,
            }
        };
        if !belongs || so_far.len() > reader.setup.limits.object_bytes() {
            return Offer::Ends(0);
        }
        if !(so_far.is_empty() && content.is_empty()) {
            self.text.push(line.number, line.text);
        }
        Offer::Taken
    }

    fn close(mut self: Box<Self>, _: bool, reader: &mut Reader<'_>) {
        let (Some(command), false) = (reader.command.clone(), self.text.text().is_empty()) else { return };
        let is_structured = self.is_structured();
        let excerpt = self.text.finish(&reader.out.file);
        let values = if is_structured { parse_values(&excerpt, reader) } else { lines(&excerpt) };
        let of_each_item = matches!(self.projection, Projection::FieldOfEachItem(_));
        let objects = self.projection.objects(values, &excerpt);
        let kind = reader.table_kind.filter(|kind| command.kinds.contains(kind)).unwrap_or(command.kinds[0]);
        let of = objects.len();
        for (index, object) in objects.into_iter().enumerate() {
            let name = match &command.names[..] {
                [name] if of == 1 => Name::Given(name.clone()),
                _ if of_each_item => Name::Position { index, of },
                _ => Name::OddRow,
            };
            super::objects::note_times(&object, reader);
            reader.observe(reader.target(kind, None, name), object, Form::Partial);
            reader.out.forms.insert("jq or JSONPath output");
        }
    }
}

impl Projection {
    /// Puts the values back where they were taken from.
    fn objects(&self, values: Vec<Node>, excerpt: &Arc<Excerpt>) -> Vec<Node> {
        let list = |items| Node { value: Value::List(items, Shape::COMPLETE), span: excerpt.whole() };
        let holding = |path: &FieldPath, value: Node| {
            let mut object = Node::partial(value.span.clone());
            object.set(path.segments(), value);
            object
        };
        match self {
            // `jq '.status.conditions[]'` prints the items of one list.
            Self::Field(path)
                if path.segments().last() == Some(&Segment::Key("conditions".into()))
                    && values.iter().all(|value| !value.entries().is_empty()) =>
            {
                vec![holding(path, list(values))]
            }
            Self::Field(path) | Self::FieldOfEachItem(path) => {
                values.into_iter().map(|value| holding(path, value)).collect()
            }
            Self::Fields(paths) if paths.len() == values.len() => {
                let mut object = Node::partial(excerpt.whole());
                paths.iter().zip(values).for_each(|(path, value)| object.set(path.segments(), value));
                vec![object]
            }
            Self::Rows(path, keys) => vec![holding(path, list(values.iter().map(|line| item(line, keys)).collect()))],
            Self::Fields(_) | Self::Other => Vec::new(),
        }
    }
}

fn lines(excerpt: &Arc<Excerpt>) -> Vec<Node> {
    let lines = excerpt.lines().take(excerpt.text.trim_end().lines().count());
    // `jq -r` prints a missing field so.
    let value = |line: &str| if line.trim() == "null" { String::new() } else { line.trim().to_owned() };
    lines.map(|(start, line)| Node::scalar(&value(line), excerpt.span(start, start + line.len()))).collect()
}

/// Where the tabs were lost, only the last cell can hold spaces.
fn item(line: &Node, keys: &[String]) -> Node {
    let mut item = Node::partial(line.span.clone());
    let mut rest = line.text().unwrap_or_default();
    let separator = if rest.contains('\t') { '\t' } else { ' ' };
    for (position, key) in keys.iter().enumerate() {
        let (cell, after) = rest.split_once(separator).filter(|_| position + 1 < keys.len()).unwrap_or((rest, ""));
        item.set_at(key, Node::scalar(cell, line.span.clone()));
        rest = after.trim_start_matches(' ');
    }
    item
}
