//! Dumps are found by their content, dated by their own clocks, and kept apart when they are of different clusters.

use fleetdiag::document::Report;

use crate::support::{Folder, MUST_GATHER, analyze, borrowed, files_in, flagged, fleetdiag, paste};

const STAMP: &str = "2026-03-04 12:00:00.5 +0000 UTC m=+1.2\n";

fn node(status: &str, uid: &str) -> String {
    format!(
        r#"{{"apiVersion":"v1","kind":"Node","metadata":{{"name":"n1","uid":"{uid}"}},"status":{{"nodeInfo":{{"osImage":"x"}},"conditions":[{{"type":"Ready","status":"{status}","reason":"R","lastTransitionTime":"2026-03-04T11:00:00Z"}}]}}}}"#
    ) + "\n"
}

fn layouts(report: &Report) -> Vec<&str> {
    report.inputs.iter().map(|input| input.layout.as_str()).collect()
}

fn scopes(report: &Report) -> Vec<Option<&str>> {
    report
        .findings
        .iter()
        .map(|finding| finding.subject.scope.as_deref())
        .collect()
}

#[test]
fn a_must_gather_is_found_at_any_level_and_across_images() {
    let expected = flagged(&analyze(&borrowed(&files_in(MUST_GATHER))));
    let place = |(path, text): (String, String)| {
        let image = if path.contains("/pods/") {
            "image-b/"
        } else if path == "timestamp" {
            ""
        } else {
            "image-a/"
        };
        (format!("artifacts/renamed/{image}{path}"), text)
    };
    let report = analyze(&borrowed(
        &files_in(MUST_GATHER).into_iter().map(place).collect::<Vec<_>>(),
    ));
    assert_eq!((flagged(&report), layouts(&report)), (expected, vec!["must-gather"]));
    assert_eq!(
        (
            report.inputs[0].path.as_str(),
            report.inputs[0].captured_at.as_deref(),
            report.inputs[0].clock_is_exact
        ),
        ("artifacts/renamed", Some("2026-03-04T10:30:00Z"), true)
    );
    let one_namespace = fleetdiag(&["analyze", &format!("{MUST_GATHER}/namespaces/cedar"), "-o", "json"]).report();
    assert_eq!(one_namespace.findings[0].rule, "duplicate-machineset");
}

#[test]
fn each_collector_is_named() {
    let node = node("True", "a");
    for (files, layout) in [
        (
            &["namespaces/a/core/pods.yaml", "gather-acm.log"][..],
            "ACM must-gather",
        ),
        (&["namespaces/a/core/pods.yaml", "gather-mce.log"], "MCE must-gather"),
        (
            &[
                "namespaces/a/core/pods/logs/p-c.log",
                "cluster-scoped-resources/core/nodes.yaml",
            ],
            "hypershift dump",
        ),
        (&["nodes.json", "oc_cmds/nodes"], "gather-extra"),
        (&["config/node/n1.json"], "Insights archive"),
        (
            &["bootstrap/journals/bootkube.log", "resources/nodes.json"],
            "installer log bundle",
        ),
        (&[".openshift_install.log"], "installer folder"),
        (&["ici.status", "nodes.json"], "scale run"),
    ] {
        let report = analyze(&files.iter().map(|path| (*path, node.as_str())).collect::<Vec<_>>());
        assert_eq!(
            (layouts(&report), report.coverage.resources.get("Node")),
            (vec![layout], Some(&1))
        );
    }
}

#[test]
fn a_hosted_guest_is_a_second_cluster() {
    let (host, guest) = (node("True", "a"), node("False", "b"));
    let report = analyze(&[
        ("timestamp", STAMP),
        ("cluster-scoped-resources/core/nodes/n1.yaml", &host),
        ("hostedcluster-elm/timestamp", STAMP),
        ("hostedcluster-elm/cluster-scoped-resources/core/nodes/n1.yaml", &guest),
    ]);
    assert_eq!(
        (scopes(&report), report.coverage.resources["Node"]),
        (vec![Some("elm")], 2)
    );
}

#[test]
fn namesakes_stay_apart_and_copies_are_merged() {
    let dumps = |second_uid| {
        let (first, second) = (node("False", "a"), node("False", second_uid));
        analyze(&[
            ("one/timestamp", STAMP),
            ("one/cluster-scoped-resources/core/nodes/n1.yaml", &first),
            ("two/timestamp", STAMP),
            ("two/cluster-scoped-resources/core/nodes/n1.yaml", &second),
        ])
    };
    assert_eq!(scopes(&dumps("b")), [Some("one"), Some("two")]);
    assert_eq!(scopes(&dumps("a")), [None]);

    let table = |flag: &str, status: &str| {
        format!(
            "$ oc get nodes {flag}\nNAME   STATUS     ROLES    AGE   VERSION\nn1     {status:8}   worker   3h    v1.31.2\n"
        )
    };
    assert_eq!(
        scopes(&analyze(&[(
            "t.txt",
            &(table("--kubeconfig elm.kubeconfig", "NotReady") + &table("", "Ready"))
        )])),
        [Some("elm")]
    );

    let folder = Folder::with(&[("a.txt", &table("", "NotReady")), ("b.txt", &table("", "Ready"))]);
    let named = fleetdiag(&[
        "analyze",
        &format!("elm={}", folder.join("a.txt")),
        &format!("hub={}", folder.join("b.txt")),
        "-o",
        "json",
    ]);
    assert_eq!(scopes(&named.report()), [Some("elm")]);
}

#[test]
fn a_later_dump_does_not_age_an_earlier_one() {
    let young = node("False", "a");
    let report = analyze(&[
        ("monday/timestamp", "2026-03-04 11:02:00 +0000 UTC\n"),
        ("monday/cluster-scoped-resources/core/nodes/n1.yaml", &young),
        ("thursday/timestamp", "2026-03-07 11:02:00 +0000 UTC\n"),
        (
            "thursday/cluster-scoped-resources/core/nodes/n2.yaml",
            &node("True", "b").replace("n1", "n2"),
        ),
    ]);
    assert_eq!(flagged(&report), [""; 0]);
}

#[test]
fn a_nested_insights_archive_is_only_history() {
    let kindless = node("False", "a")
        .replace(r#""apiVersion":"v1","kind":"Node","#, "")
        .replace(r#""reason""#, r#""lastHeartbeatTime":"2026-03-04T11:30:00Z","reason""#);
    let old = ("insights-data/old/config/node/n1.json", kindless.as_str());
    assert_eq!(flagged(&analyze(&[old])), ["node-not-ready n1"]);
    assert_eq!(
        flagged(&analyze(&[
            old,
            ("timestamp", STAMP),
            ("cluster-scoped-resources/core/nodes/n1.yaml", &node("True", "a"))
        ])),
        [""; 0]
    );
}

#[test]
fn a_scale_run_names_its_spokes_by_their_files() {
    let operators = |degraded| {
        format!(
            "NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\nstorage   4.19.1    True        False         {degraded:5}      3h\n"
        )
    };
    let report = analyze(&[
        (
            "ici.status",
            "site-7 ClusterInstallationSucceeded\nsite-8 ClusterInstallationSucceeded\n",
        ),
        ("clusteroperators", &operators("False")),
        ("site-7.clusteroperators", &operators("True")),
        ("cgu-failures/site-8/co", &operators("True")),
    ]);
    let clusters: Vec<_> = report
        .findings
        .iter()
        .map(|finding| finding.cluster.as_deref())
        .collect();
    assert_eq!(
        (clusters, report.fleet.total),
        (vec![Some("site-7"), Some("site-8")], 2)
    );
}

#[test]
fn a_prow_report_leads_with_the_step_that_failed() {
    let folder = Folder::with(&[
        (
            "prowjob.json",
            r#"{"kind":"ProwJob","apiVersion":"prow.k8s.io/v1","spec":{"job":"nightly-e2e"},"status":{"build_id":"1842"}}"#,
        ),
        ("finished.json", r#"{"timestamp":1770990000,"passed":false}"#),
        (
            "artifacts/e2e/gather-extra/finished.json",
            r#"{"timestamp":1770989000,"passed":false}"#,
        ),
        (
            "artifacts/e2e/ipi-install/finished.json",
            r#"{"timestamp":1770988000,"passed":false}"#,
        ),
        (
            "artifacts/e2e/ipi-conf/finished.json",
            r#"{"timestamp":1770980000,"passed":true}"#,
        ),
        (
            "artifacts/e2e/ipi-install/artifacts/.openshift_install.log",
            &paste("install-timeout"),
        ),
    ]);
    let run = fleetdiag(&["analyze", folder.path()]);
    assert!(
        run.out
            .starts_with("Step ipi-install failed in job nightly-e2e 1842.\n\nwarning[premature-install-timeout]"),
        "{}",
        run.out
    );
}

#[test]
fn previous_and_rotated_pod_logs_are_read_and_objects_in_them_are_not() {
    let lines: Vec<String> = paste("double-apply")
        .lines()
        .skip(2)
        .map(|line| format!("2026-02-12T08:59:00.000000000+00:00 stderr F {line}\n"))
        .collect();
    let report = analyze(&[
        (
            "namespaces/a/pods/image-based-install-operator-1/manager/manager/logs/rotated/0.log.20260212-090100",
            &lines[1],
        ),
        (
            "namespaces/a/pods/siteconfig-1/manager/manager/logs/previous.log",
            &lines[3],
        ),
        (
            "namespaces/a/pods/other/c/c/logs/current.log",
            &paste("duplicate-machineset"),
        ),
    ]);
    assert_eq!(flagged(&report), ["bmh-double-apply mast-9-sno"]);
}

#[test]
fn key_material_is_skipped_unread() {
    let report = analyze(&[
        (".openshift_install.log", &paste("install-timeout")),
        ("auth/notes.txt", &paste("double-apply")),
    ]);
    assert_eq!(
        (flagged(&report), report.inputs[0].files),
        (vec!["premature-install-timeout holly".to_owned()], 1)
    );
}

#[test]
fn the_assisted_services_own_data_becomes_agents() {
    let id = "7c1f0b9e-2d44-4a63-8e15-b0a9c8d7e6f5";
    let metadata = format!(
        r#"{{"cluster": {{"id": "c1", "kind": "Cluster", "name": "yew", "status": "error", "status_info": "cluster has hosts in error", "hosts": [{{"id": "{id}", "cluster_id": "c1", "kind": "Host", "status": "error", "status_info": "installation command failed"}}]}}}}"#
    );
    let events = format!(
        r#"[{{"event_time": "2026-03-04T10:00:00.000Z", "host_id": "{id}", "message": "Host a: updated status from installing to error", "severity": "error"}}]"#
    );
    let log = "Mar 04 10:00:00 a agent[1]: time=\"04-03-2026 10:00:00\" level=error msg=\"the disk is read-only\" file=run.go\n";
    let report = analyze(&[
        ("metadata.json", &metadata),
        ("events.json", &events),
        (&format!("logs_host_{id}/agent.logs"), log),
    ]);
    let cause = &report.findings[0];
    assert_eq!(
        (cause.rule.as_str(), cause.cluster.as_deref()),
        ("agent-install-failed", Some("yew"))
    );
    assert!(
        cause.message.contains("the disk is read-only") && report.coverage.events >= 2,
        "{}",
        cause.message
    );
}
