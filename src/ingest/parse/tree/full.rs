//! Builds a [`Node`] from the YAML parser's events. This is the only module that knows that parser.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use granit_parser::{Event, Marker, Options, Parser, ScalarStyle};

use crate::model::{Excerpt, Flaw, Node, Shape, Style, Text, Value};

/// How many bad lines are blanked before the rest of an object is given up. Each costs another parse.
const MOST_REPAIRS: usize = 8;
/// Tools that write Kubernetes objects never use aliases, so a few are allowed and a bomb is not.
const MOST_ALIASED_NODES: usize = 100_000;

enum ParseError {
    Syntax { line: usize, reason: String },
    Refused { line: usize, reason: String },
}

/// Returns what could be read, and the first damage with its line. What was open there is partial.
pub fn parse(excerpt: &Arc<Excerpt>, range: Range<usize>, deepest: usize) -> (Option<Node>, Option<Flaw>) {
    let mut text = Cow::Borrowed(&excerpt.text[range.clone()]);
    let mut damage = None;
    let mut holes = Vec::new();
    let mut tree = loop {
        let mut builder = Builder {
            excerpt,
            offset: range.start,
            deepest,
            open: Vec::new(),
            root: None,
            anchors: HashMap::new(),
            aliased: 0,
        };
        let (bad, reason) = match builder.build(&text) {
            Ok(()) => break builder.finish(),
            Err(ParseError::Refused { line, reason }) => {
                let number = excerpt.number_at(range.start + line_range(&text, line).start);
                return (None, Some(Flaw::new(number, reason)));
            }
            Err(ParseError::Syntax { line, reason }) => (line_range(&text, line), reason),
        };
        let message =
            format!("this is not valid YAML or JSON ({reason}); the rest of the object was read as far as possible");
        damage.get_or_insert_with(|| Flaw::new(excerpt.number_at(range.start + bad.start), message));
        holes.push((range.start + bad.end) as u32);
        // Blanking a line of JSON only moves the error, since its commas and brackets no longer match.
        if holes.len() > MOST_REPAIRS || text.trim_start().starts_with(['{', '[']) {
            break builder.finish();
        }
        text.to_mut().replace_range(bad.clone(), &" ".repeat(bad.len()));
    };
    if let Some(tree) = &mut tree {
        for hole in holes {
            tree.open_at(hole);
        }
    }
    (tree, damage)
}

/// The bytes of a line, counted from one, or of the last line that has text.
fn line_range(text: &str, line: usize) -> Range<usize> {
    let last = text.trim_end().rfind('\n').map_or(0, |end| end + 1);
    let start = text
        .split_inclusive('\n')
        .take(line.saturating_sub(1))
        .map(str::len)
        .sum::<usize>()
        .min(last);
    start..text[start..].find('\n').map_or(text.len(), |end| start + end)
}

struct Builder<'e> {
    excerpt: &'e Arc<Excerpt>,
    offset: usize,
    deepest: usize,
    open: Vec<Collection>,
    root: Option<Node>,
    anchors: HashMap<usize, Node>,
    aliased: usize,
}

struct Collection {
    node: Node,
    /// A map's key that waits for its value, and where it starts.
    key: Option<(Text, u32)>,
    anchor: usize,
}

impl Builder<'_> {
    fn build(&mut self, text: &str) -> Result<(), ParseError> {
        let mut options = Options::default();
        options.set_emit_comments(false);
        options.flow_nesting_limit = self.deepest + 1;
        options.block_nesting_limit = self.deepest + 1;
        let mut parser = Parser::new_from_str_with_options(text, options);
        while let Some(event) = parser.next_event() {
            let (event, place) = event.map_err(|error| {
                let (line, reason) = (error.marker().line(), error.info());
                if reason.contains("limit") && self.is_bomb(text) {
                    self.too_deep(line)
                } else {
                    ParseError::Syntax { line, reason }
                }
            })?;
            let at = |marker: Marker| self.offset + marker.byte_offset().unwrap_or_default();
            let (span, line) = (self.excerpt.span(at(place.start), at(place.end)), place.start.line());
            match event {
                Event::Scalar {
                    value,
                    style,
                    anchor_id,
                    ..
                } => {
                    let value = match (style, value.as_ref()) {
                        (ScalarStyle::Plain { .. }, "" | "~" | "null") => Value::Null,
                        (ScalarStyle::Plain { .. }, text) => Value::Scalar(text.into(), Style::Plain),
                        (_, text) => Value::Scalar(text.into(), Style::Quoted),
                    };
                    self.add(Node { value, span }, anchor_id);
                }
                Event::SequenceStart { .. } | Event::MappingStart { .. } if self.open.len() == self.deepest => {
                    return Err(self.too_deep(line));
                }
                Event::SequenceStart { anchor_id: anchor, .. } => {
                    self.open.push(Collection {
                        node: Node {
                            value: Value::List(Vec::new(), Shape::COMPLETE),
                            span,
                        },
                        key: None,
                        anchor,
                    });
                }
                Event::MappingStart { anchor_id: anchor, .. } => {
                    self.open.push(Collection {
                        node: Node {
                            value: Value::Map(Vec::new(), Shape::COMPLETE),
                            span,
                        },
                        key: None,
                        anchor,
                    });
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end_collection(),
                Event::Alias { anchor_id, .. } => {
                    let node = self.anchors.get(&anchor_id).cloned();
                    let (size, depth) = node.as_ref().map_or((0, 0), measure);
                    self.aliased += size;
                    if self.aliased > MOST_ALIASED_NODES || self.open.len() + depth > self.deepest {
                        return Err(ParseError::Refused {
                            line,
                            reason: "an object whose aliases expand too far was skipped".to_owned(),
                        });
                    }
                    self.add(node.unwrap_or_else(|| Node::partial(span)), 0);
                }
                Event::DocumentEnd { .. } => break,
                _ => {}
            }
        }
        Ok(())
    }

    /// The scanner runs ahead of the events, and can meet its own nesting limit before ours is reached.
    fn is_bomb(&self, text: &str) -> bool {
        text.bytes().filter(|byte| b"[{-".contains(byte)).count() > self.deepest
    }

    fn too_deep(&self, line: usize) -> ParseError {
        ParseError::Refused {
            line,
            reason: format!(
                "an object nested more than {} deep was skipped (--max-nesting)",
                self.deepest
            ),
        }
    }

    fn end_collection(&mut self) {
        if let Some(mut collection) = self.open.pop() {
            match &mut collection.node.value {
                Value::List(items, _) => items.shrink_to_fit(),
                Value::Map(entries, _) => entries.shrink_to_fit(),
                Value::Null | Value::Scalar(..) | Value::Deferred(_) => {}
            }
            self.add(collection.node, collection.anchor);
        }
    }

    fn add(&mut self, mut node: Node, anchor: usize) {
        if anchor != 0 {
            // Keeping an anchored node copies it, which nested anchors could also make a bomb of.
            self.aliased += measure(&node).0;
            if self.aliased <= MOST_ALIASED_NODES {
                self.anchors.insert(anchor, node.clone());
            }
        }
        let Some(parent) = self.open.last_mut() else {
            self.root = Some(node);
            return;
        };
        parent.node.span.end = parent.node.span.end.max(node.span.end);
        match (&mut parent.node.value, parent.key.take()) {
            (Value::Map(entries, _), Some((key, _))) if key == "<<" => entries.extend_from_slice(node.entries()),
            (Value::Map(entries, _), Some((key, start))) => {
                node.span.start = start;
                node.span.end = node.span.end.max(start);
                entries.push((key, node));
            }
            (Value::List(items, _), _) => items.push(node),
            _ => parent.key = Some((node.text().unwrap_or_default().into(), node.span.start)),
        }
    }

    /// After an error, keeps everything that came before it.
    fn finish(mut self) -> Option<Node> {
        while !self.open.is_empty() {
            self.end_collection();
        }
        self.root
    }
}

/// The number of nodes, with long text counted as many, and the depth.
fn measure(node: &Node) -> (usize, usize) {
    let children = node
        .entries()
        .iter()
        .map(|(_, child)| child)
        .chain(node.items())
        .map(measure);
    let own = 1 + node.text().map_or(0, str::len) / 64;
    children.fold((own, 1), |(size, depth), (child_size, child_depth)| {
        (size + child_size, depth.max(child_depth + 1))
    })
}
