//! Reads tables of kinds that the catalogue does not have: by the columns of a CRD that came with them, or by convention.

use super::collect::Collector;
use super::layout::place::Place;
use super::logs::scanner::Scanners;
use super::parse::surroundings::Surroundings;
use super::parse::table::Header;
use super::parse::{table, tree};
use super::reading::Reading;
use crate::catalog::{Catalog, Cell, Column, Kind, KindWord};
use crate::model::{Author, KindId};
use crate::model::{FieldPath, Node};
use crate::source::Limits;
use std::sync::Arc;

pub fn read(readings: &mut [Reading], catalog: &mut Catalog, scanners: &Scanners, limits: &Limits) {
    let mut unknown_kinds = Vec::new();
    for table in readings.iter().flat_map(|reading| &reading.unknown_tables) {
        unknown_kinds.push(
            catalog
                .kinds_called(&table.word)
                .first()
                .copied()
                .or_else(|| catalog.stranger_called(&table.word)),
        );
    }
    let admitted = catalog.admit_strangers();
    let mut kinds = unknown_kinds.into_iter().map(|kind| admitted.id_of(kind?));
    for reading in readings {
        for mut unknown in std::mem::take(&mut reading.unknown_tables) {
            let is_open = |kind: &Kind| kind.author == Author::Input || kind.is_read_by_convention;
            let kind = kinds.next().flatten().filter(|&kind| is_open(catalog.kind_of(kind)));
            if let Some(kind) = kind {
                add_columns(catalog, kind, &unknown.header.1);
                unknown.command.get_or_insert_default().kinds = vec![kind];
            }
            let place = Place::of(&reading.file, catalog);
            let at = Surroundings {
                catalog,
                limits,
                file: &reading.file,
                place: &place,
                command: unknown.command.as_ref(),
            };
            let mut collector = Collector::new(at.below(None), scanners);
            collector.table_again(&unknown, table::parse_again(&unknown, at), at);
            reading.add_table(collector.finish());
        }
    }
}

/// Gives the kind a column for each title that it lacks. Any title may be the type of a condition.
fn add_columns(catalog: &mut Catalog, kind: KindId, header: &str) {
    let mut added = Vec::new();
    for title in Header::titles(header) {
        if catalog.kind_of(kind).columns.iter().all(|known| known.header != title) {
            let mut conventional = catalog.conventions_of(kind).flat_map(|convention| &convention.columns);
            added.push(
                conventional
                    .find(|column| column.header == title)
                    .cloned()
                    .unwrap_or_else(|| Column::of_condition(title)),
            );
        }
    }
    Arc::make_mut(&mut catalog.kinds[kind.0]).columns.extend(added);
}

/// Adds to the catalogue each kind that a table or `get` needs and a CRD defines.
pub fn add_defined_kinds(readings: &mut [Reading], catalog: &mut Catalog, limits: &Limits) {
    let mut words: Vec<_> = readings
        .iter()
        .flat_map(|reading| &reading.unknown_tables)
        .map(|table| table.word.to_lowercase())
        .collect();
    words.retain(|word| !word.is_empty() && catalog.kinds_called(word).is_empty());
    words.extend(
        catalog
            .requested
            .iter()
            .filter(|word| lacks_columns(catalog, word))
            .map(Into::into),
    );
    words.sort();
    words.dedup();
    for definition in readings
        .iter_mut()
        .flat_map(|reading| std::mem::take(&mut reading.definitions))
    {
        let is_mentioned = words
            .iter()
            .filter_map(|word| word.split('.').next())
            .any(|word| definition.text.contains(word));
        if is_mentioned
            && let Some(kind) = tree::parse_object(&definition, limits.max_nesting.into())
                .as_ref()
                .and_then(kind_of)
            && words
                .iter()
                .any(|word| KindWord::new(word).fits(&kind) && lacks_columns(catalog, word))
        {
            match catalog.kind_in_group(&kind.name, &kind.group) {
                Some(known) => Arc::make_mut(&mut catalog.kinds[known.0]).columns = kind.columns,
                None => _ = catalog.add_kind(kind),
            }
        }
    }
}

fn lacks_columns(catalog: &Catalog, word: &str) -> bool {
    let kinds = catalog.kinds_called(word);
    let is_open =
        |kind: &KindId| catalog.kind_of(*kind).is_read_by_convention || catalog.kind_of(*kind).author == Author::Input;
    kinds.is_empty() || (catalog.requested.iter().any(|requested| requested == word) && kinds.iter().all(is_open))
}

fn kind_of(definition: &Node) -> Option<Kind> {
    let text = |path| definition.at(path).text();
    let items = |node: &'_ Node, path| {
        node.at(path)
            .node()
            .map(|list| list.items().to_vec())
            .unwrap_or_default()
    };
    let mut columns: Vec<Column> = Vec::new();
    for column in items(definition, "spec.versions")
        .iter()
        .flat_map(|version| items(version, "additionalPrinterColumns"))
    {
        let header = column.field("name").text()?.to_uppercase();
        let like = match column.field("type").text() {
            Some("date") => Cell::Age,
            Some("integer") => Cell::Number,
            _ => Cell::Text,
        };
        if !columns.iter().any(|known| known.header == header) {
            let wide = column.field("priority").text().is_some_and(|priority| priority != "0");
            columns.push(Column {
                wide,
                json_path: column.field("jsonPath").text().map(str::to_owned),
                ..Column::new(
                    &header,
                    column.field("jsonPath").text().and_then(FieldPath::from_json_path),
                    like,
                )
            });
        }
    }
    if columns.is_empty() {
        columns.push(Column::age());
    }
    Some(Kind {
        name: text("spec.names.kind")?.into(),
        group: text("spec.group")?.into(),
        plural: Some(text("spec.names.plural")?.into()),
        short: items(definition, "spec.names.shortNames")
            .iter()
            .filter_map(|name| name.text().map(str::to_owned))
            .collect(),
        cluster_scoped: text("spec.scope") == Some("Cluster"),
        columns,
        ..Kind::default()
    })
}
