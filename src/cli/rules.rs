//! `fleetdiag rules`: the catalogue, and the tools for people who write rules.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::options::RuleFolders;
use super::{Status, output};
use crate::catalog::{CatalogFile, EventsFile, KindsFile, Role};
use crate::document::Report;
use crate::error::{Error, in_order};
use crate::fixtures::{self, Fixture};
use crate::pipeline::Engine;
use crate::privacy::Masked;
use crate::report::{count, json, manual};
use crate::rule::RuleFile;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the rules
    List {
        /// What to print; markdown is the rule reference
        #[arg(short = 'o', long, value_enum, default_value_t)]
        format: ListFormat,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Say what a rule detects, why that happens and what to do
    Explain {
        id: String,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Load a folder of rules, and report the first fault in it
    Check { dir: PathBuf },
    /// Run the *.test.yaml files in a folder against the built-in rules and the folder's own
    Test {
        dir: PathBuf,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Print a JSON Schema, for editors and validators
    Schema {
        #[arg(value_enum)]
        of: SchemaOf,
    },
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum SchemaOf {
    Rule,
    Kinds,
    Events,
    Fixtures,
    Report,
}

pub fn run(command: &Command) -> Result<Status, Error> {
    match command {
        Command::List { format, rules } => {
            let engine = rules.engine()?;
            let rules = engine.rules()?;
            print(match format {
                ListFormat::Text => manual::list(&rules),
                ListFormat::Json => manual::json(&rules),
                ListFormat::Markdown => manual::reference(&engine.catalog, &rules),
            })
        }
        Command::Explain { id, rules } => {
            let engine = rules.engine()?;
            print(manual::explain(&engine.catalog, engine.rule(id)?))
        }
        Command::Check { dir } => {
            let engine = RuleFolders { folders: vec![dir.clone()] }.engine()?;
            files_in(&engine, dir, Role::Fixtures).try_for_each(|file| file.parse::<Vec<Fixture>>().map(drop))?;
            print(format!("{}: {} loaded\n", dir.display(), count(files_in(&engine, dir, Role::Rule).count(), "rule")))
        }
        Command::Test { dir, rules } => {
            let mut folders = rules.folders.clone();
            folders.retain(|folder| folder != dir);
            folders.push(dir.clone());
            test(&RuleFolders { folders }.engine()?, dir)
        }
        Command::Schema { of } => print(json(&match of {
            SchemaOf::Rule => schemars::schema_for!(RuleFile),
            SchemaOf::Kinds => schemars::schema_for!(KindsFile),
            SchemaOf::Events => schemars::schema_for!(EventsFile),
            SchemaOf::Fixtures => schemars::schema_for!(Vec<Fixture>),
            SchemaOf::Report => schemars::schema_for!(Report),
        })),
    }
}

fn print(text: String) -> Result<Status, Error> {
    output::print(&Masked::manual(text))
}

fn files_in<'e>(engine: &'e Engine, dir: &'e Path, role: Role) -> impl Iterator<Item = &'e CatalogFile> {
    engine
        .files
        .iter()
        .filter(move |file| !file.is_built_in && file.role == role && Path::new(&file.path).starts_with(dir))
}

fn test(engine: &Engine, dir: &Path) -> Result<Status, Error> {
    let files: Vec<&CatalogFile> = files_in(engine, dir, Role::Fixtures).collect();
    let results = in_order(files.par_iter().map(|file| fixtures::run(engine, file)))?;
    let mut failures: Vec<String> = results.iter().flat_map(|results| results.failures.iter().cloned()).collect();
    let mut tested: Vec<&str> = files
        .iter()
        .copied()
        .chain(files_in(engine, dir, Role::Rule))
        .map(CatalogFile::stem)
        .filter(|id| engine.rule(id).is_ok())
        .collect();
    tested.sort_unstable();
    tested.dedup();
    for id in tested {
        let own = || files.iter().zip(&results).filter(|(file, _)| file.stem() == id).map(|(_, results)| results);
        if !own().any(|results| results.has_firing_case) {
            failures.push(format!("{id}: no fixture in {id}.test.yaml makes it fire"));
        } else if !own().any(|results| results.has_near_miss) {
            failures.push(format!("{id}: no firing fixture in {id}.test.yaml has a near miss"));
        }
    }
    let passed: usize = results.iter().map(|results| results.passed).sum();
    if passed == 0 && failures.is_empty() {
        return Err(Error::io(dir, "no *.test.yaml file with a fixture is there"));
    }
    let listed: String = failures.iter().map(|failure| format!("{failure}\n")).collect();
    print(format!("{listed}{passed} passed, {} failed\n", failures.len()))?;
    Ok(if failures.is_empty() { Status::Passed } else { Status::Flagged })
}
