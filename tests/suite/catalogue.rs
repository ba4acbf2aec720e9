//! What a user's folder may declare, and how its mistakes are named.

use fleetdiag::document::Report;
use granit_parser::{Event, Parser, ScalarStyle, StructureStyle};

use crate::support::{Folder, MUST_GATHER, files_in, flagged, fleetdiag, nodes, problems};

const WORDS: &str = "title: t\nseverity: warning\nmessage: m\nremedy: r\nexplanation: e\n";
const NODE_CONFIG: &str = "apiVersion: config.openshift.io/v1\nkind: Node\nmetadata:\n  name: cluster\n  uid: '1'\n\
    spec:\n  cgroupMode: v1\n";

/// Runs the rule `own` of these files on the input at a path.
fn own_report(rules: &[(&str, &str)], input: &str) -> Report {
    let rules = Folder::with(rules);
    fleetdiag(&["analyze", input, "--rules", rules.path(), "--only", "own", "-o", "json"]).report()
}

fn on_files(rules: &[(&str, &str)], input: &[(&str, &str)]) -> Report {
    own_report(rules, Folder::with(input).path())
}

fn on_hosts(rules: &[(&str, &str)]) -> Report {
    own_report(rules, MUST_GATHER)
}

#[test]
fn a_kind_may_share_its_name_with_a_catalogued_one_which_keeps_the_bare_name() {
    let kinds = "kinds: [{ kind: Node, group: config.openshift.io, plural: nodes, clusterScoped: true }]";
    let table = nodes(&[("n1", "Ready")]);
    for (kind, expected) in [("Node.config.openshift.io", "own cluster"), ("Node", "own n1")] {
        let rule = format!("{WORDS}for: {{ it: {kind} }}\nwhere: it.name != ''\n");
        let report = on_files(
            &[("kinds.yaml", kinds), ("own.yaml", &rule)],
            &[("a.yaml", NODE_CONFIG), ("b.txt", &table)],
        );
        assert_eq!(flagged(&report), [expected]);
    }
}

#[test]
fn a_rule_for_every_kind_reaches_one_that_the_input_defines() {
    let definition = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: widgets.example.com\n\
        spec:\n  group: example.com\n  names: { kind: Widget, plural: widgets }\n  versions:\n  - additionalPrinterColumns:\n    \
        - { name: Phase, type: string, jsonPath: .status.phase }\n";
    let table = "$ oc get widgets -n a\nNAME   PHASE\nw1     Sulking\nw2     Fine\n";
    let rule = format!("{WORDS}for: {{ it: '*' }}\nwhere: it.status.phase == 'Sulking' && !sure(it.suspended)\n");
    assert_eq!(
        flagged(&on_files(
            &[("own.yaml", &rule)],
            &[("crd.yaml", definition), ("w.txt", table)]
        )),
        ["own w1"]
    );
}

#[test]
fn a_rule_replaces_the_values_of_its_base_and_adds_to_its_lists() {
    let base = format!("{WORDS}for: {{ host: BareMetalHost }}\nwhere: host.spec.online == true\n");
    let rule = "extends: online\nseverity: error\nwhere: host.namespace.startsWith('site')\n";
    let report = on_hosts(&[("online.base.yaml", &base), ("own.yaml", rule)]);
    assert_eq!(flagged(&report), ["own site-1-node"]);
    assert_eq!(report.findings[0].severity.to_string(), "error");
}

#[test]
fn a_circle_of_derived_fields_is_refused() {
    let kinds = "derived:\n  - for: BareMetalHost\n    fields:\n      hen: self.egg\n      egg: self.hen\n";
    let folder = Folder::with(&[("kinds.yaml", kinds)]);
    let run = fleetdiag(&["rules", "check", folder.path()]);
    assert!(
        run.status == 2
            && ["kinds.yaml:", "circle", "hen", "egg"]
                .iter()
                .all(|word| run.err.contains(word)),
        "{}",
        run.err
    );
}

#[test]
fn a_field_that_no_object_has_is_named_and_matches_nothing() {
    let rule = |field: &str| format!("{WORDS}for: {{ host: BareMetalHost }}\nwhere: host.spec.{field} == false\n");
    let report = on_hosts(&[("own.yaml", &rule("onlien"))]);
    assert_eq!(flagged(&report), [""; 0]);
    let problems = problems(&report);
    assert!(
        matches!(&problems[..], [only] if only.contains("own.yaml:7: ") && only.ends_with("did you mean `spec.online`?")),
        "{problems:?}"
    );
    assert_eq!(
        flagged(&on_hosts(&[("own.yaml", &rule("online"))])),
        ["own site-2-node"]
    );
}

#[test]
fn a_guard_that_no_fixture_decides_is_a_warning() {
    let rule = format!("{WORDS}for: {{ node: Node }}\nwhere: node.name != 'n2'\nunless: node.name == 'n3'\n");
    let fixture = "- name: a node\n  files:\n    a.txt: |\n      $ oc get nodes --no-headers\n      n1   Ready   worker   3d   v1.31.1\n  \
        findings: [own Node/n1 warning likely]\n  nearMisses:\n    - { name: another, replace: [n1, n2] }\n";
    let test = |fixture: &str| {
        fleetdiag(&[
            "rules",
            "test",
            Folder::with(&[("own.yaml", &rule), ("own.test.yaml", fixture)]).path(),
        ])
    };
    let run = test(fixture);
    assert!(
        run.status == 0
            && run
                .err
                .contains("own.yaml:8: no fixture decides the guard `node.name == 'n3'`"),
        "{}{}",
        run.out,
        run.err
    );
    let run = test(&format!(
        "{fixture}    - {{ name: the guarded one, replace: [n1, n3] }}\n"
    ));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

/// YAML 1.1 parsers, such as PyYAML, end a plain value inside brackets at a question mark.
#[test]
fn built_in_files_suit_older_yaml_parsers() {
    for (path, text) in files_in("rules") {
        let mut parser = Parser::new_from_str(&text);
        let mut styles = Vec::new();
        while let Some(event) = parser.next_event() {
            match event.unwrap().0 {
                Event::MappingStart { style, .. } | Event::SequenceStart { style, .. } => styles.push(style),
                Event::MappingEnd { .. } | Event::SequenceEnd { .. } => _ = styles.pop(),
                Event::Scalar {
                    value,
                    style: ScalarStyle::Plain { .. },
                    ..
                } => {
                    let is_in_brackets = styles.last() == Some(&StructureStyle::Flow);
                    assert!(!(is_in_brackets && value.contains('?')), "{path}: quote `{value}`");
                }
                _ => {}
            }
        }
    }
}
