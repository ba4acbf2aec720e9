//! Turns matches into a report: findings under their causes, gaps, and a verdict. It never knows how they are shown.

pub mod coverage;
mod evidence;
mod findings;
mod focus;
pub mod folding;
mod gaps;
mod grounds;
mod headline;
mod identity;
mod unjudged;
mod verdict;

pub use focus::Focus;
pub use grounds::Grounds;

use crate::document::{self, Coverage, Filter, Report, Tool, Verdict};
use crate::error::Error;
use crate::fleet::{self, Census};
use crate::graph::Graph;
use crate::privacy::Masker;
use crate::rule::Evaluation;

/// The report's texts are whole, and not yet masked.
pub fn diagnose<'a>(grounds: &Grounds<'a>, evaluations: &'a [Evaluation<'a>]) -> Result<Report, Error> {
    let &Grounds {
        graph,
        body,
        selection,
        focus,
        ..
    } = grounds;
    grounds.check()?;
    // Every rule takes part in folding, so that `--only` changes what is shown and never what is found.
    let all = folding::fold(graph, evaluations);
    let ids = findings::ids_of_the_shown(grounds, &all);
    let findings = findings::write(grounds, &all, &ids);
    let flagged = findings.iter().filter(|finding| finding.severity.is_flagged()).count();
    let hidden = all.iter().filter(|folded| folded.found.severity.is_flagged()).count() - flagged;

    let evaluations: Vec<&Evaluation<'_>> = evaluations
        .iter()
        .filter(|evaluation| selection.includes(&evaluation.rule.id))
        .collect();
    let census = Census::take(graph, &folding::root_causes(graph, &all, &ids), |id| {
        grounds.is_in_focus(id)
    });
    let (gaps, mut accounted) = gaps::gaps(graph, &all, &evaluations, focus);
    let mut coverage = Coverage {
        gaps,
        well: unjudged::well(graph, &accounted, focus),
        ..coverage::coverage(graph, body)
    };
    if flagged == 0 {
        accounted.extend(all.iter().flat_map(|folded| folded.found.subjects()));
        coverage.unjudged = unjudged::places(graph, body, &accounted, focus);
    }
    let verdict = if coverage.resources.is_empty() && coverage.events == 0 {
        Verdict::NotUnderstood
    } else if flagged > 0 {
        Verdict::Findings
    } else {
        verdict::with_nothing_flagged(grounds, &coverage, &all, &evaluations)
    };
    let rules = grounds
        .rules
        .iter()
        .copied()
        .filter(|rule| selection.includes(&rule.id));
    let mut report = Report {
        schema_version: document::SCHEMA_VERSION,
        tool: Tool::this(),
        verdict,
        filter: focus.filter(selection).map(|filter| Filter {
            hidden: hidden as u64,
            ..filter
        }),
        inputs: coverage::inputs(graph, body),
        rules: rules
            .map(|rule| verdict::rule_result(rule, &evaluations, &findings))
            .collect(),
        findings,
        groups: Vec::new(),
        fleet: census.figures(graph),
        clusters: census.clusters,
        coverage,
    };
    report.groups = fleet::groups(&report, &census.samples);
    Ok(report)
}

/// Each cluster's `findings` are the signatures of its root causes, so clusters that share one failed alike.
pub fn census<'a>(graph: &'a Graph<'a>, evaluations: &'a [Evaluation<'a>], masker: &Masker) -> Census {
    let all = folding::fold(graph, evaluations);
    let signatures: Vec<_> = all
        .iter()
        .map(|folded| Some(identity::signature(graph, folded.found, masker)))
        .collect();
    Census::take(graph, &folding::root_causes(graph, &all, &signatures), |_| true)
}
