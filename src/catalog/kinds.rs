//! Kinds: their names, the fields derived from them and the cluster that each belongs to.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::columns::{Column, ColumnSpec};
use super::relations::RelationSpec;
use super::views::MeasureSpec;
use super::{At, Catalog, CatalogFile, Inputs, Member, OneOrMany};
use crate::error::Error;
use crate::expr::{Expr, Type};
use crate::model::{FieldPath, KindId, Text};

/// The derived fields that the engine itself reads.
pub mod derived {
    /// At rest and as it should be. Tells the odd row of a table, and the health shown in a graph.
    pub const SETTLED: &str = "settled";
    /// What looks wrong with it, whether or not a rule knows that fault. A report that leaves one unjudged is not clean.
    pub const AILMENTS: &str = "ailments";
    /// So young that its ailments are those of starting up.
    pub const JUST_STARTED: &str = "justStarted";
    /// Deleted long ago and still there, which being suspended does not excuse.
    pub const LINGERS: &str = "lingers";
    /// Paused, hibernating or being deleted. Only rules marked `whileSuspended` apply.
    pub const SUSPENDED: &str = "suspended";
    /// Inside the normal time of an install or upgrade. Only rules marked `terminal` apply.
    pub const WARMING_UP: &str = "warmingUp";
    /// So new that neither it nor its relatives need have settled, and no gap asks why.
    pub const NEWLY_MADE: &str = "newlyMade";
    /// The state of the installation that the resource describes.
    pub const STATE: &str = "state";
    /// A few words on its state, for a graph.
    pub const BRIEF: &str = "brief";
    /// How the installation that the resource describes is done.
    pub const INSTALL_METHOD: &str = "installMethod";
    pub const STARTED_AT: &str = "startedAt";
    pub const COMPLETED_AT: &str = "completedAt";
}

/// Kinds, the relations between them, and fields derived from them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KindsFile {
    #[serde(default)]
    kinds: Vec<At<KindSpec>>,
    #[serde(default)]
    pub(super) relations: Vec<At<RelationSpec>>,
    /// Derived fields for several kinds at once, or for a kind that another file defines.
    #[serde(default)]
    derived: Vec<DerivedSpec>,
    /// Kinds from the top of a tree down. Kinds that are in no such list come last.
    pub(super) hierarchy: Option<At<OneOrMany<String>>>,
    /// Times for a timeline to show, beside conditions and events.
    #[serde(default)]
    pub(super) moments: Vec<At<MeasureSpec>>,
    /// The steps of a rollout. A cluster has reached one if any of its resources passes the test.
    #[serde(default)]
    pub(super) funnel: Vec<At<MeasureSpec>>,
    /// What the clusters of a cause may have in common. A trait with no name yields `name=value` texts.
    #[serde(default)]
    pub(super) traits: Vec<At<MeasureSpec>>,
    /// What the readers need to know of a collector or an operator.
    #[serde(default)]
    pub(super) inputs: Inputs,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct KindSpec {
    kind: String,
    #[serde(default)]
    group: String,
    /// Left out for a kind that no API serves, such as an installer run.
    plural: Option<String>,
    #[serde(default)]
    short: Vec<String>,
    #[serde(default)]
    cluster_scoped: bool,
    /// Every cluster uses the same names, so a name is part of a finding's signature.
    #[serde(default)]
    fixed_names: bool,
    /// Condition types by which a fragment that names no kind is recognised.
    #[serde(default)]
    conditions: Vec<String>,
    /// The columns after NAME, in the order in which they print.
    #[serde(default)]
    columns: Vec<At<ColumnSpec>>,
    /// How to recognise the kind in text that does not name it.
    #[serde(default)]
    outlines: Vec<At<OutlineSpec>>,
    /// Named expressions over `self`, which rules read like fields.
    #[serde(default)]
    derived: IndexMap<String, At<String>>,
    #[serde(default)]
    cluster: ClusterSpec,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DerivedSpec {
    #[serde(rename = "for")]
    kinds: At<OneOrMany<String>>,
    fields: IndexMap<String, At<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OutlineSpec {
    /// Where in the document such objects stand. The default is the document itself.
    #[serde(default)]
    within: Vec<String>,
    /// Fields that all must be there.
    has: Vec<String>,
    /// Each real field and where the document keeps it. With none, the document has the real fields already.
    #[serde(default)]
    fields: IndexMap<String, String>,
    /// Each real list that the document keeps as a map, in which an item's key is its `name`.
    #[serde(default)]
    lists: IndexMap<String, NamedItemsSpec>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NamedItemsSpec {
    /// Where the document keeps the map.
    from: String,
    /// Each real field of an item and where the map's entry keeps it.
    fields: IndexMap<String, String>,
}

/// How a resource finds the installation that it belongs to.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ClusterSpec {
    /// Relations that lead to it, tried in order.
    #[serde(default)]
    via: Vec<At<String>>,
    /// Otherwise its name.
    name: Option<At<String>>,
    namespace: Option<At<String>>,
    /// A list of its other identifiers, such as the infrastructure id.
    aliases: Option<At<String>>,
    /// The resource is held by the API of the cluster that it belongs to.
    #[serde(default)]
    inside: bool,
    /// A field that identifies the cluster whose API holds the resource.
    identity: Option<At<String>>,
    /// Of the resources that give an installation's state, the one of highest rank is believed.
    #[serde(default)]
    rank: u8,
    /// Versions to report, by name.
    #[serde(default)]
    versions: IndexMap<String, At<String>>,
}

#[derive(Default)]
pub struct Kind {
    pub name: Text,
    pub group: Text,
    pub plural: Option<Text>,
    pub short: Vec<String>,
    pub cluster_scoped: bool,
    pub fixed_names: bool,
    pub conditions: Vec<String>,
    pub columns: Vec<Column>,
    pub outlines: Vec<Outline>,
    pub cluster: Membership,
}

#[derive(Default)]
pub struct Membership {
    pub via: Vec<Text>,
    pub name: Option<Expr>,
    pub namespace: Option<Expr>,
    pub aliases: Option<Expr>,
    pub inside: bool,
    pub identity: Option<FieldPath>,
    pub rank: u8,
    pub versions: Vec<(String, Expr)>,
}

pub struct Outline {
    pub within: Vec<FieldPath>,
    pub has: Vec<FieldPath>,
    pub fields: Vec<(FieldPath, FieldPath)>,
    pub lists: Vec<NamedItems>,
}

pub struct NamedItems {
    pub to: FieldPath,
    pub from: FieldPath,
    pub fields: Vec<(FieldPath, FieldPath)>,
}

impl Kind {
    /// `Machine.cluster.x-k8s.io`; a core kind has no suffix.
    pub fn qualified(&self) -> String {
        self.with_group(&self.name)
    }

    /// The name that `oc get` takes without doubt: `machines.cluster.x-k8s.io`.
    pub fn resource_name(&self) -> Option<String> {
        Some(self.with_group(self.plural.as_ref()?))
    }

    pub fn is_served(&self) -> bool {
        self.plural.is_some()
    }

    /// A run of a program that builds a cluster. No API serves it, and its log is about that cluster.
    pub fn is_run(&self) -> bool {
        !self.is_served() && self.cluster.inside && self.cluster.name.is_some()
    }

    fn with_group(&self, name: &str) -> String {
        if self.group.is_empty() { name.to_owned() } else { format!("{name}.{}", self.group) }
    }

    pub fn is_called(&self, word: &KindWord<'_>) -> bool {
        let is_it = |known: &str| known.eq_ignore_ascii_case(word.name);
        (is_it(&self.name) || self.plural.as_deref().is_some_and(is_it) || self.short.iter().any(|short| is_it(short)))
            && self.group.starts_with(word.group)
    }
}

/// A kind as a command line names it: `bmh`, `machines`, `machines.v1beta1.cluster.x-k8s.io`.
pub struct KindWord<'w> {
    name: &'w str,
    group: &'w str,
}

impl<'w> KindWord<'w> {
    pub fn new(word: &'w str) -> Self {
        let (name, group) = word.split_once('.').unwrap_or((word, ""));
        let is_version = |part: &str| part.starts_with('v') && part[1..].starts_with(|c: char| c.is_ascii_digit());
        match group.split_once('.').unwrap_or((group, "")) {
            (version, group) if is_version(version) => Self { name, group },
            _ => Self { name, group },
        }
    }
}

pub(super) fn declare(catalog: &mut Catalog, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
    for spec in &contents.kinds {
        catalog.define(format!("the kind `{}` of the group `{}`", spec.kind, spec.group), file, spec)?;
        let mut columns = spec
            .columns
            .iter()
            .map(|column| file.check(column, Column::from_spec(column, file.pattern_reader())))
            .collect::<Result<Vec<_>, _>>()?;
        if columns.is_empty() {
            columns.push(Column::age());
        }
        let kind = Kind {
            name: spec.kind.as_str().into(),
            group: spec.group.as_str().into(),
            plural: spec.plural.as_deref().map(Text::from),
            short: spec.short.clone(),
            cluster_scoped: spec.cluster_scoped,
            fixed_names: spec.fixed_names,
            conditions: spec.conditions.clone(),
            columns,
            outlines: spec.outlines.iter().map(|spec| file.check(spec, outline(spec))).collect::<Result<_, _>>()?,
            cluster: Membership::default(),
        };
        let id = id_of(catalog, spec);
        match catalog.kinds.get_mut(id.0) {
            Some(built_in) => *built_in = Arc::new(kind),
            None => _ = catalog.add_kind(kind),
        }
    }
    Ok(())
}

fn outline(spec: &OutlineSpec) -> Result<Outline, String> {
    let paths = |paths: &[String]| paths.iter().map(|path| FieldPath::parse(path)).collect::<Result<Vec<_>, _>>();
    let field = |(to, from): (&String, &String)| Ok((FieldPath::parse(to)?, FieldPath::parse(from)?));
    let fields = |fields: &IndexMap<String, String>| fields.iter().map(field).collect::<Result<Vec<_>, String>>();
    let mut lists = Vec::new();
    for (to, list) in &spec.lists {
        lists.push(NamedItems {
            to: FieldPath::parse(to)?,
            from: FieldPath::parse(&list.from)?,
            fields: fields(&list.fields)?,
        });
    }
    Ok(Outline { within: paths(&spec.within)?, has: paths(&spec.has)?, fields: fields(&spec.fields)?, lists })
}

/// For a kind that is not there yet, the id that it will get.
fn id_of(catalog: &Catalog, spec: &KindSpec) -> KindId {
    KindId(
        catalog
            .kinds
            .iter()
            .position(|kind| kind.name == spec.kind && kind.group == spec.group)
            .unwrap_or(catalog.kinds.len()),
    )
}

/// Declares the file's derived fields or, on the second pass, compiles them. A later file overrides an earlier one.
pub(super) fn derive(
    catalog: &mut Catalog,
    file: &CatalogFile,
    contents: &KindsFile,
    compile: bool,
) -> Result<(), Error> {
    let mut groups = Vec::new();
    for shared in &contents.derived {
        groups.push((catalog.resolve_kinds(file, &shared.kinds)?, &shared.fields));
    }
    groups.extend(contents.kinds.iter().map(|spec| (vec![id_of(catalog, spec)], &spec.derived)));
    for (kinds, fields) in groups {
        for (name, source) in fields {
            let expr = compile
                .then(|| file.check(source, catalog.names_in(file, &kinds).compile(source)))
                .transpose()?
                .map(Arc::new);
            for kind in &kinds {
                if let Some(Member::Relation(..)) = catalog.member(*kind, name) {
                    return Err(file.fault(source, format!("`{name}` is already a relation of this kind")));
                }
                catalog.members[kind.0].insert(name.into(), (Member::Derived(expr.clone()), Type::Any));
            }
        }
    }
    Ok(())
}

/// Compiles the expressions that belong to the kind itself.
pub(super) fn place_in_clusters(catalog: &mut Catalog, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
    for spec in &contents.kinds {
        let id = id_of(catalog, spec);
        let names = catalog.names_in(file, &[id]);
        let compile = |source: &At<String>| file.check(source, names.compile(source));
        let optional = |source: &Option<At<String>>| source.as_ref().map(compile).transpose();
        let via = |name: &At<String>| {
            file.check(name, names.field_type(&Type::Resource(vec![id]), name)).map(|_| name.as_str().into())
        };
        let version = |(name, source): (&String, _)| Ok((name.clone(), compile(source)?));
        let cluster = &spec.cluster;
        let membership = Membership {
            via: cluster.via.iter().map(via).collect::<Result<_, _>>()?,
            name: optional(&cluster.name)?,
            namespace: optional(&cluster.namespace)?,
            aliases: optional(&cluster.aliases)?,
            inside: cluster.inside,
            identity: cluster.identity.as_ref().map(|path| file.check(path, FieldPath::parse(path))).transpose()?,
            rank: cluster.rank,
            versions: cluster.versions.iter().map(version).collect::<Result<_, Error>>()?,
        };
        let shown = spec.columns.iter().map(|column| optional(&column.show)).collect::<Result<Vec<_>, _>>()?;
        if let Some(kind) = Arc::get_mut(&mut catalog.kinds[id.0]) {
            kind.cluster = membership;
            kind.columns.iter_mut().zip(shown).for_each(|(column, show)| column.show = show);
        }
    }
    Ok(())
}
