//! Works out which kind a table shows, and which column stands where.

use std::sync::Arc;

use super::cells;
use crate::catalog::{Cell, Kind};
use crate::ingest::command::is_name;
use crate::ingest::reading::Reader;
use crate::model::KindId;

const MOST_WORDS: usize = 60;
const LONGEST_TITLE: usize = 3;

pub struct Header {
    pub text: String,
}

#[derive(Clone)]
pub enum Slot {
    Namespace,
    Name,
    Labels,
    /// The kind's columns that have this title. Releases differ, and one prints a title twice.
    Columns(Vec<usize>),
    Other,
}

pub struct Layout {
    pub kind: KindId,
    /// The kind itself, or the columns of `-o custom-columns`.
    pub columns: Arc<Kind>,
    pub slots: Vec<Slot>,
    /// The character at which each slot begins, unless the header is missing or lost its spacing.
    pub offsets: Option<Vec<usize>>,
}

impl Header {
    pub fn parse(content: &str) -> Option<Self> {
        let is_title = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_uppercase())
                && word
                    .bytes()
                    .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || b"-_()%/.".contains(&byte))
        };
        let is_header = content.starts_with("NAME")
            && content.split_whitespace().all(is_title)
            && content.split_whitespace().take(2).any(|word| word == "NAME")
            && (2..MOST_WORDS).contains(&content.split_whitespace().count());
        is_header.then(|| Self { text: content.to_owned() })
    }

    /// `prefix` is the kind in a `kind/name` cell. It outranks the command line, and that outranks the titles.
    pub fn layout(&self, prefix: Option<&str>, reader: &Reader<'_>) -> Option<Layout> {
        let catalog = reader.catalog;
        let stated = prefix.map_or_else(|| reader.expected_kinds().to_vec(), |word| catalog.kinds_called(word));
        if let Some(custom) = reader.command.as_ref().and_then(|command| command.custom.as_ref()) {
            return Some(self.laid_out(*stated.first()?, custom));
        }
        let layouts = |kinds: Vec<KindId>| kinds.into_iter().map(|kind| self.laid_out(kind, &catalog.kinds[kind.0]));
        let is_typed = prefix.is_some() || reader.command.is_some();
        let agrees = |layout: &Layout| layout.known() > layout.unknown() && (is_typed || layout.unknown() <= 1);
        // Titles as common as STATUS and AGE do not identify a kind, so most of its own must be there.
        let identifies = |layout: &Layout| {
            layout.known() >= 2 && layout.unknown() * 5 <= layout.known() && layout.missing() < layout.known()
        };
        fittest(layouts(stated.clone()).filter(agrees)).or_else(|| {
            let is_other_kind = is_typed && stated.is_empty();
            fittest(layouts(catalog.kind_ids().collect()).filter(|layout| !is_other_kind && identifies(layout)))
        })
    }

    fn laid_out(&self, kind: KindId, columns: &Arc<Kind>) -> Layout {
        let is_aligned = self.text.contains("  ") && !self.text.contains('\t');
        let words = cells::words(&self.text);
        let (mut slots, mut offsets) = (Vec::new(), Vec::new());
        let mut rest = &words[..];
        while let Some(first) = rest.first() {
            let title = |count: usize| &self.text[first.start..rest[count - 1].end];
            let joined = 1 + rest.windows(2).take_while(|pair| pair[1].start == pair[0].end + 1).count();
            let slot = |count: usize| match title(count) {
                "NAMESPACE" if slots.is_empty() => Slot::Namespace,
                "NAME" => Slot::Name,
                "LABELS" => Slot::Labels,
                title => {
                    let choices: Vec<usize> =
                        (0..columns.columns.len()).filter(|&index| columns.columns[index].header == title).collect();
                    if choices.is_empty() { Slot::Other } else { Slot::Columns(choices) }
                }
            };
            let longest_known = || {
                (1..=joined.min(LONGEST_TITLE)).rev().find(|&count| !matches!(slot(count), Slot::Other)).unwrap_or(1)
            };
            let count = if is_aligned { joined } else { longest_known() };
            slots.push(slot(count));
            offsets.push(first.start);
            rest = &rest[count..];
        }
        Layout { kind, columns: Arc::clone(columns), slots, offsets: is_aligned.then_some(offsets) }
    }
}

/// The layout that fits best, if only one does.
fn fittest(layouts: impl Iterator<Item = Layout>) -> Option<Layout> {
    let mut layouts: Vec<Layout> = layouts.collect();
    let misfit = |layout: &Layout| (layout.unknown(), layout.missing());
    layouts.sort_by_key(misfit);
    let is_tied = layouts.get(1).is_some_and(|second| misfit(second) == misfit(&layouts[0]));
    layouts.into_iter().next().filter(|_| !is_tied)
}

impl Layout {
    /// The columns that the command prints today, for the first of its kinds that the row fits.
    pub fn without_header(row: &str, reader: &Reader<'_>) -> Option<Self> {
        let layout = |kind: KindId, all_namespaces: bool, is_wide: bool| {
            let columns = Arc::clone(&reader.catalog.kinds[kind.0]);
            let namespace = (all_namespaces && !columns.cluster_scoped).then_some(Slot::Namespace);
            let printed =
                columns.columns.iter().enumerate().filter(|(_, column)| !column.other && (is_wide || !column.wide));
            let slots = namespace
                .into_iter()
                .chain([Slot::Name])
                .chain(printed.map(|(index, _)| Slot::Columns(vec![index])))
                .collect();
            Self { kind, columns, slots, offsets: None }
        };
        if let Some(command) = &reader.command {
            let layouts = command.kinds.iter().map(|&kind| layout(kind, command.all_namespaces, command.is_wide));
            return layouts
                .filter(|_| command.may_lack_header && command.custom.is_none() && command.projection.is_none())
                .find(|layout| cells::cut(row, layout).is_some());
        }
        // With neither header nor command, the row must be spaced like one, and only one kind may print such cells.
        let is_spaced = row.len() < 400
            && row.split_once(' ').is_some_and(|(name, rest)| rest.starts_with("  ") && is_name(name))
            && row.split("   ").filter(|cell| !cell.is_empty()).count() > 3
            && row.split_whitespace().any(|word| Cell::Age.fits(word));
        let is_hinted_at = |&kind: &KindId| {
            let mut telling =
                reader.catalog.kind_of(kind).columns.iter().filter(|column| cells::is_distinctive(column));
            telling.any(|column| row.split("  ").skip(1).any(|cell| !cell.is_empty() && column.like.fits(cell.trim())))
        };
        let kinds = reader.catalog.kind_ids().filter(|_| is_spaced).filter(is_hinted_at);
        let mut fitting = kinds.filter_map(|kind| {
            [false, true]
                .into_iter()
                .map(|all| layout(kind, all, false))
                .find(|layout| cells::cut(row, layout).is_some_and(|cut| cut.is_telling(row, layout)))
        });
        fitting.next().filter(|_| fitting.next().is_none())
    }

    fn known(&self) -> usize {
        self.slots.iter().filter(|slot| matches!(slot, Slot::Columns(_))).count()
    }

    fn unknown(&self) -> usize {
        self.slots.iter().filter(|slot| matches!(slot, Slot::Other)).count()
    }

    fn missing(&self) -> usize {
        let is_shown = |index: &usize| {
            self.slots.iter().any(|slot| matches!(slot, Slot::Columns(choices) if choices.contains(index)))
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
            _ => choices.iter().copied().find(|&index| self.columns.columns[index].like.fits(text)),
        }
    }

    pub fn header_of(&self, slot: usize) -> &str {
        match &self.slots[slot] {
            Slot::Columns(choices) => &self.columns.columns[choices[0]].header,
            _ => "an unknown column",
        }
    }
}
