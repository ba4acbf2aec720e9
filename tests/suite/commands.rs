//! What each command prints, through the real binary.

use crate::support::{Folder, MUST_GATHER, fleetdiag};

fn printed(arguments: &[&str]) -> String {
    let run = fleetdiag(arguments);
    format!("{}{}exit {}", run.out, run.err, run.status)
}

#[test]
fn each_command_prints_what_it_did_before() {
    for (name, line) in [
        ("analyze", "analyze DUMP"),
        ("markdown", "analyze fixtures/pastes/double-apply.txt -o markdown"),
        ("jira", "analyze fixtures/pastes/double-apply.txt -o jira"),
        (
            "json",
            "analyze fixtures/pastes/stuck-host.txt -o json --only bmh-stuck",
        ),
        (
            "junit",
            "analyze fixtures/pastes/double-apply.txt -o junit --only bmh-double-apply",
        ),
        ("fleet", "fleet DUMP"),
        ("fleet-csv", "fleet DUMP -o csv"),
        ("graph", "graph -f DUMP"),
        ("graph-dot", "graph -f DUMP cd/cedar -o dot"),
        ("graph-mermaid", "graph -f DUMP cd/cedar -o mermaid"),
        ("timeline", "timeline -f DUMP bmh/site-2-node"),
        ("timeline-of-an-installer", "timeline -f DUMP cd/dogwood"),
        ("get", "get bmh,ici -f DUMP -o wide"),
        ("get-where", "get bmh -f DUMP --where 'self.spec.online == false'"),
        (
            "get-misspelt",
            "get bmh -f DUMP --where 'self.spec.onlin == false' -o name",
        ),
        ("get-one", "get bmh site-1-node -f DUMP -o yaml"),
        ("get-uncollected", "get pods -f DUMP"),
        (
            "get-columns",
            "get bmh -f DUMP -o custom-columns=NAME:.metadata.name,ON:.spec.online --sort-by .spec.online",
        ),
        (
            "logs-of-a-pod",
            "logs image-based-install-operator-58c6f-t7w9b -f DUMP --tail 2",
        ),
        ("logs-of-a-resource", "logs bmh/site-2-node -f DUMP"),
        ("logs-around", "logs --around bmh-double-apply -C 1 -f DUMP"),
        ("logs-grep", "logs --grep 'x509|plantedSecret' -f DUMP"),
        ("compare", "compare site-2 -f DUMP"),
        ("compare-two", "compare site-2 site-1 -f DUMP -o json"),
        ("ticket", "analyze DUMP --cause agent-install-failed -o markdown"),
        ("unknown-cause", "analyze DUMP --cause bmh-duble-apply"),
        ("unknown-kind", "get baremetalhots -f DUMP"),
        ("unknown-name", "timeline -f DUMP bmh/site-2-nod"),
        ("diff", "diff fixtures/pastes/double-apply.txt DUMP --by signature"),
        ("summarize", "summarize fixtures/format-1/report.json"),
    ] {
        let words = shlex::split(&line.replace("DUMP", MUST_GATHER)).unwrap();
        let printed = printed(&words.iter().map(String::as_str).collect::<Vec<_>>());
        // Or a refusal could be accepted as a command's output.
        assert_eq!(
            printed.ends_with("exit 2"),
            name.starts_with("unknown-"),
            "{line}: {printed}"
        );
        insta::assert_snapshot!(name, printed, line);
    }
}

#[test]
fn a_filter_applies_to_a_saved_baseline_too() {
    let folder = Folder::with(&[]);
    let saved = folder.write("report.json", fleetdiag(&["analyze", MUST_GATHER, "-o", "json"]).out);
    for filter in [
        ["--cluster", "aspen"],
        ["--skip", "duplicate-machineset"],
        ["--only", "bmh-double-apply"],
        ["-n", "site-2"],
    ] {
        let run = fleetdiag(&[&["diff", &saved, MUST_GATHER], &filter[..]].concat());
        assert!(
            run.status == 0 && run.out.contains("0 new, 0 fixed"),
            "{filter:?}: {}",
            run.out
        );
        assert_eq!(fleetdiag(&[&["fleet", &saved], &filter[..]].concat()).status, 2);
    }
    assert!(fleetdiag(&["analyze", &saved]).err.contains("fleetdiag render"));
}

#[test]
fn a_table_whose_header_cannot_be_read_is_a_problem() {
    let report = crate::support::analyze_text(
        "$ oc get nodes\nNAME   STATUS   ROLES   AGE   VERSION look at thïs\nn1     Ready    worker  3d    v1.31.1\n",
    );
    assert!(crate::support::problems(&report)[0].starts_with("paste.txt:2: this looks like the header of a table"));
}

#[test]
fn a_described_map_can_be_shown_where_a_text_was_expected() {
    let described = "$ oc describe bmh a\nName:         a\nNamespace:    n\nAPI Version:  metal3.io/v1alpha1\nKind:         BareMetalHost\nStatus:\n  Provisioning:\n    State:\n      Odd:  thing\n";
    let folder = Folder::with(&[("a.txt", described)]);
    assert!(printed(&["get", "bmh", "-f", folder.path()]).contains(" odd "));
}

#[test]
fn a_description_that_is_pasted_twice_with_cuts_is_one_object() {
    let described = "$ oc describe co dns\nName:         dns\nAPI Version:  config.openshift.io/v1\nKind:         ClusterOperator\nStatus:\n  Conditions:\n    Status:  True\n    Type:    Available\n...\n";
    let report = crate::support::analyze_text(&described.repeat(2));
    assert_eq!(report.coverage.resources["ClusterOperator.config.openshift.io"], 1);
}

#[test]
fn what_was_stored_in_format_1_still_opens() {
    let stored = std::fs::read_to_string("fixtures/format-1/report.json").unwrap();
    let rendered = fleetdiag(&["render", "fixtures/format-1/report.json", "-o", "json"]).out;
    fn holds(new: &serde_json::Value, old: &serde_json::Value) -> bool {
        match old {
            serde_json::Value::Object(fields) => fields.iter().all(|(key, old)| holds(&new[key], old)),
            serde_json::Value::Array(items) => items.iter().enumerate().all(|(index, old)| holds(&new[index], old)),
            old => new == old,
        }
    }
    assert!(holds(
        &serde_json::from_str(&rendered).unwrap(),
        &serde_json::from_str(&stored).unwrap()
    ));

    let rules = fleetdiag(&["rules", "test", "fixtures/format-1/rules"]);
    assert_eq!(rules.status, 0, "{}{}", rules.out, rules.err);

    let bundle = fleetdiag(&["analyze", "fixtures/format-1/bundle.tar.gz", "-o", "json"]).report();
    let original = fleetdiag::document::Report::from_json(&stored).unwrap();
    assert_eq!(crate::support::flagged(&bundle), crate::support::flagged(&original));
}

#[cfg(unix)]
#[test]
fn an_argument_that_cannot_be_opened_does_not_cost_the_others() {
    let folder = Folder::with(&[]);
    let link = folder.join("loop.yaml");
    std::os::unix::fs::symlink(&link, &link).unwrap();
    let report = fleetdiag(&["analyze", "fixtures/pastes/double-apply.txt", &link, "-o", "json"]).report();
    assert_eq!(
        (&*report.findings[0].rule, &report.coverage.problems[0].file),
        ("bmh-double-apply", &link)
    );
}

#[test]
fn summarize_counts_an_empty_report_as_unreadable() {
    let folder = Folder::with(&[("killed.json", ""), ("other.json", "{}")]);
    let run = fleetdiag(&[
        "summarize",
        folder.path(),
        "fixtures/format-1/report.json",
        "-o",
        "json",
    ]);
    assert!(run.out.contains("\"unreadable\": 1"), "{}", run.out);
}

#[test]
fn habits_from_other_commands_are_forgiven_or_named() {
    let run = fleetdiag(&["analyze", "-f", MUST_GATHER, "--now", "now"]);
    assert_eq!((run.status, run.err.contains("--now was not used")), (1, true));
    assert!(fleetdiag(&["analyze", "-"]).err.contains("-: it is empty"));
}

#[cfg(unix)]
#[test]
fn the_collection_script_reads_every_pod_of_a_workload_and_a_common_name_only_in_its_own_namespace() {
    use std::os::unix::fs::PermissionsExt;

    let client = "#!/bin/sh\ncase \"$*\" in\napi-resources*) echo nodes ;;\n*name=operator,metadata.namespace=hypershift*) echo hypershift ;;\n\
        *name=operator*) echo shop ;;\n*statefulsets*=hive-machinepool*) echo hive ;;\n*go-template*) echo app=$3, ;;\n\
        'get pods'*) echo pod/${6#app=}-0 pod/${6#app=}-1 ;;\nlogs*) echo line ;;\nesac\n";
    let folder = Folder::with(&[("oc", client), ("collect.sh", &fleetdiag(&["collect-script"]).out)]);
    std::fs::set_permissions(folder.join("oc"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell
        .args([folder.join("collect.sh"), folder.join("hub")])
        .env("OC", folder.join("oc"));
    assert_eq!(crate::support::finish(&mut shell, b"").status, 0);
    let logs: Vec<String> = crate::support::files_in(folder.join("hub/pods"))
        .into_iter()
        .map(|(path, _)| path)
        .collect();
    assert_eq!(
        logs,
        [
            "hive/hive-machinepool-0.log",
            "hive/hive-machinepool-1.log",
            "hypershift/operator-0.log",
            "hypershift/operator-1.log"
        ]
    );
}
