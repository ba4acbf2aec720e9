//! Turns matches into findings under their causes, cluster states and gaps. It never knows how they are shown.

mod common;
pub mod coverage;
pub mod difference;
pub mod document;
pub mod evidence;
mod fleet;
mod focus;
pub mod folding;
mod gaps;
mod identity;
pub mod lengths;
pub mod objects;
pub mod picture;
pub mod summary;
pub mod timeline;
mod unjudged;

use std::collections::{BTreeMap, HashMap};

use document::{Coverage, Filter, Finding, Outcome, Reference, Related, Report, RuleResult, Subject, Tool, Verdict};
pub use focus::Focus;
use folding::Folded;
use rayon::prelude::*;

use crate::catalog::derived;
use crate::error::Error;
use crate::expr::{Read, World};
use crate::graph::{Family, Graph};
use crate::ingest::Body;
use crate::model::wording::COMMAND_INDENT;
use crate::model::{Form, ResourceId, Severity};
use crate::privacy::Masker;
use crate::privacy::fields::Vocabulary;
use crate::rule::{Evaluation, ReferenceSpec, Rule, Selection};

const MOST_RELATED: usize = 20;
const MOST_IN_A_STORY: usize = 24;
const ILLUSTRATED_ALIKE: usize = 3;
const MOST_ILLUSTRATED_KINDS: usize = 30;

/// What a diagnosis is made from, beside the rules' matches.
pub struct Grounds<'a> {
    pub graph: &'a Graph<'a>,
    pub body: &'a Body,
    pub rules: &'a [&'a Rule],
    pub selection: &'a Selection,
    pub focus: &'a Focus,
    pub vocabulary: &'a Vocabulary,
    pub masker: &'a Masker,
}

/// The report's texts are whole, and not yet masked.
pub fn diagnose<'a>(grounds: &Grounds<'a>, evaluations: &'a [Evaluation<'a>]) -> Result<Report, Error> {
    let &Grounds { graph, body, selection, focus, .. } = grounds;
    focus.check(graph)?;
    check_selection(grounds)?;
    // Every rule takes part in folding, so that `--only` changes what is shown and never what is found.
    let all = folding::fold(graph, evaluations);
    let findings = findings(grounds, &all);
    let flagged = findings.iter().filter(|finding| finding.severity.is_flagged()).count();
    let hidden = all.iter().filter(|folded| folded.found.severity.is_flagged()).count() - flagged;

    let evaluations: Vec<&Evaluation<'_>> =
        evaluations.iter().filter(|evaluation| selection.includes(&evaluation.rule.id)).collect();
    let (clusters, fleet) = fleet::summarize(graph, &all, focus);
    let (gaps, mut accounted) = gaps::gaps(graph, &all, &evaluations, focus);
    let mut coverage =
        Coverage { gaps, well: unjudged::well(graph, &accounted, focus), ..coverage::coverage(graph, body) };
    if flagged == 0 {
        accounted.extend(all.iter().flat_map(|folded| folded.found.subjects()));
        coverage.unjudged = unjudged::places(graph, body, &accounted, focus);
    }
    let verdict = if coverage.resources.is_empty() && coverage.events == 0 {
        Verdict::NotUnderstood
    } else if flagged > 0 {
        Verdict::Findings
    } else if is_all_accounted_for(body, &coverage) && is_all_judged(grounds, &all, &evaluations) {
        Verdict::Clean
    } else {
        Verdict::Inconclusive
    };
    let rules = grounds.rules.iter().copied().filter(|rule| selection.includes(&rule.id));
    Ok(Report {
        schema_version: document::SCHEMA_VERSION,
        tool: Tool::this(),
        verdict,
        filter: focus.filter(selection).map(|filter| Filter { hidden: hidden as u64, ..filter }),
        inputs: coverage::inputs(graph, body),
        rules: rules.map(|rule| rule_result(rule, &evaluations, &findings)).collect(),
        findings,
        clusters,
        fleet,
        coverage,
    })
}

impl Grounds<'_> {
    fn has_subject_for(&self, rule: &Rule) -> bool {
        self.graph.of_kinds(&rule.kinds).any(|id| self.focus.includes(self.graph, id))
    }
}

/// Rules that have nothing to judge would otherwise read as having found nothing.
fn check_selection(grounds: &Grounds<'_>) -> Result<(), Error> {
    let applicable: Vec<&Rule> = grounds.rules.iter().copied().filter(|rule| grounds.has_subject_for(rule)).collect();
    if !applicable.is_empty() && !applicable.iter().any(|rule| grounds.selection.includes(&rule.id)) {
        return Err(Error::new("--only and --skip leave no rule that has anything to judge in this input"));
    }
    Ok(())
}

fn findings(grounds: &Grounds<'_>, all: &[Folded<'_>]) -> Vec<Finding> {
    let graph = grounds.graph;
    let mut is_shown: Vec<bool> =
        all.iter().map(|folded| grounds.focus.includes(graph, folded.found.subject)).collect();
    for (index, folded) in all.iter().enumerate().rev() {
        if let Some(cause) = folded.cause.filter(|_| is_shown[index]) {
            is_shown[cause] = true;
        }
    }
    for (is_shown, folded) in is_shown.iter_mut().zip(all) {
        *is_shown &= grounds.selection.includes(&folded.found.rule.id);
    }
    let id_of = |index: usize| is_shown[index].then(|| identity::id(graph, all[index].found));
    let (is_illustrated, flags) = (illustrated(grounds, all, &is_shown), picture::Flags::of(all));
    let family = is_illustrated.contains(&true).then(|| Family::new(graph));
    let finding = |index: usize| {
        let mut finding = finding(grounds, &all[index], &id_of, is_illustrated[index]);
        if let Some(family) = family.as_ref().filter(|_| is_illustrated[index] && all[index].cause.is_none()) {
            let story =
                all[index..].iter().enumerate().take_while(|(offset, folded)| *offset == 0 || folded.cause.is_some());
            let cast = family.with_ancestors(story.flat_map(|(_, folded)| participants(folded)).take(MOST_IN_A_STORY));
            finding.timeline = timeline::of_story(graph, &cast);
            finding.graph = Some(picture::draw(graph, family, &cast, &flags));
        }
        finding
    };
    (0..all.len()).into_par_iter().filter(|&index| is_shown[index]).map(finding).collect()
}

/// A collector's or an installer's folder has files that say nothing. One that a person picked was meant to.
fn is_all_accounted_for(body: &Body, coverage: &Coverage) -> bool {
    coverage.problems.is_empty()
        && coverage.gaps.is_empty()
        && coverage.unjudged.is_empty()
        && !coverage::unrecognised(body).any(|reading| body.captures[reading.file.capture()].is_picked())
}

fn is_all_judged(grounds: &Grounds<'_>, all: &[Folded<'_>], evaluations: &[&Evaluation<'_>]) -> bool {
    let is_hidden = |folded: &Folded<'_>| {
        folded.found.severity.is_flagged()
            && folded.found.subjects().any(|id| grounds.focus.includes(grounds.graph, id))
    };
    let is_missed = |rule: &Rule| grounds.selection.skip.contains(&rule.id) && grounds.has_subject_for(rule);
    evaluations.iter().any(|evaluation| evaluation.cleared > 0)
        && !shows_no_state(grounds.graph)
        && !all.iter().any(is_hidden)
        && !grounds.rules.iter().copied().any(is_missed)
}

/// Whether every object was cut before the part that says how it is doing.
fn shows_no_state(graph: &Graph<'_>) -> bool {
    graph
        .resources
        .node_indices()
        .all(|id| graph.resources[id].form == Form::Partial && graph.derived(id, derived::SETTLED).is_unknown())
}

/// Chooses the stories that get a picture, a timeline and lines of context, so that a report stays small at any size.
fn illustrated(grounds: &Grounds<'_>, all: &[Folded<'_>], is_shown: &[bool]) -> Vec<bool> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut chosen: Vec<bool> = Vec::new();
    for (folded, &is_shown) in all.iter().zip(is_shown) {
        let mut is_among_first = || {
            let is_room = counts.len() < MOST_ILLUSTRATED_KINDS;
            let signature = identity::signature(grounds.graph, folded.found, grounds.masker);
            (is_room || counts.contains_key(&signature))
                && *counts.entry(signature).and_modify(|count| *count += 1).or_insert(1) <= ILLUSTRATED_ALIKE
        };
        chosen.push(folded.cause.map_or_else(|| is_shown && is_among_first(), |cause| chosen[cause]));
    }
    chosen
}

/// A finding's subject, and the resources that its proof reached.
pub fn participants<'f>(folded: &'f Folded<'_>) -> impl Iterator<Item = ResourceId> + 'f {
    let linked = folded
        .found
        .reads
        .iter()
        .filter_map(|(read, _)| if let Read::Link { to, .. } = read { Some(*to) } else { None });
    [folded.found.subject]
        .into_iter()
        .chain(linked.chain(folded.found.group.iter().copied()).collect::<indexmap::IndexSet<_>>())
}

pub fn subject(graph: &Graph<'_>, id: ResourceId) -> Subject {
    let (identity, kind) = (&graph.resources[id].identity, graph.kind(id));
    Subject {
        scope: identity.scope.as_deref().map(str::to_owned),
        kind: kind.name.to_string(),
        group: kind.group.to_string(),
        namespace: identity.namespace.as_deref().map(str::to_owned),
        name: identity.name.to_string(),
    }
}

fn finding(
    grounds: &Grounds<'_>,
    folded: &Folded<'_>,
    id_of: &dyn Fn(usize) -> Option<String>,
    with_context: bool,
) -> Finding {
    let (graph, found) = (grounds.graph, folded.found);
    let links = found
        .reads
        .iter()
        .filter_map(|(read, _)| if let Read::Link { to, inferred } = read { Some((*to, *inferred)) } else { None });
    let mut related: BTreeMap<ResourceId, bool> = BTreeMap::new();
    for (id, inferred) in links.chain(found.group.iter().map(|&id| (id, false))).chain(folded.partners.iter().copied())
    {
        *related.entry(id).or_default() |= inferred;
    }
    related.remove(&found.subject);
    let remedy = found.remedy.clone();
    let reference = |spec: &ReferenceSpec| Reference {
        title: spec.title.clone(),
        url: spec.url.clone(),
        fixed_in: spec.fixed_in.clone(),
    };
    Finding {
        id: identity::id(graph, found),
        signature: identity::signature(graph, found, grounds.masker),
        rule: found.rule.id.clone(),
        severity: found.severity,
        confidence: folded.confidence,
        subject: subject(graph, found.subject),
        cluster: graph.cluster_name(found.subject).map(str::to_owned),
        message: found.message.clone(),
        commands: remedy.lines().filter_map(|line| line.strip_prefix(COMMAND_INDENT)).map(str::to_owned).collect(),
        remedy,
        references: found.rule.references.iter().map(reference).collect(),
        caused_by: folded.cause.and_then(id_of),
        contributing: folded.contributing.iter().copied().filter_map(id_of).collect(),
        related: related
            .into_iter()
            .take(MOST_RELATED.max(found.group.len()))
            .map(|(id, inferred)| Related { subject: subject(graph, id), inferred })
            .collect(),
        evidence: evidence::cite(graph, found, grounds.vocabulary, with_context),
        graph: None,
        timeline: Vec::new(),
    }
}

fn rule_result(rule: &Rule, evaluations: &[&Evaluation<'_>], findings: &[Finding]) -> RuleResult {
    let evaluation = evaluations.iter().find(|evaluation| evaluation.rule.id == rule.id);
    let severity = findings.iter().filter(|finding| finding.rule == rule.id).map(|finding| finding.severity).min();
    let outcome = match (severity, evaluation) {
        (Some(Severity::Error | Severity::Warning), _) => Outcome::Fired,
        (_, Some(evaluation)) if evaluation.undecided > 0 => Outcome::Undecided,
        (_, Some(evaluation)) if evaluation.cleared > 0 || !evaluation.matches.is_empty() => Outcome::Passed,
        _ => Outcome::NotApplicable,
    };
    RuleResult {
        id: rule.id.clone(),
        title: rule.title.clone(),
        outcome,
        explanation: severity.and(evaluation).map(|evaluation| evaluation.rule.explanation.clone()),
    }
}
