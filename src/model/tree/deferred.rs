//! A part of an object that was found sound, and is built only when something asks for it. Most never are.

use std::sync::OnceLock;

use super::{Node, Value};
use crate::model::Span;

/// Parses the value of the entry that the span covers, to no more than the given depth.
pub type EntryParser = fn(&Span, usize) -> Option<Node>;

#[derive(Clone, Debug)]
pub struct Deferred {
    parse: EntryParser,
    deepest: u16,
    parsed: OnceLock<Box<Node>>,
}

impl Node {
    /// It may stand only as the value of a map's entry, since that is where readers look for one.
    pub fn deferred(span: Span, parse: EntryParser, deepest: usize) -> Self {
        let deepest = deepest.try_into().unwrap_or(u16::MAX);
        Self {
            value: Value::Deferred(Deferred {
                parse,
                deepest,
                parsed: OnceLock::new(),
            }),
            span,
        }
    }

    /// The node itself, unless it was deferred.
    pub fn parsed(&self) -> &Self {
        let Value::Deferred(Deferred { parse, deepest, parsed }) = &self.value else {
            return self;
        };
        parsed.get_or_init(|| {
            let span = self.span.clone();
            Box::new(match parse(&span, (*deepest).into()) {
                Some(node) => Self { span, ..node },
                None => Self::partial(span),
            })
        })
    }

    /// To be called before a node is changed.
    pub fn make_parsed(&mut self) {
        if let Value::Deferred(_) = self.value {
            *self = self.parsed().clone();
        }
    }
}
