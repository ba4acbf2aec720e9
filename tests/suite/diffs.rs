//! `diff` says "fixed" only of a subject that it sees well again.

use crate::support::{Folder, MUST_GATHER, NOON, fleetdiag, node, nodes};

const FIXED: &str = "0 new, 1 fixed, 0 unchanged";
const UNCHECKED: &str = "0 new, 0 fixed, 0 unchanged, 1 not checked again";

/// The counts, which must be the same for the dumps and for reports saved from them.
fn counts(old: &[(&str, &str)], new: &[(&str, &str)], by: &str) -> String {
    let (old, new, saved) = (Folder::with(old), Folder::with(new), Folder::with(&[]));
    let last_line = |old: &str, new: &str| {
        fleetdiag(&["diff", old, new, "--by", by])
            .out
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    let save = |name: &str, dump: &Folder| saved.write(name, fleetdiag(&["analyze", dump.path(), "-o", "json"]).out);
    let fresh = last_line(old.path(), new.path());
    assert_eq!(last_line(&save("old.json", &old), &save("new.json", &new)), fresh);
    fresh
}

#[test]
fn a_node_is_fixed_only_when_it_is_seen_ready() {
    let old = nodes(&[("m0", "Ready"), ("w0", "NotReady")]);
    for by in ["id", "signature"] {
        let against = |new: &[(&str, &str)]| counts(&[("nodes.txt", &old)], new, by);
        assert_eq!(
            against(&[("nodes.txt", &nodes(&[("m0", "Ready"), ("w0", "Ready")]))]),
            FIXED
        );
        assert_eq!(against(&[("nodes.txt", &nodes(&[("m0", "Ready")]))]), UNCHECKED);
        assert_eq!(against(&[NOON, ("w0.yaml", &node("w0", "False", "11:58"))]), UNCHECKED);
    }
}

#[test]
fn by_signature_another_cluster_shows_a_fix_if_all_of_that_kind_are_well() {
    let old = nodes(&[("m0", "Ready"), ("w0", "NotReady")]);
    let well = [NOON, ("a.yaml", &node("a", "True", "09:00"))];
    assert_eq!(counts(&[("nodes.txt", &old)], &well, "signature"), FIXED);
    assert_eq!(counts(&[("nodes.txt", &old)], &well, "id"), UNCHECKED);
    let young = node("b", "False", "11:58");
    assert_eq!(
        counts(
            &[("nodes.txt", &old)],
            &[well[0], well[1], ("b.yaml", &young)],
            "signature"
        ),
        UNCHECKED
    );
}

#[test]
fn a_table_shows_a_fix_as_well_as_it_showed_the_fault() {
    let pods = |row: &str| {
        format!("$ oc get pods -n openshift-dns\nNAME    READY   STATUS             RESTARTS      AGE\ndns-0   {row}\n")
    };
    let (old, new) = (
        pods("0/1     CrashLoopBackOff   41 (2m ago)   3h"),
        pods("1/1     Running            0             8h"),
    );
    assert_eq!(counts(&[("pods.txt", &old)], &[("pods.txt", &new)], "id"), FIXED);
}

#[test]
fn a_paste_that_names_no_cluster_is_compared_with_the_one_that_does() {
    let on = |cluster: &str, status: &str| {
        nodes(&[("w0", status)]).replace("oc get", &format!("oc --context {cluster} get"))
    };
    let against = |old: &str, new: &str| counts(&[("nodes.txt", old)], &[("nodes.txt", new)], "id");
    assert_eq!(against(&nodes(&[("w0", "NotReady")]), &on("oak", "Ready")), FIXED);
    assert_eq!(against(&on("elm", "NotReady"), &on("oak", "Ready")), UNCHECKED);
}

#[test]
fn a_fault_that_got_worse_is_not_fixed() {
    let operator = |available: &str| {
        format!(
            "NAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\ndns    4.18.3    {available:12}False         True       3h\n"
        )
    };
    let counts = counts(
        &[("co.txt", &operator("True"))],
        &[("co.txt", &operator("False"))],
        "id",
    );
    assert_eq!(counts, "1 new, 0 fixed, 0 unchanged, 1 not checked again");
}

#[test]
fn damage_on_either_side_is_shown() {
    let cut = node("w0", "False", "09:00").replace("    type: Ready\n", "");
    let folder = Folder::with(&[("cut.yaml", &cut), ("nodes.txt", &nodes(&[("w0", "NotReady")]))]);
    let (cut, whole) = (folder.join("cut.yaml"), folder.join("nodes.txt"));
    assert!(
        fleetdiag(&["diff", &cut, &whole])
            .out
            .contains("problem in the old input: ")
    );
    let json: serde_json::Value = serde_json::from_str(&fleetdiag(&["diff", &whole, &cut, "-o", "json"]).out).unwrap();
    assert_eq!(json["newInput"]["problems"][0]["file"], cut.as_str());
    assert_eq!(
        (&json["fixed"], &json["unchecked"][0]),
        (&serde_json::json!([]), &json["notCheckedAgain"][0]["id"])
    );
}

#[test]
fn a_filter_that_selects_nothing_is_refused() {
    let folder = Folder::with(&[]);
    let saved = folder.write("report.json", fleetdiag(&["analyze", MUST_GATHER, "-o", "json"]).out);
    for filter in [
        &["--cluster", "nowhere"][..],
        &["-n", "nowhere"],
        &["--cluster", "cedar", "-n", "site-2"],
        &["--only", "csr-pending"],
    ] {
        for command in [
            &["analyze", MUST_GATHER][..],
            &["diff", MUST_GATHER, MUST_GATHER],
            &["diff", &saved, &saved],
        ] {
            assert_eq!(
                fleetdiag(&[command, filter].concat()).status,
                2,
                "{command:?} {filter:?}"
            );
        }
    }
}
