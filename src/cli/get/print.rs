//! The forms in which `get` prints what it chose.

use serde_json::{Value as Json, json};

use crate::error::Error;
use crate::model::{KindId, ResourceId};
use crate::pipeline::Case;
use crate::privacy::Masked;
use crate::report::terminal::columns;
use crate::view::json_path::{JsonPath, Template, list_of};
use crate::view::lengths;
use crate::view::objects::{TableShape, full_name, object, table};

#[derive(clap::Args)]
pub struct Printing {
    /// table, wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=TITLE:PATH,…
    #[arg(short = 'o', long, alias = "output", default_value = "table", value_parser = Format::parse)]
    format: Format,
    /// Add a column of labels to a table
    #[arg(long)]
    show_labels: bool,
    /// Leave out the titles of a table
    #[arg(long)]
    no_headers: bool,
}

#[derive(Clone)]
enum Format {
    Table { is_wide: bool },
    Yaml,
    Json,
    Name,
    Template(Template),
    Columns(Vec<(String, JsonPath)>),
}

pub struct Listing {
    /// By kind.
    pub chosen: Vec<(KindId, Vec<ResourceId>)>,
    /// It is printed as an object, and not as a List.
    pub is_one_by_name: bool,
    pub has_namespaces: bool,
}

impl Format {
    fn parse(text: &str) -> Result<Self, String> {
        let column = |column: &str| {
            let (title, path) = column
                .split_once(':')
                .ok_or("write each column as TITLE:PATH, such as NAME:.metadata.name")?;
            Ok::<_, String>((title.to_owned(), JsonPath::parse(path)?))
        };
        Ok(match text.split_once('=').unwrap_or((text, "")) {
            ("table", "") => Self::Table { is_wide: false },
            ("wide", "") => Self::Table { is_wide: true },
            ("yaml", "") => Self::Yaml,
            ("json", "") => Self::Json,
            ("name", "") => Self::Name,
            ("jsonpath", template) if !template.is_empty() => Self::Template(Template::parse(template)?),
            ("custom-columns", list) => Self::Columns(list_of(list).into_iter().map(column).collect::<Result<_, _>>()?),
            _ => {
                return Err(
                    "write table, wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=TITLE:PATH".to_owned(),
                );
            }
        })
    }
}

impl Printing {
    /// Objects are masked whole before any field is picked from them, since its name may be what marks a secret.
    pub fn print(&self, listing: &Listing, case: &Case<'_>) -> Result<Masked<String>, Error> {
        let graph = case.graph;
        let ids = || listing.chosen.iter().flat_map(|(_, ids)| ids).copied();
        let items = || case.masker().objects(ids().map(|id| object(graph, id)).collect());
        let whole = || {
            items().map(|mut items| {
                if listing.is_one_by_name {
                    items[0].take()
                } else {
                    json!({"apiVersion": "v1", "items": items, "kind": "List"})
                }
            })
        };
        Ok(match &self.format {
            Format::Json => whole().map(|whole| crate::report::json(&whole)),
            Format::Yaml => whole()
                .map(|whole| serde_saphyr::to_string(&whole))
                .transpose()
                .map_err(|error| Error::new(error.to_string()))?,
            Format::Template(template) => whole().map(|whole| template.render(&whole)),
            Format::Columns(wanted) => items().map(|items| self.laid_out(custom_table(wanted, &items))),
            Format::Name => case
                .masker()
                .text(&ids().map(|id| full_name(graph, id) + "\n").collect::<String>()),
            Format::Table { is_wide } => {
                let shape = TableShape {
                    is_wide: *is_wide,
                    has_namespaces: listing.has_namespaces,
                    has_kinds: listing.chosen.len() > 1,
                    has_labels: self.show_labels,
                };
                let tables: Vec<_> = listing
                    .chosen
                    .iter()
                    .map(|(kind, ids)| table(graph, *kind, ids, shape))
                    .collect();
                let masked = case.masker().mask(&tables)?;
                masked.map(|tables| {
                    tables
                        .into_iter()
                        .map(|rows| self.laid_out(rows))
                        .collect::<Vec<_>>()
                        .join("\n")
                })
            }
        })
    }

    fn laid_out(&self, rows: Vec<Vec<String>>) -> String {
        columns(lengths::of_table(rows).into_iter().skip(self.no_headers.into()))
    }
}

fn custom_table(wanted: &[(String, JsonPath)], items: &Json) -> Vec<Vec<String>> {
    let mut rows = vec![wanted.iter().map(|(title, _)| title.clone()).collect()];
    for item in items.as_array().into_iter().flatten() {
        let cell = |(_, path): &(String, JsonPath)| {
            if path.select(item).is_empty() {
                "<none>".to_owned()
            } else {
                path.show(item, ",")
            }
        };
        rows.push(wanted.iter().map(cell).collect());
    }
    rows
}
