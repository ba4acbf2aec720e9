//! A rollout, for a terminal and for a spreadsheet, and the sentences about it that other formats share.

use super::sentences::{count, describe_filter, some_of, thousands};
use super::terminal::{BOLD, colour, columns, paint, wrap};
use crate::document::{Cluster, Common, Fleet, Group, Report};
use crate::model::time::format_duration;

const SLOWEST: usize = 5;
const MOST_BINS: f64 = 12.0;
const BAR_WIDTH: u64 = 40;
const EXAMPLES: usize = 3;

pub fn duration(seconds: f64) -> String {
    format_duration((seconds * 1000.0).round() as i64)
}

pub fn states(fleet: &Fleet) -> String {
    let states: Vec<String> = fleet
        .states
        .iter()
        .map(|(state, number)| format!("{} {state}", thousands(*number)))
        .collect();
    format!(
        "{} cluster{}: {}.",
        thousands(fleet.total),
        if fleet.total == 1 { "" } else { "s" },
        states.join(", ")
    )
}

pub fn install_times(fleet: &Fleet) -> Option<String> {
    let times = &fleet.install_seconds;
    let figures = [
        ("min", times.min),
        ("mean", times.mean),
        ("p50", times.p50),
        ("p95", times.p95),
        ("p99", times.p99),
        ("max", times.max),
    ];
    let figures = figures
        .into_iter()
        .map(|(name, seconds)| Some(format!("{name} {}", duration(seconds?))))
        .collect::<Option<Vec<_>>>()?;
    Some(format!(
        "Install time over {} that succeeded: {}.",
        thousands(times.count),
        figures.join(", ")
    ))
}

/// What the clusters of a group have in common.
pub fn shared(group: &Group, fleet: &Fleet) -> Vec<String> {
    let hit = group.clusters.len() as u64;
    group
        .common
        .iter()
        .map(|common| describe_common(common, hit, fleet))
        .collect()
}

fn describe_common(common: &Common, hit: u64, fleet: &Fleet) -> String {
    let among = if common.among == hit {
        format!("all {}", thousands(common.among))
    } else {
        format!("{} of {}", thousands(common.among), thousands(hit))
    };
    let elsewhere = if common.elsewhere == 0 {
        "none".to_owned()
    } else {
        thousands(common.elsewhere)
    };
    let others = match (fleet.total.saturating_sub(hit), common.compared) {
        (all, Some(compared)) if compared < all => format!("{} that show it", thousands(compared)),
        (all, _) => thousands(all),
    };
    format!(
        "{among} have {}={}; {elsewhere} of the other {others} {}",
        common.field,
        common.value,
        if common.elsewhere > 1 { "have" } else { "has" }
    )
}

/// Install times in bins of a round width, each with its label.
pub fn histogram(clusters: &[Cluster]) -> Vec<(String, u64)> {
    const WIDTHS: [f64; 12] = [
        10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 21_600.0, 86_400.0,
    ];
    let times: Vec<f64> = clusters.iter().filter_map(|cluster| cluster.install_seconds).collect();
    let Some((least, most)) = times
        .iter()
        .copied()
        .reduce(f64::min)
        .zip(times.iter().copied().reduce(f64::max))
    else {
        return Vec::new();
    };
    let needed = (most - least) / MOST_BINS;
    let width = WIDTHS
        .into_iter()
        .find(|&width| width >= needed)
        .unwrap_or((needed / 86_400.0).ceil() * 86_400.0);
    let start = (least / width).floor() * width;
    let mut bins = vec![0; ((most - start) / width) as usize + 1];
    for time in &times {
        bins[((time - start) / width) as usize] += 1;
    }
    let label = |bin: usize| {
        format!(
            "{} to {}",
            duration(start + bin as f64 * width),
            duration(start + (bin + 1) as f64 * width)
        )
    };
    bins.into_iter()
        .enumerate()
        .map(|(bin, count)| (label(bin), count))
        .collect()
}

fn bars(rows: &[(String, u64)]) -> String {
    let most = rows.iter().map(|(_, count)| *count).max().unwrap_or_default().max(1);
    columns(rows.iter().map(|(label, count)| {
        vec![
            format!("  {label}"),
            format!("{:>6}", thousands(*count)),
            "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize),
        ]
    }))
}

/// A title, a caption, and a count for each label.
type Chart = (&'static str, &'static str, Vec<(String, u64)>);

/// The steps of a rollout, and then the states in which clusters stand between them.
pub fn funnels(fleet: &Fleet) -> Vec<Chart> {
    let rows = |is_state: bool| {
        let steps = fleet.funnel.iter().filter(|step| step.is_state == is_state);
        steps.map(|step| (step.step.clone(), step.clusters)).collect()
    };
    let mut charts: Vec<Chart> = vec![
        (
            "Funnel",
            "clusters that reached each step; methods differ in their steps",
            rows(false),
        ),
        ("Not done", "clusters that stand in each state now", rows(true)),
    ];
    charts.retain(|(_, _, rows)| rows.iter().any(|(_, count)| *count > 0));
    charts
}

fn causes(report: &Report) -> String {
    let mut text = paint(BOLD, "Causes") + " (`fleetdiag analyze --cause ID` gives the ticket for one)\n";
    for group in &report.groups {
        let names = some_of(group.clusters.iter().cloned(), EXAMPLES);
        let hit = match group.clusters.len() {
            0 => count(group.findings.len(), "resource"),
            number => format!("{}: {names}", count(number, "cluster")),
        };
        text += &format!(
            "  {}  {hit}\n    {}\n",
            paint(colour(group.severity), &group.id),
            wrap(&group.title, 4)
        );
        text.extend(
            shared(group, &report.fleet)
                .iter()
                .map(|shared| format!("    {shared}\n")),
        );
    }
    text
}

pub fn text(report: &Report) -> String {
    let fleet = &report.fleet;
    let narrowed = report
        .filter
        .as_ref()
        .map(|filter| describe_filter(filter) + "\n")
        .unwrap_or_default();
    if fleet.total == 0 {
        return narrowed + "The input describes no installation.\n";
    }
    let mut parts = vec![narrowed + &paint(BOLD, states(fleet)) + "\n"];
    for (title, caption, rows) in funnels(fleet) {
        parts.push(format!("{} ({caption})\n{}", paint(BOLD, title), bars(&rows)));
    }
    if let Some(times) = install_times(fleet) {
        let mut slowest: Vec<(f64, &str)> = report
            .clusters
            .iter()
            .filter_map(|cluster| Some((cluster.install_seconds?, cluster.name.as_str())))
            .collect();
        slowest.sort_by(|a, b| b.0.total_cmp(&a.0));
        let slowest: Vec<String> = slowest
            .iter()
            .take(SLOWEST)
            .map(|(seconds, name)| format!("{name} {}", duration(*seconds)))
            .collect();
        parts.push(format!(
            "{}\n{}Slowest: {}\n",
            paint(BOLD, times),
            bars(&histogram(&report.clusters)),
            slowest.join(", ")
        ));
    }
    if !report.groups.is_empty() {
        parts.push(causes(report));
    }
    let open = report.coverage.gaps.len() + report.coverage.problems.len();
    if open > 0 {
        parts.push(format!(
            "The input has {}; `fleetdiag analyze` lists them.\n",
            count(open, "gap or problem")
        ));
    }
    parts.join("\n")
}

pub fn csv(clusters: &[Cluster]) -> String {
    let row = |cluster: &Cluster| {
        let optional = [
            &cluster.method,
            &cluster.version,
            &cluster.started_at,
            &cluster.completed_at,
        ]
        .map(|text| text.clone().unwrap_or_default());
        let seconds = cluster
            .install_seconds
            .map(|seconds| seconds.to_string())
            .unwrap_or_default();
        let cells = [
            cluster.name.clone(),
            cluster.namespace.clone().unwrap_or_default(),
            cluster.state.to_string(),
        ]
        .into_iter()
        .chain(optional)
        .chain([seconds, cluster.causes.join(" ")]);
        cells.map(|cell| csv_cell(&cell)).collect::<Vec<_>>().join(",") + "\n"
    };
    "name,namespace,state,method,version,startedAt,completedAt,installSeconds,causes\n".to_owned()
        + &clusters.iter().map(row).collect::<String>()
}

/// A spreadsheet runs a cell that begins like a formula, and in some locales splits cells at semicolons.
fn csv_cell(text: &str) -> String {
    let inert = |part: &str| {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    let text = text.split(';').map(inert).collect::<Vec<_>>().join(";");
    if text.contains([',', '"', ';', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
