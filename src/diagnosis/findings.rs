//! Writes the findings that are to be shown, and illustrates the first few stories of each sort.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::folding::{self, Folded};
use super::grounds::Grounds;
use super::headline;
use super::{evidence, identity};
use crate::catalog::KnownError;
use crate::catalog::ReferenceSpec;
use crate::document::{Finding, Reference, Related};
use crate::expr::World;
use crate::graph::{Family, Graph};
use crate::model::Author;
use crate::model::wording::COMMAND_INDENT;
use crate::model::{ResourceId, Span, Weight};
use crate::rule::Tie;
use crate::view::{picture, subject, timeline};

const MOST_RELATED: usize = 100;
const MOST_IN_A_STORY: usize = 24;
const ILLUSTRATED_ALIKE: usize = 3;
const MOST_ILLUSTRATED_SIGNATURES: usize = 30;

/// `None` for a finding that is not to be shown.
pub fn ids_of_the_shown(grounds: &Grounds<'_>, all: &[Folded<'_>]) -> Vec<Option<String>> {
    let findings = all.iter().zip(shown(grounds, all));
    findings
        .map(|(folded, is_shown)| is_shown.then(|| identity::id(grounds.graph, folded.found)))
        .collect()
}

pub fn write(grounds: &Grounds<'_>, all: &[Folded<'_>], ids: &[Option<String>]) -> Vec<Finding> {
    let graph = grounds.graph;
    let is_shown: Vec<bool> = ids.iter().map(Option::is_some).collect();
    let is_illustrated = illustrated(grounds, all, &is_shown);
    let id_of = |index: usize| ids[index].clone();
    let flags = folding::flags(all);
    let family = is_illustrated.contains(&true).then(|| Family::new(graph));
    let write_one = |index: usize| {
        let mut finding = finding(grounds, &all[index], &id_of, is_illustrated[index]);
        if is_illustrated[index]
            && all[index].cause.is_none()
            && let Some(family) = &family
        {
            let story = folding::story(all, index);
            let participants = story.iter().flat_map(|folded| folded.found.participants());
            let cast = family.with_ancestors(participants.take(MOST_IN_A_STORY));
            let reads = story
                .iter()
                .take(MOST_IN_A_STORY)
                .flat_map(|folded| &folded.found.reads);
            let cited: Vec<&Span> = reads.filter_map(|(read, _)| read.span()).collect();
            finding.timeline = timeline::of_story(graph, &cast, &cited);
            finding.graph = Some(picture::draw(graph, family, &cast, &flags));
        }
        finding
    };
    (0..all.len())
        .into_par_iter()
        .filter(|&index| is_shown[index])
        .map(write_one)
        .collect()
}

/// The findings in focus and their causes, if their rules were selected.
fn shown(grounds: &Grounds<'_>, all: &[Folded<'_>]) -> Vec<bool> {
    let mut is_shown: Vec<bool> = all
        .iter()
        .map(|folded| grounds.is_in_focus(folded.found.subject))
        .collect();
    for (index, folded) in all.iter().enumerate().rev() {
        if is_shown[index]
            && let Some(cause) = folded.cause
        {
            is_shown[cause] = true;
        }
    }
    for (is_shown, folded) in is_shown.iter_mut().zip(all) {
        let error = headline::known_error(grounds.graph, folded.found);
        *is_shown &= grounds
            .selection
            .shows(&folded.found.rule.id, error.map(|error| error.id.as_str()));
    }
    is_shown
}

/// Chooses the stories that get a picture, a timeline and lines of context, so that a report stays small at any size.
fn illustrated(grounds: &Grounds<'_>, all: &[Folded<'_>], is_shown: &[bool]) -> Vec<bool> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut chosen = vec![false; all.len()];
    for (index, folded) in all.iter().enumerate() {
        if let Some(cause) = folded.cause {
            chosen[index] = chosen[cause];
        } else if is_shown[index] {
            let signature = identity::signature(grounds.graph, folded.found, grounds.masker);
            if counts.len() < MOST_ILLUSTRATED_SIGNATURES || counts.contains_key(&signature) {
                let count = counts.entry(signature).or_default();
                *count += 1;
                chosen[index] = *count <= ILLUSTRATED_ALIKE;
            }
        }
    }
    chosen
}

fn finding(
    grounds: &Grounds<'_>,
    folded: &Folded<'_>,
    id_of: &dyn Fn(usize) -> Option<String>,
    with_context: bool,
) -> Finding {
    let graph = grounds.graph;
    let found = folded.found;
    let remedy = headline::remedy(graph, found);
    let of_error = headline::known_error(graph, found).filter(|error| error.id != found.rule.id);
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
        message: headline::headline(graph, found, grounds.masker),
        reason: headline::reason(graph, found, grounds.masker),
        is_unexplained: is_unexplained(folded),
        commands: remedy
            .lines()
            .filter_map(|line| line.strip_prefix(COMMAND_INDENT))
            .map(str::to_owned)
            .collect(),
        remedy,
        references: found
            .rule
            .references
            .iter()
            .chain(of_error.into_iter().flat_map(references_for_a_ticket))
            .map(reference)
            .collect(),
        caused_by: folded.cause.and_then(id_of),
        contributing: folded.contributing.iter().copied().filter_map(id_of).collect(),
        related: related(graph, folded),
        evidence: evidence::cite(graph, found, grounds.vocabulary, with_context),
        graph: None,
        timeline: Vec::new(),
    }
}

/// A rule that may follow from anything shows only an effect, as a symptom does.
fn is_unexplained(folded: &Folded<'_>) -> bool {
    let (found, rule) = (folded.found, folded.found.rule);
    folded.cause.is_none()
        && found.severity.is_flagged()
        && (rule.symptom
            || rule.fallback
            || rule
                .follows
                .iter()
                .any(|tie| tie.rules.iter().any(|cause| cause == Tie::ANY)))
        && found
            .reason
            .as_ref()
            .is_none_or(|reason| reason.weight <= Weight::Symptom)
}

fn related(graph: &Graph<'_>, folded: &Folded<'_>) -> Vec<Related> {
    let found = folded.found;
    let group = found.group.iter().map(|&id| (id, false));
    let mut related: BTreeMap<ResourceId, bool> = BTreeMap::new();
    for (id, inferred) in found.links().chain(group).chain(folded.partners.iter().copied()) {
        *related.entry(id).or_default() |= inferred;
    }
    related.remove(&found.subject);
    let shown = related.into_iter().take(MOST_RELATED.max(found.group.len()));
    shown
        .map(|(id, inferred)| Related {
            subject: subject(graph, id),
            inferred,
        })
        .collect()
}

/// Most of a built-in error's references only show where its words come from, which is for the manual.
fn references_for_a_ticket(error: &KnownError) -> impl Iterator<Item = &ReferenceSpec> {
    let is_of_use = |reference: &&ReferenceSpec| error.author == Author::User || !reference.url.contains("/blob/");
    error.references.iter().filter(is_of_use)
}
