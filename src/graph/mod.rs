//! Turns observations into one resource for each identity, joined by named relations. It never knows about file formats.

mod clusters;
mod dependencies;
mod elimination;
mod family;
mod fragments;
mod health;
mod identities;
mod joins;
mod links;
mod listings;
mod logs;
mod merge;
mod passed_jobs;
mod remarks;
mod resources;
mod rivals;
mod rosters;
mod scopes;
mod sets;
mod sighting;

pub use clusters::{Cluster, ClusterId};
pub use elimination::Ambiguity;
pub use family::Family;
use foldhash::HashMap;
use petgraph::graph::{DiGraph, EdgeIndex};
pub use remarks::STANDS;

use crate::catalog::{self, Catalog, Kind, Side, derived};
use crate::expr::Health;
use crate::expr::{Evaluator, Member, Neighbours, Truth, Val, World};
use crate::ingest::Body;
use crate::ingest::Capture;
use crate::model::{Clock, EventId, KindId, KindSet, Problem, Resource, ResourceId, Span};
use crate::model::{Complaint, Interval, Node, Pattern};

#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// A position in the catalogue's list of relations.
    pub relation: usize,
    pub inferred: bool,
}

pub struct Graph<'c> {
    pub catalog: &'c Catalog,
    pub resources: DiGraph<Resource, Link>,
    pub clusters: Vec<Cluster>,
    /// For each capture, its clock and the cluster that it was taken from.
    pub clocks: Vec<Clock>,
    pub scopes: Vec<Option<crate::model::Text>>,
    /// Leftovers that elimination could not pair.
    pub ambiguities: Vec<Ambiguity>,
    pub problems: Vec<Problem>,
    /// By resource. The next stage fills these in.
    pub complaints: Vec<Vec<Complaint>>,
    /// For the time of a bad condition, by the key of its span, an earlier one since which it has been retried.
    pub failing_since: HashMap<(usize, u32, u32), Interval>,
    /// For each capture, whether a person gathered it.
    is_picked: Vec<bool>,
    /// For each capture, the one that has the files of its CI job.
    jobs: Vec<Option<usize>>,
    passed_jobs: passed_jobs::PassedJobs,
    by_kind: Vec<Vec<ResourceId>>,
    /// A pool may have thousands of links, so those of one relation are not searched for among them all.
    links: HashMap<(ResourceId, usize, Side), Vec<EdgeIndex>>,
    cluster_of: Vec<Option<ClusterId>>,
    pub listings: listings::Listings,
    openings: joins::Openings,
    sets: sets::Sets,
    /// `None` while the graph is being built, when nothing can be kept.
    rosters: Option<rosters::Rosters>,
    producers_seen: Vec<bool>,
}

impl<'c> Graph<'c> {
    /// Takes the observations and events out of the body. `now` is the capture time of whatever lacks one.
    pub fn build(body: &mut Body, catalog: &'c Catalog, now: Option<i64>) -> Self {
        let clock = |clock: Clock| {
            if clock.is_exact || now.is_none() {
                clock
            } else {
                Clock {
                    time: now,
                    is_exact: true,
                }
            }
        };
        let scopes = scopes::Scopes::new(body, catalog);
        let mut graph = Self {
            catalog,
            resources: DiGraph::new(),
            clusters: Vec::new(),
            clocks: body.captures.iter().map(|capture| clock(capture.clock)).collect(),
            scopes: scopes.of_captures.clone(),
            ambiguities: Vec::new(),
            problems: Vec::new(),
            complaints: Vec::new(),
            failing_since: HashMap::default(),
            is_picked: body.captures.iter().map(Capture::is_picked).collect(),
            jobs: body.captures.iter().map(|capture| capture.of_job).collect(),
            passed_jobs: passed_jobs::PassedJobs::with_outputs_in(body, catalog),
            by_kind: vec![Vec::new(); catalog.kinds.len()],
            links: HashMap::default(),
            cluster_of: Vec::new(),
            listings: listings::Listings::default(),
            openings: joins::Openings::default(),
            sets: sets::Sets::default(),
            rosters: None,
            producers_seen: vec![false; catalog.producers.len()],
        };
        let nameless = resources::gather(&mut graph, body, &scopes);
        fragments::attribute(&mut graph, nameless);
        remarks::attribute(&mut graph, body, &scopes);
        joins::link(&mut graph);
        clusters::assign(&mut graph, &scopes);
        graph.rosters = Some(rosters::Rosters::new(&graph));
        sets::relate(&mut graph);
        logs::attribute(&mut graph, body, &scopes);
        passed_jobs::find(&mut graph);
        graph
    }

    fn add(&mut self, resource: Resource) -> ResourceId {
        let kind = resource.identity.kind;
        let id = self.resources.add_node(resource);
        self.by_kind[kind.0].push(id);
        id
    }

    pub fn of_kind(&self, kind: KindId) -> &[ResourceId] {
        &self.by_kind[kind.0]
    }

    pub fn of_kinds<'g>(&'g self, kinds: &'g KindSet) -> impl Iterator<Item = ResourceId> + 'g {
        self.catalog.ids_in(kinds).flat_map(|kind| self.of_kind(kind)).copied()
    }

    pub fn kind(&self, id: ResourceId) -> &'c Kind {
        self.catalog.kind_of(self.resources[id].identity.kind)
    }

    pub fn cluster_of(&self, id: ResourceId) -> Option<ClusterId> {
        self.cluster_of.get(id.index()).copied().flatten()
    }

    /// The capture that has the files of the CI job in whose artifacts the resource was last seen.
    pub fn job_of(&self, id: ResourceId) -> Option<usize> {
        self.jobs[self.resources[id].latest.0.file().capture()]
    }

    /// The value of a derived field, or absent if the kind has none of that name.
    pub fn derived(&self, id: ResourceId, name: &str) -> Val<'_> {
        let expr = self.catalog.derived(self.resources[id].identity.kind, name);
        expr.map_or(Val::Absent, |expr| Evaluator::on(self, id).eval(expr))
    }

    /// Unknown for a kind that does not say what its healthy state is.
    pub fn is_settled(&self, id: ResourceId) -> Truth {
        match self.derived(id, derived::SETTLED) {
            Val::Absent => Val::UNKNOWN.truth(),
            settled => settled.truth(),
        }
    }

    /// The first thing that looks wrong with the resource.
    pub fn ailment(&self, id: ResourceId) -> Option<Val<'_>> {
        self.derived(id, derived::AILMENTS).items().0.first().cloned()
    }

    pub fn looks_bad(&self, id: ResourceId) -> bool {
        self.is_settled(id) == Truth::False || self.ailment(id).is_some()
    }

    /// The resources that a relation of this name leads to, or none if the kind has no such relation.
    pub fn related(&self, id: ResourceId, name: &str) -> Vec<(ResourceId, bool)> {
        match self.catalog.member(self.resources[id].identity.kind, name) {
            Some(&catalog::Member::Relation(relation, side)) if self.catalog.relations[relation].is_many_to_many() => {
                let members = self
                    .sets
                    .get(&(id, relation, side))
                    .map(|set| set.items().0)
                    .unwrap_or_default();
                members
                    .iter()
                    .filter_map(|member| {
                        if let Val::Resource(id) = member {
                            Some((*id, false))
                        } else {
                            None
                        }
                    })
                    .collect()
            }
            Some(&catalog::Member::Relation(relation, side)) => self.linked(id, relation, side).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the input shows every resource of the kind that is in the same cluster.
    fn has_all_peers(&self, id: ResourceId, kind: KindId) -> bool {
        let Some(cluster) = self.cluster_of(id) else {
            return false;
        };
        let peers = self.clusters[cluster.0].of_kind(kind);
        let example = &self.resources[peers.first().copied().unwrap_or(id)].identity;
        (!peers.is_empty() || self.kind(id).cluster.inside == self.catalog.kind_of(kind).cluster.inside)
            && self.listings.cover(&example.scope, kind, example.namespace.as_ref())
    }

    pub fn is(&self, id: ResourceId, derived: &str) -> bool {
        self.derived(id, derived).truth() == Truth::True
    }

    /// The resources on the other side of one relation, each with whether its link is inferred.
    pub fn linked(&self, id: ResourceId, relation: usize, side: Side) -> impl Iterator<Item = (ResourceId, bool)> + '_ {
        self.links
            .get(&(id, relation, side))
            .into_iter()
            .flatten()
            .filter_map(move |&edge| {
                let (from, to) = self.resources.edge_endpoints(edge)?;
                Some((
                    if side == Side::From { to } else { from },
                    self.resources[edge].inferred,
                ))
            })
    }
}

impl World for Graph<'_> {
    fn resource(&self, id: ResourceId) -> &Resource {
        &self.resources[id]
    }

    fn kind_name(&self, id: ResourceId) -> &str {
        self.catalog.label_of(self.resources[id].identity.kind)
    }

    fn resource_name(&self, id: ResourceId) -> Option<String> {
        self.kind(id).resource_name()
    }

    fn cluster_name(&self, id: ResourceId) -> Option<&str> {
        self.clusters[self.cluster_of(id)?.0].name.as_deref()
    }

    fn member(&self, id: ResourceId, name: &str) -> Option<Member<'_>> {
        match *self.catalog.member(self.resources[id].identity.kind, name)? {
            catalog::Member::Derived(ref expr) => expr.as_deref().map(Member::Derived),
            catalog::Member::Relation(relation, side) if self.catalog.relations[relation].is_many_to_many() => {
                Some(Member::Set(
                    self.sets
                        .get(&(id, relation, side))
                        .cloned()
                        .unwrap_or_else(|| Val::list([], false)),
                ))
            }
            catalog::Member::Relation(relation, side) => {
                let found: Vec<_> = self.linked(id, relation, side).collect();
                let has_many = self.catalog.relations[relation].has_many[side as usize];
                let complete = (!has_many && !found.is_empty()) || joins::has_no_others(self, id, relation, side);
                Some(if has_many { Member::Many } else { Member::One }(Neighbours {
                    found,
                    complete,
                }))
            }
        }
    }

    fn peers(&self, id: ResourceId, kind: KindId) -> Val<'static> {
        rosters::peers(self, id, kind)
    }

    fn alongside(&self, id: ResourceId, kind: KindId) -> Val<'static> {
        rosters::alongside(self, id, kind)
    }

    fn health(&self, id: ResourceId, class: Health) -> Vec<&Node> {
        self.judged(id, class)
    }

    fn complaints(&self, id: ResourceId) -> &[Complaint] {
        self.complaints.get(id.index()).map_or(&[], Vec::as_slice)
    }

    fn failing_since(&self, time: &Span) -> Option<Interval> {
        self.failing_since.get(&time.key()).copied()
    }

    fn is_picked(&self, id: ResourceId) -> bool {
        self.is_picked.get(self.resources[id].latest.0.file().capture()) == Some(&true)
    }

    fn clock(&self, span: &Span) -> Clock {
        self.clocks.get(span.file().capture()).copied().unwrap_or_default()
    }

    fn has_log_with(&self, event: EventId) -> bool {
        self.producers_seen[self.catalog.event_of(event).producer]
    }

    fn messages_in(&self, log: &str, level: &Pattern) -> Vec<String> {
        crate::ingest::messages_in(log, level)
    }

    fn have_same_producer(&self, a: EventId, b: EventId) -> bool {
        self.catalog.event_of(a).producer == self.catalog.event_of(b).producer
    }
}
