//! A rule file as it is written. The comments here become the JSON Schema's descriptions.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::catalog::ErrorFile;
use crate::catalog::ReferenceSpec;
use crate::catalog::{At, OneOrMany, TextOr, Texts};
use crate::model::{Confidence, Severity};

pub type Subject = At<IndexMap<String, At<OneOrMany<String>>>>;
pub type Tests = Option<Texts>;
pub type Steps = IndexMap<String, At<StepSpec>>;

/// One diagnosis. The file's name is the rule's id. It needs `title`, `severity`, `for`, `message`, `remedy` and
/// `explanation`, of its own or from its base.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct RuleFile {
    /// The name of a `NAME.base.yaml` file, or a list of them. The rule's single values replace those of its bases, and
    /// their lists are added to its own, in order.
    pub extends: Option<Texts>,
    /// The fault, in one line.
    pub title: Option<String>,
    pub severity: Option<Severity>,
    /// The name by which expressions know the subject, and its kind or kinds.
    #[serde(rename = "for")]
    pub subject: Option<Subject>,
    /// Thresholds, read as `params.NAME` and changed with `--set`.
    pub params: IndexMap<String, String>,
    /// Waiting cannot cure it, so it is flagged even while an install is young.
    pub terminal: Option<bool>,
    /// Also judge resources that are paused, hibernating or being deleted.
    pub while_suspended: Option<bool>,
    /// A condition that the subject must have. It is bound as `condition`.
    pub condition: Option<At<ConditionSpec>>,
    /// Steps that every proof begins with.
    pub find: Steps,
    /// Tests that every proof must pass. With no `proofs`, they alone are a confirmed proof.
    #[serde(rename = "where")]
    pub tests: Tests,
    /// Further tests, in which whatever the input does not show is false.
    #[serde(rename = "if")]
    pub plain_tests: Tests,
    /// Ways to show the fault, strongest first.
    pub proofs: Vec<At<ProofSpec>>,
    /// Guards. One that is true blocks the finding; one that is unknown lowers its confidence to likely.
    pub unless: Tests,
    /// Guards in which whatever the input does not show is false, so they never lower confidence.
    pub except: Tests,
    /// Later evidence that it is over, which keeps the finding as `info`.
    pub resolved: Option<ResolvedSpec>,
    /// Matches with the same value become one finding, whose subjects are `group`.
    pub group_by: Option<At<String>>,
    /// One line that stands alone.
    pub message: Option<At<String>>,
    /// What tells one fault of this rule from another across runs, such as an error code: a template, or a list of
    /// expressions.
    pub signature: Option<At<TextOr<At<String>>>>,
    /// What to do: a list of steps, or a text in which a line that begins with `$ ` is a command. Values in a command are
    /// quoted for the shell.
    pub remedy: Option<At<TextOr<At<RemedyStep>>>>,
    /// Why it happens, its look-alikes and how to tell them apart.
    pub explanation: Option<At<String>>,
    pub references: Vec<ReferenceSpec>,
    /// The findings that follow from this one.
    pub explains: Vec<At<TieSpec>>,
    /// The findings that this one follows from.
    pub follows: Vec<At<TieSpec>>,
    /// Findings beside which this one is dropped, unless it is confirmed.
    pub unless_found: Vec<At<TieSpec>>,
    /// More general rules whose finding on the same subject is dropped.
    pub replaces: Vec<At<String>>,
    /// Dropped if a rule that is neither a fallback nor a symptom flags the same subject.
    pub fallback: Option<bool>,
    /// It shows only that something is wrong, as an expired wait does. `*` never takes it for a cause, and it displaces no fallback.
    pub symptom: Option<bool>,
    /// Dropped unless it has a cause.
    pub only_as_consequence: Option<bool>,
    /// It goes by convention alone, so `*` never takes it for a cause merely because it is in the same cluster.
    pub conventional: Option<bool>,
    /// Dropped if any other rule flags the same subject, or quotes the same error.
    pub last_resort: Option<bool>,
    /// Its words already account for the error, so no further complaint and no built-in advice is added to them.
    pub self_contained: Option<bool>,
    /// What to ask for when the input falls short.
    pub gaps: Vec<GapSpec>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProofSpec {
    pub confidence: Confidence,
    /// In place of the rule's.
    pub severity: Option<Severity>,
    #[serde(default)]
    pub find: Steps,
    #[serde(rename = "where")]
    pub tests: Tests,
    /// Further tests, in which whatever the input does not show is false.
    #[serde(rename = "if")]
    pub plain_tests: Tests,
    /// Values that the input must fail to show, as a table fails to show most.
    pub lacks: Tests,
    pub unless: Tests,
    /// Guards in which whatever the input does not show is false, so they never lower confidence.
    pub except: Tests,
    /// In place of the rule's.
    pub message: Option<At<String>>,
}

/// Binds a name to a log `event`, to `each` item of a list or relation, or to a `value`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct StepSpec {
    pub event: Option<OneOrMany<String>>,
    /// Whose events. The default is the subject's.
    pub about: Option<String>,
    pub each: Option<String>,
    pub value: Option<String>,
    /// Leaves out what is shown to come before any of these, such as the start of the latest attempt.
    pub since: Option<OneOrMany<String>>,
    pub after: Option<String>,
    pub before: Option<String>,
    /// At most this long after `after`, or before `before`.
    pub within: Option<String>,
    #[serde(rename = "where")]
    pub tests: Option<OneOrMany<String>>,
    /// Further tests, in which whatever the input does not show is false.
    #[serde(rename = "if")]
    pub plain_tests: Option<OneOrMany<String>>,

    #[serde(default)]
    pub pick: Pick,
    /// The proof goes on without it.
    #[serde(default)]
    pub optional: bool,
    /// There must be none.
    #[serde(default)]
    pub absent: bool,
    /// There must be this many.
    pub at_least: Option<String>,
    /// What its evidence shows.
    pub note: Option<String>,
}

/// Which of the candidates a step binds.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    /// The first with which the rest of the proof holds.
    #[default]
    Any,
    First,
    Last,
    /// The list of them all.
    All,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResolvedSpec {
    pub when: At<String>,
    /// Added to the message.
    pub note: At<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TieSpec {
    /// Rule ids; `terminal` for every terminal rule; `*` for any.
    pub rule: OneOrMany<String>,
    /// An expression for the other subjects, `cluster`, or `job` for those in the same CI job. The default is the same subject.
    pub via: Option<String>,
    /// A test, in which the other finding's subject is `other`.
    pub when: Option<String>,
    /// The same, but whatever the input does not show is false.
    #[serde(rename = "if")]
    pub plain_test: Option<String>,
    /// A pattern that the consequence's message or evidence must match.
    pub matching: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct GapSpec {
    pub when: Tests,
    /// Further tests, in which whatever the input does not show is false.
    #[serde(rename = "if")]
    pub plain_tests: Tests,
    /// Values that the input must fail to show, as a table fails to show most.
    pub lacks: Tests,

    /// Asked beside a finding. Otherwise it is asked when the rule could not be judged.
    #[serde(default)]
    pub with_finding: bool,
    pub message: At<String>,
    /// The command that would collect what is missing.
    pub collect: At<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConditionSpec {
    /// Of several, the first that fits is taken.
    #[serde(rename = "type")]
    pub types: OneOrMany<String>,
    pub status: OneOrMany<Status>,
    pub reason: Option<OneOrMany<String>>,
    /// For how long it must have been so. This is the threshold `grace`. With none, it is a fault at once.
    #[serde(rename = "for")]
    pub grace: Option<String>,
}

/// YAML reads a bare False as a boolean.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Status {
    Word(String),
    Flag(bool),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct RemedyStep {
    /// The step is left out unless this is true. Whatever the input does not show is false.
    #[serde(rename = "if")]
    pub test: Option<String>,
    pub say: Option<String>,
    /// What else the step touches.
    pub side_effects: Option<String>,
    /// A command, or several.
    pub run: Option<OneOrMany<String>>,
}

impl RemedyStep {
    /// As the lines of a template.
    pub fn text(&self) -> String {
        let effects = self
            .side_effects
            .iter()
            .map(|effects| format!("Side effects: {}", effects.trim()));
        let commands = self
            .run
            .iter()
            .flat_map(|run| run.iter())
            .map(|command| format!("$ {}", command.trim()));
        let lines: Vec<String> = self
            .say
            .iter()
            .map(|say| say.trim().to_owned())
            .chain(effects)
            .chain(commands)
            .collect();
        lines.join("\n")
    }
}

impl RuleFile {
    /// The rule of a known error that `extends` a base. The base finds the complaint bound as `error`.
    pub fn of_error(error: ErrorFile, id: &str) -> Option<Self> {
        let extends = error.extends?;
        let step = StepSpec {
            each: Some("complaints(subject)".to_owned()),
            tests: Some(OneOrMany::One(format!("error.declared && error.known == '{id}'"))),
            ..StepSpec::default()
        };
        let line = extends.line;
        Some(Self {
            extends: Some(Texts(vec![extends])),
            explanation: Some(At {
                value: error.explanation.unwrap_or_else(|| error.title.clone()),
                line,
            }),
            title: Some(error.title),
            references: error.references,
            find: Steps::from([("error".to_owned(), At { value: step, line })]),
            ..Self::default()
        })
    }
}
