//! Relations: each link between two kinds is named once, with the keys that establish it, strongest first.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{At, Catalog, CatalogFile, OneOrMany};
use crate::error::Error;
use crate::expr::Expr;
use crate::model::Author;
use crate::model::{KindSet, Text};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct RelationSpec {
    from: At<OneOrMany<String>>,
    to: At<OneOrMany<String>>,
    /// What the `from` side calls the other.
    name: String,
    /// What the `to` side calls the other. A many-to-many relation may do without.
    #[serde(default)]
    back: String,
    #[serde(default)]
    shape: Cardinality,
    /// The two sides are held by different clusters, as a hub's MachinePool and its spoke's MachineSets are.
    #[serde(default)]
    across_clusters: bool,
    keys: Vec<At<KeySpec>>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Cardinality {
    #[default]
    OneToOne,
    OneToMany,
    ManyToOne,
    /// It has one key, which may have `where` and `sameCluster`, and whose `from` and `to` may be left out.
    ManyToMany,
}

/// One way to join. Expressions see the resource of their own side as `self`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct KeySpec {
    /// A value, or a list of values, that the other side's must equal. The default is the name.
    from: Option<String>,
    to: Option<String>,
    /// The namespace that the other side's must equal. The default is the resource's own.
    from_namespace: Option<String>,
    to_namespace: Option<String>,
    #[serde(default)]
    any_namespace: bool,
    /// A convention rather than something that a controller relies on.
    #[serde(default)]
    inferred: bool,
    /// `from` names a resource that must exist, even if it was not collected.
    #[serde(default)]
    implies: bool,
    /// In a many-to-many relation, a test that the resources of the `to` side must pass.
    #[serde(rename = "where")]
    test: Option<String>,
    /// In a many-to-many relation, both sides belong to one installation, in whatever namespaces.
    #[serde(default)]
    same_cluster: bool,
    /// Relations to follow in turn, in place of values to compare.
    through: Option<Vec<String>>,
    eliminate: Option<EliminationSpec>,
}

/// Pairs what is left over when each side has exactly one. Within a group, both listings must be complete.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct EliminationSpec {
    /// Which unlinked resources are candidates.
    from: String,
    to: String,
    /// Groups match when their values are equal, or when other members of them are linked.
    from_group: String,
    to_group: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    From = 0,
    To = 1,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::From, Side::To];

    pub fn other(self) -> Self {
        if self == Side::From { Side::To } else { Side::From }
    }
}

/// Each pair is indexed by [`Side`].
pub struct Relation {
    pub author: Author,
    pub kinds: [KindSet; 2],
    /// What each side calls the other.
    pub names: [Text; 2],
    /// Whether a resource of that side may have several of the other.
    pub has_many: [bool; 2],
    pub across_clusters: bool,
    /// Whether both sides are always in one namespace.
    pub is_local: bool,
    pub keys: Vec<Key>,
}

pub enum Key {
    Join(Join),
    Through(Vec<Text>),
    Eliminate(Elimination),
    Set(SetKey),
}

/// The key of a many-to-many relation.
pub struct SetKey {
    /// `None` where every resource in range is related.
    pub values: Option<[Expr; 2]>,
    pub test: Option<Expr>,
    pub range: SetRange,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SetRange {
    Namespace,
    Api,
    Cluster,
}

impl Relation {
    pub fn is_many_to_many(&self) -> bool {
        self.has_many == [true; 2]
    }
}

pub struct Join {
    pub values: [Expr; 2],
    /// `None` where the namespaces need not agree.
    pub namespaces: Option<[Expr; 2]>,
    pub inferred: bool,
    pub implies: bool,
}

pub struct Elimination {
    pub candidates: [Expr; 2],
    pub groups: [Expr; 2],
}

impl RelationSpec {
    /// The relation without its keys, which cannot be compiled until every name is known.
    pub(super) fn declare(&self, catalog: &Catalog, file: &CatalogFile) -> Result<Relation, Error> {
        let is_local = |key: &At<KeySpec>| {
            !key.any_namespace && key.from_namespace.is_none() && key.to_namespace.is_none() && key.through.is_none()
        };
        match self.shape {
            Cardinality::ManyToMany if self.keys.len() != 1 || self.across_clusters => {
                return Err(file.fault(
                    &self.from,
                    "a many-to-many relation has one key, and does not go across clusters",
                ));
            }
            Cardinality::ManyToMany => {}
            _ if self.back.is_empty() => return Err(file.fault(&self.from, "missing field `back`")),
            _ => {}
        }
        Ok(Relation {
            author: file.author,
            kinds: [
                catalog.resolve_kinds(file, &self.from)?,
                catalog.resolve_kinds(file, &self.to)?,
            ],
            names: [self.name.as_str().into(), self.back.as_str().into()],
            has_many: [
                matches!(self.shape, Cardinality::OneToMany | Cardinality::ManyToMany),
                matches!(self.shape, Cardinality::ManyToOne | Cardinality::ManyToMany),
            ],
            across_clusters: self.across_clusters,
            is_local: self.keys.iter().all(is_local),
            keys: Vec::new(),
        })
    }

    pub(super) fn compile(&self, catalog: &Catalog, file: &CatalogFile) -> Result<Relation, Error> {
        let mut relation = self.declare(catalog, file)?;
        for spec in &self.keys {
            relation
                .keys
                .push(file.check(spec, key(catalog, file, &relation, spec))?);
        }
        Ok(relation)
    }
}

fn key(catalog: &Catalog, file: &CatalogFile, relation: &Relation, spec: &KeySpec) -> Result<Key, String> {
    let [from_names, to_names] = relation
        .kinds
        .each_ref()
        .map(|kinds| catalog.names_for(kinds, file.author));
    let pair = |from: &str, to: &str| Ok::<_, String>([from_names.compile(from)?, to_names.compile(to)?]);
    let or = |source: &Option<String>, default: &str| source.clone().unwrap_or_else(|| default.to_owned());
    if relation.is_many_to_many() {
        let namespaces = spec.from_namespace.as_ref().or(spec.to_namespace.as_ref());
        if spec.through.is_some() || spec.eliminate.is_some() || namespaces.is_some() || spec.inferred || spec.implies {
            return Err(
                "a many-to-many key takes only `from`, `to`, `where`, `anyNamespace` and `sameCluster`".to_owned(),
            );
        }
        let has_values = spec.from.is_some() || spec.to.is_some();
        return Ok(Key::Set(SetKey {
            values: has_values
                .then(|| pair(&or(&spec.from, "self.name"), &or(&spec.to, "self.name")))
                .transpose()?,
            test: spec.test.as_deref().map(|test| to_names.compile(test)).transpose()?,
            range: match (spec.same_cluster, spec.any_namespace) {
                (true, _) => SetRange::Cluster,
                (_, true) => SetRange::Api,
                _ => SetRange::Namespace,
            },
        }));
    }
    if spec.test.is_some() || spec.same_cluster {
        return Err("`where` and `sameCluster` go only with `shape: many-to-many`".to_owned());
    }
    if let Some(steps) = &spec.through {
        let start = catalog.type_of(&relation.kinds[0]);
        steps
            .iter()
            .try_fold(start, |of_type, step| from_names.field_type(&of_type.item(), step))?;
        return Ok(Key::Through(steps.iter().map(Text::from).collect()));
    }
    if let Some(spec) = &spec.eliminate {
        return Ok(Key::Eliminate(Elimination {
            candidates: pair(&spec.from, &spec.to)?,
            groups: pair(&spec.from_group, &spec.to_group)?,
        }));
    }
    let namespaces = pair(
        &or(&spec.from_namespace, "self.namespace"),
        &or(&spec.to_namespace, "self.namespace"),
    )?;
    Ok(Key::Join(Join {
        values: pair(&or(&spec.from, "self.name"), &or(&spec.to, "self.name"))?,
        namespaces: (!spec.any_namespace).then_some(namespaces),
        inferred: spec.inferred,
        implies: spec.implies,
    }))
}
