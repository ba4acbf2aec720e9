//! How resources are shown and counted: the order of a tree, the times of a timeline, a fleet's funnel and traits.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{At, Catalog, CatalogFile, KindsFile, OneOrMany};
use crate::error::Error;
use crate::expr::Expr;
use crate::model::KindId;

/// A named expression over `self`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MeasureSpec {
    #[serde(default)]
    name: String,
    #[serde(rename = "for")]
    kinds: At<OneOrMany<String>>,
    value: At<String>,
}

pub struct Measure {
    pub name: String,
    pub kinds: Vec<KindId>,
    pub value: Expr,
}

#[derive(Clone, Default)]
pub struct Views {
    pub hierarchy: Vec<KindId>,
    pub moments: Vec<Arc<Measure>>,
    pub funnel: Vec<Arc<Measure>>,
    pub traits: Vec<Arc<Measure>>,
}

pub(super) fn load(catalog: &mut Catalog, file: &CatalogFile, contents: &KindsFile) -> Result<(), Error> {
    let measure = |spec: &At<MeasureSpec>| {
        let MeasureSpec { name, kinds, value } = &spec.value;
        let kinds = catalog.resolve_kinds(file, kinds)?;
        Ok(Arc::new(Measure {
            name: name.clone(),
            value: file.check(value, catalog.names_in(file, &kinds).compile(value))?,
            kinds,
        }))
    };
    let [moments, funnel, traits] = [&contents.moments, &contents.funnel, &contents.traits]
        .map(|specs| specs.iter().map(measure).collect::<Result<Vec<_>, Error>>());
    let hierarchy = contents.hierarchy.as_ref().map(|kinds| catalog.resolve_kinds(file, kinds)).transpose()?;
    let views = &mut catalog.views;
    views.hierarchy.extend(hierarchy.into_iter().flatten());
    views.moments.extend(moments?);
    views.funnel.extend(funnel?);
    views.traits.extend(traits?);
    Ok(())
}
