//! The sentences that every format for people shares.

use indexmap::{IndexMap, IndexSet};

use super::Detail;
use super::stories::Alike;
use crate::document::{Coverage, Filter, Finding, Input, Problem, Reference, Report, Unjudged, Verdict};
use crate::model::wording::COMMAND_INDENT;
pub use crate::model::wording::some_of;

/// A whole dump has a hundred, which the JSON report lists.
const MOST_KINDS: usize = 24;

pub const WHAT_IS_READ: &str = "fleetdiag reads must-gather and inspect folders, objects of any kind as YAML, JSON, \
    `oc get` tables or describe output, logs, error messages, pastes that mix them, and archives of any of these.";

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The answer, in one sentence.
pub fn verdict(report: &Report) -> String {
    let (gaps, problems) = (report.coverage.gaps.len(), report.coverage.problems.len());
    let open = [
        (gaps > 0).then(|| count(gaps, "gap")),
        (problems > 0).then(|| count(problems, "problem")),
        (!report.coverage.unjudged.is_empty()).then(|| "signs of trouble that no rule judged".to_owned()),
    ];
    let open = open.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    let unread = report.coverage.unrecognised.len();
    match report.verdict {
        Verdict::NotUnderstood => "Nothing in the input was understood, so nothing was checked.".to_owned(),
        Verdict::Clean if report.filter.is_some() => "No fault was found in the part that was asked for.".to_owned(),
        Verdict::Clean if unread > 0 => {
            format!(
                "No fault was found in what was read, but nothing was recognised in {}.",
                count(unread, "file")
            )
        }
        Verdict::Clean => "No fault was found in what was read.".to_owned(),
        Verdict::Inconclusive if open.is_empty() && unread > 0 => {
            format!(
                "No fault was established, but nothing was recognised in {}.",
                count(unread, "file")
            )
        }
        Verdict::Inconclusive if open.is_empty() && report.filter.is_some() => {
            "The part that was asked for shows too little to call the input healthy.".to_owned()
        }
        Verdict::Inconclusive if open.is_empty() => "What was read shows too little to call it healthy.".to_owned(),
        Verdict::Inconclusive => format!("No fault was established, but the input has {open}."),
        Verdict::Findings if open.is_empty() => format!("{}.", causes(report)),
        Verdict::Findings => format!("{}; {open}.", causes(report)),
    }
}

/// `2 causes in 73 of 3,500 clusters, with 40 consequences`
fn causes(report: &Report) -> String {
    let roots = report.findings.iter().filter(|finding| finding.is_root_cause()).count();
    let hit = report
        .clusters
        .iter()
        .filter(|cluster| !cluster.findings.is_empty())
        .count();
    let mut sentence = count(report.groups.len(), "cause");
    if report.clusters.len() > 1 && hit > 0 {
        sentence += &format!(
            " in {} of {} clusters",
            thousands(hit as u64),
            thousands(report.clusters.len() as u64)
        );
    } else if roots > report.groups.len() {
        sentence += &format!(" on {roots} resources");
    }
    match report.flagged().count() - roots {
        0 => sentence,
        number if sentence.ends_with("cause") || sentence.ends_with("causes") => {
            format!("{sentence} with {}", count(number, "consequence"))
        }
        number => format!("{sentence}, with {}", count(number, "consequence")),
    }
}

/// `3,480`
pub fn thousands(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1000), number % 1000)
    }
}

/// For a CI job's artifacts, which step failed.
pub fn failed_steps(report: &Report) -> Vec<String> {
    let sentence = |input: &Input| {
        let job = input.job.as_ref()?;
        let run = [&job.name, &job.id]
            .into_iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
            .join(" ");
        Some(format!(
            "Step {} failed{}.",
            job.failed_step.as_ref()?,
            if run.is_empty() { run } else { format!(" in job {run}") }
        ))
    };
    report.inputs.iter().filter_map(sentence).collect()
}

/// What an input is, when it was captured and of which versions.
pub fn describe_input(input: &Input) -> String {
    let forms = if input.forms.is_empty() {
        String::new()
    } else {
        format!(" ({})", input.forms.join(", "))
    };
    let mut parts = vec![format!(
        "{}{forms}",
        if input.layout == "files" {
            count(input.files as usize, "file")
        } else {
            input.layout.clone()
        }
    )];
    parts.extend(input.scope.as_ref().map(|scope| format!("of {scope}")));
    parts.push(match (&input.captured_at, input.clock_is_exact) {
        _ if input.superseded => "an older snapshot, used only as history".to_owned(),
        (Some(time), true) => format!("captured {time}"),
        (Some(time), false) => format!("captured {time} or later"),
        (None, _) => "capture time unknown".to_owned(),
    });
    parts.extend(input.versions.iter().map(|(name, version)| format!("{name} {version}")));
    parts.join(", ")
}

pub fn describe_coverage(report: &Report) -> String {
    let resources = report
        .coverage
        .resources
        .iter()
        .map(|(kind, count)| format!("{count} {}", kind.split('.').next().unwrap_or_default()));
    let events = (report.coverage.events > 0).then(|| count(report.coverage.events as usize, "log event"));
    let mut parts: Vec<String> = resources.collect();
    if parts.len() > MOST_KINDS {
        parts = vec![format!(
            "{} objects of {} kinds",
            report.coverage.resources.values().sum::<u64>(),
            parts.len()
        )];
    }
    parts.extend(events);
    let read = parts.join(", ");
    if read.is_empty() { "nothing".to_owned() } else { read }
}

/// The files and kinds that no diagnosis rests on.
pub fn describe_unread(coverage: &Coverage, detail: Detail) -> Option<String> {
    let most = if detail.all { usize::MAX } else { 6 };
    let mut parts = Vec::new();
    if !coverage.unrecognised.is_empty() {
        parts.push(format!(
            "{}, in which nothing was recognised",
            some_of(coverage.unrecognised.iter().cloned(), most)
        ));
    }
    if !coverage.skipped.is_empty() {
        let mut kinds: Vec<(&String, &u64)> = coverage.skipped.iter().collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let kinds = kinds.into_iter().map(|(kind, count)| format!("{count} {kind}"));
        parts.push(format!("{}, which are not read", some_of(kinds, most)));
    }
    for unopened in &coverage.unopened {
        let named = &unopened.examples[..unopened.examples.len().min(most / 2)];
        let more = match unopened.files.saturating_sub(named.len() as u64) {
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        parts.push(format!("{}{more}, taken to be {}", named.join(", "), unopened.reason));
    }
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// The options that narrowed a report, and how much they hid.
pub fn describe_filter(filter: &Filter) -> String {
    let mut options = Vec::new();
    options.extend(filter.cluster.iter().map(|cluster| format!("--cluster {cluster}")));
    options.extend(filter.namespace.iter().map(|namespace| format!("-n {namespace}")));
    options.extend(filter.only.iter().map(|rule| format!("--only {rule}")));
    options.extend(filter.skip.iter().map(|rule| format!("--skip {rule}")));
    options.extend(filter.cause.iter().map(|id| format!("--cause {id}")));
    let hidden = match filter.hidden {
        0 => String::new(),
        number => format!(", which leaves out {}", count(number as usize, "other finding")),
    };
    format!("Narrowed by {}{hidden}.", options.join(" "))
}

pub fn describe_unjudged(place: &Unjudged) -> String {
    format!("{}:{}: {}", place.file, place.line, place.message)
}

pub fn confidence(finding: &Finding) -> String {
    let inferred: Vec<String> = finding
        .related
        .iter()
        .filter(|related| related.inferred)
        .map(|related| related.subject.to_string())
        .collect();
    match finding.confidence {
        confidence if inferred.is_empty() => confidence.to_string(),
        confidence => format!(
            "{confidence}; joined by inference: {}",
            some_of(inferred.into_iter(), 3)
        ),
    }
}

/// The clusters of a group, or else its subjects, naming so many.
pub fn places(alike: &Alike<'_>, most: usize) -> String {
    let sites = alike.sites();
    match (&sites[..], &alike.stories[..]) {
        ([], [only]) => only.place(),
        ([], several) => format!("{} × {}", several.len(), several[0].cause.subject.kind),
        (sites, _) if sites.len() <= most => some_of(sites.iter().map(|site| site.label.clone()), most),
        (sites, _) => format!("{} clusters", thousands(sites.len() as u64)),
    }
}

/// How a group is asked for, and the known error that `rules explain` says more of.
pub fn ids(alike: &Alike<'_>) -> String {
    let cause = alike.stories[0].cause;
    match cause.reason.as_ref().and_then(|reason| reason.error.as_ref()) {
        Some(error) if *error != cause.rule => format!("{}; known error {error}", alike.group.id),
        _ => alike.group.id.clone(),
    }
}

/// The versions of a group's clusters, the commonest first, or else those that the input shows.
pub fn versions(alike: &Alike<'_>, report: &Report) -> Vec<String> {
    let sites = alike.sites();
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    for version in sites.iter().filter_map(|site| site.cluster.version.as_deref()) {
        *counts.entry(version).or_default() += 1;
    }
    counts.sort_by(|_, a, _, b| b.cmp(a));
    let of_sites = counts.into_iter().map(|(version, number)| {
        if sites.len() > 1 {
            format!("{version} on {}", count(number, "cluster"))
        } else {
            version.to_owned()
        }
    });
    let of_inputs = report
        .inputs
        .iter()
        .filter(|input| !input.superseded)
        .flat_map(|input| &input.versions);
    let all: IndexSet<String> = of_sites
        .chain(of_inputs.map(|(name, version)| format!("{name} {version}")))
        .collect();
    all.into_iter().collect()
}

pub const COMPARE: &str = "Nothing here says why. See what sets this cluster apart from those that installed:";

pub fn describe_problem(problem: &Problem) -> String {
    format!(
        "{}{}: {}",
        problem.file,
        problem.line.map(|line| format!(":{line}")).unwrap_or_default(),
        problem.message
    )
}

pub fn fixed_in(reference: &Reference) -> String {
    reference
        .fixed_in
        .as_ref()
        .map(|release| format!("Fixed in {release}."))
        .unwrap_or_default()
}

pub enum RemedyLine<'r> {
    Prose(&'r str),
    Command(&'r str),
}

pub fn remedy_lines(remedy: &str) -> impl Iterator<Item = RemedyLine<'_>> {
    remedy.lines().map(|line| {
        line.strip_prefix(COMMAND_INDENT)
            .map_or(RemedyLine::Prose(line), RemedyLine::Command)
    })
}
