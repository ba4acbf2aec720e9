//! What a file's path says about it: whether to open it, whether it can hold only a log, and of what kind it may be.

use crate::catalog::{Catalog, Kind};
use crate::model::{File, KindId, Text};

#[derive(Default)]
pub struct Place {
    /// It stands where `oc adm inspect` puts objects.
    pub is_in_dump: bool,
    /// A container's or a host's log. Objects that are printed in it are not the cluster's state.
    pub is_pod_log: bool,
    pub namespace: Option<Text>,
    /// The word in its path that may be a kind's name, and the kinds that are called so.
    pub word: Option<Text>,
    pub kinds: Vec<KindId>,
}

/// Where an object file stands in the layout of `oc adm inspect`.
struct Slot<'p> {
    namespace: Option<&'p str>,
    group: &'p str,
    plural: &'p str,
}

fn slot(path: &str) -> Option<Slot<'_>> {
    let parts: Vec<&str> = path.strip_suffix(".yaml")?.split('/').collect();
    let (namespace, group, plural) = match parts[..] {
        [.., "namespaces", namespace, "pods", _, _] => (Some(namespace), "core", "pods"),
        [.., "namespaces", namespace, group, plural] | [.., "namespaces", namespace, group, plural, _] => {
            (Some(namespace), group, plural)
        }
        [.., "cluster-scoped-resources", group, plural] | [.., "cluster-scoped-resources", group, plural, _] => {
            (None, group, plural)
        }
        _ => return None,
    };
    // Plug-ins keep folders of their own here, whose files are judged by their content.
    let is_group = group.contains('.') || ["core", "apps", "batch", "autoscaling", "policy"].contains(&group);
    is_group.then_some(Slot { namespace, group: if group == "core" { "" } else { group }, plural })
}

impl Slot<'_> {
    fn kinds(&self, catalog: &Catalog) -> Vec<KindId> {
        let is_it = |kind: &Kind| kind.group == self.group && kind.is_called(self.plural);
        catalog.kind_ids().filter(|&kind| is_it(catalog.kind_of(kind))).collect()
    }
}

pub fn is_wanted(path: &str, catalog: &Catalog) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    if let Some(slot) = slot(path) {
        return ["events", "customresourcedefinitions"].contains(&slot.plural) || !slot.kinds(catalog).is_empty();
    }
    // `._name` and `__MACOSX` are the resource forks that macOS adds to archives.
    let is_noise = name.starts_with("._")
        || [".DS_Store", "event-filter.html"].contains(&name)
        || ["aggregated-discovery-", "fleetdiag-report."].iter().any(|start| name.starts_with(start))
        || [".git", "__MACOSX", "rendered-assets"].iter().any(|folder| is_under(path, folder));
    !is_noise && !is_key_material(path, name)
}

fn is_key_material(path: &str, name: &str) -> bool {
    let is_in_key_folder = ["auth", "tls", "secrets", ".ssh"]
        .iter()
        .any(|folder| is_under(path, folder) && !path.contains(&format!("namespaces/{folder}/")));
    is_in_key_folder
        || [".ign", ".key", ".pem", ".crt", ".tfstate", "kubeconfig", ".tfvars.json"]
            .iter()
            .any(|ending| name.ends_with(ending))
        || [
            ".openshift_install_state",
            "kubeadmin-password",
            "pull-secret",
            "pull_secret",
            "id_rsa",
            "id_ed25519",
            "secrets.",
        ]
        .iter()
        .any(|start| name.starts_with(start))
}

fn is_under(path: &str, folder: &str) -> bool {
    path.rsplit('/').skip(1).any(|part| part == folder)
}

impl Place {
    pub fn of(file: &File, catalog: &Catalog) -> Self {
        // The path as given is used, since people hand over any level of a dump.
        let path = file.path.replace(['!', '\\'], "/");
        if let Some(slot) = slot(&path) {
            return Self {
                is_in_dump: true,
                namespace: slot.namespace.map(Text::from),
                kinds: slot.kinds(catalog),
                ..Self::default()
            };
        }
        let name = file.name();
        let is_log = name.contains(".log") || name.starts_with("journal") || name.ends_with("_logs_kubelet.gz");
        let in_log_folder = ["pods", "pod", "containers", "journals", "host_service_logs", "nodes", "audit_logs"]
            .iter()
            .any(|folder| is_under(&file.inner, folder));
        if is_log && (in_log_folder || path.ends_with("/logs/current.log") || path.ends_with("/logs/previous.log")) {
            return Self { is_pod_log: true, ..Self::default() };
        }
        // `agents.txt`, `get_nodes_-o_wide`, `site-7.clusteroperators.yaml`
        let words = || name.split(['.', '_']).filter(|word| !["get", "desc", "oc", ""].contains(word));
        let word = words().find(|word| !catalog.kinds_called(word).is_empty()).or_else(|| words().next());
        Self {
            kinds: word.map(|word| catalog.kinds_called(word)).unwrap_or_default(),
            word: word.map(Text::from),
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_never_opened() {
        let catalog = Catalog::default();
        for path in [
            "install/auth/kubeconfig",
            "auth/notes.txt",
            "x/.openshift_install_state.json",
            "namespaces/a/core/secrets.yaml",
            "worker.ign",
        ] {
            assert!(!is_wanted(path, &catalog), "{path}");
        }
        for path in ["install/.openshift_install.log", "namespaces/auth/pods/a/b/b/logs/current.log", "author.txt"] {
            assert!(is_wanted(path, &catalog), "{path}");
        }
    }
}
