//! Loads the rules and runs them over the graph. It never knows a dump's layout or an output format.

mod compile;
mod matching;
mod search;
mod set;
mod spec;
mod steps;

pub use matching::{Evaluation, Gap, Match, Stop, evaluate, judge};
pub use set::{Heading, RuleSet};
pub use spec::{ReferenceSpec, RuleFile};

use crate::catalog::Place;
use crate::expr::{Expr, Template};
use crate::model::{Confidence, KindId, Pattern, Severity, Text};

pub struct Rule {
    pub id: String,
    pub title: String,
    pub severity: Severity,
    pub explanation: String,
    pub references: Vec<ReferenceSpec>,
    pub kinds: Vec<KindId>,
    /// Each threshold with its value in this run.
    pub params: Vec<(String, String)>,
    /// The remedy with a placeholder for each value, for the manual.
    pub remedy_outline: String,
    pub terminal: bool,
    pub fallback: bool,
    pub symptom: bool,
    pub only_as_consequence: bool,
    pub explains: Vec<Tie>,
    pub follows: Vec<Tie>,
    pub unless_found: Vec<Tie>,
    replaces: Vec<(String, Place)>,
    while_suspended: bool,
    /// The subject, the group, and every name that a step binds.
    slots: usize,
    shared: Vec<steps::Step>,
    /// How many of the shared steps, from the first, are values that need to be worked out only once for all proofs.
    common_values: usize,
    /// At least one.
    proofs: Vec<Proof>,
    guards: Vec<Clause>,
    resolved: Option<(Expr, Template)>,
    message: Template,
    remedy: Template,
    signature: Option<Template>,
    group_by: Option<Expr>,
    gaps: Vec<GapWording>,
}

impl Rule {
    pub fn replaces(&self, other: &Rule) -> bool {
        self.replaces.iter().any(|(id, _)| *id == other.id)
    }

    pub fn is_grouped(&self) -> bool {
        self.group_by.is_some()
    }
}

struct Proof {
    confidence: Confidence,
    severity: Option<Severity>,
    steps: Vec<steps::Step>,
    clauses: Vec<Clause>,
    guards: Vec<Clause>,
    message: Option<Template>,
}

/// A test, with its source so that `--why` can quote it.
struct Clause {
    source: String,
    expr: Expr,
}

struct GapWording {
    when: Vec<Clause>,
    /// Whether it qualifies a finding, or stands in for one that could not be made.
    with_finding: bool,
    message: Template,
    collect: Template,
}

/// How a finding of one rule reaches the findings of others.
pub struct Tie {
    /// Rule ids, or [`Tie::ANY`], or [`Tie::TERMINAL`].
    pub rules: Vec<Text>,
    pub via: Via,
    /// Sees the other finding's subject as `other`.
    pub when: Option<Expr>,
    /// Must match the text of the consequence.
    pub matching: Option<Pattern>,
    place: Place,
}

pub enum Via {
    SameSubject,
    SameCluster,
    Resources(Expr),
}

impl Tie {
    pub const ANY: &str = "*";
    pub const TERMINAL: &str = "terminal";

    pub fn reaches(&self, rule: &Rule, as_consequence: bool) -> bool {
        self.rules.iter().any(|id| {
            *id == rule.id
                || (id == Self::ANY && (as_consequence || !rule.symptom))
                || (id == Self::TERMINAL && rule.terminal)
        })
    }

    pub fn is_general(&self) -> bool {
        self.rules.iter().any(|id| id == Self::ANY)
    }
}

/// Which rules to run, and with what thresholds.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub only: Vec<String>,
    pub skip: Vec<String>,
    pub settings: Vec<Setting>,
}

/// A threshold that was changed for this run.
#[derive(Clone, Debug)]
pub struct Setting {
    rule: String,
    param: String,
    value: String,
}

impl std::str::FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('=').and_then(|(name, value)| Some((name.split_once('.')?, value)));
        let ((rule, param), value) = parts.ok_or("write RULE.PARAM=VALUE")?;
        Ok(Self { rule: rule.into(), param: param.into(), value: value.into() })
    }
}

impl Selection {
    pub fn includes(&self, id: &str) -> bool {
        (self.only.is_empty() || self.only.iter().any(|only| only == id)) && !self.skip.iter().any(|skip| skip == id)
    }
}
