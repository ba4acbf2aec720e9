//! Each fast path against the plain one. Those that a whole run cannot be steered around are tested beside their code.

use fleetdiag::Analyzer;
use fleetdiag::document::Report;

use crate::hub;
use crate::support::{ANALYZER, Folder, analyze, as_bytes, files_in, fixture_files, fleetdiag};

/// Calls `each` with the name and the files of every rule fixture.
fn for_each_fixture(mut each: impl FnMut(&str, &[(&str, &str)])) {
    for text in fixture_files() {
        for fixture in serde_saphyr::from_str::<Vec<serde_json::Value>>(&text).unwrap() {
            let files = fixture["files"].as_object().unwrap().iter();
            let files: Vec<(&str, &str)> = files.map(|(path, text)| (&**path, text.as_str().unwrap())).collect();
            each(fixture["name"].as_str().unwrap(), &files);
        }
    }
}

#[test]
fn deferred_keys_change_no_report() {
    let inputs: serde_json::Value = serde_saphyr::from_str(include_str!("../../rules/general/inputs.yaml")).unwrap();
    let kinds = inputs["inputs"]["deferredKeys"].as_object().unwrap().keys();
    let none: Vec<String> = kinds.map(|kind| format!("'{kind}': []")).collect();
    let folder = Folder::with(&[(
        "plain.yaml",
        &format!("inputs:\n  deferredKeys: {{ {} }}\n", none.join(", ")),
    )]);
    let plain = Analyzer::new(&[folder.path().as_ref()]).unwrap();
    for_each_fixture(|name, files| {
        assert!(
            ANALYZER.analyze_files(&as_bytes(files)) == plain.analyze_files(&as_bytes(files)),
            "{name}"
        );
    });
    let dump = Folder::with(&[]);
    hub::write(
        dump.path().as_ref(),
        &hub::plan(300, 1),
        hub::Padding {
            bytes: 0,
            has_errors: true,
        },
    )
    .unwrap();
    let report = ANALYZER.analyze(&[dump.path().as_ref()]).unwrap();
    assert!(report.findings.iter().any(|finding| finding.rule == "bmh-double-apply"));
    assert!(report == plain.analyze(&[dump.path().as_ref()]).unwrap());
}

/// A zero-width space is dropped from its line, but keeps that line from being taken in a run with others.
fn line_by_line(files: &[(&str, &str)]) -> Report {
    let marked: Vec<String> = files.iter().map(|(_, text)| text.replace('\n', "\u{200b}\n")).collect();
    let marked: Vec<(&str, &str)> = files
        .iter()
        .zip(&marked)
        .map(|((path, _), text)| (*path, &**text))
        .collect();
    without_sizes(analyze(&marked))
}

fn without_sizes(mut report: Report) -> Report {
    for input in report.inputs.iter_mut() {
        input.bytes = 0;
    }
    report
}

#[test]
fn runs_of_yaml_and_json_read_as_their_single_lines_do() {
    for_each_fixture(|name, files| assert!(without_sizes(analyze(files)) == line_by_line(files), "{name}"));
}

fn routine_records() -> String {
    let routine = |second: usize| {
        let at = format!("2031-01-02T03:04:{:02}", second * 7 % 60);
        match second % 4 {
            0 => format!("{at}.25Z {at}Z\tINFO\tsetup\tidle\t{{\"name\": \"a\"}}\n"),
            1 => format!("time=\"{at}Z\" level=info msg=idle\n"),
            2 => format!("{{\"level\":\"info\",\"ts\":\"{at}Z\",\"msg\":\"idle\"}}\n"),
            _ => format!("I0102 03:04:{second:02}.000001       1 run.go:12] idle\n"),
        }
    };
    (0..40).map(routine).collect()
}

#[test]
fn the_skimmed_middle_of_a_long_log_gives_what_a_short_log_gives() {
    let routine = routine_records();
    let (before, after) = (
        routine.repeat((5 << 20) / routine.len()),
        routine.repeat((1 << 20) / routine.len()),
    );
    let logs = files_in("fixtures/must-gather")
        .into_iter()
        .filter(|(path, _)| path.ends_with(".log"));
    let all_logs = ("logs".to_owned(), logs.map(|(_, text)| text).collect());
    for (name, middle) in files_in("fixtures/pastes").into_iter().chain([all_logs]) {
        let findings = |before: &str| {
            let report = analyze(&[("long.txt", &format!("{before}{middle}\n{after}"))]);
            let texts = report
                .findings
                .iter()
                .map(|finding| (finding.message.clone(), finding.evidence.len()));
            (texts.collect::<Vec<_>>(), report.coverage.resources)
        };
        let plain = findings(&routine);
        assert!(!plain.0.is_empty(), "{name}");
        assert_eq!(findings(&before), plain, "{name}");
    }
}

#[test]
fn nothing_is_lost_among_routine_records() {
    let routine = routine_records();

    for (name, paste) in files_in("fixtures/pastes") {
        let text = format!("{routine}{paste}\n{routine}");
        let report = without_sizes(analyze(&[(&name, &text)]));
        assert!(report == line_by_line(&[(&name, &text)]), "{name}");
        assert_eq!(
            report.inputs[0].captured_at.as_deref(),
            Some("2031-01-02T03:04:59Z"),
            "{name}"
        );
    }
}

#[test]
fn a_prompt_a_fence_or_a_caption_among_a_run_is_seen() {
    let record = "I0102 03:04:05.000001       1 request.go:12] waited";
    let machine = r#"{"apiVersion":"cluster.x-k8s.io/v1beta1","kind":"Machine","metadata":{"name":"a"},"status":{"phase":"Failed"}}"#;
    let nodes = "n1   NotReady   worker   3d   v1.31.1";
    let conditions = "conditions:\n- type: SpecSynced\n  status: \"False\"\n  reason: InputError";
    for text in [
        format!("hello\n{record}\n{record}[a@hub ~]$ oc get nodes --no-headers\n{record}\n{record}\n{nodes}\n"),
        format!("{{\n \"spec\": {{\n  \"a\": 1,\n  \"b\": 2[a@hub ~]$ oc get no --no-headers\n{nodes}\n"),
        format!(
            "hello\nINFO of the AgentClusterInstall\n{record}{}\n{conditions}\n",
            " and on".repeat(30)
        ),
        format!("> {{code:json}}{machine}\n> {{code}}\n"),
    ] {
        let report = without_sizes(analyze(&[("paste.txt", &text)]));
        assert!(
            !report.coverage.resources.is_empty() && report == line_by_line(&[("paste.txt", &text)]),
            "{text}"
        );
    }
}

#[test]
fn a_printed_json_list_reads_as_its_single_lines_do() {
    let files = files_in("fixtures/must-gather");
    let objects = files.iter().filter(|(path, _)| path.ends_with(".yaml"));
    let items: Vec<serde_json::Value> = objects.map(|(_, text)| serde_saphyr::from_str(text).unwrap()).collect();
    let text = format!(
        "{:#}\n",
        serde_json::json!({"apiVersion": "v1", "items": items, "kind": "List"})
    );
    let report = without_sizes(analyze(&[("all.json", &text)]));
    assert!(!report.findings.is_empty() && report == line_by_line(&[("all.json", &text)]));
}

#[test]
fn a_many_to_many_relation_lists_what_a_filter_would_for_each_subject() {
    let hosts = |namespace: &str, online: &str| {
        format!(
            "$ oc get bmh -n {namespace}\nNAME   STATE         CONSUMER   ONLINE   ERROR   AGE\n\
             a      provisioned              true             9h\nb      provisioned              {online:9}        9h\n\
             c      available                {online:9}        9h\n"
        )
    };
    let state = "self.status.provisioning.state";
    let kinds = format!(
        "relations:\n  - from: BareMetalHost\n    to: BareMetalHost\n    name: offAlike\n    back: offFor\n    \
         shape: many-to-many\n    keys: [{{ from: {state}, to: {state}, where: self.spec.online == false }}]\n"
    );
    let both = hosts("one", "false") + &hosts("two", "true");
    let folder = Folder::with(&[("hosts.txt", &both), ("rules/kinds.yaml", &kinds)]);
    let (input, rules) = (folder.join("hosts.txt"), folder.join("rules"));
    let listed = |test: &str| {
        let columns = "custom-columns=NS:.metadata.namespace,NAME:.metadata.name";
        let out = fleetdiag(&[
            "get", "bmh", "-f", &input, "--rules", &rules, "--where", test, "-o", columns,
        ])
        .out;
        let rows = out
            .lines()
            .skip(1)
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join("/"));
        rows.collect::<Vec<_>>().join(" ")
    };
    let filtered = format!(
        "alongside(self, 'BareMetalHost').filter(h, h.namespace == self.namespace && h.spec.online == false \
         && h.status.provisioning.state == {state})"
    );
    for list in ["self.offAlike", &filtered] {
        assert_eq!(
            listed(&format!("{list}.exists(h, h.name == 'b')")),
            "one/a one/b",
            "{list}"
        );
        assert_eq!(listed(&format!("present({list})")), "one/a one/b one/c", "{list}");
    }
    assert_eq!(listed("self.offAlike.size() == 0"), "two/a two/b two/c");
    assert_eq!(listed("self.offFor.size() == 2"), "one/b");
}
