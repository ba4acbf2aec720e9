//! Compares labels, traits, the fields of each spec, and which kinds of object there are.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use rayon::prelude::*;

use super::chance::{Tally, Test, greatest_steady_share};
use super::cohort::Cohort;
use crate::catalog::any_matches;
use crate::compare::leads::{Lead, Section, Setting};
use crate::fleet::is_start_window;
use crate::model::{Form, Node, Pattern, Text, Value};
use crate::privacy::{MASK, fields};

/// Stands for a cluster's own name in a value.
const OWN_NAME: &str = "<cluster>";
const PRESENT: &str = "present";

/// Addresses and generated ids, in which any two sites differ.
static IDENTITY: Pattern = Pattern::fixed(
    r"(?i)\d+\.\d+\.\d+\.\d+|[0-9a-f]{2}(?::[0-9a-f]{0,4}){4}|[0-9a-f]{8}-[0-9a-f]{4}|<cluster>-[a-z0-9]{5}\b",
);

#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Field {
    section: Section,
    /// What a cluster must have whole for the field to be known. Empty for a label or a trait.
    owner: Text,
    name: Text,
}

/// All that is compared of one cluster.
#[derive(Default)]
struct Profile<'c> {
    values: BTreeMap<Field, BTreeSet<Text>>,
    owners: BTreeSet<Text>,
    unknown: &'c [Text],
}

impl<'c> Profile<'c> {
    fn of(cohort: &Cohort<'c>, index: usize) -> Self {
        let (graph, sample, name) = (
            cohort.graph,
            &cohort.census.samples[index],
            &cohort.described(index).name,
        );
        let mut profile = Self {
            unknown: &sample.unknown,
            ..Self::default()
        };
        for (field, value) in &sample.traits {
            let is_label = graph.catalog.views.traits.iter().all(|measure| measure.name != *field);
            if !is_start_window(field) {
                let section = if is_label { Section::Label } else { Section::Spec };
                profile.add(
                    Field {
                        section,
                        owner: Text::default(),
                        name: field.clone(),
                    },
                    value,
                    name,
                );
            }
        }
        for id in cohort.members(index).resources() {
            let (resource, kind) = (&graph.resources[id], graph.kind(id));
            // Of the thousands of objects inside a cluster, only those with the same name everywhere have counterparts.
            let owner: Text = match (kind.fixed_names, kind.cluster.inside) {
                _ if resource.form < Form::Partial || !kind.is_served() => continue,
                (true, _) => format!("{} {}", kind.name, resource.identity.name).into(),
                (false, true) => continue,
                (false, false) => kind.name.clone(),
            };
            profile.add(
                Field {
                    section: Section::Spec,
                    owner: Text::default(),
                    name: owner.clone(),
                },
                PRESENT,
                "",
            );
            if resource.form == Form::Whole {
                if let Some(spec) = resource.object.field("spec").node() {
                    profile.add_spec(spec, &mut vec!["spec"], &owner, name);
                }
                profile.owners.insert(owner);
            }
        }
        profile
    }

    fn add(&mut self, field: Field, value: &str, cluster: &str) {
        let value = if cluster.is_empty() {
            value.into()
        } else {
            with_own_name(value, cluster).into()
        };
        self.values.entry(field).or_default().insert(value);
    }

    /// The items of a list are not told apart, since their order means nothing.
    fn add_spec<'n>(&mut self, node: &'n Node, path: &mut Vec<&'n str>, owner: &Text, cluster: &str) {
        match &node.parsed().value {
            Value::Scalar(text, _) => {
                let field = Field {
                    section: Section::Spec,
                    owner: owner.clone(),
                    name: format!("{owner} {}", path.join(".")).into(),
                };
                self.add(
                    field,
                    if fields::is_withheld(path, text) { MASK } else { text },
                    cluster,
                );
            }
            Value::List(items, _) => {
                for item in items {
                    self.add_spec(item, path, owner, cluster);
                }
            }
            Value::Map(entries, _) => {
                for (key, value) in entries {
                    path.push(key);
                    self.add_spec(value, path, owner, cluster);
                    path.pop();
                }
            }
            Value::Null | Value::Deferred(_) => {}
        }
    }

    /// `None` stands for a field that is unset. Empty if the input does not show the field.
    fn values_of(&self, field: &Field) -> Vec<Option<&Text>> {
        match self.values.get(field) {
            Some(values) => values.iter().map(Some).collect(),
            None if self.unknown.contains(&field.name)
                || !(field.owner.is_empty() || self.owners.contains(&field.owner)) =>
            {
                Vec::new()
            }
            None => vec![None],
        }
    }
}

/// Only where the name stands as a word, or a short one would turn up in all sorts of values.
fn with_own_name(value: &str, cluster: &str) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for (start, _) in value.match_indices(cluster) {
        let end = start + cluster.len();
        if !value[..start].ends_with(char::is_alphanumeric) && !value[end..].starts_with(char::is_alphanumeric) {
            replaced = replaced + &value[done..start] + OWN_NAME;
            done = end;
        }
    }
    replaced + &value[done..]
}

/// What the siblings have in one field.
struct Spread<'p> {
    holders: HashMap<Option<&'p Text>, usize>,
    compared: usize,
    /// The share of them with a value that no other has.
    own_share: f64,
}

impl<'p> Spread<'p> {
    fn of(field: &Field, siblings: &'p [Profile<'_>]) -> Self {
        let all: Vec<_> = siblings
            .iter()
            .map(|sibling| sibling.values_of(field))
            .filter(|values| !values.is_empty())
            .collect();
        let mut holders = HashMap::<_, usize>::default();
        for value in all.iter().flatten() {
            *holders.entry(*value).or_default() += 1;
        }
        let loners = all
            .iter()
            .filter(|values| values.iter().any(|value| holders[value] == 1))
            .count();
        Self {
            compared: all.len(),
            own_share: loners as f64 / all.len().max(1) as f64,
            holders,
        }
    }

    /// The value that most of them have, if there is one.
    fn usual(&self) -> Option<Option<&'p Text>> {
        let (count, value) = self.holders.iter().map(|(value, count)| (*count, *value)).max()?;
        (2 * count > self.compared).then_some(value)
    }
}

pub fn leads(cohort: &Cohort<'_>) -> Vec<Lead> {
    let profiles =
        |indexes: &[usize]| -> Vec<_> { indexes.par_iter().map(|&index| Profile::of(cohort, index)).collect() };
    let (alike, siblings) = (profiles(&cohort.alike), profiles(&cohort.siblings));
    let is_progress = |field: &&Field| {
        let name = if field.section == Section::Label {
            format!("label {}", field.name)
        } else {
            field.name.to_string()
        };
        any_matches(&cohort.graph.catalog.views.progress, &name)
    };
    // What this one lacks matters only if all siblings have it, and so the first.
    let fields: BTreeSet<&Field> = alike[0]
        .values
        .keys()
        .chain(siblings[0].values.keys())
        .filter(|field| !is_progress(field))
        .collect();
    let spreads: Vec<_> = fields
        .into_par_iter()
        .map(|field| (field, Spread::of(field, &siblings)))
        .collect();
    let steady = greatest_steady_share(spreads.iter().map(|(_, spread)| spread.own_share).collect());
    let test = Test::new(cohort, spreads.len());
    let mut leads = Vec::new();
    for (field, spread) in spreads.iter().filter(|(_, spread)| spread.compared > 0) {
        let of_alike: Vec<_> = alike.iter().map(|profile| profile.values_of(field)).collect();
        let all_agree = spread.holders.values().all(|&count| count == spread.compared);
        let is_steady = all_agree || (!Cohort::are_few(spread.compared) && spread.own_share <= steady);
        for value in &of_alike[0] {
            let tally = Tally {
                among: of_alike.iter().filter(|values| values.contains(value)).count(),
                alike: of_alike.iter().filter(|values| !values.is_empty()).count(),
                elsewhere: spread.holders.get(value).copied().unwrap_or_default(),
                compared: spread.compared,
            };
            if test.is_shared_beyond_chance(tally) || (tally.elsewhere == 0 && is_steady) {
                let setting = |value: Option<&Text>| Setting {
                    field: field.name.to_string(),
                    value: value.map(Text::to_string),
                };
                let usual = spread.usual().filter(|usual| usual != value);
                leads.push(tally.lead(field.section, setting(*value), usual.map(setting)));
            }
        }
    }
    in_order(leads)
}

/// The most widely shared first and addresses last, without a trait that only repeats a field.
fn in_order(mut leads: Vec<Lead>) -> Vec<Lead> {
    let is_field = |lead: &Lead| lead.own.field.contains(" spec.");
    let of_fields: BTreeSet<String> = leads
        .iter()
        .filter(|lead| is_field(lead))
        .filter_map(|lead| lead.own.value.clone())
        .collect();
    leads.retain(|lead| {
        is_field(lead)
            || lead.section == Section::Label
            || lead.own.value.as_ref().is_none_or(|value| !of_fields.contains(value))
    });
    let is_identity =
        |lead: &Lead| lead.compared == 1 && lead.own.value.as_deref().is_some_and(|value| IDENTITY.is_match(value));
    leads.sort_by_key(|lead| (is_identity(lead), std::cmp::Reverse(lead.among)));
    leads
}
