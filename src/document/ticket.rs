//! Narrows a report to one group or one finding.

use std::collections::HashSet;

use super::finding::Finding;
use super::{Filter, Outcome, Report};
use crate::error::{Error, unknown};
use crate::model::wording::some_of;

const MOST_CHOICES: usize = 6;

impl Report {
    /// The id of a group or a finding, with the ids of the findings that it stands for. Any beginning of an id will do that
    /// only one has, and groups are asked first.
    pub(crate) fn meant_by(&self, word: &str) -> Result<(String, Vec<String>), Error> {
        let notes = self.grouped(|finding| !finding.severity.is_flagged());
        let groups = self
            .groups
            .iter()
            .chain(&notes)
            .map(|group| (&group.id, &group.findings[..]));
        let findings = self
            .findings
            .iter()
            .map(|finding| (&finding.id, std::slice::from_ref(&finding.id)));
        let (groups, findings): (Vec<_>, Vec<_>) = (groups.collect(), findings.collect());
        // One rule's id may be the beginning of another's.
        let is_of_rule = |id: &str| id.rsplit_once('-').is_some_and(|(rule, _)| rule == word);
        let tests: [&dyn Fn(&str) -> bool; 3] = [&|id| id == word, &is_of_rule, &|id| id.starts_with(word)];
        for fits in tests {
            for candidates in [&groups, &findings] {
                let fitting: Vec<_> = candidates.iter().filter(|(id, _)| fits(id)).collect();
                match fitting[..] {
                    [] => {}
                    [(id, members)] => return Ok(((*id).clone(), members.to_vec())),
                    _ => {
                        let ids = some_of(fitting.iter().map(|(id, _)| (*id).clone()), MOST_CHOICES);
                        return Err(Error::new(format!("`{word}` could mean {ids}")));
                    }
                }
            }
        }
        Err(Error::new(unknown("cause", word, groups.iter().map(|(id, _)| id))))
    }

    /// Keeps those findings, what follows from them and what they follow from. The fleet's figures stay whole.
    pub(crate) fn narrowed_to(mut self, word: &str) -> Result<Self, Error> {
        let (id, members) = self.meant_by(word)?;
        let mut kept: HashSet<String> = members.into_iter().collect();
        for finding in &self.findings {
            if finding.caused_by.as_ref().is_some_and(|cause| kept.contains(cause)) {
                kept.insert(finding.id.clone());
            }
        }
        for finding in self.findings.iter().rev() {
            if kept.contains(&finding.id) {
                kept.extend(finding.caused_by.clone());
            }
        }
        let before = self.flagged().count();
        self.findings.retain(|finding| kept.contains(&finding.id));
        for finding in &mut self.findings {
            finding.contributing.retain(|id| kept.contains(id));
        }
        for cluster in &mut self.clusters {
            cluster.findings.retain(|id| kept.contains(id));
        }
        self.groups
            .retain(|group| group.findings.iter().any(|id| kept.contains(id)));
        // What the whole group shares says nothing of one of its findings.
        if let Some(part) = self.grouped(Finding::is_root_cause).pop()
            && let [whole] = &mut self.groups[..]
            && whole.findings != part.findings
        {
            *whole = super::Group {
                id: whole.id.clone(),
                ..part
            };
        }
        let findings = &self.findings;
        self.rules
            .retain(|rule| rule.outcome != Outcome::Fired || findings.iter().any(|finding| finding.rule == rule.id));
        let filter = self.filter.take().unwrap_or_default();
        self.filter = Some(Filter {
            cause: Some(id),
            hidden: filter.hidden + (before - self.flagged().count()) as u64,
            ..filter
        });
        Ok(self)
    }
}
