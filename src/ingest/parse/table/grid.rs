//! Which of a kind's columns stands where in a table.

use std::sync::Arc;

use crate::catalog::{Catalog, Kind};
use crate::model::KindId;

#[derive(Clone)]
pub enum Slot {
    Namespace,
    Name,
    Labels,
    /// The kind's columns that have this title. Releases differ, and one prints a title twice.
    Columns(Vec<usize>),
    Other,
}

pub struct Grid {
    pub kind: KindId,
    /// The kind itself, or the columns of `-o custom-columns`.
    pub columns: Arc<Kind>,
    pub slots: Vec<Slot>,
    /// The character at which each slot begins, unless the header is missing or lost its spacing.
    pub offsets: Option<Vec<usize>>,
}

impl Grid {
    /// What the current release prints.
    pub fn printed(kind: KindId, all_namespaces: bool, is_wide: bool, catalog: &Catalog) -> Self {
        let columns = Arc::clone(&catalog.kinds[kind.0]);
        let mut slots = Vec::new();
        if all_namespaces && !columns.cluster_scoped {
            slots.push(Slot::Namespace);
        }
        slots.push(Slot::Name);
        for (index, column) in columns.columns.iter().enumerate() {
            if !column.other && (is_wide || !column.wide) {
                slots.push(Slot::Columns(vec![index]));
            }
        }
        Self {
            kind,
            columns,
            slots,
            offsets: None,
        }
    }

    pub fn known(&self) -> usize {
        self.slots
            .iter()
            .filter(|slot| matches!(slot, Slot::Columns(_)))
            .count()
    }

    pub fn unknown(&self) -> usize {
        self.slots.iter().filter(|slot| matches!(slot, Slot::Other)).count()
    }

    pub fn missing(&self) -> usize {
        let is_shown = |index: &usize| {
            self.slots
                .iter()
                .any(|slot| matches!(slot, Slot::Columns(choices) if choices.contains(index)))
        };
        self.columns
            .columns
            .iter()
            .enumerate()
            .filter(|(index, column)| !column.wide && !column.other && !is_shown(index))
            .count()
    }

    /// Of the columns that share a title, the one that the cell looks like.
    pub fn choose(&self, choices: &[usize], text: &str) -> Option<usize> {
        match choices {
            [only] => Some(*only),
            _ if text.is_empty() => choices.first().copied(),
            _ => choices
                .iter()
                .copied()
                .find(|&index| self.columns.columns[index].like.fits(text)),
        }
    }

    pub fn header_of(&self, slot: usize) -> &str {
        match &self.slots[slot] {
            Slot::Columns(choices) => &self.columns.columns[choices[0]].header,
            _ => "an unknown column",
        }
    }
}
