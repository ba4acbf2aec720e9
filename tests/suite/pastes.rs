//! A paste gives the same findings however it was mangled on its way, and cites the lines as they now stand.

use crate::hub::Random;
use crate::support::{ANALYZER, analyze_text, check_citations, flagged, paste, shuffle};

const PASTES: [(&str, &[&str]); 8] = [
    (
        "stuck-host",
        &[
            "agent-install-failed 5be7f209-3c18-46da-b7a4-09c8e1d3f202",
            "host-waiting-on-agent shelf-2 < agent-install-failed",
            "machine-waiting-on-agent fir-k5t9c < agent-install-failed",
        ],
    ),
    (
        "duplicate-machineset",
        &[
            "duplicate-machineset gum-worker",
            "hive-cluster-waiting gum < duplicate-machineset",
        ],
    ),
    ("double-apply", &["bmh-double-apply mast-9-sno"]),
    ("install-timeout", &["premature-install-timeout holly"]),
    ("destroy-timeout", &["premature-destroy-timeout juniper"]),
    ("failed-machine-json", &["machine-failed kapok-r7v3s-worker-b-n2d8f"]),
    ("described-node", &["node-not-ready laurel-2"]),
    (
        "described-agent",
        &["agent-install-failed 91d0c6e4-58ab-4f37-b2c9-3e4f5a6b7c80"],
    ),
];

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn collapse(line: &str) -> String {
    let indent = &line[..line.len() - line.trim_start().len()];
    format!("{indent}{}", line.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn curl(line: &str) -> String {
    let parts = line.split('"').enumerate().map(|(index, part)| {
        if index % 2 == 1 {
            format!("“{part}”")
        } else {
            part.to_owned()
        }
    });
    parts.collect::<String>().replace('\'', "’")
}

/// Puts each run of log lines on one line.
fn flatten(text: &str) -> String {
    text.replace("\n2026-", " 2026-")
        .replace("\ntime=", " time=")
        .replace('\t', " ")
}

/// Cuts a line that no diagnosis needs out of each object.
fn snip(text: &str, mark: &str) -> String {
    each_line(text, |line| {
        if line.contains("owner: storage") || line.starts_with("Taints:") {
            mark.to_owned()
        } else {
            line.to_owned()
        }
    })
}

type Mangling = (&'static str, fn(&str) -> String);

const MANGLINGS: [Mangling; 29] = [
    ("as it is", str::to_owned),
    ("a bash prompt", |text| text.replace("$ ", "[kni@hub ~]$ ")),
    ("a zsh prompt", |text| text.replace("$ ", "➜  work git:(main) ")),
    ("no prompt", |text| text.replace("$ oc", "oc")),
    ("a Markdown fence", |text| {
        format!("### Output\n```console\n{text}```\nThanks!\n")
    }),
    ("a fence for each command", |text| {
        format!("```\n{}```\n", text.replace("\n$ ", "\n```\nThen:\n```\n$ "))
    }),
    ("an indented code block", |text| {
        each_line(text, |line| format!("    {line}"))
    }),
    ("a Jira fence, glued on", |text| {
        format!("h3. Logs\n{{code:java}}{}{{code}}\n", text.trim_end())
    }),
    ("quoted mail", |text| each_line(text, |line| format!("> {line}"))),
    ("mail quoted twice", |text| each_line(text, |line| format!(">> {line}"))),
    ("chat", |text| {
        each_line(text, |line| format!("[10:32 AM] robin: {line}"))
    }),
    ("a Jenkins prefix", |text| {
        each_line(text, |line| format!("[2026-02-01T00:00:00.000Z] {line}"))
    }),
    ("a prefix with no year", |text| {
        each_line(text, |line| format!("02-01 00:00:00.000  {line}"))
    }),
    ("colour codes", |text| {
        each_line(text, |line| format!("\u{1b}[1;32m{line}\u{1b}[0m"))
    }),
    ("no-break spaces", |text| text.replace("  ", "\u{a0} ")),
    ("curly quotes", |text| each_line(text, curl)),
    ("double spacing", |text| text.replace('\n', "\n\n")),
    ("lost indentation", |text| {
        each_line(text, |line| line.trim_start().to_owned())
    }),
    ("collapsed spaces", |text| each_line(text, collapse)),
    ("tabs for spaces", |text| text.replace('\t', "    ")),
    ("trailing spaces", |text| each_line(text, |line| format!("{line}   "))),
    ("dots for a cut", |text| snip(text, "...")),
    ("a snip", |text| snip(text, "<snip>")),
    ("flattened logs", flatten),
    ("escaped in JSON", |text| {
        serde_json::json!({"rc": 1, "stdout": text}).to_string()
    }),
    ("an Ansible failure", |text| {
        format!(
            "fatal: [hub]: FAILED! => {}\n",
            serde_json::json!({"changed": true, "msg": "non-zero return code", "stdout": text, "stdout_lines": text.lines().collect::<Vec<_>>()})
        )
    }),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("a byte order mark", |text| format!("\u{feff}{text}")),
    ("no final newline", |text| text.trim_end().to_owned()),
];

#[test]
fn no_mangling_changes_the_findings() {
    let mut faults = Vec::new();
    for (name, expected) in PASTES {
        for (mangling, mangle) in MANGLINGS {
            let text = mangle(&paste(name));
            let report = analyze_text(&text);
            check_citations(&report, &[("paste.txt", &text)]);
            if flagged(&report) != expected {
                faults.push(format!("{name} with {mangling}: {:?}", flagged(&report)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn utf16_reads_like_utf8() {
    for (name, expected) in PASTES {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("\u{feff}{}", paste(name))
                .encode_utf16()
                .flat_map(to_bytes)
                .collect();
            assert_eq!(
                flagged(&ANALYZER.analyze_files(&[("paste.txt", &bytes)]).unwrap()),
                expected,
                "{name}"
            );
        }
    }
}

#[test]
fn renaming_everything_changes_no_diagnosis() {
    let names = [
        "fir", "shelf", "5be7f209", "gum", "mast-9", "holly", "juniper", "kapok", "laurel", "clusters",
    ];
    // Each name is turned round, so that tables keep their alignment and rows change their order.
    let rename = |text: &str| {
        names.iter().fold(text.to_owned(), |text, name| {
            text.replace(name, &name.chars().rev().collect::<String>())
        })
    };
    for (name, expected) in PASTES {
        let mut expected: Vec<String> = expected.iter().map(|line| rename(line)).collect();
        expected.sort();
        assert_eq!(flagged(&analyze_text(&rename(&paste(name)))), expected);
    }
}

#[test]
fn the_order_of_timestamped_lines_changes_no_diagnosis() {
    let mut random = Random(1);
    for name in ["double-apply", "install-timeout", "destroy-timeout"] {
        let text = paste(name);
        let message = analyze_text(&text).findings.remove(0).message;
        let mut lines: Vec<&str> = text.lines().collect();
        for _ in 0..30 {
            shuffle(&mut lines, &mut random);
            let messages: Vec<String> = analyze_text(&lines.join("\n"))
                .findings
                .into_iter()
                .map(|finding| finding.message)
                .collect();
            assert_eq!(messages, [message.as_str()], "{}", lines.join("\n"));
        }
    }
}

#[test]
fn without_the_fact_that_matters_there_is_no_finding() {
    for (name, fact, rule) in [
        ("stuck-host", "InstallationFailed", "agent-install-failed"),
        ("double-apply", "09:01:44.310Z", "bmh-double-apply"),
        ("double-apply", "spec.Online to true", "bmh-double-apply"),
        ("install-timeout", "failed to initialize", "premature-install-timeout"),
        ("install-timeout", "Install complete", "premature-install-timeout"),
        ("destroy-timeout", "Failed to destroy", "premature-destroy-timeout"),
    ] {
        let rest: Vec<String> = paste(name)
            .lines()
            .filter(|line| !line.contains(fact))
            .map(str::to_owned)
            .collect();
        assert!(
            analyze_text(&rest.join("\n"))
                .findings
                .iter()
                .all(|finding| finding.rule != rule),
            "{name} without {fact}"
        );
    }
    assert_eq!(
        flagged(&analyze_text(
            &paste("duplicate-machineset").replacen("worker-1", "worker-2", 1)
        )),
        [""; 0]
    );
}
