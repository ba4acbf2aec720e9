//! Part of the resource graph, with each resource's health.

use std::collections::{BTreeSet, HashMap};

use petgraph::visit::EdgeRef;

use super::subject;
use crate::catalog::derived;
use crate::document::{Health, Picture, PictureLink, PictureNode, Severity};
use crate::expr::{Evaluator, Truth};
use crate::graph::{Family, Graph};
use crate::model::ResourceId;

/// The errors and warnings on each resource.
#[derive(Default)]
pub struct Flags(HashMap<ResourceId, Vec<(Severity, String)>>);

impl Flags {
    pub fn add(&mut self, id: ResourceId, severity: Severity, rule: &str) {
        self.0.entry(id).or_default().push((severity, rule.to_owned()));
    }
}

pub fn draw(graph: &Graph<'_>, family: &Family, cast: &BTreeSet<ResourceId>, flags: &Flags) -> Picture {
    let mut picture = Picture::default();
    let mut positions: HashMap<ResourceId, usize> = HashMap::new();
    let parent = |id| family.parent(id).filter(|(parent, _)| cast.contains(parent));
    let mut stack: Vec<ResourceId> = cast.iter().rev().copied().filter(|&id| parent(id).is_none()).collect();
    while let Some(id) = stack.pop() {
        let flags = flags.0.get(&id).map_or(&[][..], Vec::as_slice);
        let health = match (flags.iter().map(|(severity, _)| *severity).min(), graph.is_settled(id)) {
            (Some(Severity::Error), _) => Health::Error,
            (Some(_), _) => Health::Warning,
            (None, Truth::True) => Health::Healthy,
            (None, Truth::False) => Health::Unsettled,
            (None, Truth::Unknown(_)) => Health::Unknown,
        };
        let brief = Evaluator::on(graph, id).show(&graph.derived(id, derived::BRIEF));
        positions.insert(id, picture.nodes.len());
        picture.nodes.push(PictureNode {
            subject: subject(graph, id),
            health,
            status: graph.resources[id].gone.as_ref().map(|_| "gone".to_owned()).or(brief),
            rules: flags.iter().map(|(_, rule)| rule.clone()).collect(),
            parent: parent(id).map(|(parent, _)| positions[&parent]),
            inferred: parent(id).is_some_and(|(_, inferred)| inferred),
        });
        stack.extend(family.children(id).iter().rev().filter(|child| cast.contains(child)));
    }
    for edge in cast.iter().flat_map(|&id| graph.resources.edges(id)) {
        if let Some((&from, &to)) = positions.get(&edge.source()).zip(positions.get(&edge.target())) {
            let relation = graph.catalog.relations[edge.weight().relation].names[0].to_string();
            picture.links.push(PictureLink {
                from,
                to,
                relation,
                inferred: edge.weight().inferred,
            });
        }
    }
    picture
        .links
        .sort_by(|a, b| (a.from, a.to, &a.relation).cmp(&(b.from, b.to, &b.relation)));
    picture.links.dedup();
    picture
}
