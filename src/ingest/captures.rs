//! Groups files into captures: what one collector took from one cluster at one time.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::job::{Job, job_of};
use super::manifest::Stated;
use super::reading::Reading;
use super::roots::{Root, Roots, cluster_in, refined, rooted};
use crate::catalog::Catalog;
use crate::model::time::{MINUTE, parse_time};
use crate::model::{Clock, File, Name, Text};
use crate::source::{Input, Visited};

/// A collector writes its last timestamp at about the time of the last thing that it collects.
const CLOCK_SLACK: i64 = 15 * MINUTE;
const LOOSE: &str = "files";
const BUNDLE: &str = "bundle";
const SPOKE: &str = "spoke files";

pub struct Capture {
    /// As the user would find it.
    pub path: String,
    pub layout: String,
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

impl Capture {
    /// Whether a person gathered these files, and no collector or installer.
    pub fn is_picked(&self) -> bool {
        self.layout == LOOSE
    }
}

/// A root, and the spoke whose files among its own these are.
type Origin = (Root, Option<Text>);

pub fn assign(inputs: &[Input], visited: &Visited<Reading>, catalog: &Catalog) -> Vec<Capture> {
    let layouts = &catalog.inputs.layouts;
    let paths: Vec<String> = visited.iter().map(|(file, _)| rooted(file)).collect();
    let mut roots = Roots::find(visited.iter().zip(&paths).map(|((file, _), path)| (&**file, path.as_str())), layouts);
    let stated = stated_by_bundles(visited, &mut roots);
    let members = members(visited, &paths, &roots, catalog);
    let order: Vec<Root> = members.keys().map(|(root, _)| root.clone()).collect();
    let capture = |(position, ((root, spoke), members)): (usize, (Origin, Vec<usize>))| {
        let files = || members.iter().map(|&index| &visited[index].0);
        let readings = || members.iter().filter_map(|&index| visited[index].1.as_ref());
        files().for_each(|file| _ = file.capture.set(position));
        let (general, stated) = (roots.0.get(&root).copied().flatten(), stated.get(&root));
        let paths: Vec<&str> = members.iter().map(|&index| paths[index].as_str()).collect();
        let layout = match (stated, &spoke) {
            (Some(_), _) => BUNDLE,
            (_, Some(_)) => SPOKE,
            _ => refined(layouts, general, &paths).or(general).map_or(LOOSE, |layout| &layout.name),
        };
        let is_snapshot = general.is_some_and(|layout| layout.snapshot);
        let outer = roots.innermost(root.0, root.1.trim_end_matches('/')).filter(|_| is_snapshot);
        let guest = general.and_then(|layout| cluster_in(&root.1, layout));
        let input = &inputs[root.0];
        // The path of a file, less its part below the root.
        let path = files()
            .next()
            .filter(|_| root.1.len() > 1)
            .map(|file| &file.path[..file.path.len().saturating_sub(file.inner.len() + 2 - root.1.len())]);
        let stated_clock = stated.map(|stated| Clock {
            time: stated.captured_at.as_deref().and_then(parse_time).map(|time| time.value),
            is_exact: stated.clock_is_exact,
        });
        let stated_name = stated.and_then(|stated| stated.scope.as_deref()).map(Text::from);
        Capture {
            path: path.unwrap_or(&input.path).to_owned(),
            layout: layout.to_owned(),
            is_dump: stated.map_or(general.is_some() || spoke.is_some(), |stated| stated.is_dump),
            name: stated_name.or(spoke).or(guest.map(Text::from)).or(input.scope.as_deref().map(Text::from)),
            superseded_by: outer.and_then(|outer| order.iter().position(|root| root == outer)),
            clock: stated_clock.unwrap_or_else(|| clock(readings)),
            job: job_of(readings()),
            forms: readings().flat_map(|reading| reading.forms.iter().copied()).collect(),
            files: readings().count() as u64,
            bytes: readings().map(|reading| reading.bytes).sum(),
        }
    };
    members.into_iter().enumerate().map(capture).collect()
}

/// A bundle states what its files can no longer show. Its roots take the place of those that were found in it.
fn stated_by_bundles<'v>(visited: &'v Visited<Reading>, roots: &mut Roots<'_>) -> BTreeMap<Root, &'v Stated> {
    let mut stated = BTreeMap::new();
    for (file, manifest) in
        visited.iter().filter_map(|(file, reading)| Some((file, reading.as_ref()?.manifest.as_ref()?)))
    {
        let folder = format!("/{}", file.inner.trim_end_matches(file.name()));
        roots.0.retain(|(input, root), _| *input != file.input || !root.starts_with(&folder));
        stated.extend(
            manifest.captures.iter().map(|capture| ((file.input, format!("{folder}{}", capture.folder)), capture)),
        );
    }
    roots.0.extend(stated.keys().map(|root| (root.clone(), None)));
    stated
}

/// The positions of each capture's files.
fn members(
    visited: &Visited<Reading>,
    paths: &[String],
    roots: &Roots<'_>,
    catalog: &Catalog,
) -> BTreeMap<Origin, Vec<usize>> {
    let spokes = LazyCell::new(|| known_names(visited, catalog));
    let mut members = BTreeMap::<Origin, Vec<usize>>::new();
    for (index, (file, _)) in visited.iter().enumerate() {
        let origin = match roots.innermost(file.input, &paths[index]) {
            Some(root) => (root.clone(), None),
            None => ((file.input, String::new()), spoke_of(file, &spokes, catalog)),
        };
        members.entry(origin).or_default().push(index);
    }
    members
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
    if let [.., folder, spoke, _] = parts[..]
        && catalog.inputs.spoke_folders.iter().any(|known| known == folder)
    {
        return Some(spoke.into());
    }
    let (spoke, rest) = file.name().split_once('.')?;
    let kinds = catalog.kinds_called(rest.split('.').next()?);
    (known.contains(spoke) && kinds.iter().any(|&kind| catalog.kind_of(kind).cluster.inside)).then(|| spoke.into())
}

/// A timestamp that is older than what it came with has been edited or copied, and is only a lower bound.
fn clock<'r, I: Iterator<Item = &'r Reading>>(readings: impl Fn() -> I) -> Clock {
    let stamped = readings()
        .filter(|reading| reading.file.name() == super::STAMP_FILE)
        .filter_map(|reading| reading.newest)
        .max();
    let newest = readings().filter_map(|reading| reading.newest).max();
    Clock {
        time: newest,
        is_exact: stamped.zip(newest).is_some_and(|(stamped, newest)| newest - stamped <= CLOCK_SLACK),
    }
}
