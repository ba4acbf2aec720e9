//! Chooses the events that a file may hold, and searches for all of their literals at once.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use aho_corasick::{AhoCorasick, MatchKind};
use foldhash::HashMap;
use memchr::memmem::Finder;

use crate::catalog::{Catalog, Medium, Producer};
use crate::model::EventId;

/// One scanner for each set of producers, shared between files and between runs on one catalogue.
#[derive(Default)]
pub struct Scanners(Mutex<HashMap<Vec<bool>, Arc<Scanner>>>);

pub struct Scanner {
    /// For each event of the catalogue, its literals. An event that is not looked for has none.
    literals: Vec<Vec<Finder<'static>>>,
    searcher: OnceLock<Option<AhoCorasick>>,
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
        Arc::clone(scanners.entry(producers).or_insert_with_key(|producers| {
            let literals = catalog.events.iter().map(|event| {
                let wanted = event.literals.iter().filter(|_| producers[event.producer]);
                wanted.map(|literal| Finder::new(literal).into_owned()).collect()
            });
            Arc::new(Scanner { literals: literals.collect(), searcher: OnceLock::new() })
        }))
    }
}

impl Scanner {
    /// The offset of the first literal in the text.
    pub fn find(&self, text: &[u8]) -> Option<usize> {
        let searcher = self.searcher.get_or_init(|| {
            let literals = self.literals.iter().flatten().map(Finder::needle);
            AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(literals).ok()
        });
        searcher.as_ref()?.find(text).map(|found| found.start())
    }

    pub fn may_hold(&self, line: &str, event: EventId) -> bool {
        self.literals[event.0].iter().any(|literal| literal.find(line.as_bytes()).is_some())
    }
}
