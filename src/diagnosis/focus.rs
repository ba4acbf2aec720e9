//! The part of a diagnosis that the user asked for.

use std::collections::HashSet;

use crate::document::Filter;
use crate::error::{Error, unknown};
use crate::expr::World;
use crate::graph::Graph;
use crate::model::ResourceId;
use crate::rule::Selection;

#[derive(Clone, Debug, Default)]
pub struct Focus {
    pub cluster: Option<String>,
    pub namespace: Option<String>,
}

impl Focus {
    pub fn includes(&self, graph: &Graph<'_>, id: ResourceId) -> bool {
        self.cluster
            .as_deref()
            .is_none_or(|cluster| graph.cluster_name(id) == Some(cluster))
            && self
                .namespace
                .as_deref()
                .is_none_or(|namespace| graph.resources[id].identity.namespace.as_deref() == Some(namespace))
    }

    /// A name that matches nothing would otherwise read as a clean bill of health.
    pub fn check(&self, graph: &Graph<'_>) -> Result<(), Error> {
        let check = |what, wanted: &Option<String>, known: HashSet<&str>| match wanted {
            Some(wanted) if !known.contains(wanted.as_str()) => Err(Error::new(unknown(what, wanted, known))),
            _ => Ok(()),
        };
        check(
            "cluster",
            &self.cluster,
            graph
                .clusters
                .iter()
                .filter_map(|cluster| cluster.name.as_deref())
                .collect(),
        )?;
        check(
            "namespace",
            &self.namespace,
            graph
                .resources
                .node_weights()
                .filter_map(|resource| resource.identity.namespace.as_deref())
                .collect(),
        )?;
        if let (Some(cluster), Some(namespace)) = (&self.cluster, &self.namespace)
            && !graph.resources.node_indices().any(|id| self.includes(graph, id))
        {
            return Err(Error::new(format!(
                "the cluster `{cluster}` has nothing in the namespace `{namespace}`"
            )));
        }
        Ok(())
    }

    /// `None` if nothing narrows the report.
    pub fn filter(&self, selection: &Selection) -> Option<Filter> {
        let filter = Filter {
            cluster: self.cluster.clone(),
            namespace: self.namespace.clone(),
            only: selection.only.clone(),
            skip: selection.skip.clone(),
            cause: None,
            hidden: 0,
        };
        (filter != Filter::default()).then_some(filter)
    }
}
