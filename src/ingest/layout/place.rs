//! What a file's path says about it: whether to open it, what to read it as, and of what kind it may be.

use super::bundle_index;
use crate::catalog::{Catalog, Kind, KindWord};
use crate::model::{File, KindId, Text};

/// Where `oc adm inspect` and must-gather write when they ran.
pub const STAMP_FILE: &str = "timestamp";

/// What a file is read as. It is decided once, by the path, before any of the file is read.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ReadAs {
    /// Any mix of objects, tables, commands, log records and prose.
    #[default]
    Transcript,
    /// A container's or a host's log. Objects that are printed in it are not the cluster's state.
    Log,
    /// The times at which a collector began and ended.
    Stamp,
    BundleIndex,
}

#[derive(Default)]
pub struct Place {
    pub read_as: ReadAs,
    /// It stands where `oc adm inspect` puts objects.
    pub is_in_dump: bool,
    /// Its records are requests, and no controller's words.
    pub is_audit_log: bool,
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
    is_group.then_some(Slot {
        namespace,
        group: if group == "core" { "" } else { group },
        plural,
    })
}

impl Slot<'_> {
    fn kinds(&self, catalog: &Catalog) -> Vec<KindId> {
        let word = KindWord::new(self.plural);
        let is_it = |kind: &Kind| kind.group == self.group && word.fits(kind);
        catalog
            .kind_ids()
            .filter(|&kind| is_it(catalog.kind_of(kind)))
            .collect()
    }
}

/// Why a file is not opened.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// Its place in a dump is that of this kind, which is secret or says nothing of an installation.
    Kind(String),
    Keys,
    /// It stands in a folder of keys, but is named as a text would be.
    AmongKeys,
    Noise,
}

pub fn refusal(path: &str, catalog: &Catalog) -> Option<Refusal> {
    let name = path.rsplit('/').next().unwrap_or_default();
    if let Some(slot) = slot(path) {
        let kind = format!("{}.{}", slot.plural, slot.group)
            .trim_end_matches('.')
            .to_owned();
        let is_listed = ["secrets", "configmaps"].contains(&slot.plural) || catalog.inputs.unread_kinds.contains(&kind);
        return (is_listed && slot.kinds(catalog).is_empty()).then_some(Refusal::Kind(kind));
    }
    let inputs = &catalog.inputs;
    if inputs.unread_files.iter().any(|start| name.starts_with(start)) || is_under(path, &inputs.unread_folders) {
        return Some(Refusal::Noise);
    }
    // A log is no key, whatever it is about.
    if name.ends_with(".log") || name.contains(".log.") {
        return None;
    }
    if is_named_as_key(name) {
        return Some(Refusal::Keys);
    }
    let parts: Vec<&str> = path.split('/').collect();
    let is_key_folder = |at: usize| {
        ["auth", "tls", "secrets", ".ssh"].contains(&parts[at]) && (at == 0 || !parts[at - 1].ends_with("namespaces"))
    };
    let is_text = [".txt", ".md", ".yaml", ".yml", ".json", ".out"]
        .iter()
        .any(|ending| name.ends_with(ending));
    (0..parts.len() - 1)
        .any(is_key_folder)
        .then_some(if is_text { Refusal::AmongKeys } else { Refusal::Keys })
}

pub fn is_of_objects(path: &str) -> bool {
    slot(path).is_some()
}

/// The container that wrote a log, as far as its path says.
#[derive(Clone)]
pub struct Container {
    pub namespace: Text,
    pub pod: Text,
    /// Empty if the log is that of the whole pod.
    pub name: Text,
    /// Whether it is of the run before the present one.
    pub is_previous: bool,
}

impl Container {
    pub fn of(file: &File, catalog: &Catalog) -> Option<Self> {
        let path = format!("/{}", file.path.replace(['!', '\\'], "/"));
        let groups = catalog
            .inputs
            .container_logs
            .iter()
            .find_map(|pattern| pattern.0.named(&path))?;
        let group = |name: &str| {
            groups
                .iter()
                .find(|(own, _)| *own == name)
                .map(|(_, value)| Text::from(*value))
        };
        Some(Self {
            namespace: group("namespace")?,
            pod: group("pod")?,
            name: group("container").unwrap_or_default(),
            is_previous: group("previous").is_some_and(|word| !word.is_empty()),
        })
    }
}

/// `pull-secret.txt` is one, and `pull-secret-error.txt` is not.
fn is_named_as_key(name: &str) -> bool {
    const ENDINGS: [&str; 7] = [".ign", ".key", ".pem", ".crt", ".tfstate", "kubeconfig", ".tfvars.json"];
    const STEMS: [&str; 7] = [
        "openshift_install_state",
        "kubeadmin-password",
        "pull-secret",
        "pull_secret",
        "id_rsa",
        "id_ed25519",
        "secrets",
    ];
    let stem = name.trim_start_matches('.').split('.').next().unwrap_or_default();
    ENDINGS.iter().any(|ending| name.ends_with(ending)) || STEMS.contains(&stem)
}

fn is_under(path: &str, folders: &[impl AsRef<str>]) -> bool {
    path.rsplit('/')
        .skip(1)
        .any(|part| folders.iter().any(|folder| folder.as_ref() == part))
}

fn read_as(file: &File, path: &str, catalog: &Catalog) -> ReadAs {
    let name = file.name();
    let is_named_as_log = name.contains(".log") || name.starts_with("journal") || name.contains("_logs_");
    let is_among_logs = is_under(&file.inner, &catalog.inputs.log_folders)
        || path.ends_with("/logs/current.log")
        || path.ends_with("/logs/previous.log");
    match name {
        STAMP_FILE => ReadAs::Stamp,
        bundle_index::FILE_NAME => ReadAs::BundleIndex,
        _ if is_named_as_log && is_among_logs => ReadAs::Log,
        _ => ReadAs::Transcript,
    }
}

/// The API servers call theirs `audit.log` or `NODE-audit-TIME.log`, in any folder.
fn is_audit_log(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_of_a_pod = name.contains("_logs_");
    !is_of_a_pod && name.split(['-', '_', '.']).any(|word| word == "audit") && name.contains(".log")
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
        let read_as = read_as(file, &path, catalog);
        let is_audit_log = is_audit_log(&path);
        if read_as != ReadAs::Transcript {
            return Self {
                read_as,
                is_audit_log,
                ..Self::default()
            };
        }
        // `agents.txt`, `get_nodes_-o_wide`, `site-7.clusteroperators.yaml`
        let words = || {
            name.split(['.', '_'])
                .filter(|word| !["get", "desc", "oc", ""].contains(word))
        };
        let word = words()
            .find(|word| !catalog.kinds_called(word).is_empty())
            .or_else(|| words().next());
        Self {
            kinds: word.map(|word| catalog.kinds_called(word)).unwrap_or_default(),
            word: word.map(Text::from),
            is_audit_log,
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_audit_log_is_known_by_its_own_name_and_not_by_a_folder_above_it() {
        assert!(is_audit_log(
            "dump/audit_logs/kube-apiserver/master-0-audit-2026-03-04T10-00-00.000.log.gz"
        ));
        assert!(is_audit_log("audit.log"));
        assert!(!is_audit_log(
            "audit-2026/namespaces/a/pods/audit-1/b/b/logs/current.log"
        ));
    }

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
            assert!(refusal(path, &catalog).is_some(), "{path}");
        }
        for path in [
            "install/.openshift_install.log",
            "namespaces/auth/pods/a/b/b/logs/current.log",
            "author.txt",
            "auth/oauth.log",
            "pull-secret-error.txt",
        ] {
            assert!(refusal(path, &catalog).is_none(), "{path}");
        }
    }
}
