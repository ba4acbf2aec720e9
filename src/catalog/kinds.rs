//! A kind: its names, its columns and the cluster that its resources belong to.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::columns::{Column, ColumnSpec};
use super::outlines::{Outline, OutlineSpec};
use super::{At, CatalogFile};
use crate::error::Error;
use crate::expr::{Expr, Names};
use crate::model::{Author, FieldPath, Text};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct KindSpec {
    pub kind: String,
    #[serde(default)]
    pub group: String,
    /// Left out for a kind that no API serves, such as an installer run.
    plural: Option<String>,
    #[serde(default)]
    short: Vec<String>,
    #[serde(default)]
    cluster_scoped: bool,
    /// Every cluster uses the same names, so a name is part of a finding's signature.
    #[serde(default)]
    fixed_names: bool,
    /// It is part of a CI job and of no cluster, so all of a job's files speak of the same ones.
    #[serde(default)]
    per_job: bool,
    /// Only `get` knows it, and only when it is asked for. It takes part in no diagnosis.
    #[serde(default)]
    pub on_request: bool,
    /// Fields that `get` leaves out, as keys joined by dots.
    #[serde(default)]
    hidden: Vec<String>,
    /// Top-level fields that `get` masks, where it would otherwise withhold them as the contents of files.
    #[serde(default)]
    shown: Vec<String>,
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
    pub derived: IndexMap<String, At<String>>,
    #[serde(default)]
    cluster: ClusterSpec,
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

/// Its group and its name together identify it.
#[derive(Clone, Default)]
pub struct Kind {
    pub name: Text,
    pub group: Text,
    pub author: Author,
    pub plural: Option<Text>,
    pub short: Vec<String>,
    pub cluster_scoped: bool,
    pub fixed_names: bool,
    pub per_job: bool,
    pub hidden: Vec<String>,
    pub shown: Vec<String>,
    pub conditions: Vec<String>,
    pub columns: Vec<Column>,
    /// It declares no columns, so its tables are read as those of a kind that nothing declares.
    pub is_read_by_convention: bool,
    pub outlines: Vec<Outline>,
    pub cluster: Membership,
}

#[derive(Clone, Default)]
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
        if self.group.is_empty() {
            name.to_owned()
        } else {
            format!("{name}.{}", self.group)
        }
    }
}

impl KindSpec {
    /// The kind without its expressions, which cannot be compiled until every name is known.
    pub(super) fn declare(&self, file: &CatalogFile) -> Result<Kind, Error> {
        let mut columns = Vec::new();
        for column in &self.columns {
            columns.push(file.check(column, Column::from_spec(column))?);
        }
        if columns.is_empty() {
            columns.push(Column::age());
        }
        Ok(Kind {
            name: self.kind.as_str().into(),
            group: self.group.as_str().into(),
            author: file.author,
            plural: self.plural.as_deref().map(Text::from),
            short: self.short.clone(),
            cluster_scoped: self.cluster_scoped,
            fixed_names: self.fixed_names,
            per_job: self.per_job,
            hidden: self.hidden.clone(),
            shown: self.shown.clone(),
            conditions: self.conditions.clone(),
            columns,
            is_read_by_convention: self.columns.is_empty(),
            outlines: self
                .outlines
                .iter()
                .map(|spec| file.check(spec, spec.compile()))
                .collect::<Result<_, _>>()?,
            cluster: Membership::default(),
        })
    }

    /// The whole kind. `names` has it as `self`.
    pub(super) fn compile(&self, file: &CatalogFile, names: &Names<'_>) -> Result<Kind, Error> {
        let compile = |source: &At<String>| file.check(source, names.compile(source));
        let optional = |source: &Option<At<String>>| source.as_ref().map(compile).transpose();
        let mut kind = self.declare(file)?;
        for (column, spec) in kind.columns.iter_mut().zip(&self.columns) {
            column.show = optional(&spec.show)?;
        }
        let cluster = &self.cluster;
        kind.cluster = Membership {
            name: optional(&cluster.name)?,
            namespace: optional(&cluster.namespace)?,
            aliases: optional(&cluster.aliases)?,
            inside: cluster.inside,
            identity: cluster
                .identity
                .as_ref()
                .map(|path| file.check(path, FieldPath::parse(path)))
                .transpose()?,
            rank: cluster.rank,
            ..Membership::default()
        };
        for relation in &cluster.via {
            file.check(relation, names.field_type(&names.variables[0].1, relation))?;
            kind.cluster.via.push(relation.as_str().into());
        }
        for (name, source) in &cluster.versions {
            kind.cluster.versions.push((name.clone(), compile(source)?));
        }
        Ok(kind)
    }
}
