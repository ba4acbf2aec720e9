//! Fields that a user's rule reads and no object in the input has. A misspelt field is absent, and absent equals
//! `false`, so such a rule would flag every subject.

use super::{Rule, evaluate};
use crate::catalog::{CatalogFile, FieldUse, Origin, Role, Tracer};
use crate::expr::Expr;
use crate::graph::Graph;
use crate::model::{Author, Found, Node, Problem};

pub struct UnseenField {
    pub path: String,
    /// A path that objects do have, and that differs from this one by a slip of the hand.
    nearest: Option<String>,
}

impl UnseenField {
    /// `None` if some object has the field, or if none shows enough to tell.
    pub fn of(used: &FieldUse<'_>, graph: &Graph<'_>) -> Option<Self> {
        // Below `metadata` and in `data`, further keys are the object's own choice.
        if !matches!(used.keys[..], ["spec" | "status", _, ..] | ["metadata", _]) {
            return None;
        }
        let path = used.keys.join(".");
        let resources = used.kinds.iter().flat_map(|&kind| graph.of_kind(kind));
        let objects: Vec<&Node> = resources.map(|&id| &graph.resources[id].object).collect();
        let is_absent = objects.iter().any(|object| matches!(object.at(&path), Found::Absent));
        if !is_absent || objects.iter().any(|object| object.at(&path).node().is_some()) {
            return None;
        }
        Some(Self {
            nearest: objects.iter().find_map(|object| respelt(object, &used.keys)),
            path,
        })
    }

    fn problem(&self, rule: &Rule, origin: &Origin) -> Problem {
        let advice = match &self.nearest {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "check its spelling, or read it through `has` or `default` if it may be left out".to_owned(),
        };
        let message = format!(
            "the rule {} reads `{}`, which no object in the input has, so it was taken as unknown; {advice}",
            rule.id, self.path
        );
        Problem {
            file: origin.path.clone(),
            line: origin.line.try_into().ok(),
            message,
        }
    }
}

/// The path with the first key that the object lacks put right.
fn respelt(object: &Node, keys: &[&str]) -> Option<String> {
    let mut map = object;
    for (position, key) in keys.iter().enumerate() {
        if let Some(inner) = map.field(key).node() {
            map = inner;
            continue;
        }
        let slips = 1..=1 + key.len() / 12;
        let is_near = |known: &&str| slips.contains(&strsim::osa_distance(&known.to_lowercase(), &key.to_lowercase()));
        let mut keys = keys.to_vec();
        keys[position] = map.entries().iter().map(|(known, _)| known.as_str()).find(is_near)?;
        return Some(keys.join("."));
    }
    None
}

/// The rule with such fields unknown, and a problem that names each. `None` if the rule can run as it is.
///
/// Go leaves out what is false or empty, so a real field can be missing from every object too. A field counts as real
/// if the catalogue or the rule's fixtures name it. It is taken on trust, unless it looks misspelt, if the rule has
/// fixtures, asks whether it is there, or flags nothing because of it.
pub fn without_unseen_fields(rule: &Rule, graph: &Graph<'_>, files: &[CatalogFile]) -> Option<(Rule, Vec<Problem>)> {
    if rule.author == Author::BuiltIn {
        return None;
    }
    let fixtures = || {
        files
            .iter()
            .filter(|file| file.role == Role::Fixtures && file.stem() == rule.id)
    };
    let catalogue = || {
        files
            .iter()
            .filter(|file| file.author == Author::BuiltIn || file.role == Role::Kinds)
    };
    let mut changed = rule.clone();
    let mut problems = Vec::new();
    for (used, origin) in fields_read(rule, graph) {
        let Some(field) = UnseenField::of(&used, graph) else {
            continue;
        };
        let last_key = used.keys[used.keys.len() - 1];
        if catalogue().any(|file| has_word(&file.text, &field.path))
            || fixtures().any(|file| has_word(&file.text, last_key))
        {
            continue;
        }
        let without = forgetting(&changed, &used.keys);
        let is_trusted =
            || used.is_probed || fixtures().next().is_some() || matches(&without, graph) == matches(&changed, graph);
        if field.nearest.is_some() || !is_trusted() {
            changed = without;
            problems.push(field.problem(rule, origin));
        }
    }
    (!problems.is_empty()).then_some((changed, problems))
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word)
        .any(|(start, _)| !text[start + word.len()..].starts_with(char::is_alphanumeric))
}

fn matches(rule: &Rule, graph: &Graph<'_>) -> usize {
    evaluate(graph, &[rule])
        .iter()
        .map(|evaluation| evaluation.matches.len())
        .sum()
}

/// What the rule's steps, tests and guards read.
fn fields_read<'r>(rule: &'r Rule, graph: &Graph<'_>) -> Vec<(FieldUse<'r>, &'r Origin)> {
    let mut tracer = Tracer::new(graph.catalog, graph.catalog.ids_in(&rule.kinds).collect());
    tracer.variables.resize(rule.slots, Vec::new());
    let mut fields = Vec::new();
    let mut follow = |expr: &'r Expr, origin: &'r Origin, slot: Option<usize>| {
        let kinds = tracer.follow(expr);
        if let Some(slot) = slot {
            tracer.variables[slot] = kinds;
        }
        fields.extend(tracer.uses.drain(..).map(|used| (used, origin)));
    };
    for proof in &rule.proofs {
        for step in rule.shared.iter().chain(&proof.steps) {
            follow(&step.source, &step.origin, Some(step.slot));
            for test in &step.tests {
                follow(&test.expr, &test.origin, None);
            }
        }
        for clause in proof.clauses.iter().chain(&proof.guards).chain(&rule.guards) {
            follow(&clause.expr, &clause.origin, None);
        }
    }
    fields
}

fn forgetting(rule: &Rule, keys: &[&str]) -> Rule {
    let mut rule = rule.clone();
    let mut steps: Vec<_> = rule.shared.iter_mut().collect();
    let mut clauses: Vec<_> = rule.guards.iter_mut().collect();
    for proof in &mut rule.proofs {
        steps.extend(&mut proof.steps);
        clauses.extend(proof.clauses.iter_mut().chain(&mut proof.guards));
    }
    for step in steps {
        step.source.forget(keys);
        clauses.extend(&mut step.tests);
    }
    for clause in clauses {
        clause.expr.forget(keys);
    }
    rule
}
