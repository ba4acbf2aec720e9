//! Compares what was logged about each cluster, by whether a message was there at all.

mod sightings;

use std::collections::BTreeMap;

use sightings::{Clusters, MOST_SORTS, Sightings, Sorter};

use super::chance::{Tally, Test};
use super::cohort::Cohort;
use crate::compare::leads::{Lead, Section, Setting};
use crate::error::Error;
use crate::ingest::{Body, LogFile, message_in, read_logs};
use crate::model::error_text::template;
use crate::model::time::MINUTE;
use crate::source::{Input, Limits};

/// If a greater share of the siblings has a message of its own in a log, it means nothing that this one has.
const MOST_LONERS: f64 = 0.05;
/// A controller's first line about an install comes within this time of its start.
const FIRST_LINE: i64 = 2 * MINUTE;
/// Messages that begin with so many of the same words are one with something variable after it.
const OPENING_WORDS: usize = 2;

struct Example<'l> {
    time: Option<i64>,
    file: &'l str,
    number: u32,
    text: &'l str,
}

#[derive(Default)]
struct Message<'l> {
    about: Clusters,
    own: Option<Example<'l>>,
    of_sibling: Option<Example<'l>>,
}

/// The logs of one program, in all its pods.
#[derive(Default)]
struct Program<'l> {
    messages: BTreeMap<String, Message<'l>>,
    /// The clusters that it wrote about since they started.
    covered: Clusters,
    /// The siblings that were installed while it logged, whether or not it wrote about them.
    witnessed: Clusters,
}

/// With notes on what could not be compared.
pub fn leads(
    cohort: &Cohort<'_>,
    body: &Body,
    inputs: &[Input],
    limits: &Limits,
) -> Result<(Vec<Lead>, Vec<String>), Error> {
    let mut notes = Vec::new();
    if !inputs.iter().all(Input::can_be_read_again) {
        return Ok((
            Vec::new(),
            vec!["Logs are read twice, so those of piped input were not compared.".to_owned()],
        ));
    }
    // The sibling that started last is the likeliest to be in every log.
    let reference = cohort
        .siblings
        .iter()
        .copied()
        .max_by_key(|&index| cohort.started(index))
        .unwrap_or(cohort.own);
    let sorter = Sorter::new(cohort, body, reference);
    let logs = read_logs(inputs, cohort.graph.catalog, limits, &sorter)?;
    let mut programs: BTreeMap<String, Program<'_>> = BTreeMap::new();
    for (log, seen) in &logs.read {
        if seen.is_cut {
            notes.push(format!(
                "{} has over {MOST_SORTS} sorts of line, so it was not compared.",
                log.file.inner
            ));
        } else {
            programs
                .entry(program_of(log, &sorter))
                .or_default()
                .add(log, seen, cohort, &sorter);
        }
    }
    programs.retain(|_, program| {
        program.covered.has(cohort.own) || program.messages.values().any(|message| message.own.is_some())
    });
    if programs.is_empty() {
        notes.push("No log names this cluster.".to_owned());
    }
    let test = Test::new(cohort, programs.values().map(|program| program.messages.len()).sum());
    let (mut extra, mut missing) = (Vec::new(), Vec::new());
    for (name, program) in &programs {
        let [alike, siblings] = [&cohort.alike, &cohort.siblings].map(|all| program.speaks_for(all, cohort));
        if siblings.is_empty() {
            notes.push(format!(
                "The log of {name} has no sibling's install in it, so it was not compared."
            ));
            continue;
        }
        let contrast = Contrast {
            name,
            program,
            alike,
            siblings,
        };
        extra.extend(contrast.extra(&test));
        missing.extend(
            contrast
                .missing()
                .into_iter()
                .filter(|_| program.covered.has(cohort.own)),
        );
    }
    extra.sort_by_key(|(time, lead)| (*time, lead.line));
    missing.sort_by_key(|(time, lead)| (*time, lead.line));
    // Past the first line that it lacks, a failed install lacks them all.
    missing.truncate(if cohort.is_pair { usize::MAX } else { 1 });
    Ok((extra.into_iter().chain(missing).map(|(_, lead)| lead).collect(), notes))
}

/// A pod's name without what is generated, and its container; or a file's name.
fn program_of(log: &LogFile, sorter: &Sorter<'_>) -> String {
    let Some(container) = &log.container else {
        let name = log.file.name();
        return if sorter.is_name(name.split('.').next().unwrap_or_default()) {
            "its own log".to_owned()
        } else {
            name.to_owned()
        };
    };
    let is_generated = |word: &&str| {
        word.contains(|c: char| c.is_ascii_digit()) || (word.len() >= 5 && !word.contains(['a', 'e', 'i', 'o', 'u']))
    };
    let pod = container
        .pod
        .strip_prefix(container.namespace.as_str())
        .filter(|_| sorter.is_name(&container.namespace));
    let words: Vec<&str> = pod
        .unwrap_or(&container.pod)
        .split('-')
        .filter(|word| !word.is_empty() && !is_generated(word))
        .collect();
    format!("{}/{}", words.join("-"), container.name)
        .trim_matches('/')
        .to_owned()
}

impl<'l> Program<'l> {
    fn add(&mut self, log: &'l LogFile, seen: &'l Sightings, cohort: &Cohort<'_>, sorter: &Sorter<'_>) {
        let mut named = Clusters::default();
        for sort in seen.sorts.values() {
            let Some((_, first)) = &sort.examples[0] else { continue };
            let words: String = message_in(first)
                .split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '-')
                .map(|word| {
                    let bare = word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
                    if sorter.is_name(bare) {
                        word.replacen(bare, "0", 1)
                    } else {
                        word.to_owned()
                    }
                })
                .collect();
            let message = self.messages.entry(template(&words)).or_default();
            message.about.join(&sort.about);
            named.join(&sort.about);
            for (kept, example) in [&mut message.own, &mut message.of_sibling]
                .into_iter()
                .zip(&sort.examples[1..])
            {
                let example = example.as_ref().map(|(number, text)| Example {
                    time: sorter.time_in(text),
                    file: &log.file.inner,
                    number: *number,
                    text,
                });
                *kept = kept
                    .take()
                    .into_iter()
                    .chain(example)
                    .min_by_key(|example| (example.time, example.file, example.number));
            }
        }
        // A log that begins after a sibling's install lacks the lines of that install, and so says nothing of them.
        for &index in cohort.alike.iter().chain(&cohort.siblings) {
            let started = cohort.started(index);
            let is_in_time = seen
                .first_time
                .zip(started)
                .map(|(first, started)| first <= started + FIRST_LINE);
            if named.has(index) && (seen.is_of_one_cluster() || is_in_time != Some(false)) {
                self.covered.add(index);
            }
            if is_in_time == Some(true) && !seen.is_of_one_cluster() && log.container.is_some() {
                self.witnessed.add(index);
            }
        }
    }

    /// Those of the clusters that it can speak for. A controller that names no sibling may write only of failures.
    fn speaks_for(&self, clusters: &[usize], cohort: &Cohort<'_>) -> Vec<usize> {
        let names_siblings = cohort.siblings.iter().any(|&index| self.covered.has(index));
        let known = if names_siblings { &self.covered } else { &self.witnessed };
        clusters
            .iter()
            .copied()
            .filter(|&index| index == cohort.own || known.has(index))
            .collect()
    }
}

/// One program's messages, and the clusters that it can speak for.
struct Contrast<'c> {
    name: &'c str,
    program: &'c Program<'c>,
    alike: Vec<usize>,
    siblings: Vec<usize>,
}

fn opening(message: &str) -> Vec<&str> {
    message.split_whitespace().take(OPENING_WORDS).collect()
}

impl Contrast<'_> {
    fn holders(&self, about: &Clusters) -> impl Iterator<Item = usize> {
        self.siblings.iter().copied().filter(|&index| about.has(index))
    }

    /// Whether siblings often have one of these messages to themselves.
    fn varies<'m>(&self, messages: impl Iterator<Item = &'m Clusters>) -> bool {
        let mut loners: Vec<usize> = Vec::new();
        for about in messages {
            if let [only] = self.holders(about).take(2).collect::<Vec<_>>()[..] {
                loners.push(only);
            }
        }
        loners.sort_unstable();
        loners.dedup();
        self.siblings.len() > 1 && loners.len() as f64 > MOST_LONERS * self.siblings.len() as f64
    }

    fn tally(&self, has: impl Fn(usize) -> bool) -> Tally {
        let count = |clusters: &[usize]| clusters.iter().filter(|&&index| has(index)).count();
        Tally {
            among: count(&self.alike),
            alike: self.alike.len(),
            elsewhere: count(&self.siblings),
            compared: self.siblings.len(),
        }
    }

    fn lead(&self, tally: Tally, example: &Example<'_>, is_own: bool) -> (Option<i64>, Lead) {
        let setting = |is_given: bool| Setting {
            field: self.name.to_owned(),
            value: is_given.then(|| example.text.to_owned()),
        };
        let lead = tally.lead(Section::Log, setting(is_own), (!is_own).then(|| setting(true)));
        (
            example.time,
            Lead {
                message: Some(message_in(example.text)),
                file: Some(example.file.to_owned()),
                line: Some(example.number),
                ..lead
            },
        )
    }

    /// The messages about this cluster that its siblings do not get.
    fn extra(&self, test: &Test) -> Vec<(Option<i64>, Lead)> {
        let mut families: BTreeMap<Vec<&str>, Vec<&Message<'_>>> = BTreeMap::new();
        for (text, message) in &self.program.messages {
            families.entry(opening(text)).or_default().push(message);
        }
        let whole = |family: &Vec<&Message<'_>>| {
            let mut all = Clusters::default();
            for message in family {
                all.join(&message.about);
            }
            all
        };
        let wholes: Vec<Clusters> = families.values().map(whole).collect();
        let news_is_rare = Cohort::are_few(self.siblings.len()) || !self.varies(wholes.iter());
        let mut leads = Vec::new();
        for (family, whole) in families.values().zip(&wholes) {
            let is_new = self.holders(whole).next().is_none();
            let is_telling = std::cell::LazyCell::new(|| {
                if is_new {
                    news_is_rare
                } else {
                    !self.varies(family.iter().map(|message| &message.about))
                }
            });
            for message in family {
                let Some(own) = &message.own else { continue };
                let tally = self.tally(|index| message.about.has(index));
                if test.is_shared_beyond_chance(tally) || (tally.elsewhere == 0 && *is_telling) {
                    leads.push(self.lead(tally, own, true));
                }
            }
        }
        leads
    }

    /// The messages that every sibling gets, and this cluster does not.
    fn missing(&self) -> Vec<(Option<i64>, Lead)> {
        let mut leads = Vec::new();
        for message in self.program.messages.values().filter(|message| message.own.is_none()) {
            let tally = self.tally(|index| !message.about.has(index));
            if let Some(example) = message.of_sibling.as_ref().filter(|_| tally.elsewhere == 0) {
                leads.push(self.lead(tally, example, false));
            }
        }
        leads
    }
}
