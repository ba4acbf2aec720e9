//! One bug is one group in every format, and `--cause` makes one ticket of it.

use std::collections::BTreeSet;

use crate::hub::{self, Padding};
use crate::support::{Folder, MUST_GATHER, NOON, analyze, fleetdiag, nodes};

#[test]
fn seven_bugs_in_a_fleet_are_seven_tickets_each_with_its_own_sites() {
    let (folder, sites) = (Folder::with(&[]), hub::plan(1500, 7));
    hub::write(
        folder.path().as_ref(),
        &sites,
        Padding {
            bytes: 20 << 20,
            has_errors: true,
        },
    )
    .unwrap();
    let run = fleetdiag(&["analyze", folder.path(), "-o", "json"]);
    let (report, saved) = (run.report(), folder.write("report.json", &run.out));
    let failed: Vec<_> = sites.iter().filter(|site| site.fault.is_some()).collect();
    let render = |more: &[&str]| fleetdiag(&[&["render", &saved], more].concat()).out;
    let verdict = format!("7 causes in {} of 1,500 clusters", failed.len());
    for format in ["text", "markdown", "jira", "html", "junit"] {
        assert!(render(&["-o", format]).contains(&verdict), "{format}");
    }
    let junit = render(&["-o", "junit"]);
    assert!(
        junit.matches("<failure").count() == 7 && junit.matches("<skipped").count() <= 1,
        "{junit}"
    );
    assert!(
        report
            .groups
            .is_sorted_by_key(|group| std::cmp::Reverse(group.clusters.len()))
    );
    let listed = fleetdiag(&["fleet", &saved]).out;
    for group in &report.groups {
        let ticket = render(&["--cause", &group.id, "-o", "markdown"]);
        let named: Vec<_> = failed.iter().filter(|site| ticket.contains(&site.name)).collect();
        let bugs: BTreeSet<_> = named.iter().map(|site| (site.fault, site.bmc_error())).collect();
        assert_eq!((named.len(), bugs.len()), (group.clusters.len(), 1), "{ticket}");
        assert!(listed.contains(&group.id) && ticket.contains("**Evidence**") && ticket.contains("**Next step:**"));
        assert_eq!(
            ticket.contains("gateway=gw-7"),
            group.id.starts_with("bmh-double-apply"),
            "{ticket}"
        );
    }
    let ambiguous = fleetdiag(&["render", &saved, "--cause", "bmh-registration-error"]);
    assert!(ambiguous.status == 2 && ambiguous.err.contains("could mean"));
    let one = &report.groups[0].findings[1];
    let alone = fleetdiag(&["render", &saved, "--cause", one, "-o", "json"]).report();
    assert_eq!(
        (&alone.groups[0].findings[..], alone.groups[0].clusters.len()),
        (std::slice::from_ref(one), 1)
    );
}

#[test]
fn a_report_that_was_saved_without_groups_gets_the_same_ones() {
    let run = fleetdiag(&["analyze", MUST_GATHER, "-o", "json"]);
    let mut old: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    old.as_object_mut().unwrap().remove("groups");
    for cluster in old["clusters"].as_array_mut().unwrap() {
        cluster.as_object_mut().unwrap().remove("findings");
    }
    assert_eq!(
        fleetdiag::document::Report::from_json(&old.to_string()).unwrap(),
        run.report()
    );
}

#[test]
fn a_rules_own_words_are_no_reason_and_do_not_split_a_group() {
    let folder = Folder::with(&[("paste.txt", &crate::support::paste("double-apply"))]);
    for now in ["2026-03-04T10:30:00Z", "2030-01-01T00:00:00Z"] {
        let report = fleetdiag(&["analyze", folder.path(), "-o", "json", "--now", now]).report();
        assert_eq!(report.groups[0].signature, "bmh-double-apply/BareMetalHost");
    }
}

#[test]
fn a_groups_title_is_redacted_like_the_error_that_it_quotes() {
    let folder = Folder::with(&[]);
    let saved = folder.write("report.json", fleetdiag(&["analyze", MUST_GATHER, "-o", "json"]).out);
    let titles = |more: &[&str]| {
        format!(
            "{:?}",
            fleetdiag(&[&["render", &saved, "-o", "json"], more].concat())
                .report()
                .groups
        )
    };
    assert!(titles(&[]).contains("203.0.113.9") && !titles(&["--redact"]).contains("203.0.113.9"));
}

#[test]
fn a_single_cause_has_no_table_and_paths_are_relative_to_the_dump() {
    let folder = Folder::with(&[NOON, ("nodes.txt", &nodes(&[("n1", "NotReady")]))]);
    let text = fleetdiag(&["analyze", folder.path()]).out;
    assert!(text.contains("--> nodes.txt:3") && !text.contains("SEVERITY"), "{text}");
}

#[test]
fn a_timeline_keeps_what_is_cited_and_counts_what_it_leaves_out() {
    let mut files = crate::support::files_in(MUST_GATHER);
    let event = |minute: u32, second: u32| {
        format!(
            "- {{apiVersion: v1, kind: Event, metadata: {{name: e{minute}-{second}, namespace: site-2}}, type: Warning, reason: Odd, message: step {minute} {second}, \
             lastTimestamp: '2026-03-04T10:{minute:02}:{second:02}Z', involvedObject: {{kind: BareMetalHost, name: site-2-node, namespace: site-2}}}}\n"
        )
    };
    let events: String = [0, 9]
        .into_iter()
        .flat_map(|minute| (0..30).map(move |second| event(minute, second)))
        .collect();
    files.push((
        "namespaces/site-2/core/events.yaml".to_owned(),
        format!("apiVersion: v1\nitems:\n{events}kind: List\n"),
    ));
    let report = analyze(&crate::support::borrowed(&files));
    let finding = report
        .findings
        .iter()
        .find(|finding| finding.rule == "bmh-double-apply")
        .unwrap();
    for evidence in finding.evidence.iter().filter(|evidence| evidence.time.is_some()) {
        assert!(
            finding
                .timeline
                .iter()
                .any(|moment| moment.is_cited && (&moment.file, moment.line) == (&evidence.file, evidence.line))
        );
        assert!(evidence.context.iter().any(|line| line.line != evidence.line));
    }
    let shown = finding
        .timeline
        .iter()
        .filter(|moment| moment.text.contains("step "))
        .count() as u64;
    let left_out: u64 = finding.timeline.iter().filter_map(|moment| moment.left_out).sum();
    assert!(shown < 40 && shown + left_out >= 60, "{shown} and {left_out}");
}
