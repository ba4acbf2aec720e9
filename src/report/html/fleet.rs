//! The fleet's part of the page: the funnel, install times, causes, and the table of clusters.

use std::collections::{HashMap, HashSet};

use super::escape::{anchor, escape};
use super::{badge, link};
use crate::document::{Cluster, Finding, Report, State};
use crate::report::fleet::{describe_common, duration, histogram, install_times, states, thousands};

const MOST_ROWS: usize = 5000;

/// `shown` holds the ids of the findings that the page has, and so can link to.
pub fn section(report: &Report, shown: &HashSet<&str>) -> String {
    let fleet = &report.fleet;
    let mut findings: HashMap<(Option<&str>, &str), &Finding> = HashMap::new();
    for finding in report.findings.iter().rev().filter(|finding| shown.contains(finding.id.as_str())) {
        findings
            .extend([((finding.cluster.as_deref(), finding.rule.as_str()), finding), ((None, &finding.rule), finding)]);
    }
    let rule_link = |cluster: Option<&str>, rule: &str| {
        findings.get(&(cluster, rule)).map_or_else(|| escape(rule), |finding| link(finding, rule))
    };
    let causes = fleet.causes.iter().map(|cause| {
        let shared: Vec<String> =
            cause.common.iter().map(|common| escape(&describe_common(common, cause, fleet))).collect();
        format!(
            "<tr><td>{}</td><td class=\"number\">{}</td><td>{}</td></tr>",
            rule_link(None, &cause.rule),
            thousands(cause.clusters),
            if shared.is_empty() { "nothing that stands out".to_owned() } else { shared.join("<br>") }
        )
    });
    let causes = Some(causes.collect::<String>()).filter(|rows| !rows.is_empty()).map(|rows| {
        format!("<h3>Causes</h3><div class=\"scroll\"><table><thead><tr><th>Cause</th><th class=\"number\">Clusters</th><th>What they share</th></tr></thead><tbody>{rows}</tbody></table></div>")
    });
    let funnel =
        bars("Funnel", "", &fleet.funnel.iter().map(|step| (step.step.clone(), step.clusters)).collect::<Vec<_>>());
    let times = bars("Install time", &install_times(fleet).unwrap_or_default(), &histogram(&report.clusters));

    let mut clusters: Vec<&Cluster> = report.clusters.iter().collect();
    clusters.sort_by_key(|cluster| (cluster.causes.is_empty(), cluster.state == State::Installed));
    let row = |cluster: &&Cluster| {
        let text = |text: &Option<String>| escape(text.as_deref().unwrap_or_default());
        let time = cluster.install_seconds.map_or("<td class=\"number\">".to_owned(), |seconds| {
            format!("<td class=\"number\" data-key=\"{seconds}\">{}", duration(seconds))
        });
        let causes: Vec<String> = cluster.causes.iter().map(|rule| rule_link(Some(&cluster.name), rule)).collect();
        format!(
            "<tr><td>{}<td>{}<td>{}<td>{}<td>{}{time}<td>{}\n",
            escape(&cluster.name),
            badge(cluster.state),
            text(&cluster.method),
            text(&cluster.version),
            text(&cluster.started_at),
            causes.join(", ")
        )
    };
    let left_out = match clusters.len().saturating_sub(MOST_ROWS) {
        0 => String::new(),
        more => format!(
            "<p>{} further clusters are left out; <code>fleetdiag fleet -o csv</code> has them all.</p>",
            thousands(more as u64)
        ),
    };
    format!(
        "<section id=\"fleet\"><h2>Fleet</h2><p>{}</p><div class=\"charts\">{funnel}{times}</div>{}</section>\n\
         <section id=\"clusters\"><h2>Clusters</h2><p id=\"search\" hidden><label>Search <input type=\"search\" placeholder=\"name, state, version or cause\"></label> <output aria-live=\"polite\"></output></p>\
         <div class=\"scroll tall\" tabindex=\"0\"><table><thead><tr><th>Name<th>State<th>Method<th>Version<th>Started<th class=\"number\">Install time<th>Causes</thead>\n<tbody>{}</tbody></table></div>{left_out}</section>",
        escape(&states(fleet)),
        causes.unwrap_or_default(),
        clusters.iter().take(MOST_ROWS).map(row).collect::<String>(),
    )
}

fn bars(title: &str, caption: &str, rows: &[(String, u64)]) -> String {
    let Some(most) = rows.iter().map(|(_, count)| (*count).max(1)).max() else { return String::new() };
    let row = |(label, count): &(String, u64)| {
        let share = count.saturating_mul(100).div_ceil(most);
        format!(
            "<tr data-label=\"{2}\"><th scope=\"row\">{0}</th><td class=\"number\">{1}</td><td><div class=\"bar\" style=\"width:{share}%\"></div></td></tr>",
            escape(label),
            thousands(*count),
            anchor(label)
        )
    };
    format!(
        "<div><h3>{title}</h3><table class=\"bars\"><tbody>{}</tbody></table><p class=\"meta\">{}</p></div>",
        rows.iter().map(row).collect::<String>(),
        escape(caption)
    )
}
