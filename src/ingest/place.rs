//! What a file's path says about it: whether to open it, whether it can hold only a log, and of what kind it may be.

use crate::catalog::{Catalog, Kind, KindWord};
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
    let mut parts: Vec<&str> = path.strip_suffix(".yaml")?.rsplit('/').take(5).collect();
    parts.reverse();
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
        let word = KindWord::new(self.plural);
        let is_it = |kind: &Kind| kind.group == self.group && kind.is_called(&word);
        catalog.kind_ids().filter(|&kind| is_it(catalog.kind_of(kind))).collect()
    }
}

pub fn is_wanted(path: &str, catalog: &Catalog) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    if let Some(slot) = slot(path) {
        return ["events", "customresourcedefinitions"].contains(&slot.plural) || !slot.kinds(catalog).is_empty();
    }
    let is_noise = catalog.inputs.unread_files.iter().any(|start| name.starts_with(start))
        || is_under(path, &catalog.inputs.unread_folders);
    !is_noise && !is_key_material(path, name)
}

fn is_key_material(path: &str, name: &str) -> bool {
    let parts: Vec<&str> = path.split('/').collect();
    let is_key_folder = |at: usize| {
        ["auth", "tls", "secrets", ".ssh"].contains(&parts[at]) && (at == 0 || !parts[at - 1].ends_with("namespaces"))
    };
    let is_in_key_folder = (0..parts.len() - 1).any(is_key_folder);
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

fn is_under(path: &str, folders: &[impl AsRef<str>]) -> bool {
    path.rsplit('/').skip(1).any(|part| folders.iter().any(|folder| folder.as_ref() == part))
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
        let is_log = name.contains(".log") || name.starts_with("journal") || name.contains("_logs_");
        let in_log_folder = is_under(&file.inner, &catalog.inputs.log_folders);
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
