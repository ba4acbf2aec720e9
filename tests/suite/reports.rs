//! The formats: hostile text stays text, secrets stay out, and what is saved gives the same again.

use std::io::Read;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::support::{FORMATS, Folder, MUST_GATHER, files_in, fleetdiag};

const HOSTILE: &str = "<img src=x> [go](http://evil.example) **loud** ``` | ]]> {code} !x.png! \\e[2J \\a @all & end";

fn hostile(format: &str) -> String {
    let operator = format!(
        "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: dns\n  creationTimestamp: \"2025-01-01T00:00:00Z\"\n\
         status:\n  conditions:\n  - type: Degraded\n    status: \"True\"\n    lastTransitionTime: \"2025-01-01T05:00:00Z\"\n    message: \"{HOSTILE}\\n# heading\"\n"
    );
    let folder = Folder::with(&[("dns.yaml", &operator)]);
    fleetdiag(&[
        "analyze",
        folder.path(),
        "--now",
        "2025-01-02T00:00:00Z",
        "-o",
        format,
        "--fail-on",
        "warning",
    ])
    .out
}

#[test]
fn hostile_text_is_no_markdown() {
    let markdown = hostile("markdown");
    let mut text = String::new();
    for event in Parser::new_ext(&markdown, Options::all()) {
        match event {
            Event::Text(piece) | Event::Code(piece) => text += &piece,
            Event::Html(html) | Event::InlineHtml(html) => assert!(!html.contains("img"), "{html}"),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                assert!(!dest_url.contains("evil"))
            }
            _ => {}
        }
    }
    // Once in the message and once in the evidence.
    assert!(
        text.matches("<img src=x> [go](http://evil.example) **loud** ```")
            .count()
            >= 2,
        "{text}"
    );
}

#[test]
fn hostile_text_is_no_xml_html_jira_or_terminal_code() {
    let junit = hostile("junit");
    let document = roxmltree::Document::parse(&junit).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("img")));
    assert!(
        document
            .descendants()
            .any(|node| node.text().is_some_and(|text| text.contains("``` | ]]> {code}")))
    );
    let html = hostile("html");
    assert!(html.contains("&lt;<!---->img") && !html.contains("<img src=x"));
    let jira = hostile("jira");
    let prose: String = jira.split("{noformat}").step_by(2).collect();
    assert!(
        prose.contains("evil") && !prose.contains("[go]") && !prose.contains("!x.png!") && !prose.contains("{code}")
    );
    for format in FORMATS {
        assert!(!hostile(format).contains(['\x1b', '\x07']), "{format}");
    }
}

#[test]
fn junit_has_a_failure_for_each_group() {
    let junit = fleetdiag(&["analyze", MUST_GATHER, "-o", "junit"]).out;
    let document = roxmltree::Document::parse(&junit).unwrap();
    assert_eq!(
        document
            .descendants()
            .filter(|node| node.has_tag_name("failure"))
            .count(),
        4
    );
}

#[test]
fn render_and_write_give_the_bytes_of_analyze() {
    let folder = Folder::with(&[]);
    let (json, html) = (folder.join("r.json"), folder.join("r.html"));
    fleetdiag(&["analyze", MUST_GATHER, "--write", &json, "--write", &html]);
    for format in FORMATS {
        let direct = fleetdiag(&["analyze", MUST_GATHER, "-o", format]).out;
        assert!(
            direct.contains("bmh-double-apply") && direct == fleetdiag(&["render", &json, "-o", format]).out,
            "{format}"
        );
    }
    assert!(std::fs::read_to_string(html).unwrap() == fleetdiag(&["render", &json, "-o", "html"]).out);
}

#[test]
fn a_planted_secret_is_in_no_output() {
    assert!(
        files_in(MUST_GATHER)
            .iter()
            .filter(|(_, text)| text.contains("plantedSecret"))
            .count()
            >= 3
    );
    let analyses = FORMATS.map(|format| vec!["analyze", MUST_GATHER, "--all", "-o", format]);
    let views = [
        vec!["get", "bmh,agents", "-o", "yaml"],
        vec!["get", "bmh,agents", "-o", "wide"],
        vec!["timeline"],
        vec!["logs", "--grep", "."],
        vec!["compare", "site-2", "site-1", "--all"],
        vec!["graph", "-o", "json"],
    ];
    for arguments in analyses
        .into_iter()
        .chain(views.map(|view| [view, vec!["-f", MUST_GATHER]].concat()))
    {
        let run = fleetdiag(&arguments);
        assert!(
            run.out.len() > 100 && !(run.out + &run.err).contains("plantedSecret"),
            "{arguments:?}"
        );
    }
}

#[test]
fn the_bundle_of_every_fixture_gives_its_findings_and_no_secret() {
    let folder = Folder::with(&[]);
    let mut inputs = vec![MUST_GATHER.to_owned()];
    for (name, text) in files_in("fixtures/pastes") {
        let flattened: String = text.lines().map(|line| format!("{}\n", line.trim_start())).collect();
        let cut = folder.write(&format!("cut-{name}"), text.replace("\nspec:", "\n...\nspec:"));
        inputs.extend([format!("fixtures/pastes/{name}"), folder.write(&name, flattened), cut]);
    }
    // This Event is about another object than the finding is.
    let event = "9m   Warning   FailedCreate   awsmachine/oak-b7k2x   Failed to create instance: VcpuLimitExceeded\n";
    inputs.push(folder.write("event.txt", format!("$ oc get events -n clusters-oak\n{event}")));
    let bundle = folder.join("bundle.tar.gz");
    for input in inputs {
        let run = fleetdiag(&["bundle", &input, "--to", &bundle]);
        assert_eq!(run.status, 0, "{input}: {}", run.err);
        let rules = |path: &str| {
            let report = fleetdiag(&["analyze", path, "-o", "json"]).report();
            let mut rules: Vec<_> = report
                .findings
                .into_iter()
                .map(|found| (found.rule, found.confidence))
                .collect();
            rules.sort();
            rules
        };
        assert_eq!(rules(&bundle), rules(&input), "{input}");
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(std::fs::File::open(&bundle).unwrap())
            .read_to_end(&mut unpacked)
            .unwrap();
        assert!(!String::from_utf8_lossy(&unpacked).contains("plantedSecret"), "{input}");
    }
}
