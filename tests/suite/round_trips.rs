//! What is printed in each form is read back as it was, tried on seeded objects and expressions.

use serde_json::{Map, Value, json};

use crate::hub::Random;
use crate::support::{Folder, fleetdiag};

const WORDS: [&str; 8] = ["ready", "x509", "10.0.0.1", "a/b", "é", "it's", "(5m)", "Host"];
const AWKWARD: [&str; 16] = [
    ": ", " #", "\"", "'", "\\", "- ", "{", "]", "|", "$", "true", "007", "null", "&a", "*a", "\nnext",
];
/// In the order in which Kubernetes prints them.
const KEYS: [&str; 6] = ["address", "bootMode", "count", "lastSeenTime", "mode", "zone"];

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.below(choices.len())]
}

fn sentence(random: &mut Random, pieces: &[&str]) -> String {
    let words: Vec<String> = (0..=random.below(12))
        .map(|_| [pick(random, &WORDS), pick(random, pieces)].concat())
        .collect();
    // A paste loses the spaces at the end of a line, where a folded value may keep one of two.
    (words.join(" ") + " end").replace("  ", " ")
}

fn map(random: &mut Random, depth: usize, pieces: &[&str]) -> Value {
    let mut entries = Map::new();
    for key in KEYS {
        let value = match random.below(if depth == 0 { 3 } else { 5 }) {
            // The first key is always there, since describe output shows in no other way where an item begins.
            0 if key != KEYS[0] => continue,
            3 => map(random, depth - 1, pieces),
            4 => (0..2 + random.below(2))
                .map(|_| map(random, depth - 1, pieces))
                .collect(),
            _ => sentence(random, pieces).into(),
        };
        entries.insert(key.to_owned(), value);
    }
    entries.into()
}

/// All of it stands under `status`, since `get` withholds a long text in a spec.
fn hosts(pieces: &[&str]) -> Vec<Value> {
    let host = |seed: u64| {
        let random = &mut Random(seed);
        json!({"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost",
            "metadata": {"name": format!("host-{seed:03}"), "namespace": "edge"},
            "status": {"one": map(random, 2, pieces), "two": map(random, 2, pieces)}})
    };
    (0..60).map(host).collect()
}

fn get(text: &str, words: &[&str]) -> String {
    let folder = Folder::with(&[("paste.txt", text)]);
    let run = fleetdiag(&[&["get", "-f", folder.path(), "--now", "2026-03-04T12:00:00Z"], words].concat());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out
}

fn assert_read_as(text: &str, objects: &[Value]) {
    let list: Value = serde_json::from_str(&get(text, &["bmh", "-o", "json"])).unwrap();
    let read = list["items"].as_array().unwrap();
    assert_eq!(read.len(), objects.len());
    for (read, object) in read.iter().zip(objects) {
        assert_eq!(read, object);
    }
}

/// A clean file's lines are taken in runs and a paste's one by one, so this also compares those two paths.
#[test]
fn yaml_and_json_come_back_however_they_are_pasted() {
    let objects = hosts(&AWKWARD);
    let list = json!({"apiVersion": "v1", "items": objects, "kind": "List"});
    let yaml = get(&list.to_string(), &["bmh", "-o", "yaml"]);
    for printed in [yaml, serde_json::to_string_pretty(&list).unwrap()] {
        assert_read_as(&printed, &objects);
        assert_read_as(
            &format!("We see this:\n```\n$ oc get bmh -o yaml\n{printed}\n```\nThanks\n"),
            &objects,
        );
        for (before, after) in [("> ", "\n"), ("", "\r\n"), ("[2026-03-04T10:00:00.123Z] ", "\n")] {
            assert_read_as(
                &printed
                    .lines()
                    .flat_map(|line| [before, line, after])
                    .collect::<String>(),
                &objects,
            );
        }
    }
}

fn describe(value: &Value, indent: usize, out: &mut String) {
    for (key, value) in value.as_object().unwrap() {
        let spaced = key
            .chars()
            .flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c]));
        let title = key[..1].to_uppercase() + &spaced.skip(1).collect::<String>();
        *out += &format!("{:indent$}{title}:", "");
        *out += &value.as_str().map_or("\n".to_owned(), |text| format!("  {text}\n"));
        let parts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        for part in parts.iter().filter(|part| part.is_object()) {
            describe(part, indent + 2, out);
        }
    }
}

#[test]
fn a_nested_kind_stays_nested_where_lines_end_in_a_carriage_return_alone() {
    let object = json!({"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "metadata": {"name": "a"},
        "spec": {"consumerRef": {"kind": "Machine"}}, "status": {"errorCount": 1}});
    assert_read_as(
        &get(&object.to_string(), &["bmh/a", "-o", "yaml"]).replace('\n', "\r"),
        &[object],
    );
}

#[test]
fn a_description_comes_back() {
    let objects = hosts(&AWKWARD[..AWKWARD.len() - 1]);
    let mut text = String::new();
    for object in &objects {
        let name = object["metadata"]["name"].as_str().unwrap();
        text += &format!("Name:  {name}\nNamespace:  edge\nAPI Version:  metal3.io/v1alpha1\nKind:  BareMetalHost\n");
        describe(
            &json!({"spec": object["spec"], "status": object["status"]}),
            0,
            &mut text,
        );
        text += "Events:  <none>\n\n\n";
    }
    assert_read_as(&text, &objects);
}

#[test]
fn a_table_comes_back_with_its_blank_cells() {
    let host = |seed: u64| {
        let random = &mut Random(seed);
        json!({"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost",
            "metadata": {"name": format!("host-{seed:03}"), "namespace": pick(random, &["edge", "site-1000"]),
                "creationTimestamp": format!("2026-03-0{}T0{}:00:00Z", 1 + random.below(4), random.below(10))},
            "spec": {"online": random.below(2) == 0, "consumerRef": {"name": pick(random, &["", "worker-abc"])},
                "bmc": {"address": pick(random, &["", "redfish://10.0.0.1/a"])}},
            "status": {"operationalStatus": pick(random, &["", "OK", "error"]),
                "errorType": pick(random, &["", "registration error", "power management error"]),
                "provisioning": {"state": pick(random, &["", "available", "externally provisioned"])}}})
    };
    let list = json!({"apiVersion": "v1", "items": (0..200).map(host).collect::<Vec<_>>(), "kind": "List"});
    for format in ["table", "wide"] {
        let table = get(&list.to_string(), &["bmh", "-o", format]);
        assert_eq!(table.lines().count(), 201);
        assert_eq!(get(&table, &["bmh", "-o", format]), table);
    }
}

/// Runs one rule that says these templates, and returns the lines of each finding's remedy.
fn said(find: Value, lines: &[String], input: &str) -> Vec<String> {
    let rule = json!({"title": "t", "severity": "info", "for": {"host": "BareMetalHost"}, "where": "true",
        "find": find, "message": "m", "remedy": lines.join("\n"), "explanation": "e"});
    let folder = Folder::with(&[("probe.yaml", &rule.to_string()), ("events.yaml", EVENTS)]);
    let analyzer = fleetdiag::Analyzer::new(&[folder.path().as_ref()]).unwrap();
    let report = analyzer.analyze_files(&[("input.txt", input.as_bytes())]).unwrap();
    let findings = report.findings.iter().filter(|finding| finding.rule == "probe");
    findings
        .flat_map(|finding| finding.remedy.lines())
        .map(str::to_owned)
        .collect()
}

const EVENTS: &str = "producer: probe\nabout: { kind: BareMetalHost, name: '{host}' }\nevents:\n  probed: { means: m, message: '^probe says ', keep: { detail: '{detail}' } }\n";

#[test]
fn a_record_comes_back_from_each_log_format() {
    let (mut log, mut expected) = (String::new(), Vec::new());
    for seed in 0..200 {
        let random = &mut Random(seed);
        // A remedy's spaces are tidied, so none is doubled.
        let pieces = ["\"", "'", "\\", "=", "{", "}", ":", ",", "\\n"];
        let (message, detail) = (
            format!("probe says {}", sentence(random, &pieces)),
            sentence(random, &pieces),
        );
        let (host, quoted, field) = (format!("h{seed:03}"), json!(message), json!(detail));
        log += &match seed % 4 {
            0 => format!("time=\"2026-03-04T10:00:00Z\" level=info msg={quoted} detail={field} host={host}\n"),
            1 => format!(
                "{}\n",
                json!({"level": "info", "ts": 1772618400.5, "msg": message, "detail": detail, "host": host})
            ),
            2 => {
                format!("2026-03-04T10:00:00Z\tINFO\tsetup\t{message}\t{{\"host\": \"{host}\", \"detail\": {field}}}\n")
            }
            _ => format!("I0304 10:00:00.000001       1 run.go:12] {quoted} detail={field} host=\"{host}\"\n"),
        };
        expected.extend([message, detail]);
    }
    let templates = ["{{ line.message }}".to_owned(), "{{ line.detail }}".to_owned()];
    let read = said(json!({"line": {"event": "probed"}}), &templates, &log);
    assert_eq!(read.len(), expected.len());
    for (read, expected) in read.iter().zip(&expected) {
        assert_eq!(read, expected);
    }
}

/// An expression with no needless brackets, how tightly it binds, and its truth. `None` is unknown.
fn test(random: &mut Random, depth: usize) -> (String, u8, Option<bool>) {
    let mut operand = |least: u8| {
        let (source, binding, truth) = test(random, depth.saturating_sub(1));
        (if binding < least { format!("({source})") } else { source }, truth)
    };
    if depth > 0 {
        let [(a, left), (b, right), (c, negated)] = [2, 2, 4].map(&mut operand);
        let either = |decisive| {
            let is_decided = left == Some(decisive) || right == Some(decisive);
            if is_decided { Some(decisive) } else { left.and(right) }
        };
        return match random.below(4) {
            0 => (format!("{a} && {b}"), 2, either(false)),
            1 => (format!("{a} || {b}"), 1, either(true)),
            2 => (
                format!("{a} ? {b} : {c}"),
                0,
                left.and_then(|left| if left { right } else { negated }),
            ),
            _ => (format!("!{c}"), 3, negated.map(|truth| !truth)),
        };
    }
    let [a, b, c, d] = [0; 4].map(|_| random.below(5) as i64);
    match random.below(3) {
        0 => ("host.status.poweredOn".to_owned(), 4, None),
        _ => (format!("{a} - {b} * {c} - 1 < {d} - 4"), 3, Some(a - b * c - 1 < d - 4)),
    }
}

#[test]
fn an_expression_means_what_was_printed() {
    let tests: Vec<_> = (0..300).map(|seed| test(&mut Random(seed), 3)).collect();
    let lines: Vec<String> = tests
        .iter()
        .map(|(source, ..)| format!("{{{{ known({source}) ? string({source}) : 'unknown' }}}}"))
        .collect();
    let read = said(
        json!({}),
        &lines,
        "$ oc get bmh\nNAME   STATE   CONSUMER   ONLINE   ERROR   AGE\nh1     ready              true             5m\n",
    );
    assert_eq!(read.len(), tests.len());
    for (read, (source, _, truth)) in read.iter().zip(&tests) {
        assert_eq!(
            *read,
            truth.map_or("unknown".to_owned(), |truth| truth.to_string()),
            "{source}"
        );
    }
}
