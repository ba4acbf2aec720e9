//! The output of `jq` or a JSONPath, where the command line says which field it is.

use super::command::Projection;
use super::document::parse_values;
use super::reading::Reader;
use super::transcript::{Block, Offer};
use super::unwrap::Line;
use crate::model::{ExcerptBuilder, Form, Name, Node, Segment, Value};

pub struct Projected {
    projection: Projection,
    text: ExcerptBuilder,
}

impl Projected {
    pub fn open(reader: &Reader<'_>) -> Option<Box<dyn Block>> {
        let command = reader.command.as_ref().filter(|command| !command.kinds.is_empty())?;
        Some(Box::new(Self { projection: command.projection.clone()?, text: ExcerptBuilder::default() }))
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
            self.projection.of_each_item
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
        let mut values = if is_structured {
            parse_values(&excerpt, reader)
        } else {
            let lines = excerpt.lines().take(excerpt.text.trim_end().lines().count());
            lines.map(|(start, line)| Node::scalar(line.trim(), excerpt.span(start, start + line.len()))).collect()
        };
        let path = self.projection.path.segments();
        // `jq '.status.conditions[]'` prints the items of one list.
        if !self.projection.of_each_item
            && path.last() == Some(&Segment::Key("conditions".into()))
            && values.iter().all(|value| !value.entries().is_empty())
        {
            values = vec![Node { value: Value::List(values, crate::model::Shape::COMPLETE), span: excerpt.whole() }];
        }
        let kind = reader.table_kind.filter(|kind| command.kinds.contains(kind)).unwrap_or(command.kinds[0]);
        let of = values.len();
        for (index, value) in values.into_iter().enumerate() {
            let name = match &command.names[..] {
                [name] if of == 1 => Name::Given(name.clone()),
                _ if self.projection.of_each_item => Name::Position { index, of },
                _ => Name::OddRow,
            };
            let mut object = Node::partial(value.span.clone());
            object.set(path, value);
            super::objects::note_times(&object, reader);
            reader.observe(reader.target(kind, None, name), object, Form::Partial);
        }
        reader.out.forms.insert("jq or JSONPath output");
    }
}
