//! A rule's values together with those of the bases that it `extends`. Each keeps the file that it was written in.

use indexmap::IndexMap;

use super::spec::RuleFile;
use crate::catalog::CatalogFile;
use crate::error::{Error, unknown};

/// A value, and its file.
pub type Written<'f, T> = (&'f CatalogFile, &'f T);

pub struct Merged<'f> {
    pub own: Written<'f, RuleFile>,
    /// The rule, and then its bases.
    layers: Vec<Written<'f, RuleFile>>,
}

impl<'f> Merged<'f> {
    /// Of bases with one name, the last counts.
    pub fn new(own: Written<'f, RuleFile>, bases: &'f [(&'f CatalogFile, RuleFile)]) -> Result<Self, Error> {
        let (file, spec) = own;
        let mut layers = vec![own];
        for name in spec.extends.iter().flat_map(|names| &names.0) {
            let Some((base_file, base)) = bases.iter().rfind(|(base, _)| base.stem() == **name) else {
                return Err(file.fault(name, unknown("base", name, bases.iter().map(|(base, _)| base.stem()))));
            };
            if let Some(further) = base.extends.as_ref().and_then(|names| names.0.first()) {
                return Err(base_file.fault(further, "a base cannot extend another"));
            }
            layers.push((base_file, base));
        }
        Ok(Self { own, layers })
    }

    fn layers(&self) -> impl DoubleEndedIterator<Item = Written<'f, RuleFile>> {
        self.layers.iter().copied()
    }

    /// The rule's value, or else the base's.
    pub fn single<T>(&self, key: fn(&RuleFile) -> &Option<T>) -> Option<Written<'f, T>> {
        self.layers().find_map(|(file, spec)| Some((file, key(spec).as_ref()?)))
    }

    pub fn required<T>(&self, name: &str, key: fn(&RuleFile) -> &Option<T>) -> Result<Written<'f, T>, Error> {
        self.single(key)
            .ok_or_else(|| Error::at(&self.own.0.path, 1, format!("missing field `{name}`")))
    }

    pub fn flag(&self, key: fn(&RuleFile) -> &Option<bool>) -> bool {
        self.single(key).is_some_and(|(_, is_set)| *is_set)
    }

    /// The rule's items, and then the base's.
    pub fn list<T>(&self, key: fn(&RuleFile) -> &[T]) -> Vec<Written<'f, T>> {
        self.layers()
            .flat_map(|(file, spec)| key(spec).iter().map(move |item| (file, item)))
            .collect()
    }

    /// The base's entries, and then the rule's. One of the same name takes the place of the base's.
    pub fn map<T>(&self, key: fn(&RuleFile) -> &IndexMap<String, T>) -> IndexMap<&'f str, Written<'f, T>> {
        let entries = |(file, spec): Written<'f, RuleFile>| {
            key(spec)
                .iter()
                .map(move |(name, value)| (name.as_str(), (file, value)))
        };
        self.layers().rev().flat_map(entries).collect()
    }
}
