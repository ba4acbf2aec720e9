//! Reads tables of kinds that the catalogue does not have, by the columns of a CRD that came with them.

use std::sync::Arc;

use super::document::parse_object;
use super::reading::{Reader, Reading};
use super::transcript::Transcript;
use super::{Scanners, Setup, alarms};
use crate::catalog::{Catalog, Cell, Column, Kind, KindWord};
use crate::model::{FieldPath, Node};
use crate::source::Limits;

pub fn read_tables_of_unknown_kinds(
    readings: &mut [Reading],
    catalog: &mut Catalog,
    scanners: &Scanners,
    limits: &Limits,
) {
    let definitions: Vec<_> =
        readings.iter_mut().flat_map(|reading| std::mem::take(&mut reading.definitions)).collect();
    let mut words: Vec<_> =
        readings.iter().flat_map(|reading| &reading.unknown_tables).map(|table| table.word.to_lowercase()).collect();
    words.retain(|word| !word.is_empty() && catalog.kinds_called(word).is_empty());
    words.sort();
    words.dedup();
    for definition in definitions {
        let is_mentioned =
            words.iter().filter_map(|word| word.split('.').next()).any(|word| definition.text.contains(word));
        let kind = is_mentioned.then(|| kind_of(&parse_object(&definition, limits.max_nesting.into())?)).flatten();
        if let Some(kind) = kind.filter(|kind| {
            words.iter().any(|word| KindWord::new(word).fits(kind) && catalog.kinds_called(word).is_empty())
        }) {
            catalog.add_kind(kind);
        }
    }

    let setup = Setup { catalog, limits, scanners };
    for reading in readings {
        for mut table in std::mem::take(&mut reading.unknown_tables) {
            let mut transcript = Transcript::new(Reader::new(&setup, Arc::clone(&reading.file)));
            table.command.iter_mut().for_each(|command| command.kinds = catalog.kinds_called(&table.word));
            transcript.reader.command = table.command;
            table.lines.iter().for_each(|(number, line)| transcript.line(*number, line));
            transcript.close(false);
            transcript.reader.out.alarms.clear();
            let header = table.lines.first().map_or("", |(_, header)| header);
            for (number, row) in table.lines.iter().skip(1).filter(|(_, row)| alarms::is_in_row(header, row)) {
                transcript.reader.alarm(*number, row, false);
            }
            let mut again = transcript.reader.finish();
            if again.observations.is_empty() {
                let what = if table.word.is_empty() { "table" } else { &table.word };
                *reading.skipped.entry(what.into()).or_default() += table.lines.len() as u64 - 1;
            }
            reading.alarms.append(&mut again.alarms);
            reading.observations.append(&mut again.observations);
            reading.forms.append(&mut again.forms);
        }
    }
}

fn kind_of(definition: &Node) -> Option<Kind> {
    let text = |path| definition.at(path).text();
    let items = |node: &'_ Node, path| node.at(path).node().map(|list| list.items().to_vec()).unwrap_or_default();
    let mut columns: Vec<Column> = Vec::new();
    for column in
        items(definition, "spec.versions").iter().flat_map(|version| items(version, "additionalPrinterColumns"))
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
                ..Column::new(&header, column.field("jsonPath").text().and_then(FieldPath::from_json_path), like)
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
