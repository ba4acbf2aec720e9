//! Which files are taken to be of one cluster.

use super::Scopes;
use crate::model::Context;
use crate::workbench::{Workbench, widget};

/// The scope of each file, which holds one Widget with this name and uid.
fn scopes(files: &[(&str, &str, &str)]) -> Vec<String> {
    let texts: Vec<String> = files.iter().map(|(_, name, uid)| widget(name, uid, "{}")).collect();
    let files: Vec<(&str, &str)> = files
        .iter()
        .zip(&texts)
        .map(|((path, ..), text)| (*path, text.as_str()))
        .collect();
    let bench = Workbench::new(&[]);
    let scopes = Scopes::new(&bench.read(&files), &bench.catalog);
    (0..files.len())
        .map(|index| scopes.of(index, &Context::Unstated).unwrap_or_default().into())
        .collect()
}

#[test]
fn files_that_agree_or_share_no_name_are_one_cluster() {
    assert_eq!(
        scopes(&[("a.yaml", "dns", "1"), ("b.yaml", "dns", "1"), ("c.yaml", "etcd", "2")]),
        ["", "", ""]
    );
}

#[test]
fn files_with_different_objects_of_one_name_are_parted_and_copies_stay_together() {
    let files = [
        ("a.yaml", "dns", "1"),
        ("b.yaml", "dns", "2"),
        ("c.yaml", "dns", "1"),
        ("d.yaml", "etcd", "3"),
    ];
    assert_eq!(scopes(&files), ["a.yaml", "b.yaml", "a.yaml", ""]);
}

#[test]
fn a_folder_takes_its_other_files_with_it() {
    let files = [
        ("x/east/a.yaml", "dns", "1"),
        ("x/east/b.yaml", "etcd", "3"),
        ("x/west/a.yaml", "dns", "2"),
    ];
    assert_eq!(scopes(&files), ["east", "east", "west"]);
}

#[test]
fn a_command_that_names_a_cluster_outranks_its_file() {
    let bench = Workbench::new(&[]);
    let paste = format!(
        "$ oc get widget dns -o yaml --context east\n{}",
        widget("dns", "1", "{}")
    );
    let body = bench.read(&[("paste.txt", &paste)]);
    let scopes = Scopes::new(&body, &bench.catalog);
    assert_eq!(
        scopes
            .of(0, &body.readings[0].observations[0].target.context)
            .as_deref(),
        Some("east")
    );
    assert!(scopes.chosen.contains("east"));
}
