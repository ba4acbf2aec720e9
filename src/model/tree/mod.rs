//! The partial object that every form of input becomes. It tells a field that is absent from one that is unknown.

mod deferred;

use deferred::Deferred;

use super::{FieldPath, PathPart, Span, Text};

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    /// The value with its key, as far as both stand in the input.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// Known to be absent, as a blank table cell is.
    Null,
    /// Tables and describe output have no types, so scalars stay text until an expression compares them.
    Scalar(Text, Style),
    List(Vec<Node>, Shape),
    Map(Vec<(Text, Node)>, Shape),
    /// Following a path never yields one. A walk over a map's entries sees into it only through [`Node::parsed`].
    Deferred(Deferred),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Quoted,
    /// An AGE cell that stands in for a timestamp.
    Age,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Whether what is not here is absent, rather than unknown.
    pub complete: bool,
    /// Describe output prints a list of one just as it prints a map.
    pub may_be_list: bool,
}

impl Shape {
    pub const COMPLETE: Self = Self {
        complete: true,
        may_be_list: false,
    };
    pub const PARTIAL: Self = Self {
        complete: false,
        may_be_list: false,
    };
}

#[derive(Clone, Copy, Debug)]
pub enum Found<'a> {
    Node(&'a Node),
    Absent,
    Unknown,
}

impl<'a> Found<'a> {
    pub fn node(self) -> Option<&'a Node> {
        match self {
            Found::Node(node) => Some(node),
            Found::Absent | Found::Unknown => None,
        }
    }

    pub fn field(self, key: &str) -> Self {
        self.node().map_or(self, |node| node.field(key))
    }

    pub fn text(self) -> Option<&'a str> {
        self.node()?.text()
    }

    fn among(node: Option<&'a Node>, complete: bool) -> Self {
        match node.map(Node::parsed) {
            Some(Node { value: Value::Null, .. }) => Found::Absent,
            Some(node) => Found::Node(node),
            None if complete => Found::Absent,
            None => Found::Unknown,
        }
    }
}

impl Node {
    pub fn partial(span: Span) -> Self {
        Self {
            value: Value::Map(Vec::new(), Shape::PARTIAL),
            span,
        }
    }

    /// An untyped scalar; empty text is absent.
    pub fn scalar(text: &str, span: Span) -> Self {
        Self {
            value: if text.is_empty() {
                Value::Null
            } else {
                Value::Scalar(text.into(), Style::Plain)
            },
            span,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text, _) => Some(text),
            _ => None,
        }
    }

    pub fn is_age(&self) -> bool {
        matches!(self.value, Value::Scalar(_, Style::Age))
    }

    pub fn is_complete(&self) -> bool {
        match &self.value {
            Value::List(_, shape) | Value::Map(_, shape) => shape.complete,
            Value::Null | Value::Scalar(..) => true,
            Value::Deferred(_) => self.parsed().is_complete(),
        }
    }

    pub fn entries(&self) -> &[(Text, Node)] {
        match &self.value {
            Value::Map(entries, _) => entries,
            _ => &[],
        }
    }

    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items, _) => items,
            Value::Map(_, Shape { may_be_list: true, .. }) => std::slice::from_ref(self),
            _ => &[],
        }
    }

    /// Keys match without case, because describe output loses it (`Cidr`, `Mac Address`).
    pub fn field(&self, key: &str) -> Found<'_> {
        let is_it = |name: &Text| name.len() == key.len() && (name == key || name.eq_ignore_ascii_case(key));
        let entry = self.entries().iter().find(|(name, _)| is_it(name));
        Found::among(entry.map(|(_, node)| node), self.is_complete())
    }

    pub fn item(&self, index: usize) -> Found<'_> {
        Found::among(self.items().get(index), self.is_complete())
    }

    pub fn item_where(&self, key: &str, value: &str) -> Found<'_> {
        Found::among(
            self.items().iter().find(|item| item.field(key).text() == Some(value)),
            self.is_complete(),
        )
    }

    /// Follows plain keys that are joined by dots.
    pub fn at(&self, keys: &str) -> Found<'_> {
        let mut found = Found::Node(self);
        let mut start = 0;
        // Splitting at a character calls memchr, which is slow on so few bytes.
        for (dot, _) in keys.bytes().enumerate().filter(|(_, byte)| *byte == b'.') {
            found = found.field(&keys[start..dot]);
            start = dot + 1;
        }
        found.field(&keys[start..])
    }

    pub fn find(&self, path: &FieldPath) -> Found<'_> {
        path.parts()
            .iter()
            .fold(Found::Node(self), |found, part| match (found, part) {
                (Found::Node(node), PathPart::Key(key)) => node.field(key),
                (Found::Node(node), PathPart::Index(index)) => node.item(*index),
                (Found::Node(node), PathPart::Where(key, value)) => node.item_where(key, value),
                (missing, _) => missing,
            })
    }

    pub fn take(&mut self, key: &str) -> Option<Node> {
        let Value::Map(entries, _) = &mut self.value else {
            return None;
        };
        let position = entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key))?;
        let (_, mut node) = entries.remove(position);
        node.make_parsed();
        Some(node)
    }

    /// Puts a value at a path, making partial maps and lists on the way.
    pub fn set(&mut self, path: &[PathPart], node: Node) {
        let Some((part, rest)) = path.split_first() else {
            *self = node;
            return;
        };
        self.make_parsed();
        let vacant = || Node::partial(node.span.clone());
        let child = match part {
            PathPart::Key(key) => {
                if !matches!(self.value, Value::Map(..)) {
                    *self = vacant();
                }
                let Value::Map(entries, _) = &mut self.value else {
                    return;
                };
                let position = entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key));
                let position = position.unwrap_or_else(|| {
                    entries.push((key.clone(), vacant()));
                    entries.len() - 1
                });
                &mut entries[position].1
            }
            PathPart::Index(index) => {
                let items = self.make_list();
                items.resize_with(items.len().max(index + 1), vacant);
                &mut items[*index]
            }
            PathPart::Where(key, value) => {
                let items = self.make_list();
                let position = items.iter().position(|item| item.field(key).text() == Some(value));
                let position = position.unwrap_or_else(|| {
                    let mut item = vacant();
                    item.set(&[PathPart::Key(key.clone())], Node::scalar(value, node.span.clone()));
                    items.push(item);
                    items.len() - 1
                });
                &mut items[position]
            }
        };
        child.set(rest, node);
    }

    /// Like [`Node::set`], for plain keys that are joined by dots.
    pub fn set_at(&mut self, keys: &str, node: Node) {
        self.set(
            &keys.split('.').map(|key| PathPart::Key(key.into())).collect::<Vec<_>>(),
            node,
        );
    }

    pub fn make_list(&mut self) -> &mut Vec<Node> {
        if !matches!(self.value, Value::List(..)) {
            let shape = if self.items().is_empty() {
                Shape::PARTIAL
            } else {
                Shape {
                    complete: self.is_complete(),
                    may_be_list: false,
                }
            };
            self.value = Value::List(self.items().to_vec(), shape);
        }
        match &mut self.value {
            Value::List(items, _) => items,
            _ => unreachable!("the value was just made a list"),
        }
    }

    /// Marks as cut the maps and lists that were open at a byte offset of the excerpt.
    pub fn open_at(&mut self, offset: u32) {
        self.make_parsed();
        let (shape, last) = match &mut self.value {
            Value::List(items, shape) => (shape, items.iter_mut().rfind(|item| item.span.start < offset)),
            Value::Map(entries, shape) => (
                shape,
                entries
                    .iter_mut()
                    .map(|(_, node)| node)
                    .rfind(|node| node.span.start < offset),
            ),
            // A key with nothing under it may have lost everything.
            Value::Null => return *self = Node::partial(self.span.clone()),
            Value::Scalar(..) | Value::Deferred(_) => return,
        };
        shape.complete = false;
        if let Some(last) = last {
            last.open_at(offset);
        }
    }

    /// Marks everything as possibly cut, so that nothing in it can be called absent.
    pub fn make_partial(&mut self) {
        self.make_parsed();
        match &mut self.value {
            Value::List(items, shape) => {
                shape.complete = false;
                for item in items {
                    item.make_partial();
                }
            }
            Value::Map(entries, shape) => {
                shape.complete = false;
                for (_, node) in entries {
                    node.make_partial();
                }
            }
            Value::Null | Value::Scalar(..) | Value::Deferred(_) => {}
        }
    }
}
