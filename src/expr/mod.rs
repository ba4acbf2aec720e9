//! The expression language of rules and kinds: CEL syntax, evaluated over partial objects with three truth values.
//!
//! An expression is checked against a [`Vocabulary`] when it is loaded and evaluated against a [`World`]. Evaluation
//! leaves a trail of the fields that decided the result, and that trail is a finding's evidence.

mod compile;
mod eval;
mod functions;
mod operators;
mod signatures;
mod template;
mod value;

pub use compile::{Names, Type, Vocabulary};
pub use eval::{Evaluator, Member, Neighbours, Read, World};
pub use template::{Template, shell_word};
pub use value::{Doubt, Truth, Val};

use crate::model::{EventId, KindId, Pattern, Text};

#[derive(Debug)]
pub enum Expr {
    Constant(Val<'static>),
    /// A position among the evaluator's variables.
    Variable(usize),
    Field(Box<Expr>, Text),
    Index(Box<Expr>, Box<Expr>),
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
    /// The chains of fields that it reads of its first variable.
    pub fn paths(&self) -> Vec<Vec<&str>> {
        let parts: &[Expr] = match (self, self.path()) {
            (_, Some(path)) => return vec![path],
            (Expr::Constant(_) | Expr::Variable(_), _) => &[],
            (Expr::Field(operand, _) | Expr::Index(operand, _) | Expr::Not(operand), _) => {
                std::slice::from_ref(operand)
            }
            (Expr::List(parts) | Expr::And(parts) | Expr::Or(parts) | Expr::Call(_, parts), _) => parts,
            (Expr::If(parts), _) => &parts[..],
            (Expr::Binary(_, parts) | Expr::Loop(_, parts), _) => &parts[..],
        };
        parts.iter().flat_map(Expr::paths).collect()
    }

    fn path(&self) -> Option<Vec<&str>> {
        match self {
            Expr::Variable(0) => Some(Vec::new()),
            Expr::Field(operand, name) => Some([operand.path()?, vec![name]].concat()),
            _ => None,
        }
    }

    /// Whether its value is plainly true, false or unknown.
    fn is_test(&self) -> bool {
        use Function::{After, Contains, EndsWith, Gone, Has, Known, Logged, Matches, NeedsClock, StartsWith, Sure};
        match self {
            Expr::Not(_) | Expr::And(_) | Expr::Or(_) | Expr::Loop(Loop::Exists | Loop::All, _) => true,
            Expr::Binary(operator, _) => {
                !matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide)
            }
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

#[derive(Debug)]
pub enum Function {
    Has,
    Known,
    Sure,
    Default,
    First,
    Size,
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
    Condition,
    Writers,
    History,
    Gone,
    Events(Vec<EventId>),
    Logged(Vec<EventId>),
    Peers(KindId),
    Alongside(KindId),
}
