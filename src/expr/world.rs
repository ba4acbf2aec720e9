//! All that an expression can see. The graph provides it.

use super::{Expr, Val};
use crate::model::{Clock, EventId, KindId, Resource, ResourceId, Span};
use crate::model::{Complaint, Interval, Node, Pattern};

/// What expressions can ask about the input.
pub trait World: Sync {
    fn resource(&self, id: ResourceId) -> &Resource;
    fn kind_name(&self, id: ResourceId) -> &str;
    /// What `oc get` calls its kind.
    fn resource_name(&self, id: ResourceId) -> Option<String>;
    fn cluster_name(&self, id: ResourceId) -> Option<&str>;
    fn member(&self, id: ResourceId, name: &str) -> Option<Member<'_>>;
    /// The resources of a kind in the same cluster.
    fn peers(&self, id: ResourceId, kind: KindId) -> Val<'static>;
    /// The resources of a kind that the same API holds.
    fn alongside(&self, id: ResourceId, kind: KindId) -> Val<'static>;
    /// The conditions or states of the resource that the conventions put in this class.
    fn health(&self, id: ResourceId, class: Health) -> Vec<&Node>;
    fn complaints(&self, id: ResourceId) -> &[Complaint];
    /// For the time of a bad condition, an earlier one since which the same error has been retried.
    fn failing_since(&self, time: &Span) -> Option<Interval>;
    /// Whether a person chose to show the resource, where a collector takes all.
    fn is_picked(&self, id: ResourceId) -> bool;
    fn clock(&self, span: &Span) -> Clock;
    /// Whether any event of the same producer was read.
    fn has_log_with(&self, event: EventId) -> bool;
    fn have_same_producer(&self, a: EventId, b: EventId) -> bool;
    /// The messages of the records in a log's text whose level matches.
    fn messages_in(&self, log: &str, level: &Pattern) -> Vec<String>;
}

pub enum Member<'a> {
    Derived(&'a Expr),
    One(Neighbours),
    Many(Neighbours),
    /// The list of a many-to-many relation.
    Set(Val<'static>),
}

pub struct Neighbours {
    /// Each with whether the link to it is inferred.
    pub found: Vec<(ResourceId, bool)>,
    /// Whether the input shows that there are no others.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    BadConditions,
    BadStates,
    /// Conditions and states that are on their way.
    Waits,
}
