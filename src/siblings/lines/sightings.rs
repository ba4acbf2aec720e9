//! Reads every log once more, and notes for each sort of line which clusters it was written about.

use std::hash::{BuildHasher, Hasher};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use crate::ingest::{Body, LogFile, LogReader, numbered, time_in};
use crate::siblings::cohort::Cohort;

/// Of one file. A log with more has words in it that are different each time.
pub const MOST_SORTS: usize = 20_000;
/// A line that names more clusters is a list of them.
const MOST_NAMED: usize = 3;
/// No more of a line is looked at, and a longer one is not kept.
const LONGEST: usize = 8 * 1024;

/// Some of the census's clusters.
#[derive(Clone, Default)]
pub struct Clusters(Vec<u64>);

impl Clusters {
    pub fn add(&mut self, index: usize) {
        self.0.resize(self.0.len().max(index / 64 + 1), 0);
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn has(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn join(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        for (word, more) in self.0.iter_mut().zip(&other.0) {
            *word |= more;
        }
    }
}

/// The lines that differ only in their names and in their words with a digit.
#[derive(Default)]
pub struct Sort {
    pub about: Clusters,
    /// The first of them, the first about the cluster that is compared, and the first about one sibling.
    pub examples: [Option<(u32, String)>; 3],
}

#[derive(Default)]
pub struct Sightings {
    pub sorts: HashMap<u64, Sort>,
    pub first_time: Option<i64>,
    pub is_cut: bool,
    /// The cluster that all of the log is about, if there is one.
    owner: Option<usize>,
}

impl Sightings {
    pub fn is_of_one_cluster(&self) -> bool {
        self.owner.is_some()
    }
}

pub struct Sorter<'c> {
    /// The names and namespaces that only one cluster has.
    names: HashMap<&'c [u8], usize>,
    /// A bit for each length that any of them has.
    lengths: u128,
    /// By path, for the files of a dump that was taken from inside one cluster.
    owners: HashMap<&'c str, usize>,
    /// The cluster that is compared, and the sibling that stands for the rest.
    watched: [usize; 2],
    now: Option<i64>,
}

const WORD: u8 = 1;
const DIGIT: u8 = 2;
static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0u8);
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => WORD | DIGIT,
            b'a'..=b'z' | b'A'..=b'Z' | b'-' => WORD,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

impl<'c> Sorter<'c> {
    pub fn new(cohort: &Cohort<'c>, body: &'c Body, reference: usize) -> Self {
        let graph = cohort.graph;
        let mut names: HashMap<&[u8], Option<usize>> = HashMap::default();
        let mut scopes = HashMap::default();
        for index in 0..cohort.census.ids.len() {
            let mut own = vec![cohort.described(index).name.as_str()];
            for id in cohort.members(index).resources() {
                let identity = &graph.resources[id].identity;
                if !graph.kind(id).cluster.inside {
                    own.extend(
                        identity
                            .namespace
                            .iter()
                            .chain([&identity.name])
                            .map(|name| name.as_str()),
                    );
                } else if graph.kind(id).is_served() && identity.scope.is_some() {
                    scopes.insert(&identity.scope, index);
                }
            }
            // A word ends at a dot, so a host is known by the first part of its name.
            for name in own.into_iter().filter_map(|name| name.split('.').next()) {
                let known = names.entry(name.as_bytes()).or_insert(Some(index));
                *known = known.filter(|&known| known == index);
            }
        }
        let names: HashMap<_, _> = names
            .into_iter()
            .filter_map(|(name, index)| Some((name, index?)))
            .collect();
        let files = body.readings.iter().map(|reading| &reading.file);
        Self {
            lengths: names.keys().fold(0, |lengths, name| lengths | 1 << name.len().min(127)),
            names,
            owners: files
                .filter_map(|file| Some((file.path.as_str(), *scopes.get(&graph.scopes[file.capture()])?)))
                .collect(),
            watched: [cohort.own, reference],
            now: graph.clocks.iter().filter_map(|clock| clock.time).max(),
        }
    }

    pub fn is_name(&self, word: &str) -> bool {
        self.names.contains_key(word.as_bytes())
    }

    pub fn time_in(&self, line: &str) -> Option<i64> {
        time_in(line, self.now)
    }

    /// The line's sort. The clusters that it names are added to `named`.
    fn sort_of(&self, line: &[u8], named: &mut Vec<usize>) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        let mut position = 0;
        while position < line.len() {
            let (start, mut seen) = (position, 0);
            while let Some(class @ 1..) = line.get(position).map(|&byte| CLASSES[usize::from(byte)]) {
                seen |= class;
                position += 1;
            }
            let word = &line[start..position];
            position += 1;
            if word.is_empty() {
                continue;
            }
            let may_be_name = self.lengths >> word.len().min(127) & 1 == 1;
            match may_be_name.then(|| self.names.get(word)).flatten() {
                Some(index) if !named.contains(index) => named.push(*index),
                None if seen & DIGIT == 0 => hasher.write(word),
                _ => {}
            }
        }
        hasher.finish()
    }
}

impl LogReader for Sorter<'_> {
    type State = Sightings;

    fn begin(&self, log: &LogFile) -> Option<Sightings> {
        let by_namespace = || self.names.get(log.container.as_ref()?.namespace.as_bytes());
        let owner = self.owners.get(log.file.path.as_str()).or_else(by_namespace).copied();
        Some(Sightings {
            owner,
            ..Sightings::default()
        })
    }

    fn lines(&self, log: &LogFile, seen: &mut Sightings, first_number: u32, text: &[u8]) -> bool {
        const LINES_FOR_A_TIME: u32 = 50;
        let mut named = Vec::new();
        for (number, line) in numbered(first_number, text).filter(|(_, line)| line.len() <= LONGEST) {
            if seen.first_time.is_none() && number < LINES_FOR_A_TIME {
                seen.first_time = log.shown(line).and_then(|line| self.time_in(&line));
            }
            named.clear();
            named.extend(seen.owner);
            let key = self.sort_of(line, &mut named);
            if named.is_empty() || named.len() > MOST_NAMED {
                continue;
            }
            if seen.sorts.len() == MOST_SORTS && !seen.sorts.contains_key(&key) {
                seen.is_cut = true;
                continue;
            }
            let sort = seen.sorts.entry(key).or_default();
            let is_wanted = [true, named.contains(&self.watched[0]), named.contains(&self.watched[1])];
            for (example, _) in sort
                .examples
                .iter_mut()
                .zip(is_wanted)
                .filter(|(example, is_wanted)| *is_wanted && example.is_none())
            {
                *example = log.shown(line).map(|text| (number, text));
            }
            for &index in &named {
                sort.about.add(index);
            }
        }
        true
    }
}
