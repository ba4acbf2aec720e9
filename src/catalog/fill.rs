//! Text with `{name}` holes, by which an event or a column says where the groups of its pattern go. `{a|b}` takes the first that is set.

use crate::model::{FieldPath, Node, Span, Text};

#[derive(Clone, Debug)]
pub struct Fill(Text);

impl Fill {
    pub fn parse(source: &str) -> Result<Self, String> {
        if source.split('{').skip(1).all(|hole| hole.contains('}')) {
            Ok(Self(source.into()))
        } else {
            Err(format!("`{source}` has a `{{` that is never closed"))
        }
    }

    /// `None` when a hole has no value.
    pub fn apply<'v>(&self, value_of: impl Fn(&str) -> Option<&'v str>) -> Option<Text> {
        let mut pieces = self.0.split('{');
        let mut filled = Text::from(pieces.next()?);
        for piece in pieces {
            let (names, literal) = piece.split_once('}')?;
            filled.push_str(
                names
                    .split('|')
                    .find_map(|name| value_of(name).filter(|value| !value.is_empty()))?,
            );
            filled.push_str(literal);
        }
        Some(filled)
    }
}

/// Values to put into an object, each at a path. Both may have holes.
#[derive(Clone, Debug, Default)]
pub struct Assignments(Vec<(Fill, Fill)>);

impl Assignments {
    pub fn parse<'s>(pairs: impl IntoIterator<Item = (&'s String, &'s String)>) -> Result<Self, String> {
        let pair = |(path, value): (&String, &String)| {
            let path = Fill::parse(path)?;
            FieldPath::parse(&path.apply(|_| Some("x")).unwrap_or_default())?;
            Ok((path, Fill::parse(value)?))
        };
        pairs.into_iter().map(pair).collect::<Result<_, String>>().map(Self)
    }

    /// A value whose hole is not filled stays unknown, and empty text is absent.
    pub fn apply<'v>(&self, object: &mut Node, span: &Span, value_of: impl Fn(&str) -> Option<&'v str>) {
        for (path, value) in &self.0 {
            let path = path.apply(&value_of).and_then(|path| FieldPath::parse(&path).ok());
            if let (Some(path), Some(value)) = (path, value.apply(&value_of)) {
                object.set(path.parts(), Node::scalar(&value, span.clone()));
            }
        }
    }
}
