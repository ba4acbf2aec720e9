//! The expression language of rules and kinds: CEL syntax, evaluated over partial objects with three truth values.
//!
//! An expression is checked against a [`Definitions`] when it is loaded and evaluated against a [`World`]. Evaluation
//! leaves a trail of the fields that decided the result, and that trail is a finding's evidence.

mod builtins;
mod compile;
mod eval;
mod names;
mod template;
mod value;
mod world;

pub use eval::{Evaluator, Mark, Read};
pub use names::{Definitions, Names, Type};
pub use template::{Template, shell_word};
pub use value::{Doubt, Truth, Val};
pub use world::{Health, Member, Neighbours, World};

use crate::model::{EventId, KindId, Pattern, Text};

#[derive(Clone, Debug)]
pub enum Expr {
    Constant(Val<'static>),
    /// A position among the evaluator's variables.
    Variable(usize),
    Field(Box<Expr>, Text),
    Index(Box<[Expr; 2]>),
    List(Vec<Expr>),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    If(Box<[Expr; 3]>),
    Binary(Operator, Box<[Expr; 2]>),
    /// A list, and a body that sees each item as a new last variable.
    Loop(Loop, Box<[Expr; 2]>),
    Call(Function, Vec<Expr>),
}

impl Expr {
    pub fn parts(&self) -> &[Expr] {
        match self {
            Expr::Constant(_) | Expr::Variable(_) => &[],
            Expr::Field(operand, _) | Expr::Not(operand) => std::slice::from_ref(operand),
            Expr::List(parts) | Expr::And(parts) | Expr::Or(parts) | Expr::Call(_, parts) => parts,
            Expr::If(parts) => &parts[..],
            Expr::Index(parts) | Expr::Binary(_, parts) | Expr::Loop(_, parts) => &parts[..],
        }
    }

    /// `x.a.b` as `x` and the keys `a` and `b`. Anything else is itself, with no keys.
    pub fn chain(&self) -> (&Expr, Vec<&str>) {
        let Expr::Field(operand, name) = self else {
            return (self, Vec::new());
        };
        let (root, mut keys) = operand.chain();
        keys.push(name);
        (root, keys)
    }

    /// Makes every chain that ends with these keys unknown.
    pub fn forget(&mut self, keys: &[&str]) {
        if self.chain().1.ends_with(keys) {
            *self = Expr::Constant(Val::UNKNOWN);
        }
        let parts: &mut [Expr] = match self {
            Expr::Constant(_) | Expr::Variable(_) => &mut [],
            Expr::Field(operand, _) | Expr::Not(operand) => std::slice::from_mut(operand),
            Expr::List(parts) | Expr::And(parts) | Expr::Or(parts) | Expr::Call(_, parts) => parts,
            Expr::If(parts) => &mut parts[..],
            Expr::Index(parts) | Expr::Binary(_, parts) | Expr::Loop(_, parts) => &mut parts[..],
        };
        for part in parts {
            part.forget(keys);
        }
    }

    /// The test with two truth values: each part that `!`, `&&` and `||` join is false where it would be unknown.
    #[must_use]
    pub fn two_valued(self) -> Self {
        let each = |parts: Vec<Expr>| parts.into_iter().map(Expr::two_valued).collect();
        match self {
            Expr::Not(part) => Expr::Not(Box::new(part.two_valued())),
            Expr::And(parts) => Expr::And(each(parts)),
            Expr::Or(parts) => Expr::Or(each(parts)),
            Expr::If(parts) => Expr::If(Box::new(parts.map(Expr::two_valued))),
            test => Expr::Call(Function::Sure, vec![test]),
        }
    }

    /// Whether its value is plainly true, false or unknown.
    fn is_test(&self) -> bool {
        use Function::{After, Contains, EndsWith, Gone, Has, Known, Logged, Matches, NeedsClock, StartsWith, Sure};
        match self {
            Expr::Not(_) | Expr::And(_) | Expr::Or(_) | Expr::Loop(Loop::Exists | Loop::All, _) => true,
            Expr::Binary(operator, _) => !matches!(
                operator,
                Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide
            ),
            Expr::Call(function, _) => matches!(
                function,
                Has | Known
                    | NeedsClock
                    | Sure
                    | Contains
                    | StartsWith
                    | EndsWith
                    | Matches(_)
                    | After
                    | Gone
                    | Function::Picked
                    | Logged(_)
            ),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop {
    Exists,
    All,
    Filter,
    Map,
}

#[derive(Clone, Debug)]
pub enum Function {
    Has,
    Known,
    Sure,
    Default,
    First,
    Size,
    Others,
    Last,
    Sum,
    Max,
    Distinct,
    Repeated,
    Flatten,
    Join,
    Split,
    Contains,
    StartsWith,
    EndsWith,
    Lower,
    Matches(Pattern),
    Extract(Pattern),
    ExtractAll(Pattern),
    Int,
    Number,
    String,
    Duration,
    Timestamp,
    Age,
    NeedsClock,
    After,
    Since,
    InNetwork,
    MessagesIn(Pattern),
    Condition,
    Writers,
    History,
    Gone,
    Health(Health),
    Complaints,
    Picked,
    Events(Vec<EventId>),
    Logged(Vec<EventId>),
    Peers(KindId),
    Alongside(KindId),
}
