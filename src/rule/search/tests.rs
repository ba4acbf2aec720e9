//! The search, on one resource.

use super::{Obstacle, Search};
use crate::expr::{Evaluator, Read, Truth};
use crate::model::{Confidence, ResourceId};
use crate::workbench::Workbench;

const SPEC: &str = "{ size: 2, colour: red, parts: [{ id: 1 }, { id: 2 }] }";

struct Tried {
    truth: Truth,
    confidence: Confidence,
    is_doubtful: bool,
    /// The fields that it would cite.
    fields: Vec<String>,
    obstacles: Vec<String>,
}

fn search(keys: &str) -> Tried {
    let bench = Workbench::new(&[("rule", keys)]);
    let graph = bench.graph(SPEC);
    let subject = ResourceId::new(0);
    let mut search = Search::new(&graph, &bench.rules[0], subject, Evaluator::on(&graph, subject));
    let mut obstacles = Vec::new();
    let truth = search.run(|obstacle| {
        obstacles.push(match obstacle.unwrap() {
            Obstacle::Missing(step, _) => format!("missing {step}"),
            Obstacle::Present(step, _) => format!("present {step}"),
            Obstacle::Test(source, _) => format!("test {source}"),
            Obstacle::Guard(source, _) => format!("guard {source}"),
        });
    });
    let mut fields = Vec::new();
    for (read, _) in search.reads() {
        if let Read::Field(span) = read {
            fields.push(span.text().to_owned());
        }
    }
    Tried {
        truth,
        confidence: search.proof.confidence,
        is_doubtful: search.is_doubtful,
        fields,
        obstacles,
    }
}

#[test]
fn a_step_takes_its_next_candidate_and_forgets_what_the_last_one_read() {
    let tried = search("find: { part: { each: w.spec.parts } }\nwhere: part.id == w.spec.size");
    assert_eq!(tried.truth, Truth::True);
    assert!(tried.fields.iter().any(|field| field == "id: 2"), "{:?}", tried.fields);
    assert!(
        !tried.fields.iter().any(|field| field.contains("id: 1")),
        "{:?}",
        tried.fields
    );
}

#[test]
fn a_step_that_picks_the_first_tries_no_other() {
    let tried = search("find: { part: { each: w.spec.parts, pick: first } }\nwhere: part.id == 2");
    assert_eq!(
        (tried.truth, tried.obstacles),
        (Truth::False, vec!["test part.id == 2".to_owned()])
    );
}

#[test]
fn the_first_proof_that_holds_ends_the_search_and_cites_only_its_own() {
    let tried = search(
        "proofs:
  - { confidence: confirmed, where: w.spec.colour == 'blue' }
  - { confidence: likely, where: w.spec.size == 2 }
  - { confidence: possible, where: w.spec.colour == 'red' }",
    );
    assert_eq!(
        (tried.confidence, tried.fields),
        (Confidence::Likely, vec!["size: 2".to_owned()])
    );
    assert_eq!(tried.obstacles.len(), 1);
}

#[test]
fn a_guard_blocks_when_true_casts_doubt_when_unknown_and_is_never_cited() {
    let guarded = |guard: &str| search(&format!("where: w.spec.size == 2\nunless: {guard}"));
    assert_eq!(
        guarded("w.spec.colour == 'red'").obstacles,
        ["guard w.spec.colour == 'red'"]
    );
    let passed = guarded("w.spec.colour == 'blue'");
    assert_eq!(
        (passed.truth, passed.is_doubtful, passed.fields),
        (Truth::True, false, vec!["size: 2".to_owned()])
    );
    let unknown = guarded("alongside(w, 'Widget').exists(other, other.spec.size == 3)");
    assert_eq!((unknown.truth, unknown.is_doubtful), (Truth::True, true));
}

#[test]
fn steps_say_what_was_missing_and_what_should_have_been() {
    let step = |more: &str| {
        search(&format!(
            "find: {{ part: {{ each: w.spec.parts, {more} }} }}\nwhere: w.spec.size == 2"
        ))
    };
    assert_eq!(step("where: part.id == 3").obstacles, ["missing part"]);
    assert_eq!(step("atLeast: '3'").obstacles, ["missing part"]);
    assert_eq!(step("absent: true").obstacles, ["present part"]);
    assert_eq!(step("where: part.id == 3, optional: true").truth, Truth::True);
}
