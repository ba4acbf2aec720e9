//! Groups files into captures: what one collector took from one cluster at one time. Roots are found by what lies
//! below them, never by their names, since CI renames them and people hand over any level.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::job::{Job, job_of};
use super::manifest::Stated;
use super::reading::Reading;
use crate::catalog::Catalog;
use crate::model::time::{MINUTE, parse_time};
use crate::model::{Clock, File, Name, Text};
use crate::source::{Input, Visited};

/// A collector writes its last timestamp at about the time of the last thing that it collects.
const CLOCK_SLACK: i64 = 15 * MINUTE;
const LOOSE: &str = "files";
const INSPECT: &str = "inspect";
const INSIGHTS: &str = "Insights archive";
const GUEST: &str = "hosted guest";
const BUNDLE: &str = "bundle";
const SPOKE: &str = "spoke files";

/// A piece of a path that marks the root of a dump just before it.
const ROOTS: [(&str, &str); 12] = [
    ("/cluster-scoped-resources/", INSPECT),
    ("/namespaces/", INSPECT),
    ("/config/clusteroperator/", INSIGHTS),
    ("/config/version.json", INSIGHTS),
    ("/config/node/", INSIGHTS),
    ("/insights-operator/gathers.json", INSIGHTS),
    ("/oc_cmds/", "gather-extra"),
    ("/clusteroperators.json", "gather-extra"),
    ("/bootstrap/journals/", "installer log bundle"),
    ("/failed-units.txt", "installer log bundle"),
    ("/journal.export", "agent-gather"),
    ("/etc/assisted/manifests/", "agent-gather"),
];
/// A piece of a path that says more exactly what a capture is. The first that is found counts.
const TELLTALES: [(&str, &str, &str); 11] = [
    (INSPECT, "/gather-acm.log", "ACM must-gather"),
    (INSPECT, "/gather-mce.log", "MCE must-gather"),
    (INSPECT, "/core/pods/logs/", "hypershift dump"),
    (INSPECT, "/hypershift-dump.tar.gz", "hypershift dump"),
    (INSPECT, "gather.log", "must-gather"),
    (INSPECT, "/version", "must-gather"),
    (LOOSE, "/prowjob.json", "Prow job"),
    (LOOSE, "/finished.json", "Prow job"),
    (LOOSE, "/.openshift_install.log", "installer folder"),
    (LOOSE, "/cluster-install-failures", "scale run"),
    (LOOSE, "ci.status", "scale run"),
];

pub struct Capture {
    /// As the user would find it.
    pub path: String,
    pub layout: &'static str,
    /// Whether one collector wrote it, so that all of it is from one cluster.
    pub is_dump: bool,
    /// The cluster's name, where the user or a file's name gives it.
    pub name: Option<Text>,
    /// The dump of which it is an older snapshot.
    pub superseded_by: Option<usize>,
    pub clock: Clock,
    pub job: Option<Job>,
    pub forms: BTreeSet<&'static str>,
    pub files: u64,
    pub bytes: u64,
}

/// An input's position, and a folder in it with a slash at each end.
type Root = (usize, String);
/// A root, and the spoke whose files among its own these are.
type Origin = (Root, Option<Text>);

pub fn assign(inputs: &[Input], visited: &Visited<Reading>, catalog: &Catalog) -> Vec<Capture> {
    let mut roots = roots(visited);
    // A bundle states what its files can no longer show.
    let mut stated: BTreeMap<Root, &Stated> = BTreeMap::new();
    for (file, manifest) in
        visited.iter().filter_map(|(file, reading)| Some((file, reading.as_ref()?.manifest.as_ref()?)))
    {
        let folder = format!("/{}", file.inner.trim_end_matches(file.name()));
        roots.retain(|(input, root), _| *input != file.input || !root.starts_with(&folder));
        stated.extend(
            manifest.captures.iter().map(|capture| ((file.input, format!("{folder}{}", capture.folder)), capture)),
        );
    }
    roots.extend(stated.keys().map(|root| (root.clone(), BUNDLE)));
    let spokes = known_names(visited, catalog);
    let mut members: BTreeMap<(Root, Option<Text>), Vec<usize>> = BTreeMap::new();
    for (index, (file, _)) in visited.iter().enumerate() {
        let root = innermost(&roots, file.input, &format!("/{}", file.inner));
        let spoke = root.is_none().then(|| spoke_of(file, &spokes, catalog)).flatten();
        members.entry((root.unwrap_or((file.input, String::new())), spoke)).or_default().push(index);
    }
    let order: Vec<Root> = members.keys().map(|(root, _)| root.clone()).collect();
    let capture = |(position, ((root, spoke), members)): (usize, (Origin, Vec<usize>))| {
        let files = || members.iter().map(|&index| &visited[index].0);
        let readings = || members.iter().filter_map(|&index| visited[index].1.as_ref());
        files().for_each(|file| _ = file.capture.set(position));
        let general = roots.get(&root).copied().unwrap_or(if spoke.is_some() { SPOKE } else { LOOSE });
        let tells = |(of, piece, _): &&(&str, &str, &str)| {
            *of == general && files().any(|file| format!("/{}", file.inner).contains(piece))
        };
        let outer = innermost(&roots, root.0, root.1.trim_end_matches('/')).filter(|_| general == INSIGHTS);
        let guest = root
            .1
            .rsplit('/')
            .nth(1)
            .and_then(|folder| folder.strip_prefix("hostedcluster-"))
            .filter(|_| general == GUEST);
        let input = &inputs[root.0];
        // The path of a file, less its part below the root.
        let path = files()
            .next()
            .filter(|_| root.1.len() > 1)
            .map(|file| &file.path[..file.path.len().saturating_sub(file.inner.len() + 2 - root.1.len())]);
        let stated = stated.get(&root);
        let stated_clock = stated.map(|stated| Clock {
            time: stated.captured_at.as_deref().and_then(parse_time).map(|time| time.value),
            is_exact: stated.clock_is_exact,
        });
        let stated_name = stated.and_then(|stated| stated.scope.as_deref()).map(Text::from);
        Capture {
            path: path.unwrap_or(&input.path).to_owned(),
            layout: TELLTALES.iter().find(tells).map_or(general, |(.., layout)| layout),
            is_dump: stated.map_or(general != LOOSE, |stated| stated.is_dump),
            name: stated_name.or(spoke).or(guest.map(Text::from)).or(input.scope.as_deref().map(Text::from)),
            superseded_by: outer.and_then(|outer| order.iter().position(|root| *root == outer)),
            clock: stated_clock.unwrap_or_else(|| clock(readings)),
            job: job_of(readings()),
            forms: readings().flat_map(|reading| reading.forms.iter().copied()).collect(),
            files: readings().count() as u64,
            bytes: readings().map(|reading| reading.bytes).sum(),
        }
    };
    members.into_iter().enumerate().map(capture).collect()
}

fn roots(visited: &Visited<Reading>) -> BTreeMap<Root, &'static str> {
    let mut marked = BTreeMap::new();
    for (file, _) in visited {
        let path = format!("/{}", file.inner);
        // A guest's or an Insights archive's marker comes after that of the dump around it.
        let marker = ROOTS.iter().filter_map(|(piece, layout)| Some((path.find(piece)?, *layout))).min();
        if let Some((end, layout)) = marker {
            let is_guest = layout == INSPECT
                && path[..end].rsplit('/').next().is_some_and(|folder| folder.starts_with("hostedcluster-"));
            marked.insert((file.input, path[..=end].to_owned()), if is_guest { GUEST } else { layout });
        } else if let Some(folder) =
            path.strip_suffix("timestamp").filter(|folder| folder.ends_with('/') && !file.is_argument)
        {
            marked.entry((file.input, folder.to_owned())).or_insert(INSPECT);
        }
    }
    // The folders of several images, and those of a plug-in, are parts of the dump around them.
    let mut roots = BTreeMap::new();
    for ((input, folder), layout) in marked {
        if [GUEST, INSIGHTS].contains(&layout) || innermost(&roots, input, &folder).is_none() {
            roots.insert((input, folder), layout);
        }
    }
    roots
}

fn innermost(roots: &BTreeMap<Root, &'static str>, input: usize, path: &str) -> Option<Root> {
    path.rmatch_indices('/').map(|(end, _)| (input, path[..=end].to_owned())).find(|root| roots.contains_key(root))
}

/// The names of the hub's objects, which a spoke's file is named after.
fn known_names<'v>(visited: &'v Visited<Reading>, catalog: &Catalog) -> HashSet<&'v str> {
    let targets = visited
        .iter()
        .filter_map(|(_, reading)| reading.as_ref())
        .flat_map(|reading| &reading.observations)
        .map(|observation| &observation.target);
    let of_hub = targets.filter(|target| !catalog.kind_of(target.kind).cluster.inside);
    of_hub.filter_map(|target| if let Name::Given(name) = &target.name { Some(name.as_str()) } else { None }).collect()
}

/// A scale run keeps `site-7.clusteroperators.yaml` and `cgu-failures/site-7/` beside the hub's own files.
fn spoke_of(file: &File, known: &HashSet<&str>, catalog: &Catalog) -> Option<Text> {
    let parts: Vec<&str> = file.inner.split('/').collect();
    if let [.., "cgu-failures", spoke, _] = parts[..] {
        return Some(spoke.into());
    }
    let (spoke, rest) = file.name().split_once('.')?;
    let kinds = catalog.kinds_called(rest.split('.').next()?);
    (known.contains(spoke) && kinds.iter().any(|&kind| catalog.kind_of(kind).cluster.inside)).then(|| spoke.into())
}

/// A timestamp that is older than what it came with has been edited or copied, and is only a lower bound.
fn clock<'r, I: Iterator<Item = &'r Reading>>(readings: impl Fn() -> I) -> Clock {
    let stamped =
        readings().filter(|reading| reading.file.name() == "timestamp").filter_map(|reading| reading.newest).max();
    let newest = readings().filter_map(|reading| reading.newest).max();
    Clock {
        time: newest,
        is_exact: stamped.zip(newest).is_some_and(|(stamped, newest)| newest - stamped <= CLOCK_SLACK),
    }
}
