//! `fleetdiag compare`: what sets a cluster apart from its healthy siblings, or from one other.

use super::explore::check;
use super::options::{Source, TextOrJson};
use super::{Status, output};
use crate::error::Error;
use crate::report::{Detail, json, leads};
use crate::siblings::{self, Cohort};

#[derive(clap::Args)]
pub struct Options {
    /// Its name, or NAMESPACE/NAME
    #[arg(value_name = "CLUSTER")]
    name: String,
    /// Compare it with this one alone
    #[arg(value_name = "OTHER")]
    other: Option<String>,
    /// What to print
    #[arg(short = 'o', long, value_enum, default_value_t)]
    format: TextOrJson,
    /// In text, show every lead, and whole lines
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    source: Source,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    let request = options.source.request();
    let comparison = options.source.examine(|case| {
        check(case)?;
        let census = case.census();
        let cohort = Cohort::new(
            case.graph,
            &census,
            &options.name,
            options.other.as_deref(),
            case.focus.namespace.as_deref(),
        )?;
        case.masker().mask(&siblings::compare(
            &cohort,
            case.body,
            &request.inputs,
            &request.limits,
        )?)
    })?;
    output::print(&comparison.map(|comparison| match options.format {
        TextOrJson::Text => leads::text(&comparison, Detail { all: options.all }),
        TextOrJson::Json => json(&comparison),
    }))
}
