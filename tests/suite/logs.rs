//! A dump's logs give a failing resource its reason, and accuse nobody.

use fleetdiag::document::{Finding, Report};

use crate::support::{NOON, analyze, analyze_text, check_citations, flagged, fleetdiag};

const POD: (&str, &str) = (
    "namespaces/openshift-cards/pods/dealer-0/dealer-0.yaml",
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: dealer-0\n  namespace: openshift-cards\n  creationTimestamp: \"2026-03-04T08:00:00Z\"\n\
     status:\n  phase: Running\n  containerStatuses:\n  - name: main\n    restartCount: 30\n    state:\n      waiting:\n        reason: CrashLoopBackOff\n",
);
const CRASH_LOGS: [&str; 3] = [
    "namespaces/openshift-cards/pods/dealer-0/main/main/logs/previous.log",
    "namespaces/openshift-cards/core/pods/logs/dealer-0-main-previous.log",
    "pods/openshift-cards_dealer-0_main_previous.log",
];
const DEPLOYMENT: (&str, &str) = (
    "namespaces/openshift-cards/apps/deployments/dealer.yaml",
    "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: dealer\n  namespace: openshift-cards\n  creationTimestamp: \"2026-03-04T08:00:00Z\"\n\
     spec:\n  replicas: 1\nstatus:\n  conditions:\n  - type: Available\n    status: \"False\"\n    lastTransitionTime: \"2026-03-04T08:00:00Z\"\n",
);
const CONTROLLER_LOG: &str = "namespaces/openshift-boss/pods/boss-0/main/main/logs/current.log";

fn only(report: &Report) -> &Finding {
    assert_eq!(report.findings.len(), 1, "{:?}", flagged(report));
    &report.findings[0]
}

#[test]
fn a_crashed_container_is_quoted_from_its_log_in_every_layout() {
    let goroutines = "\ngoroutine 9 [select]:\nmain.idle()\n\t/src/idle.go:3 +0x1d\n".repeat(9000);
    let panic = format!(
        "panic: no card in slot 4\n\ngoroutine 1 [running]:\nruntime.gopanic(0x1)\n\t/go/panic.go:9 +0x2\n\
         example.com/cards/deal.(*Hand).Draw(0xc0)\n\t/src/deal/hand.go:41 +0x1d\n{goroutines}"
    );
    let traceback = "Traceback (most recent call last):\n  File \"/app/hand.py\", line 41, in draw\n    slots[4]\nKeyError: 'slot 4'\n";
    for (end, expected) in [
        (
            panic.as_str(),
            "in deal.(*Hand).Draw (hand.go:41): panic: no card in slot 4",
        ),
        (traceback, "in draw (hand.py:41): KeyError: 'slot 4'"),
        (
            "F0304 11:58:00.000001 1 main.go:9] the frame has no slot\nE0304 11:58:00.000002 1 lease.go:9] failed to let go: context canceled\n",
            ": the frame has no slot",
        ),
    ] {
        let log = format!(
            "E0304 11:00:00.000001 1 a.go:1] failed to list: connection refused\n{}{end}",
            "routine\n".repeat(30)
        );
        for path in CRASH_LOGS {
            let files = [NOON, POD, (path, &log)];
            let report = analyze(&files);
            check_citations(&report, &files);
            assert!(
                only(&report).message.ends_with(expected),
                "{path}: {}",
                only(&report).message
            );
            assert!(!only(&report).remedy.contains("oc logs"));
        }
    }
    assert!(only(&analyze(&[NOON, POD])).remedy.contains("oc logs"));
}

fn reason_from(log: &str) -> Option<String> {
    let files = [NOON, DEPLOYMENT, (CONTROLLER_LOG, log)];
    let report = analyze(&files);
    check_citations(&report, &files);
    only(&report).reason.as_ref().map(|reason| reason.text.clone())
}

#[test]
fn a_failing_object_quotes_its_controller_in_any_format_and_at_any_level() {
    for line in [
        r#"time="2026-03-04T11:55:00Z" level=info msg="waiting for the frame" deployment=openshift-cards/dealer"#,
        r#"{"level":"error","ts":"2026-03-04T11:55:00Z","msg":"Reconciler error","name":"dealer","namespace":"openshift-cards","error":"no slot in the frame"}"#,
        "2026-03-04T11:55:00Z\tINFO\tcould not find the frame\t{\"name\": \"dealer\", \"namespace\": \"openshift-cards\"}",
        r#"E0304 11:55:00.000001 1 a.go:1] "sync failed" key="openshift-cards/dealer" err="no slot in the frame""#,
    ] {
        let noise = "E0304 11:56:00.000001 1 a.go:1] failed to sync openshift-cards/other: no such host\n".repeat(5000);
        let reason = reason_from(&format!("{line}\n{noise}"));
        assert!(
            reason.as_ref().is_some_and(|reason| reason.contains("the frame")),
            "{line}: {reason:?}"
        );
    }
}

#[test]
fn a_line_that_is_old_answered_or_of_a_namesake_is_no_reason() {
    let error = |time: &str, fields: &str| {
        format!("time=\"2026-03-04T{time}:00Z\" level=error msg=\"failed to seat: no slot\" name=dealer {fields}\n")
    };
    let end = "time=\"2026-03-04T11:59:00Z\" level=info msg=routine\n";
    let own = "namespace=openshift-cards";
    assert!(reason_from(&(error("11:50", own) + end)).is_some());
    for log in [
        error("10:00", own) + end,
        error("11:50", "namespace=shop"),
        error("11:50", "namespace=openshift-cards controllerKind=Route"),
        error("11:50", own) + "time=\"2026-03-04T11:55:00Z\" level=info msg=\"seated successfully\" name=dealer\n",
    ] {
        assert_eq!(reason_from(&log), None, "{log}");
    }
    let well = DEPLOYMENT.1.replace("\"False\"", "\"True\"") + "  readyReplicas: 1\n  availableReplicas: 1\n";
    assert!(
        analyze(&[NOON, (DEPLOYMENT.0, &well), (CONTROLLER_LOG, &error("11:59", own))])
            .findings
            .is_empty()
    );
}

#[test]
fn an_error_that_healthy_objects_have_as_often_is_no_reason() {
    let error = |name: &str| {
        format!(
            "time=\"2026-03-04T11:55:00Z\" level=error msg=\"failed to seat: no slot\" name={name} namespace=openshift-cards\n"
        )
    };
    let has_reason = |healthy: usize, times: usize| {
        let (mut objects, mut log) = (
            DEPLOYMENT.1.replace("dealer", "dealer-0"),
            error("dealer-0").repeat(times),
        );
        for name in (1..=healthy).map(|number| format!("dealer-{number}")) {
            let well = DEPLOYMENT.1.replace("\"False\"", "\"True\"").replace("dealer", &name);
            objects += &format!("---\n{well}  readyReplicas: 1\n  availableReplicas: 1\n");
            log += &error(&name).repeat(2);
        }
        let files = [
            NOON,
            ("namespaces/openshift-cards/apps/deployments.yaml", &objects),
            (CONTROLLER_LOG, &log),
        ];
        only(&analyze(&files)).reason.is_some()
    };
    assert_eq!(
        [has_reason(4, 1), has_reason(5, 4), has_reason(5, 5)],
        [true, false, true]
    );
}

#[test]
fn a_secret_in_a_cited_line_is_masked() {
    let log = "E0304 11:55:00.000001 1 a.go:1] failed to sync openshift-cards/dealer: login with password=Zq7hunter2 denied\n";
    for files in [
        [NOON, DEPLOYMENT, (CONTROLLER_LOG, log)],
        [NOON, POD, (CRASH_LOGS[0], log)],
    ] {
        let report = serde_json::to_string(&analyze(&files)).unwrap();
        assert!(report.contains("login with password") && !report.contains("hunter2"));
    }
}

#[test]
fn an_error_is_read_inside_a_log_stores_export() {
    for line in [
        r#"{"@timestamp":"2026-03-04T10:00:00Z","level":"error","message":"cannot pull: lookup quay.example: no such host"}"#,
        r#"{"_source":{"@timestamp":"2026-03-04T10:00:00Z","message":"E0304 10:00:00.000001 1 a.go:1] lookup quay.example: no such host"}}"#,
        r#"{"__REALTIME_TIMESTAMP":"1772618400000000","SYSLOG_IDENTIFIER":"pull","MESSAGE":"Error: lookup quay.example: no such host"}"#,
    ] {
        let report = analyze_text(line);
        assert!(
            only(&report).message.ends_with("lookup quay.example: no such host"),
            "{}",
            only(&report).message
        );
        assert_eq!(
            only(&report).evidence[0].time.as_deref(),
            Some("2026-03-04T10:00:00Z"),
            "{line}"
        );
        let indented = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(line).unwrap()).unwrap();
        assert_eq!(
            only(&analyze_text(&indented)).signature,
            only(&report).signature,
            "{indented}"
        );
    }
}

#[test]
fn of_a_log_bundle_only_the_unit_that_still_fails_is_flagged() {
    let report = fleetdiag(&["analyze", "fixtures/log-bundle", "-o", "json"]).report();
    assert_eq!(flagged(&report), ["unit-failing kubelet.service"]);
    assert_eq!(
        only(&report).reason.as_ref().unwrap().error.as_deref(),
        Some("disk-full")
    );
}
