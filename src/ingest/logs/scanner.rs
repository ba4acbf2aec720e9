//! Chooses the events that a file may hold, and searches for all of their literals at once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use aho_corasick::packed;
use foldhash::HashMap;
use memchr::memmem::Finder;
use memchr::{memchr, memrchr};

use super::sieve::Sieve;
use crate::catalog::{Catalog, Medium, Producer};
use crate::ingest::text::lines::count_lines;
use crate::model::EventId;

/// Shorter literals would make the sieve take short steps.
const SHORTEST_SIEVED: usize = 12;
/// So few literals are found sooner one by one than all at once.
const MOST_FOUND_SINGLY: usize = 3;
/// Below this, handing work to another core costs more than it saves.
const SHORTEST_SHARED: usize = 128 * 1024;

/// One scanner for each set of producers, shared between files and between runs on one catalogue.
#[derive(Default)]
pub struct Scanners(Mutex<HashMap<Vec<bool>, Arc<Scanner>>>);

pub struct Scanner {
    /// The literals, shortest first, each with the events that need it.
    literals: Vec<(String, Vec<EventId>)>,
    /// By event, sets of literals from the patterns of its fields. Its line has one of each set.
    field_literals: Vec<Vec<Vec<Finder<'static>>>>,
    searchers: OnceLock<Searchers>,
}

struct Searchers {
    /// The short literals one by one and, where SIMD can be used, all at once.
    short: Vec<Finder<'static>>,
    any_short: Option<packed::Searcher>,
    long: Option<Sieve>,
}

impl Scanners {
    pub fn for_file(&self, catalog: &Catalog, path: &str, is_pod_log: bool) -> Arc<Scanner> {
        let is_own_pod =
            |producer: &Producer| is_pod_log && producer.pods.as_ref().is_some_and(|pods| pods.is_match(path));
        let has_known_pod = catalog
            .producers
            .iter()
            .any(|producer| is_own_pod(producer) && !producer.own_pods_only);
        let applies = |producer: &Arc<Producer>| match &producer.path {
            _ if producer.medium != Medium::Log => false,
            Some(pattern) => pattern.is_match(path),
            None => !is_pod_log || is_own_pod(producer) || !(has_known_pod || producer.own_pods_only),
        };
        let producers: Vec<bool> = catalog.producers.iter().map(applies).collect();
        let mut scanners = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(
            scanners
                .entry(producers)
                .or_insert_with_key(|producers| Arc::new(Scanner::new(catalog, producers))),
        )
    }
}

impl Scanner {
    fn new(catalog: &Catalog, producers: &[bool]) -> Self {
        let mut literals = BTreeMap::<_, Vec<EventId>>::new();
        for (id, event) in catalog
            .events
            .iter()
            .enumerate()
            .filter(|(_, event)| producers[event.producer])
        {
            for text in &event.literals {
                literals.entry((text.len(), text)).or_default().push(EventId(id));
            }
        }
        let literals = literals
            .into_iter()
            .map(|((_, text), events)| (text.clone(), events))
            .collect();
        let finders = |set: &Vec<String>| set.iter().map(|text| Finder::new(text).into_owned()).collect();
        Self {
            literals,
            field_literals: catalog
                .events
                .iter()
                .map(|event| event.field_literals.iter().map(finders).collect())
                .collect(),
            searchers: OnceLock::new(),
        }
    }

    fn searchers(&self) -> &Searchers {
        self.searchers.get_or_init(|| {
            let literals: Vec<&str> = self.literals.iter().map(|(text, _)| text.as_str()).collect();
            let (short, long) = literals.split_at(literals.partition_point(|text| text.len() < SHORTEST_SIEVED));
            Searchers {
                short: short.iter().map(|text| Finder::new(text).into_owned()).collect(),
                any_short: (short.len() > MOST_FOUND_SINGLY)
                    .then(|| packed::Searcher::new(short))
                    .flatten(),
                long: Sieve::new(long),
            }
        })
    }

    /// Offsets at which literals begin, in order. Each line that holds a literal has one at least.
    fn offsets_in(&self, text: &[u8]) -> Vec<usize> {
        let Searchers { short, any_short, long } = self.searchers();
        let mut offsets: Vec<usize> = match any_short {
            Some(any) => any.find_iter(text).map(|hit| hit.start()).collect(),
            None => short.iter().flat_map(|one| one.find_iter(text)).collect(),
        };
        if let Some(long) = long {
            long.search(text, |offset, _| offsets.push(offset));
        }
        offsets.sort_unstable();
        offsets
    }

    /// Where the lines that may be events stand, without their newlines.
    fn ranges_in(&self, text: &[u8]) -> Vec<Range<usize>> {
        let (mut ranges, mut position) = (Vec::new(), 0);
        for hit in self.offsets_in(text) {
            if hit < position {
                continue;
            }
            let start = memrchr(b'\n', &text[position..hit]).map_or(position, |end| position + end + 1);
            position = memchr(b'\n', &text[hit..]).map_or(text.len(), |end| hit + end);
            if self.may_be_event(&text[start..position]) {
                ranges.push(start..position);
            }
        }
        ranges
    }

    /// Leaves half of a long text to another core, if one is idle.
    fn ranges_on_two_cores(&self, text: &[u8]) -> Vec<Range<usize>> {
        let middle = if text.len() >= SHORTEST_SHARED {
            memrchr(b'\n', &text[..text.len() / 2])
        } else {
            None
        };
        let Some(middle) = middle else {
            return self.ranges_in(text);
        };
        let (mut first, second) = rayon::join(|| self.ranges_in(&text[..middle]), || self.ranges_in(&text[middle..]));
        first.extend(second.into_iter().map(|range| middle + range.start..middle + range.end));
        first
    }

    /// The lines that hold a literal of an event and those of its fields, each with its number.
    pub fn lines_in<'t>(&self, first_number: u32, text: &'t [u8]) -> Vec<(u32, &'t [u8])> {
        let (mut lines, mut position, mut number) = (Vec::new(), 0, first_number);
        for range in self.ranges_on_two_cores(text) {
            number = number.saturating_add(count_lines(&text[position..range.start]));
            position = range.end;
            lines.push((number, &text[range]));
        }
        lines
    }

    /// Most lines of an audit log that name a kind only read it, and parsing them would be most of the work.
    fn may_be_event(&self, line: &[u8]) -> bool {
        let has_one_of = |set: &Vec<Finder<'_>>| set.iter().any(|literal| literal.find(line).is_some());
        self.candidates(line)
            .into_iter()
            .any(|id| self.field_literals[id.0].iter().all(has_one_of))
    }

    pub fn finds_any(&self, line: &str) -> bool {
        !self.offsets_in(line.as_bytes()).is_empty()
    }

    /// The events of which the line holds a literal, in the catalogue's order.
    pub fn candidates(&self, line: &[u8]) -> Vec<EventId> {
        let Searchers { short, any_short, long } = self.searchers();
        let has_short = any_short.as_ref().is_none_or(|any| any.find(line).is_some());
        let mut found: Vec<usize> = (0..short.len())
            .filter(|&index| has_short && short[index].find(line).is_some())
            .collect();
        if let Some(long) = long {
            long.search(line, |_, index| found.push(short.len() + index));
        }
        let mut events: Vec<EventId> = found
            .into_iter()
            .flat_map(|index| &self.literals[index].1)
            .copied()
            .collect();
        events.sort_unstable();
        events.dedup();
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_two_cores_share_has_the_offsets_of_the_whole() {
        let catalog = Catalog::load(&crate::catalog::files(&[]).unwrap(), &[]).unwrap();
        let scanner = Scanners::default().for_file(&catalog, "any.log", false);
        let literals = catalog.events.iter().flat_map(|event| &event.literals);
        let text = literals
            .flat_map(|literal| [literal, "\n"])
            .collect::<String>()
            .repeat(40);
        assert!(text.len() > SHORTEST_SHARED);
        assert_eq!(
            scanner.ranges_on_two_cores(text.as_bytes()),
            scanner.ranges_in(text.as_bytes())
        );
    }

    #[test]
    fn every_built_in_literal_leads_to_the_events_that_plain_search_gives() {
        let catalog = Catalog::load(&crate::catalog::files(&[]).unwrap(), &[]).unwrap();
        let scanner = Scanner::new(&catalog, &vec![true; catalog.producers.len()]);
        assert!(scanner.searchers().long.is_some());
        for (index, (literal, _)) in scanner.literals.iter().enumerate() {
            for line in [literal, &literal[1..]].map(|text| format!("{}{text}", "~".repeat(index % 9))) {
                let holds = |id: &EventId| catalog.event_of(*id).literals.iter().any(|text| line.contains(text));
                let expected: Vec<EventId> = (0..catalog.events.len()).map(EventId).filter(holds).collect();
                assert_eq!(scanner.candidates(line.as_bytes()), expected, "{line}");
                assert_eq!(scanner.finds_any(&line), !expected.is_empty(), "{line}");
            }
        }
    }
}
