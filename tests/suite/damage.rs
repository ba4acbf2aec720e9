//! Bad input gets a located problem, the rest is still analyzed, and what was not understood never reads as healthy.

use fleetdiag::document::Verdict;

use crate::hub::Random;
use crate::support::{ANALYZER, Folder, analyze, analyze_text, flagged, fleetdiag, paste, problems};

fn machine(name: &str) -> String {
    format!(
        "- apiVersion: machine.openshift.io/v1beta1\n  kind: Machine\n  metadata:\n    name: {name}\n    namespace: m\n  status:\n    phase: Failed\n"
    )
}

#[test]
fn a_cut_list_keeps_its_earlier_items_and_says_so() {
    let list = format!(
        "apiVersion: v1\nitems:\n{}{}kind: List\n",
        machine("one"),
        machine("two")
    );
    for length in list.find("name: two").unwrap()..list.find("kind: List").unwrap() {
        let report = analyze(&[("machines.yaml", &list[..length])]);
        assert!(
            flagged(&report).contains(&"machine-failed one".to_owned()),
            "cut at {length}"
        );
        assert!(
            flagged(&report)
                .iter()
                .all(|line| line.ends_with("one") || line.ends_with("two")),
            "cut at {length}"
        );
        assert!(
            problems(&report)
                .iter()
                .any(|problem| problem.contains("the List is cut off here")),
            "cut at {length}"
        );
    }
    assert_eq!(problems(&analyze(&[("machines.yaml", &list)])), [""; 0]);
}

#[test]
fn a_cut_json_list_keeps_its_earlier_items_and_says_so() {
    let text = paste("failed-machine-json");
    let report = analyze_text(&text[..text.find("    ],").unwrap()]);
    assert_eq!(flagged(&report), ["machine-failed kapok-r7v3s-worker-b-n2d8f"]);
    assert_eq!(
        problems(&report),
        ["paste.txt:17: the List is cut off here; the objects before the cut were read"]
    );
}

#[test]
fn damage_stays_in_its_item() {
    let broken = machine("two").replace("namespace: m", "namespace: m\n    note: \"never closed: [");
    let report = analyze(&[(
        "machines.yaml",
        &format!(
            "apiVersion: v1\nitems:\n{}{broken}{}kind: List\n",
            machine("one"),
            machine("three")
        ),
    )]);
    assert_eq!(
        flagged(&report),
        ["machine-failed one", "machine-failed three", "machine-failed two"]
    );
    assert_eq!(
        report
            .coverage
            .problems
            .iter()
            .map(|problem| problem.line)
            .collect::<Vec<_>>(),
        [Some(15)]
    );
}

#[test]
fn hostile_files_are_refused_by_name_beside_a_good_one() {
    let header = "apiVersion: v1\nkind: Node\nmetadata:\n  name: n\n";
    let aliases: String = (1..30)
        .map(|level| format!("  a{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1))
        .collect();
    let mut random = Random(2);
    let cases: [(&str, Vec<u8>, &str); 7] = [
        (
            "flow.yaml",
            format!("{header}spec: {}", "[".repeat(200_000)).into(),
            "nested more than 128 deep",
        ),
        (
            "block.yaml",
            format!("{header}spec:\n{}x\n", "- ".repeat(200_000)).into(),
            "nested more than 128 deep",
        ),
        (
            "deep.json",
            format!(
                r#"{{"apiVersion":"v1","kind":"Node","spec":{}{}}}"#,
                "[".repeat(200_000),
                "]".repeat(200_000)
            )
            .into(),
            "nested more than 128 deep",
        ),
        (
            "aliases.yaml",
            format!("{header}spec:\n  a0: &a0 [x]\n{aliases}").into(),
            "aliases expand too far",
        ),
        (
            "line.log",
            vec![b'x'; 17 << 20],
            "a line of over 16 MiB was skipped (--max-line)",
        ),
        (
            "noise.yaml",
            (0..100_000).map(|_| random.below(256) as u8).collect(),
            "this is not text",
        ),
        (
            "unmarked.txt",
            paste("stuck-host").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16 with no byte order mark",
        ),
    ];
    for (name, bytes, message) in cases {
        let report = ANALYZER
            .analyze_files(&[(name, &bytes), ("good.txt", paste("double-apply").as_bytes())])
            .unwrap();
        assert_eq!(flagged(&report), ["bmh-double-apply mast-9-sno"], "{name}");
        assert!(
            matches!(&problems(&report)[..], [only] if only.starts_with(name) && only.contains(message)),
            "{name}: {:?}",
            problems(&report)
        );
    }
}

#[test]
fn an_object_past_the_limit_is_skipped_and_its_neighbours_are_read() {
    let large = machine("large") + &"    padding: some words to fill the object\n".repeat(30_000);
    let folder = Folder::with(&[(
        "list.yaml",
        &format!("apiVersion: v1\nitems:\n{large}{}kind: List\n", machine("small")),
    )]);
    let report = fleetdiag(&["analyze", folder.path(), "-o", "json", "--max-object", "1"]).report();
    assert_eq!(flagged(&report), ["machine-failed small"]);
    assert_eq!(
        problems(&report),
        [format!(
            "{}:3: an object of over 1 MiB was skipped (--max-object)",
            folder.join("list.yaml")
        )]
    );
}

#[cfg(unix)]
#[test]
fn links_and_pipes_inside_a_dump_are_not_followed() {
    let outside = Folder::with(&[("other.txt", &paste("stuck-host"))]);
    let dump = Folder::with(&[("good.txt", &paste("double-apply"))]);
    std::os::unix::fs::symlink(outside.path(), dump.join("out")).unwrap();
    std::os::unix::fs::symlink(dump.join("loop"), dump.join("loop")).unwrap();
    std::os::unix::fs::symlink(dump.path(), dump.join("again")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(dump.join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    let report = fleetdiag(&["analyze", dump.path(), "-o", "json"]).report();
    assert_eq!(flagged(&report), ["bmh-double-apply mast-9-sno"]);
    assert_eq!(
        report
            .coverage
            .problems
            .iter()
            .map(|problem| problem.file.clone())
            .collect::<Vec<_>>(),
        ["loop", "out", "pipe"].map(|name| dump.join(name))
    );
}

#[test]
fn input_that_was_not_understood_exits_2_and_says_what_is_read() {
    let empty_dump = [
        ("timestamp", "2026-03-04 10:00:00 +0000 UTC\n"),
        (
            "cluster-scoped-resources/core/nodes.yaml",
            "apiVersion: v1\nitems: []\nkind: NodeList\n",
        ),
    ];
    for files in [
        &[("notes.txt", "The install failed. Any ideas?\n")][..],
        &[("empty.log", "")],
        &[],
        &empty_dump,
    ] {
        let folder = Folder::with(files);
        let run = fleetdiag(&["analyze", folder.path(), "--fail-on", "never"]);
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert!(
            run.err.contains("nothing in the input was understood") && run.err.contains("fleetdiag reads must-gather"),
            "{}",
            run.err
        );
        assert_eq!(
            fleetdiag(&["analyze", folder.path(), "-o", "json"]).report().verdict,
            Verdict::NotUnderstood
        );
    }
    let missing = fleetdiag(&["analyze", "no/such/path"]);
    assert!(
        missing.status == 2 && missing.err.starts_with("error: no/such/path: "),
        "{}",
        missing.err
    );
}

#[test]
fn a_description_that_is_nested_too_deep_says_so() {
    let nested: String = (1..200).map(|depth| format!("{:depth$}Inner:\n", "")).collect();
    let report = analyze(&[(
        "deep.txt",
        &format!("Name: a\nAPI Version: v1\nKind: Node\nSpec:\n{nested}"),
    )]);
    assert_eq!(
        problems(&report),
        ["deep.txt:132: what is nested more than 128 deep was left out (--max-nesting)"]
    );
}

/// A word for each number, with no digit in it.
fn letters(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(digit + 49)).collect()
}

/// Each would take gigabytes, or hours, if it were expanded or kept.
#[cfg(target_os = "linux")]
#[test]
fn bombs_for_each_reader_stay_within_a_gibibyte_beside_a_good_file() {
    let entities: String = (1..12)
        .map(|level| format!("<!ENTITY e{level} \"{}\">", format!("&e{};", level - 1).repeat(10)))
        .collect();
    let case = "<testcase name=\"a\"><failure>&e11;</failure></testcase>";
    let each = |line: &dyn Fn(String) -> String| (0..60_000).map(letters).map(line).collect::<String>();
    for (name, text) in [
        (
            "junit.xml",
            format!(
                "<?xml version=\"1.0\"?><!DOCTYPE testsuite [<!ENTITY e0 \"ha\">{entities}]><testsuite>{case}</testsuite>"
            ),
        ),
        ("junit.xml", format!("<testsuite>{}", "<testsuite>".repeat(200_000))),
        ("junit.xml", format!("<testsuite>{}</testsuite>", case.repeat(60_000))),
        (
            "journal.log",
            each(&|word| format!("Mar  4 10:00:00 host unit-{word}[7]: failed to {word}\n")),
        ),
        (
            "records.log",
            each(&|word| format!("{{\"level\":\"error\",\"msg\":\"cannot {word}\",\"name\":\"{word}\"}}\n")),
        ),
        (
            "records.log",
            format!(
                "{{\"level\":\"error\",\"msg\":\"x\",\"a\":{}\n",
                "{\"a\":".repeat(200_000)
            ),
        ),
        (
            "describe.txt",
            format!(
                "Name: a\nAPI Version: a.example.com/v1\nKind: Thing\nStatus:\n{}",
                each(&|word| format!("  {word}: x\n"))
            ),
        ),
    ] {
        let folder = Folder::with(&[(name, &text), ("good.txt", &paste("double-apply"))]);
        let capped = std::process::Command::new("sh")
            .args([
                "-c",
                "ulimit -d 1048576; exec \"$@\"",
                "sh",
                env!("CARGO_BIN_EXE_fleetdiag"),
            ])
            .args(["analyze", folder.path()])
            .env("RAYON_NUM_THREADS", "2")
            .output()
            .unwrap();
        let out = String::from_utf8_lossy(&capped.stdout);
        assert!(
            capped.status.code() == Some(1) && out.contains("error[bmh-double-apply]"),
            "{name}: {capped:?}"
        );
        assert!(!out.contains("haha"), "{name}");
    }
}

#[test]
fn entities_deep_tags_and_endless_sorts_of_error_each_name_their_limit() {
    let case = "<testcase name=\"a\"><failure>&e;</failure></testcase>";
    let routine = "level=info msg=\"all is well, as it has been since the last time that anybody looked\"\n";
    let errors: String = (0..6000)
        .map(|number| format!("level=error msg=\"cannot {}\"\n", letters(number)))
        .collect();
    for (name, text, message) in [
        (
            "junit.xml",
            format!("<!DOCTYPE other [<!ENTITY e \"ha\">]><testsuite>{case}</testsuite>"),
            "defines were not expanded",
        ),
        ("junit.xml", "<testsuite>".repeat(200), "nested more than 128 deep"),
        (
            "long.log",
            routine.repeat(70_000) + &errors + &routine.repeat(30_000),
            "over 5000 different errors in 32 MiB",
        ),
    ] {
        let problems = problems(&analyze(&[(name, &text)]));
        assert!(problems.iter().any(|problem| problem.contains(message)), "{problems:?}");
    }
}
