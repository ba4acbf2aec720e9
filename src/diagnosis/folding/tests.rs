//! The order of folding, on rules that all match one resource.

use super::fold;
use crate::rule::{self, Rule};
use crate::workbench::Workbench;

const ALWAYS: &str = "where: w.spec.on";
const LIKELY: &str = "proofs: [{ confidence: likely, where: w.spec.on }]";

/// The rules that are left, each with its cause. A rule is its id, its proof and its folding keys.
fn folded(rules: &[(&str, &str, &str)]) -> Vec<String> {
    let texts: Vec<String> = rules
        .iter()
        .map(|(_, proof, keys)| format!("{proof}\n{keys}"))
        .collect();
    let rules: Vec<(&str, &str)> = rules
        .iter()
        .zip(&texts)
        .map(|((id, ..), text)| (*id, text.as_str()))
        .collect();
    let bench = Workbench::new(&rules);
    let graph = bench.graph("{ \"on\": true }");
    let evaluations = rule::evaluate(&graph, &bench.rules.iter().collect::<Vec<&Rule>>());
    let all = fold(&graph, &evaluations);
    let mut lines = Vec::new();
    for folded in &all {
        let cause = folded.cause.map(|cause| format!(" under {}", all[cause].found.rule.id));
        lines.push(format!("{}{}", folded.found.rule.id, cause.unwrap_or_default()));
    }
    lines
}

#[test]
fn a_cause_comes_before_its_consequence_whichever_names_the_other() {
    assert_eq!(
        folded(&[("a", ALWAYS, "follows: [{ rule: b }]"), ("b", ALWAYS, "")]),
        ["b", "a under b"]
    );
    assert_eq!(
        folded(&[("a", ALWAYS, ""), ("b", ALWAYS, "explains: [{ rule: a }]")]),
        ["b", "a under b"]
    );
}

#[test]
fn what_is_replaced_explains_nothing() {
    let rules = [
        ("a", ALWAYS, "explains: [{ rule: c }]"),
        ("b", ALWAYS, "replaces: [a]"),
        ("c", ALWAYS, ""),
    ];
    assert_eq!(folded(&rules), ["b", "c"]);
}

#[test]
fn a_consequence_with_no_cause_displaces_no_fallback() {
    assert_eq!(
        folded(&[
            ("a", ALWAYS, "onlyAsConsequence: true"),
            ("b", ALWAYS, "fallback: true")
        ]),
        ["b"]
    );
}

#[test]
fn a_consequence_goes_with_the_fallback_that_was_its_only_cause() {
    let consequence = (
        "a",
        ALWAYS,
        "onlyAsConsequence: true\nsymptom: true\nfollows: [{ rule: b }]",
    );
    let fallback = ("b", ALWAYS, "fallback: true");
    assert_eq!(folded(&[consequence, fallback]), ["b", "a under b"]);
    assert_eq!(folded(&[consequence, fallback, ("c", ALWAYS, "")]), ["c"]);
}

#[test]
fn consequences_cannot_keep_each_other() {
    let a = ("a", ALWAYS, "onlyAsConsequence: true\nfollows: [{ rule: b }]");
    let b = ("b", ALWAYS, "onlyAsConsequence: true\nfollows: [{ rule: a }]");
    assert!(folded(&[a, b]).is_empty());
}

#[test]
fn of_two_that_overrule_each_other_one_stays_and_a_confirmed_one_always_does() {
    let b = ("b", LIKELY, "unlessFound: [{ rule: a }]");
    assert_eq!(folded(&[("a", LIKELY, "unlessFound: [{ rule: b }]"), b]), ["b"]);
    assert_eq!(folded(&[("a", ALWAYS, "unlessFound: [{ rule: b }]"), b]), ["a"]);
}

#[test]
fn history_explains_nothing_that_is_still_wrong() {
    let over = (
        "a",
        ALWAYS,
        "resolved: { when: w.spec.on, note: over }\nexplains: [{ rule: b }]",
    );
    assert_eq!(folded(&[over, ("b", ALWAYS, "")]), ["b", "a"]);
}
