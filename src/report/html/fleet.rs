//! The fleet's part of the page: the funnel, install times, and the table of clusters.

use std::collections::{HashMap, HashSet};

use askama::Template;

use super::escape::anchor;
use crate::document::{Group, Report, State};
use crate::report::fleet as words;
use crate::report::sentences::thousands;
use crate::report::stories::{self, Site};

const MOST_ROWS: usize = 5000;

#[derive(Template)]
#[template(path = "fleet.html")]
pub struct FleetSection<'r> {
    report: &'r Report,
    charts: Vec<Chart>,
    /// Those in trouble first.
    rows: Vec<Row<'r>>,
    left_out: u64,
}

struct Chart {
    title: &'static str,
    caption: String,
    bars: Vec<(String, u64)>,
    most: u64,
}

struct Row<'r> {
    site: Site<'r>,
    causes: Vec<Cause<'r>>,
}

/// One of a cluster's causes.
struct Cause<'r> {
    /// Its position among the report's groups.
    position: usize,
    group: &'r Group,
    /// The cluster's own finding, if the page has it.
    finding: Option<&'r str>,
}

impl Chart {
    fn new(title: &'static str, caption: String, bars: Vec<(String, u64)>) -> Option<Self> {
        let most = bars.iter().map(|(_, count)| *count).max()?.max(1);
        Some(Self {
            title,
            caption,
            bars,
            most,
        })
    }
}

impl Cause<'_> {
    fn rule(&self) -> &str {
        self.group.signature.split('/').next().unwrap_or_default()
    }
}

impl<'r> FleetSection<'r> {
    /// `shown` holds the ids of the findings that the page has, and so can link to.
    pub fn new(report: &'r Report, shown: &HashSet<&str>) -> Self {
        let mut positions: HashMap<&str, usize> = HashMap::new();
        for (position, group) in report.groups.iter().enumerate() {
            positions.extend(group.findings.iter().map(|id| (id.as_str(), position)));
        }
        let mut rows = Vec::new();
        for site in stories::sites(report) {
            let mut causes: Vec<Cause<'_>> = Vec::new();
            for id in &site.cluster.findings {
                if let Some(&position) = positions.get(id.as_str())
                    && causes.iter().all(|cause| cause.position != position)
                {
                    let finding = shown.contains(id.as_str()).then_some(id.as_str());
                    causes.push(Cause {
                        position,
                        group: &report.groups[position],
                        finding,
                    });
                }
            }
            rows.push(Row { site, causes });
        }
        rows.sort_by_key(|row| (row.causes.is_empty(), row.site.cluster.state == State::Installed));
        rows.truncate(MOST_ROWS);
        let funnels = words::funnels(&report.fleet).into_iter();
        let mut charts: Vec<Chart> = funnels
            .filter_map(|(title, caption, bars)| Chart::new(title, caption.to_owned(), bars))
            .collect();
        let times = words::install_times(&report.fleet).unwrap_or_default();
        charts.extend(Chart::new("Install time", times, words::histogram(&report.clusters)));
        Self {
            report,
            charts,
            left_out: (report.clusters.len() - rows.len()) as u64,
            rows,
        }
    }
}
