//! Shortens the paths that a report shows to people. The JSON keeps them as they were given.

use std::collections::BTreeSet;

use crate::document::Report;

const SEPARATORS: [char; 2] = ['/', '!'];

/// Paths lose the root of their dump, or what the roots have in common if files of several are named.
pub fn relative(report: &Report) -> Report {
    let mut report = report.clone();
    let roots: Vec<String> = report
        .inputs
        .iter()
        .map(|input| input.path.trim_end_matches(SEPARATORS).to_owned())
        .collect();
    let root_of = |path: &str| {
        let holds = |root: &&String| {
            path.strip_prefix(root.as_str())
                .is_some_and(|rest| rest.starts_with(SEPARATORS))
        };
        roots.iter().filter(holds).max_by_key(|root| root.len())
    };
    let mut paths = paths_in(&mut report);
    paths.retain(|path| root_of(path).is_some());
    let used: BTreeSet<&String> = paths.iter().filter_map(|path| root_of(path)).collect();
    let Some(mut shared) = used.first().map(|root| root.as_str()) else {
        return report;
    };
    let is_above = |shared: &str, root: &str| {
        root.strip_prefix(shared)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(SEPARATORS))
    };
    while !used.iter().all(|root| is_above(shared, root)) {
        let Some(end) = shared.rfind(SEPARATORS) else {
            return report;
        };
        shared = &shared[..end];
    }
    for path in paths {
        *path = path[shared.len()..].trim_start_matches(SEPARATORS).to_owned();
    }
    report
}

fn paths_in(report: &mut Report) -> Vec<&mut String> {
    let mut paths = Vec::new();
    for finding in &mut report.findings {
        paths.extend(finding.evidence.iter_mut().map(|evidence| &mut evidence.file));
        paths.extend(finding.timeline.iter_mut().map(|moment| &mut moment.file));
    }
    let coverage = &mut report.coverage;
    paths.extend(coverage.problems.iter_mut().map(|problem| &mut problem.file));
    paths.extend(coverage.unjudged.iter_mut().map(|place| &mut place.file));
    paths.extend(coverage.unopened.iter_mut().flat_map(|unopened| &mut unopened.examples));
    paths.extend(&mut coverage.unrecognised);
    paths
}
