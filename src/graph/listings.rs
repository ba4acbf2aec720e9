//! Which kinds were listed in full, and where. Only such a listing can show that something does not exist.

use foldhash::HashMap;

use super::scopes::Scope;
use crate::model::{Clock, Form, KindId, Listing, Resource, Span, Text};

#[derive(Default)]
pub struct Listings(HashMap<(Scope, KindId, Option<Text>), Vec<Listing>>);

impl Listings {
    pub fn add(&mut self, scope: Scope, listing: Listing) {
        let listings = self
            .0
            .entry((scope, listing.kind, listing.namespace.clone()))
            .or_default();
        if listing.certain || listings.is_empty() {
            listings.push(listing);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Listing> {
        self.0.values().flatten()
    }

    fn covering(&self, scope: &Scope, kind: KindId, namespace: Option<&Text>) -> impl Iterator<Item = &Listing> {
        let of = |namespace: Option<Text>| self.0.get(&(scope.clone(), kind, namespace));
        of(None)
            .into_iter()
            .chain(namespace.and_then(|namespace| of(Some(namespace.clone()))))
            .flatten()
    }

    /// With no namespace, whether every namespace is covered.
    pub fn cover(&self, scope: &Scope, kind: KindId, namespace: Option<&Text>) -> bool {
        self.covering(scope, kind, namespace).next().is_some()
    }

    /// A listing that was certainly made after the resource was last seen.
    pub fn later_without(&self, resource: &Resource, clocks: &[Clock]) -> Option<Span> {
        let (identity, (span, time)) = (&resource.identity, &resource.latest);
        let is_later = |listing: &&Listing| {
            if listing.span.in_same_file(span) {
                return listing.span.line() > span.end_line();
            }
            let (own, other) = (clocks[span.file().capture()], clocks[listing.span.file().capture()]);
            other.is_exact && (own.is_exact || resource.form <= Form::Logged) && time.is_some() && other.time > *time
        };
        let listings = self.covering(&identity.scope, identity.kind, identity.namespace.as_ref());
        listings
            .filter(|listing| listing.certain)
            .find(is_later)
            .map(|listing| listing.span.clone())
    }
}
