//! All known errors, and which of them a text is.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use aho_corasick::AhoCorasick;

use super::CatalogFile;
use super::errors::{ErrorFile, ErrorRole, KnownError, Searched, Words};
use crate::error::{Error, unknown};
use crate::model::error_text::has_fault_word;
use crate::model::{Class, ErrorId, Pattern, Text};

/// The host of a URL, or the address in an error of Go's network code.
static ADDRESS: Pattern = Pattern::fixed(
    r#"(?:https?|docker)://(?:[^\s/]*@|[^\s/:]+:[^\s\d]\S*@)?([\w.:\[\]-]*[\w\]])|dial (?:tcp|udp) ([\w.:\[\]-]+:\d+)|lookup ([\w.-]*\w)"#,
);

#[derive(Default)]
pub struct KnownErrors {
    /// In order of id.
    pub all: Vec<KnownError>,
    /// Those that `--skip` names.
    skipped: Vec<String>,
    index: OnceLock<Index>,
}

/// An error, and a position among what it `matches`.
type Way = (ErrorId, usize);

/// Lets one search of a text stand for hundreds.
struct Index {
    literals: Option<AhoCorasick>,
    by_literal: Vec<Way>,
    without_literal: Vec<Way>,
}

struct Hit {
    id: ErrorId,
    matched: Range<usize>,
    target: Option<Text>,
}

impl KnownErrors {
    /// A user's replaces a built-in one of the same id.
    pub(super) fn load(files: Vec<(&CatalogFile, ErrorFile)>, skipped: &[String]) -> Result<Self, Error> {
        let mut by_id = BTreeMap::<&str, (&CatalogFile, ErrorFile)>::new();
        for (file, spec) in files {
            if let Some((other, _)) = by_id.insert(file.stem(), (file, spec))
                && other.author == file.author
            {
                let message = format!("{} has the same name, and a known error's name is its id", other.path);
                return Err(Error::at(&file.path, 1, message));
            }
        }
        for (file, spec) in by_id.values() {
            if let Some(id) = spec.refines.iter().find(|id| !by_id.contains_key(id.as_str())) {
                return Err(file.fault(id, unknown("known error", id, by_id.keys())));
            }
        }
        let mut errors = Self {
            skipped: skipped.to_vec(),
            ..Self::default()
        };
        for (file, spec) in by_id.into_values() {
            errors.all.push(KnownError::compile(file, spec)?);
        }
        errors.check_activities()?;
        Ok(errors)
    }

    fn check_activities(&self) -> Result<(), Error> {
        let activities = || {
            self.all
                .iter()
                .filter(|error| error.role == ErrorRole::Activity)
                .map(|error| &error.id)
        };
        for error in &self.all {
            for during in error.advice.iter().filter_map(|advice| advice.during.as_ref()) {
                if !activities().any(|id| *id == **during) {
                    return Err(Error::at(
                        &error.path,
                        during.line,
                        unknown("activity", during, activities()),
                    ));
                }
            }
        }
        Ok(())
    }

    pub fn get(&self, id: ErrorId) -> &KnownError {
        &self.all[id.0]
    }

    pub fn named(&self, id: &str) -> Option<&KnownError> {
        self.all.iter().find(|error| error.id == id)
    }

    pub fn is_harmless(&self, text: &str) -> bool {
        self.role_of(&self.classify(text)) == Some(ErrorRole::Harmless)
    }

    /// `None` for an error that nothing knows.
    pub fn role_of(&self, class: &Class) -> Option<ErrorRole> {
        class.error.map(|id| self.get(id).role)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut literals: Vec<&String> = Vec::new();
            let (mut by_literal, mut without_literal) = (Vec::new(), Vec::new());
            for (id, error) in self
                .all
                .iter()
                .enumerate()
                .filter(|(_, error)| !self.skipped.contains(&error.id))
            {
                for (position, words) in error.matches.iter().enumerate() {
                    let way = (ErrorId(id), position);
                    match words {
                        Words::Phrase(phrase) => literals.push(phrase),
                        Words::Regex(_, Some(required)) => literals.extend(required),
                        Words::Regex(_, None) => without_literal.push(way),
                    }
                    by_literal.resize(literals.len(), way);
                }
            }
            let literals = AhoCorasick::builder().ascii_case_insensitive(true).build(literals).ok();
            Index {
                literals,
                by_literal,
                without_literal,
            }
        })
    }

    /// False if the line is certainly no known error. It is quick enough to ask of every line.
    pub fn may_be_in(&self, line: &str) -> bool {
        let index = self.index();
        let matches = |&(id, position): &Way| matches!(&self.get(id).matches[position], Words::Regex(pattern, _) if pattern.is_match(line));
        index.literals.as_ref().is_some_and(|literals| literals.is_match(line))
            || index.without_literal.iter().any(matches)
    }

    fn hits(&self, text: &str) -> Vec<Hit> {
        let index = self.index();
        let mut ways = index.without_literal.clone();
        if let Some(literals) = &index.literals {
            let one_line = text.replace('\n', " ");
            ways.extend(
                literals
                    .find_overlapping_iter(&one_line)
                    .map(|found| index.by_literal[found.pattern()]),
            );
        }
        ways.sort_unstable();
        ways.dedup();
        let searched = Searched::new(text);
        let mut hits: Vec<Hit> = Vec::new();
        for (id, position) in ways {
            let error = self.get(id);
            let words = &error.matches[position];
            // An author lists the most telling words first.
            if hits.last().is_none_or(|hit| hit.id != id)
                && let Some(matched) = words.find(&searched)
                && error.fits_surroundings(&searched)
            {
                hits.push(Hit {
                    id,
                    matched,
                    target: words.target(&searched),
                });
            }
        }
        hits
    }

    /// Whether a symptom only wraps, or a harmless line only stands beside, an error that nothing knows.
    fn hides_more(&self, hit: &Hit, text: &str, hits: &[Hit]) -> bool {
        let (separator, start) = match self.get(hit.id).role {
            ErrorRole::Symptom => (": ", hit.matched.end),
            ErrorRole::Harmless => ("\n", 0),
            ErrorRole::Cause | ErrorRole::Activity => return false,
        };
        let mut offset = start;
        text[start..].split(separator).any(|part| {
            let range = offset..offset + part.len();
            offset = range.end + separator.len();
            let is_known = hits
                .iter()
                .any(|hit| hit.matched.start <= range.end && range.start <= hit.matched.end);
            !is_known && part.split(' ').count() > 3 && has_fault_word(part) && (start > 0 || text.contains(separator))
        })
    }

    /// `text` is tidy. Of several errors in it, the one that says most is chosen, and of equals the innermost.
    pub fn classify(&self, text: &str) -> Class {
        let hits = self.hits(text);
        let is_refined = |hit: &Hit| {
            hits.iter()
                .any(|other| self.get(other.id).refines.contains(&self.get(hit.id).id))
        };
        let rank = |hit: &&Hit| {
            let error = self.get(hit.id);
            let has_context = !error.beside.is_empty();
            (
                !is_refined(hit),
                error.role,
                error.author,
                error.is_rule,
                has_context,
                error.lasting,
                hit.matched.end,
                hit.matched.len(),
            )
        };
        let is_activity = |hit: &&Hit| self.get(hit.id).role == ErrorRole::Activity;
        let error = hits.iter().filter(|hit| !is_activity(hit)).max_by_key(rank);
        let error = error.filter(|hit| !self.hides_more(hit, text, &hits));
        let activity = hits.iter().filter(is_activity).max_by_key(rank);
        let stated_target = activity.into_iter().chain(error).find_map(|hit| hit.target.clone());
        Class {
            error: error.map(|hit| hit.id),
            matched: error.map_or(0..0, |hit| hit.matched.clone()),
            activity: activity.map(|hit| hit.id),
            target: stated_target.or_else(|| ADDRESS.extracts(text).next().map(|address| text[address].into())),
        }
    }
}
