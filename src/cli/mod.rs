//! The command line. Each command is a module that turns its options into a call on the pipeline, and prints.

mod analyze;
mod bundle;
mod collect_script;
mod compare;
mod diff;
mod explore;
mod files;
mod get;
mod logs;
mod options;
mod output;
mod progress;
mod rules;
mod scaffold;

mod stored;
mod summarize;
mod why;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::Error;
use crate::privacy::Masked;

const EXAMPLES: &str = "\
Examples:
  fleetdiag analyze must-gather.tar.gz
  fleetdiag analyze ticket.txt --now 2026-03-04T10:00:00Z
  fleetdiag analyze artifacts/ --write report.html --write junit_fleetdiag.xml
  fleetdiag fleet hub-must-gather/
  fleetdiag timeline bmh/node-0 -f hub-must-gather/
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
    #[command(after_help = "Example:\n  fleetdiag analyze must-gather.tar.gz .openshift_install.log --write report.md")]
    Analyze(analyze::Analyze),
    /// Show a rollout: clusters by state, install times, causes, and what the failures share
    #[command(after_help = "Example:\n  fleetdiag fleet hub-must-gather/ -o csv")]
    Fleet(analyze::Fleet),
    /// Print what was understood, as `oc get` would
    #[command(after_help = "Example:\n  fleetdiag get bmh -f must-gather/ --where 'self.spec.online == false'")]
    Get(get::Options),
    /// Print a pod's log, the lines about a resource or around a finding, or those that match
    #[command(
        after_help = "Examples:\n  fleetdiag logs bmh/node-0 -f must-gather/\n  fleetdiag logs --grep 'x509|no route' -f must-gather.tar.gz"
    )]
    Logs(logs::Options),
    /// Show what sets a cluster apart from its healthy siblings
    #[command(after_help = "Example:\n  fleetdiag compare site-7 -f hub-must-gather/")]
    Compare(compare::Options),
    /// Show related resources with their health
    #[command(after_help = "Example:\n  fleetdiag graph nodepool/workers -f must-gather/ -o mermaid")]
    Graph(explore::Graph),
    /// Show what happened to a resource and its relatives, in order
    #[command(after_help = "Example:\n  fleetdiag timeline bmh/node-0 -f must-gather/")]
    Timeline(explore::Timeline),
    /// Show new, fixed and unchanged findings; exit with 1 only for new ones
    #[command(after_help = "Example:\n  fleetdiag diff baseline.json artifacts/ --by signature")]
    Diff(diff::Options),
    /// Rank the causes in many saved JSON reports
    #[command(after_help = "Example:\n  fleetdiag summarize reports/")]
    Summarize(summarize::Options),
    /// Show a saved JSON report in another format
    #[command(after_help = "Example:\n  fleetdiag render report.json -o jira --redact")]
    Render(analyze::Render),
    /// Write a small, redacted archive that gives the same findings
    #[command(after_help = "Example:\n  fleetdiag bundle must-gather/ --to bundle.tar.gz")]
    Bundle(bundle::Options),
    /// List, explain, check and test rules
    #[command(subcommand)]
    Rules(rules::Command),
    /// Print a read-only script that gathers what the rules need from a live cluster
    CollectScript(options::RuleFolders),
    /// Print a shell's completion script
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the manual page, or write one for each command into a folder
    Man {
        /// Where to write the pages; it is made if need be
        folder: Option<std::path::PathBuf>,
    },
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
            if usage.use_stderr() {
                Status::Failed
            } else {
                Status::Passed
            }
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(command: Command) -> Result<Status, Error> {
    match command {
        Command::Analyze(options) => analyze::analyze(&options),
        Command::Fleet(options) => analyze::fleet(&options),
        Command::Get(options) => get::run(&options),
        Command::Logs(options) => logs::run(&options),
        Command::Compare(options) => compare::run(&options),
        Command::Graph(options) => explore::graph(&options),
        Command::Timeline(options) => explore::timeline(&options),
        Command::Diff(options) => diff::run(&options),
        Command::Summarize(options) => summarize::run(&options),
        Command::Render(options) => analyze::render(&options),
        Command::Bundle(options) => bundle::run(&options),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fleetdiag", &mut script);
            output::print(&Masked::manual(String::from_utf8_lossy(&script).into_owned()))
        }
        Command::Man { folder: Some(folder) } => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
            .map(|()| Status::Passed)
            .map_err(|error| Error::io(folder, error)),
        Command::Man { folder: None } => {
            let mut page = Vec::new();
            clap_mangen::Man::new(Cli::command())
                .render(&mut page)
                .map_err(|error| Error::io("the manual page", error))?;
            output::print(&Masked::manual(String::from_utf8_lossy(&page).into_owned()))
        }
        Command::Rules(command) => rules::run(&command),
        Command::CollectScript(folders) => collect_script::run(&folders),
    }
}
