//! Lines from any number of logs, which are held until all were read.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::sought::Sought;
use crate::catalog::Catalog;
use crate::error::Error;
use crate::ingest::{ANY_LEAP_YEAR, LogFile, LogReader, Logs, numbered, read_logs, time_in};
use crate::model::time::{DAY, SECOND};
use crate::source::{Input, Limits};

const MOST_MIB: usize = 128;
/// With nothing else to go by, a time that has no year is taken to be near the one that was asked for.
const HALF_A_YEAR: i64 = 183 * DAY;
/// What a line costs beside its text.
const OVERHEAD: usize = 64;

pub struct Found {
    /// A position among the logs that were read.
    pub log: usize,
    pub number: u32,
    pub text: String,
    /// Its own, or else that of the line found before it.
    time: Option<i64>,
}

struct Searcher<'s> {
    sought: &'s Sought,
    is_wanted: &'s (dyn Fn(&LogFile) -> bool + Sync),
    held: AtomicUsize,
}

impl Searcher<'_> {
    fn is_full(&self) -> bool {
        self.held.load(Ordering::Relaxed) > MOST_MIB << 20
    }
}

impl LogReader for Searcher<'_> {
    type State = VecDeque<Found>;
    const LEARNS_SECRETS: bool = true;

    fn begin(&self, log: &LogFile) -> Option<Self::State> {
        (self.is_wanted)(log).then(VecDeque::new)
    }

    fn lines(&self, log: &LogFile, found: &mut Self::State, first_number: u32, text: &[u8]) -> bool {
        for (number, bytes) in self.sought.lines_in(first_number, text) {
            let Some(text) = log
                .shown(bytes)
                .filter(|text| self.sought.is_named_in(text, &log.file.inner))
            else {
                continue;
            };
            let time = time_in(&text, None);
            if time.zip(self.sought.since).is_some_and(|(time, since)| time < since) {
                continue;
            }
            self.held.fetch_add(text.len() + OVERHEAD, Ordering::Relaxed);
            found.push_back(Found {
                log: 0,
                number,
                text,
                time,
            });
            if let Some(dropped) = self
                .sought
                .tail
                .filter(|&most| found.len() > most)
                .and_then(|_| found.pop_front())
            {
                self.held.fetch_sub(dropped.text.len() + OVERHEAD, Ordering::Relaxed);
            }
        }
        !self.is_full()
    }
}

/// The lines that are sought, in order of time. The logs are left without their own.
pub fn search(
    inputs: &[Input],
    catalog: &Catalog,
    limits: &Limits,
    sought: &Sought,
    is_wanted: &(dyn Fn(&LogFile) -> bool + Sync),
) -> Result<(Vec<Found>, Logs<VecDeque<Found>>), Error> {
    let searcher = Searcher {
        sought,
        is_wanted,
        held: AtomicUsize::new(0),
    };
    let mut logs = read_logs(inputs, catalog, limits, &searcher)?;
    if searcher.is_full() {
        return Err(Error::new(format!(
            "over {MOST_MIB} MiB of lines match, which is more than is put in order; name a pod, or add -n, --since-time or --tail"
        )));
    }
    let newest = logs
        .read
        .iter()
        .flat_map(|(_, found)| found)
        .filter_map(|line| line.time)
        .max();
    let now = logs
        .captured
        .or(newest)
        .or(sought.since.map(|since| since + HALF_A_YEAR))
        .unwrap_or(ANY_LEAP_YEAR);
    let mut all = Vec::new();
    for (log, (_, found)) in logs.read.iter_mut().enumerate() {
        let mut time = None;
        for line in std::mem::take(found) {
            let own = line.time.or_else(|| time_in(&line.text, Some(now)));
            // One log may give some times to the second and others more finely, which must not reorder it.
            time = if own
                .zip(time)
                .is_some_and(|(own, above)| (0..SECOND).contains(&(above - own)))
            {
                time
            } else {
                own.or(time)
            };
            all.push(Found { log, time, ..line });
        }
    }
    all.retain(|line| line.time.zip(sought.since).is_none_or(|(time, since)| time >= since));
    all.sort_by_key(|line| line.time);
    all.drain(..all.len().saturating_sub(sought.tail.unwrap_or(usize::MAX)));
    Ok((all, logs))
}

/// Some lines of the file that has this path.
pub struct Place {
    pub path: String,
    pub lines: RangeInclusive<u32>,
}

struct Cutter<'p>(&'p [Place]);

impl LogReader for Cutter<'_> {
    type State = Vec<Found>;

    fn begin(&self, log: &LogFile) -> Option<Self::State> {
        self.0.iter().any(|place| place.path == log.file.path).then(Vec::new)
    }

    fn lines(&self, log: &LogFile, found: &mut Self::State, first_number: u32, text: &[u8]) -> bool {
        let own: Vec<_> = self
            .0
            .iter()
            .filter(|place| place.path == log.file.path)
            .map(|place| &place.lines)
            .collect();
        for (number, bytes) in
            numbered(first_number, text).filter(|(number, _)| own.iter().any(|lines| lines.contains(number)))
        {
            found.extend(log.shown(bytes).map(|text| Found {
                log: 0,
                number,
                text,
                time: None,
            }));
        }
        own.iter().any(|lines| first_number <= *lines.end())
    }
}

/// The lines at those of the places that are in logs, file by file.
pub fn around(
    inputs: &[Input],
    catalog: &Catalog,
    limits: &Limits,
    places: &[Place],
) -> Result<(Vec<Found>, Logs<Vec<Found>>), Error> {
    let mut logs = read_logs(inputs, catalog, limits, &Cutter(places))?;
    logs.read
        .sort_by_key(|(log, _)| places.iter().position(|place| place.path == log.file.path));
    let mut all = Vec::new();
    for (log, (_, found)) in logs.read.iter_mut().enumerate() {
        all.extend(found.drain(..).map(|line| Found { log, ..line }));
    }
    Ok((all, logs))
}
