//! Chooses the events that a file may hold, and searches for all of their literals at once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use aho_corasick::packed;
use foldhash::HashMap;
use memchr::memmem::Finder;

use super::sieve::Sieve;
use crate::catalog::{Catalog, Medium, Producer};
use crate::model::EventId;

/// Shorter literals would make the sieve take short steps.
const SHORTEST_SIEVED: usize = 12;
/// So few literals are found sooner one by one than all at once.
const MOST_FOUND_SINGLY: usize = 3;

/// One scanner for each set of producers, shared between files and between runs on one catalogue.
#[derive(Default)]
pub struct Scanners(Mutex<HashMap<Vec<bool>, Arc<Scanner>>>);

pub struct Scanner {
    /// The literals, shortest first, each with the events that need it.
    literals: Vec<(String, Vec<EventId>)>,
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
        let has_known_pod = catalog.producers.iter().any(|producer| is_own_pod(producer) && !producer.own_pods_only);
        let applies = |producer: &Arc<Producer>| match &producer.path {
            _ if producer.medium != Medium::Log => false,
            Some(pattern) => pattern.is_match(path),
            None => !is_pod_log || is_own_pod(producer) || !(has_known_pod || producer.own_pods_only),
        };
        let producers: Vec<bool> = catalog.producers.iter().map(applies).collect();
        let mut scanners = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(scanners.entry(producers).or_insert_with_key(|producers| Arc::new(Scanner::new(catalog, producers))))
    }
}

impl Scanner {
    fn new(catalog: &Catalog, producers: &[bool]) -> Self {
        let mut literals = BTreeMap::<_, Vec<EventId>>::new();
        for (id, event) in catalog.events.iter().enumerate().filter(|(_, event)| producers[event.producer]) {
            event.literals.iter().for_each(|text| literals.entry((text.len(), text)).or_default().push(EventId(id)));
        }
        let literals = literals.into_iter().map(|((_, text), events)| (text.clone(), events)).collect();
        Self { literals, searchers: OnceLock::new() }
    }

    fn searchers(&self) -> &Searchers {
        self.searchers.get_or_init(|| {
            let literals: Vec<&str> = self.literals.iter().map(|(text, _)| text.as_str()).collect();
            let (short, long) = literals.split_at(literals.partition_point(|text| text.len() < SHORTEST_SIEVED));
            Searchers {
                short: short.iter().map(|text| Finder::new(text).into_owned()).collect(),
                any_short: (short.len() > MOST_FOUND_SINGLY).then(|| packed::Searcher::new(short)).flatten(),
                long: Sieve::new(long),
            }
        })
    }

    /// Offsets at which literals begin, in order. Each line that holds a literal has one at least.
    pub fn offsets_in(&self, text: &[u8]) -> Vec<usize> {
        let Searchers { short, any_short, long } = self.searchers();
        let mut offsets: Vec<usize> = match any_short {
            Some(any) => any.find_iter(text).map(|hit| hit.start()).collect(),
            None => short.iter().flat_map(|one| one.find_iter(text)).collect(),
        };
        long.iter().for_each(|long| long.search(text, |offset, _| offsets.push(offset)));
        offsets.sort_unstable();
        offsets
    }

    pub fn finds_any(&self, line: &str) -> bool {
        !self.offsets_in(line.as_bytes()).is_empty()
    }

    /// The events of which the line holds a literal, in the catalogue's order.
    pub fn candidates(&self, line: &str) -> Vec<EventId> {
        let Searchers { short, long, .. } = self.searchers();
        let mut found: Vec<usize> =
            (0..short.len()).filter(|&index| short[index].find(line.as_bytes()).is_some()).collect();
        long.iter().for_each(|long| long.search(line.as_bytes(), |_, index| found.push(short.len() + index)));
        let mut events: Vec<EventId> = found.into_iter().flat_map(|index| &self.literals[index].1).copied().collect();
        events.sort_unstable();
        events.dedup();
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_literal_leads_to_the_events_that_plain_search_gives() {
        let catalog = Catalog::load(&crate::catalog::files(&[]).unwrap()).unwrap();
        let scanner = Scanner::new(&catalog, &vec![true; catalog.producers.len()]);
        assert!(scanner.searchers().long.is_some());
        for (index, (literal, _)) in scanner.literals.iter().enumerate() {
            for line in [literal, &literal[1..]].map(|text| format!("{}{text}", "~".repeat(index % 9))) {
                let holds = |id: &EventId| catalog.event_of(*id).literals.iter().any(|text| line.contains(text));
                let expected: Vec<EventId> = (0..catalog.events.len()).map(EventId).filter(holds).collect();
                assert_eq!(scanner.candidates(&line), expected, "{line}");
                assert_eq!(scanner.finds_any(&line), !expected.is_empty(), "{line}");
            }
        }
    }
}
