//! Reads tables of kinds that the catalogue does not have, by the columns of a CRD that came with them.

use super::collect::Collector;
use super::layout::place::Place;
use super::logs::scanner::Scanners;
use super::parse::surroundings::Surroundings;
use super::parse::{table, tree};
use super::reading::Reading;
use crate::catalog::{Catalog, Cell, Column, Kind, KindWord};
use crate::model::{FieldPath, Node};
use crate::source::Limits;

pub fn read(readings: &mut [Reading], catalog: &mut Catalog, scanners: &Scanners, limits: &Limits) {
    add_defined_kinds(readings, catalog, limits);
    for reading in readings {
        for mut unknown in std::mem::take(&mut reading.unknown_tables) {
            if let Some(command) = &mut unknown.command {
                command.kinds = catalog.kinds_called(&unknown.word);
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

/// Adds to the catalogue each kind that a table needs and a CRD defines.
fn add_defined_kinds(readings: &mut [Reading], catalog: &mut Catalog, limits: &Limits) {
    let mut words: Vec<_> = readings
        .iter()
        .flat_map(|reading| &reading.unknown_tables)
        .map(|table| table.word.to_lowercase())
        .collect();
    words.retain(|word| !word.is_empty() && catalog.kinds_called(word).is_empty());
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
                .any(|word| KindWord::new(word).fits(&kind) && catalog.kinds_called(word).is_empty())
        {
            catalog.add_kind(kind);
        }
    }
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
