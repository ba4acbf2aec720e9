//! Walks an [`Expr`], and keeps the trail of what decided its value.

mod ages;
mod fields;
mod functions;
mod networks;
mod operators;
mod show;

use fields::Memo;

use super::world::World;
use super::{Expr, Loop, Truth, Val};
use crate::model::{Event, ResourceId, Source, Span};

/// One thing that an expression depended on.
#[derive(Clone, Copy, Debug)]
pub enum Read<'a> {
    Field(&'a Span),
    Event(&'a Event),
    Link { to: ResourceId, inferred: bool },
}

impl<'a> From<&'a Source> for Read<'a> {
    fn from(source: &'a Source) -> Self {
        match source {
            Source::Field(span) => Read::Field(span),
            Source::Event(event) => Read::Event(event),
        }
    }
}

impl<'a> Read<'a> {
    pub fn span(&self) -> Option<&'a Span> {
        match self {
            Read::Field(span) => Some(span),
            Read::Event(event) => Some(&event.span),
            Read::Link { .. } => None,
        }
    }

    /// Whether the reading rests on an inference: a link, or the attribution of text that names no object.
    pub fn is_inferred(&self) -> bool {
        match self {
            Read::Field(span) => span.excerpt.inference.get().is_some(),
            Read::Event(_) => false,
            Read::Link { inferred, .. } => *inferred,
        }
    }
}

/// How much an evaluator had read.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    inferred: usize,
}

impl Mark {
    /// The position among the evaluator's reads of the first one after the mark.
    pub fn position(self) -> usize {
        self.trail
    }
}

pub struct Evaluator<'a> {
    pub world: &'a dyn World,
    pub variables: Vec<Val<'a>>,
    /// What decided the values so far.
    trail: Vec<Read<'a>>,
    /// Where the variables of the derived field being evaluated begin.
    frame: usize,
    derivations: usize,
    memo: Memo<'a>,
    /// Inferred links that were followed to a list. One reaches the trail when its resource is read.
    inferred: Vec<ResourceId>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator whose first variable is the resource.
    pub fn on(world: &'a dyn World, subject: ResourceId) -> Self {
        Self::with(world, vec![Val::Resource(subject)])
    }

    pub fn with(world: &'a dyn World, variables: Vec<Val<'a>>) -> Self {
        Self {
            world,
            variables,
            trail: Vec::new(),
            frame: 0,
            derivations: 0,
            memo: Memo::default(),
            inferred: Vec::new(),
        }
    }

    /// Forgets all but the derived fields. The first variable is the subject, and the others are unknown.
    pub fn start_over(&mut self, subject: ResourceId, slots: usize) {
        self.trail.clear();
        self.inferred.clear();
        self.variables.clear();
        self.variables.push(Val::Resource(subject));
        self.variables.resize_with(slots, || Val::UNKNOWN);
    }

    pub fn mark(&self) -> Mark {
        Mark {
            trail: self.trail.len(),
            inferred: self.inferred.len(),
        }
    }

    pub fn reads(&self) -> &[Read<'a>] {
        &self.trail
    }

    /// Whether something that was read since the mark rests on an inference.
    pub fn has_inferred_since(&self, mark: Mark) -> bool {
        self.trail[mark.trail..].iter().any(Read::is_inferred)
    }

    /// What was read since the mark is no evidence after all.
    pub fn unread_since(&mut self, mark: Mark) {
        self.trail.truncate(mark.trail);
    }

    /// Runs `body` for its result alone: nothing that it reads is evidence.
    pub fn quietly<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        let result = body(self);
        self.unread_since(mark);
        result
    }

    /// A test that is evidence only if it holds: what fell short of showing something does not show the opposite.
    pub fn is_sure(&mut self, expr: &'a Expr) -> bool {
        let mark = self.mark();
        let holds = self.test(expr) == Truth::True;
        if !holds {
            self.unread_since(mark);
        }
        holds
    }

    /// Also forgets the inferred links that were followed since the mark.
    pub fn return_to(&mut self, mark: Mark) {
        self.trail.truncate(mark.trail);
        self.inferred.truncate(mark.inferred);
    }

    /// A new evaluator that takes over the derived fields of this one.
    pub fn successor(&mut self) -> Self {
        Self {
            memo: std::mem::take(&mut self.memo),
            ..Self::with(self.world, Vec::new())
        }
    }

    pub fn test(&mut self, expr: &'a Expr) -> Truth {
        self.read(expr).truth()
    }

    /// Evaluates an expression whose value is about to be used, and so is evidence.
    pub fn read(&mut self, expr: &'a Expr) -> Val<'a> {
        let value = self.eval(expr);
        self.cite(&value);
        value
    }

    pub fn cite(&mut self, value: &Val<'a>) {
        match value {
            Val::Node(node) if node.text().is_some() => self.trail.push(Read::Field(&node.span)),
            Val::Event(event) => self.trail.push(Read::Event(event)),
            Val::Complaint(complaint) => self.trail.extend(complaint.sources.iter().map(Read::from)),
            Val::Resource(to) => self.trail.push(Read::Link {
                to: *to,
                inferred: self.inferred.contains(to),
            }),
            _ => {}
        }
    }

    pub fn cite_all(&mut self, values: &[Val<'a>]) {
        for value in values {
            self.cite(value);
        }
    }

    pub fn eval(&mut self, expr: &'a Expr) -> Val<'a> {
        match expr {
            Expr::Constant(value) => value.clone(),
            Expr::Variable(slot) => self.variables.get(self.frame + slot).cloned().unwrap_or(Val::UNKNOWN),
            Expr::Field(operand, name) => {
                let operand = self.eval(operand);
                self.field(&operand, name)
            }
            Expr::Index(parts) => {
                let (operand, index) = (self.eval(&parts[0]), self.read(&parts[1]));
                self.index(&operand, &index)
            }
            Expr::List(items) => Val::list(items.iter().map(|item| self.eval(item)), true),
            Expr::Not(operand) => (!self.test(operand)).into(),
            Expr::And(operands) => self.settle(Truth::False, operands, Self::test).into(),
            Expr::Or(operands) => self.settle(Truth::True, operands, Self::test).into(),
            Expr::If(parts) => match self.test(&parts[0]) {
                Truth::True => self.eval(&parts[1]),
                Truth::False => self.eval(&parts[2]),
                Truth::Unknown(doubt) => Val::Unknown(doubt),
            },
            Expr::Binary(operator, operands) => {
                let left = self.read(&operands[0]);
                match &operands[1] {
                    Expr::Constant(right) => self.operate(*operator, &left, right),
                    right => {
                        let right = self.read(right);
                        self.operate(*operator, &left, &right)
                    }
                }
            }
            Expr::Loop(kind, parts) => {
                let range = self.eval(&parts[0]);
                self.each(*kind, &range, &parts[1])
            }
            Expr::Call(function, arguments) => self.call(function, arguments),
        }
    }

    /// Tests operands until one is `decisive`, and then keeps only what that one read.
    fn settle<T>(
        &mut self,
        decisive: Truth,
        operands: impl IntoIterator<Item = T>,
        mut test: impl FnMut(&mut Self, T) -> Truth,
    ) -> Truth {
        let start = self.trail.len();
        let mut result = !decisive;
        for operand in operands {
            let before = self.trail.len();
            let truth = test(self, operand);
            if truth == decisive {
                self.trail.drain(start..before);
                return truth;
            }
            result = if decisive == Truth::True {
                result.or(truth)
            } else {
                result.and(truth)
            };
        }
        result
    }

    pub fn binding<T>(&mut self, value: Val<'a>, body: impl FnOnce(&mut Self) -> T) -> T {
        self.variables.push(value);
        let result = body(self);
        self.variables.pop();
        result
    }

    fn each(&mut self, kind: Loop, range: &Val<'a>, body: &'a Expr) -> Val<'a> {
        let (items, mut complete) = range.items();
        let test = |this: &mut Self, item: &Val<'a>| this.binding(item.clone(), |this| this.test(body));
        let start = self.trail.len();
        match kind {
            Loop::Exists | Loop::All => {
                let decisive = Truth::from(kind == Loop::Exists);
                let truth = self.settle(decisive, items.iter(), test);
                if truth == decisive {
                    return truth.into();
                }
                // No single item shows that none was found.
                self.trail.truncate(start);
                if complete || truth != !decisive {
                    truth.into()
                } else {
                    Val::UNKNOWN
                }
            }
            Loop::Filter => {
                let mut kept = Vec::new();
                for item in items.iter() {
                    // An item becomes evidence when it is used, not when it is chosen.
                    match self.quietly(|this| test(this, item)) {
                        Truth::True => kept.push(item.clone()),
                        Truth::False => {}
                        Truth::Unknown(_) => complete = false,
                    }
                }
                Val::list(kept, complete)
            }
            Loop::Map => Val::list(
                items
                    .iter()
                    .map(|item| self.binding(item.clone(), |this| this.eval(body))),
                complete,
            ),
        }
    }
}
