//! Turns matches into findings under their causes, cluster states and gaps. It never knows how they are shown.

mod common;
pub mod coverage;
pub mod difference;
pub mod document;
pub mod evidence;
mod fleet;
pub mod folding;
mod gaps;
mod identity;
pub mod objects;
pub mod picture;
pub mod redaction;
pub mod secrets;
pub mod summary;
pub mod timeline;

use std::collections::{BTreeMap, HashMap, HashSet};

use document::{Finding, Outcome, Reference, Related, Report, RuleResult, Subject, Tool, Verdict};
use folding::Folded;
use rayon::prelude::*;

use crate::catalog::derived;
use crate::error::{Error, unknown};
use crate::expr::{Read, World};
use crate::graph::{Family, Graph};
use crate::ingest::Body;
use crate::model::wording::{COMMAND_INDENT, shorten};
use crate::model::{Form, ResourceId, Severity};
use crate::rule::{Evaluation, Heading, ReferenceSpec, RuleSet, Selection};

const LONGEST_MESSAGE: usize = 600;
const MOST_RELATED: usize = 20;
const MOST_IN_A_STORY: usize = 24;
const ILLUSTRATED_ALIKE: usize = 3;
const MOST_ILLUSTRATED_KINDS: usize = 30;

/// The part of the diagnosis to report.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    pub cluster: Option<String>,
    pub namespace: Option<String>,
}

impl Focus {
    pub fn includes(&self, graph: &Graph<'_>, id: ResourceId) -> bool {
        self.cluster.as_deref().is_none_or(|cluster| graph.cluster_name(id) == Some(cluster))
            && self
                .namespace
                .as_deref()
                .is_none_or(|namespace| graph.resources[id].identity.namespace.as_deref() == Some(namespace))
    }

    /// A name that matches nothing would otherwise read as a clean bill of health.
    pub fn check(&self, graph: &Graph<'_>) -> Result<(), Error> {
        let check = |what, wanted: &Option<String>, known: HashSet<&str>| match wanted {
            Some(wanted) if !known.contains(wanted.as_str()) => {
                Err(Error::new(secrets::clean(&unknown(what, wanted, known))))
            }
            _ => Ok(()),
        };
        check("cluster", &self.cluster, graph.clusters.iter().filter_map(|cluster| cluster.name.as_deref()).collect())?;
        check(
            "namespace",
            &self.namespace,
            graph.resources.node_weights().filter_map(|resource| resource.identity.namespace.as_deref()).collect(),
        )
    }
}

pub fn diagnose<'a>(
    graph: &'a Graph<'a>,
    body: &Body,
    rules: &RuleSet,
    evaluations: &'a [Evaluation<'a>],
    selection: &Selection,
    focus: &Focus,
) -> Result<Report, Error> {
    focus.check(graph)?;
    let all = folding::fold(graph, evaluations);
    // Every rule takes part in folding, so that `--only` changes what is shown and never what is found.
    let mut is_shown: Vec<bool> = all.iter().map(|folded| focus.includes(graph, folded.found.subject)).collect();
    for (index, folded) in all.iter().enumerate().rev() {
        if let Some(cause) = folded.cause.filter(|_| is_shown[index]) {
            is_shown[cause] = true;
        }
    }
    is_shown.iter_mut().zip(&all).for_each(|(is_shown, folded)| *is_shown &= selection.includes(&folded.found.rule.id));
    let id_of = |index: usize| is_shown[index].then(|| identity::id(graph, all[index].found));
    let (is_illustrated, flags) = (illustrated(graph, &all, &is_shown), picture::Flags::of(&all));
    let family = is_illustrated.contains(&true).then(|| Family::new(graph));
    let finding = |index: usize| {
        let mut finding = finding(graph, &all[index], &id_of, is_illustrated[index]);
        if let Some(family) = family.as_ref().filter(|_| is_illustrated[index] && all[index].cause.is_none()) {
            let story =
                all[index..].iter().enumerate().take_while(|(offset, folded)| *offset == 0 || folded.cause.is_some());
            let cast = family.with_ancestors(story.flat_map(|(_, folded)| participants(folded)).take(MOST_IN_A_STORY));
            finding.timeline = timeline::of_story(graph, &cast);
            finding.graph = Some(picture::draw(graph, family, &cast, &flags));
        }
        finding
    };
    let findings: Vec<Finding> = (0..all.len()).into_par_iter().filter(|&index| is_shown[index]).map(finding).collect();

    let evaluations: Vec<&Evaluation<'_>> =
        evaluations.iter().filter(|evaluation| selection.includes(&evaluation.rule.id)).collect();
    let (clusters, fleet) = fleet::summarize(graph, &all, focus);
    let mut coverage = coverage::coverage(graph, body);
    coverage.gaps = gaps::gaps(graph, &all, &evaluations, focus);
    let rules = rules.headings().filter(|rule| selection.includes(&rule.id));
    let rules = rules.map(|rule| rule_result(rule, &evaluations, &findings)).collect();
    let is_flagged = |finding: &Finding| finding.severity.is_flagged();
    let verdict = if coverage.resources.is_empty() && coverage.events == 0 {
        Verdict::NotUnderstood
    } else if findings.iter().any(is_flagged) {
        Verdict::Findings
    } else if !coverage.gaps.is_empty()
        || !coverage.problems.is_empty()
        || evaluations.iter().all(|evaluation| evaluation.cleared == 0)
        || shows_no_state(graph)
    {
        Verdict::Inconclusive
    } else {
        Verdict::Clean
    };
    Ok(Report {
        schema_version: document::SCHEMA_VERSION,
        tool: Tool::this(),
        verdict,
        inputs: coverage::inputs(graph, body),
        findings,
        clusters,
        fleet,
        coverage,
        rules,
    })
}

/// Whether every object was cut before the part that says how it is doing.
fn shows_no_state(graph: &Graph<'_>) -> bool {
    graph
        .resources
        .node_indices()
        .all(|id| graph.resources[id].form == Form::Partial && graph.derived(id, derived::SETTLED).is_unknown())
}

/// Chooses the stories that get a picture, a timeline and lines of context, so that a report stays small at any size.
fn illustrated(graph: &Graph<'_>, all: &[Folded<'_>], is_shown: &[bool]) -> Vec<bool> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut chosen: Vec<bool> = Vec::new();
    for (folded, &is_shown) in all.iter().zip(is_shown) {
        let mut is_among_first = || {
            let is_room = counts.len() < MOST_ILLUSTRATED_KINDS;
            let signature = identity::signature(graph, folded.found);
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
        scope: identity.scope.as_deref().map(secrets::one_line),
        kind: secrets::one_line(&kind.name),
        group: secrets::one_line(&kind.group),
        namespace: identity.namespace.as_deref().map(secrets::one_line),
        name: secrets::one_line(&identity.name),
    }
}

fn finding(
    graph: &Graph<'_>,
    folded: &Folded<'_>,
    id_of: &dyn Fn(usize) -> Option<String>,
    with_context: bool,
) -> Finding {
    let found = folded.found;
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
    let remedy = secrets::clean(&found.remedy);
    let reference = |spec: &ReferenceSpec| Reference {
        title: spec.title.clone(),
        url: spec.url.clone(),
        fixed_in: spec.fixed_in.clone(),
    };
    Finding {
        id: identity::id(graph, found),
        signature: identity::signature(graph, found),
        rule: found.rule.id.clone(),
        severity: found.severity,
        confidence: folded.confidence,
        subject: subject(graph, found.subject),
        cluster: graph.cluster_name(found.subject).map(secrets::one_line),
        message: shorten(&secrets::one_line(&found.message), LONGEST_MESSAGE),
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
        evidence: evidence::cite(graph, found, with_context),
        graph: None,
        timeline: Vec::new(),
    }
}

fn rule_result(rule: &Heading, evaluations: &[&Evaluation<'_>], findings: &[Finding]) -> RuleResult {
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
