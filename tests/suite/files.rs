//! What is written never takes the place of evidence, and is never taken for it.

use crate::support::{Folder, MUST_GATHER, analyze, borrowed, command, files_in, flagged, fleetdiag, nodes, paste};

const ENDINGS: [&str; 6] = ["txt", "json", "md", "jira", "html", "xml"];

#[test]
fn no_file_of_the_input_is_replaced() {
    let ticket = fleetdiag(&["analyze", MUST_GATHER]).out + &nodes(&[("w0", "NotReady")]);
    let folder = Folder::with(&[
        ("deep/ticket.txt", &paste("stuck-host")),
        ("notes.md", "mine\n"),
        ("reply.txt", &ticket),
    ]);
    let before = files_in(folder.path());
    for target in ["deep/ticket.txt", "deep/../notes.md", "reply.txt"].map(|name| folder.join(name)) {
        let written = fleetdiag(&[
            "analyze",
            folder.path(),
            "--write",
            &folder.join("new.json"),
            "--write",
            &target,
        ]);
        let bundled = fleetdiag(&["bundle", folder.path(), "--to", &target]);
        for run in [written, bundled] {
            assert!(
                run.status == 2 && run.out.is_empty() && run.err.contains("part of the input"),
                "{}",
                run.err
            );
        }
    }
    let ticket = folder.join("deep/ticket.txt");
    let redirected = command(&["analyze", "-", "--write", &ticket])
        .stdin(std::fs::File::open(&ticket).unwrap())
        .output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(files_in(folder.path()), before);
}

#[test]
fn an_earlier_report_changes_nothing_and_may_be_replaced() {
    for input in [
        paste("double-apply"),
        paste("install-timeout"),
        nodes(&[("m0", "Ready")]),
    ] {
        let folder = Folder::with(&[("ticket.txt", &input)]);
        let reports = ENDINGS.map(|ending| folder.join(&format!("earlier.{ending}")));
        let mut arguments = vec!["analyze", folder.path(), "-o", "json"];
        arguments.extend(reports.iter().flat_map(|report| ["--write", report]));
        let (first, second) = (fleetdiag(&arguments), fleetdiag(&arguments));
        assert_eq!(
            (first.status, &first.out),
            (second.status, &second.out),
            "{}",
            second.err
        );
        assert_eq!(files_in(folder.path()).len(), 7);
        for report in &reports {
            assert_eq!(fleetdiag(&["analyze", report]).status, 2, "{report}");
        }
    }
}

#[test]
fn what_the_other_commands_printed_is_no_input() {
    let pastes = "fixtures/pastes";
    let saved = Folder::with(&[("run.json", &fleetdiag(&["analyze", pastes, "-o", "json"]).out)]);
    for command in [
        &["fleet", pastes][..],
        &["fleet", pastes, "-o", "csv"],
        &["fleet", pastes, "-o", "json"],
        &["diff", "fixtures/pastes/stuck-host.txt", pastes],
        &["diff", pastes, pastes, "--skip", "bmh-stuck"],
        &["diff", pastes, pastes, "-o", "json"],
        &["summarize", saved.path()],
    ] {
        let printed = fleetdiag(command).out;
        assert!(printed.lines().count() > 2, "{command:?}");
        let report = analyze(&[("nodes.txt", &nodes(&[("m0", "Ready")])), ("saved.txt", &printed)]);
        assert!(
            report.findings.is_empty() && report.coverage.unrecognised.is_empty(),
            "{command:?}"
        );
        let ticket = printed + &nodes(&[("w0", "NotReady")]);
        assert_eq!(
            flagged(&analyze(&[("ticket.txt", &ticket)])),
            ["node-not-ready w0"],
            "{command:?}"
        );
    }
}

#[test]
fn a_report_in_a_ticket_is_passed_over_and_the_rest_is_read() {
    for format in ["text", "markdown", "jira"] {
        let report = fleetdiag(&["analyze", "fixtures/pastes/install-timeout.txt", "-o", format]).out;
        let ticket = format!("{}\n{report}\n{}", nodes(&[("w0", "NotReady")]), paste("stuck-host"));
        let without = analyze(&[("ticket.txt", &ticket.replace(&report, ""))]);
        assert_eq!(
            flagged(&analyze(&borrowed(&[("ticket.txt".to_owned(), ticket)]))),
            flagged(&without),
            "{format}"
        );
    }
}

#[test]
fn the_file_that_output_is_redirected_to_is_no_input() {
    let folder = Folder::with(&[("nodes.txt", &nodes(&[("m0", "Ready")]))]);
    let output = std::fs::File::create(folder.join("out.txt")).unwrap();
    command(&["analyze", folder.path()]).stdout(output).status().unwrap();
    assert!(
        std::fs::read_to_string(folder.join("out.txt"))
            .unwrap()
            .ends_with("No fault was found in what was read.\n")
    );
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_its_links() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(&[("private.json", "old")]);
    let (file, link) = (folder.join("private.json"), folder.join("latest.json"));
    std::fs::set_permissions(&file, std::fs::Permissions::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    fleetdiag(&["analyze", MUST_GATHER, "--write", &link]);
    assert_eq!(std::fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(std::fs::read_to_string(&file).unwrap().contains("schemaVersion") && std::fs::read_link(&link).is_ok());
}

/// A limit on the size of files is the one way to have a signal arrive in the middle of a write.
#[cfg(unix)]
#[test]
fn a_signal_during_a_write_leaves_the_old_file_and_no_other() {
    use std::os::unix::process::ExitStatusExt;

    let folder = Folder::with(&[("report.json", "old")]);
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -c 0; ulimit -f 1; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_fleetdiag"),
    ]);
    let ended = shell
        .args(["analyze", MUST_GATHER, "--write", &folder.join("report.json")])
        .output()
        .unwrap();
    assert!(ended.status.signal().is_some());
    assert_eq!(files_in(folder.path()), [("report.json".to_owned(), "old".to_owned())]);
}
