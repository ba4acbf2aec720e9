//! How resources are shown and counted: the order of a tree, the times of a timeline, a fleet's funnel and traits.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::inputs::WrittenPattern;
use super::{At, Catalog, CatalogFile, OneOrMany};
use crate::error::Error;
use crate::expr::Expr;
use crate::model::{KindId, KindSet};

/// A named expression over `self`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MeasureSpec {
    #[serde(default)]
    name: String,
    #[serde(rename = "for")]
    kinds: At<OneOrMany<String>>,
    value: At<String>,
    /// In a funnel: a cluster leaves it again, so it is no step on the way.
    #[serde(default)]
    state: bool,
}

pub struct Measure {
    pub name: String,
    pub kinds: KindSet,
    pub value: Expr,
    pub is_state: bool,
}

#[derive(Clone, Default)]
pub struct Views {
    pub hierarchy: Vec<KindId>,
    pub moments: Vec<Arc<Measure>>,
    pub funnel: Vec<Arc<Measure>>,
    pub traits: Vec<Arc<Measure>>,
    pub progress: Vec<WrittenPattern>,
}

impl MeasureSpec {
    pub(super) fn compile(&self, catalog: &Catalog, file: &CatalogFile) -> Result<Measure, Error> {
        let kinds = catalog.resolve_kinds(file, &self.kinds)?;
        let value = file.check(&self.value, catalog.names_for(&kinds, file.author).compile(&self.value))?;
        Ok(Measure {
            name: self.name.clone(),
            kinds,
            value,
            is_state: self.state,
        })
    }
}
