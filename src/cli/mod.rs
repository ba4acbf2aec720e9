//! The command line. Each command is a module that turns its options into a call on the pipeline, and prints.

mod analyze;
mod collect_script;
mod options;
mod output;
mod rules;
mod why;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::Error;

const EXAMPLES: &str = "\
Examples:
  fleetdiag analyze must-gather.tar.gz
  fleetdiag analyze ticket.txt --now 2026-03-04T10:00:00Z
  oc get agents,machines.cluster.x-k8s.io,bmh -A -o yaml | fleetdiag analyze - --now now

Exit status: 0 nothing at the --fail-on level; 1 findings; 2 bad usage, a bad rule, or nothing understood.";

/// Says why an OpenShift installation failed, from a must-gather, logs or pasted `oc get` output. Works offline.
#[derive(Parser)]
#[command(name = "fleetdiag", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say what broke, why, on what evidence, and what to do
    Analyze(analyze::Options),
    /// List, explain, check and test rules
    #[command(subcommand)]
    Rules(rules::Command),
    /// Print a read-only script that gathers what the rules need from a live cluster
    CollectScript(options::RuleFolders),
}

/// How a run ended. The numbers are the exit status.
#[derive(Clone, Copy)]
enum Status {
    Passed = 0,
    Flagged = 1,
    Failed = 2,
}

/// Runs the command line with these arguments, of which the first is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let status = match Cli::try_parse_from(arguments) {
        Ok(cli) => dispatch(cli.command).unwrap_or_else(|error| {
            output::complain(error);
            Status::Failed
        }),
        Err(usage) => {
            _ = usage.print();
            if usage.use_stderr() { Status::Failed } else { Status::Passed }
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(command: Command) -> Result<Status, Error> {
    match command {
        Command::Analyze(options) => analyze::run(&options),
        Command::Rules(command) => rules::run(&command),
        Command::CollectScript(folders) => collect_script::run(&folders),
    }
}
