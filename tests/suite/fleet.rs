//! A generated hub of 3,500 clusters, whose faults and install times are known.

use std::collections::BTreeSet;

use fleetdiag::document::Severity;

use crate::hub;
use crate::support::{Folder, command, finish, fleetdiag};

/// By the definition, with no code shared with the product: the value at rank `share * (n - 1)`.
fn percentile(sorted: &[i64], percent: usize) -> f64 {
    let (whole, hundredths) = ((sorted.len() - 1) * percent / 100, (sorted.len() - 1) * percent % 100);
    (sorted[whole] * (100 - hundredths as i64) + sorted[whole + 1] * hundredths as i64) as f64 / 100.0
}

#[test]
fn every_injected_fault_is_found_and_nothing_else() {
    let (folder, sites) = (Folder::with(&[]), hub::plan(3500, 7));
    hub::write(
        folder.path().as_ref(),
        &sites,
        hub::Padding {
            bytes: 1 << 20,
            has_errors: true,
        },
    )
    .unwrap();
    let run = fleetdiag(&["analyze", folder.path(), "-o", "json"]);
    let report = run.report();

    let injected: BTreeSet<_> = sites
        .iter()
        .filter_map(|site| Some((site.name.as_str(), site.fault?)))
        .collect();
    let roots = report
        .findings
        .iter()
        .filter(|found| found.severity != Severity::Info && found.caused_by.is_none());
    let found: BTreeSet<_> = roots
        .map(|found| (found.cluster.as_deref().unwrap(), found.rule.as_str()))
        .collect();
    assert!(injected.len() > 50);
    assert_eq!(found, injected);
    let hit = report
        .clusters
        .iter()
        .flat_map(|cluster| cluster.causes.iter().map(|rule| (&*cluster.name, &**rule)));
    assert_eq!(hit.collect::<BTreeSet<_>>(), injected);
    assert_eq!(report.fleet.total, 3500);

    let mut seconds: Vec<i64> = sites.iter().filter_map(|site| site.install_seconds).collect();
    seconds.sort_unstable();
    let stated = &report.fleet.install_seconds;
    assert_eq!(stated.count, seconds.len() as u64);
    for (percent, stated) in [(50, stated.p50), (95, stated.p95), (99, stated.p99)] {
        assert!(
            (stated.unwrap() - percentile(&seconds, percent)).abs() < 0.051,
            "p{percent}"
        );
    }

    let shared = report.fleet.causes.iter().flat_map(|cause| {
        cause
            .common
            .iter()
            .map(|common| (cause.rule.as_str(), (common.field.as_str(), common.value.as_str())))
    });
    assert_eq!(shared.collect::<Vec<_>>(), [("bmh-double-apply", hub::PLANTED)]);

    let saved = folder.write("report.json", &run.out);
    let size = |format| fleetdiag(&["render", &saved, "-o", format]).out.chars().count();
    for (format, most) in [
        ("markdown", 32_000),
        ("jira", 32_000),
        ("text", 40_000),
        ("html", 5_000_000),
    ] {
        assert!((1000..=most).contains(&size(format)), "{format}");
    }
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let folder = Folder::with(&[]);
    hub::write(
        folder.path().as_ref(),
        &hub::plan(600, 3),
        hub::Padding {
            bytes: 1 << 20,
            has_errors: true,
        },
    )
    .unwrap();
    let with = |threads| {
        finish(
            command(&["analyze", folder.path(), "-o", "json"]).env("RAYON_NUM_THREADS", threads),
            b"",
        )
    };
    let alone = with("1");
    assert!(!alone.report().findings.is_empty());
    assert!(alone.out == with("7").out);
}
