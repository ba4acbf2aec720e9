//! Generates the inputs, and prints fleetdiag's time and memory beside ripgrep's. `docs/performance.md` has the method.
//!
//! `cargo bench --bench compare -- [--work DIR] [--must-gather DIR] [--quick]`
//! `cargo bench --bench compare -- --generate DIR [--clusters N] [--log-mb N] [--errors] [--seed N]`

mod hub;
mod measure;
mod shapes;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use hub::Padding;
use measure::{FLEETDIAG, Measured, measure};

const MB: u64 = 1_000_000;
const ANALYZE: &[&str] = &["analyze", "--format", "json"];
const RIPGREP: &[&str] = &["rg", "-uuu", "-c", "-F", "InstallationFailed"];
const PASTE: &str = "fixtures/pastes/stuck-host.txt";

#[derive(Parser)]
struct Options {
    /// Where to keep the generated inputs, which take 18 GB
    #[arg(long, default_value = "target/bench-inputs")]
    work: PathBuf,
    /// A real must-gather to measure too
    #[arg(long)]
    must_gather: Option<PathBuf>,
    /// Leave out the largest inputs
    #[arg(long)]
    quick: bool,
    /// Only write one hub, there
    #[arg(long)]
    generate: Option<PathBuf>,
    #[arg(long, default_value_t = 3500)]
    clusters: usize,
    #[arg(long, default_value_t = 0)]
    log_mb: u64,
    /// Make one line in twenty an error
    #[arg(long)]
    errors: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    if let Some(folder) = &options.generate {
        let padding = Padding {
            bytes: options.log_mb * MB,
            has_errors: options.errors,
        };
        return hub::write(folder, &hub::plan(options.clusters, options.seed), padding);
    }
    std::fs::create_dir_all(&options.work)?;
    println!("| Input | fleetdiag | Beside | Ratio | Peak memory | Target | Met |\n|---|---|---|---|---|---|---|");
    if let Some(folder) = &options.must_gather {
        analyze(folder, 21)?.judge("A real must-gather", 3.0, Some(100.0));
    }
    hubs(&options)?;
    other_inputs(&options)?;
    if options.quick {
        Ok(())
    } else {
        growing_inputs(&options)
    }
}

fn analyze(input: &Path, runs: usize) -> io::Result<Measured> {
    measure(ANALYZE, input, runs, RIPGREP)
}

fn hubs(options: &Options) -> io::Result<()> {
    let hub = options.hub(3500, 1000, false)?;
    analyze(&hub, 7)?.judge("3,500 clusters, 1 GB of logs", 3.0, Some(250.0));
    analyze(&options.hub(3500, 1000, true)?, 7)?.judge("The same, one line in twenty an error", 4.0, Some(250.0));
    if !options.quick {
        analyze(&options.hub(3500, 10_000, true)?, 3)?.judge("The same with 10 GB", 4.0, Some(250.0));
    }
    measure(
        &["logs", "--grep", "InstallationFailed|no route to host", "-f"],
        &hub,
        7,
        RIPGREP,
    )?
    .judge("`logs --grep` on the 1 GB hub", 2.0, None);
    let sites = hub::plan(3500, options.seed);
    let failed = sites
        .iter()
        .find(|site| site.fault == Some("ibi-install-timeout"))
        .map_or("", |site| &site.name);
    measure(&["compare", failed, "-f"], &hub, 5, RIPGREP)?.judge("`compare` on it", 8.0, None);
    let archive = options.made("hub.tar.gz", |archive| {
        let status = Command::new("tar")
            .arg("-czf")
            .arg(archive)
            .arg("-C")
            .arg(&hub)
            .arg(".")
            .status()?;
        status
            .success()
            .then_some(())
            .ok_or_else(|| io::Error::other("tar failed"))
    })?;
    measure(ANALYZE, &archive, 3, &["gzip", "-dc"])?.judge("It as one `.tar.gz`", 1.5, Some(400.0));
    Ok(())
}

fn other_inputs(options: &Options) -> io::Result<()> {
    for (has_errors, title) in [
        (false, "Its logs as four loose files"),
        (true, "The same, one line in twenty an error"),
    ] {
        let hub = options.hub(3500, 1000, has_errors)?;
        let logs = options.made(&format!("loose-logs-{has_errors}"), |folder| {
            shapes::loose_logs(&hub, folder)
        })?;
        analyze(&logs, 3)?.judge(title, 6.0, Some(100.0));
    }
    let audit = options.made("audit.log", |file| shapes::audit_log(2000 * MB, file))?;
    analyze(&audit, 3)?.judge("An audit log of 2 GB", 6.0, None);
    analyze(Path::new(PASTE), 41)?.judge("One pasted report", 30.0, None);
    Ok(())
}

/// Each input is measured at two sizes, of which the second is ten times the first.
fn growing_inputs(options: &Options) -> io::Result<()> {
    let bundle = options.work.join("bundle.tar.gz");
    let bundle = ["bundle", "--to", bundle.to_str().unwrap_or_default()];
    let report = Command::new(FLEETDIAG).args(ANALYZE).arg(PASTE).output()?.stdout;
    let plain = Padding {
        bytes: 0,
        has_errors: false,
    };
    let shapes: [Shape<'_>; 6] = [
        ("clusters, no routine log lines", 3500, ANALYZE, &|size, path| {
            hub::write(path, &hub::plan(size, options.seed), plain)
        }),
        (
            "hosts in one namespace, as tables",
            3500,
            ANALYZE,
            &shapes::one_namespace,
        ),
        (
            "failed Agents with their Machines",
            350,
            ANALYZE,
            &shapes::failed_agents,
        ),
        (
            "Nodes not ready, with four pending CSRs each",
            500,
            ANALYZE,
            &shapes::pending_requests,
        ),
        (
            "Nodes not ready, with their Pods: `bundle`",
            500,
            &bundle,
            &shapes::nodes_with_pods,
        ),
        ("reports: `summarize`", 1000, &["summarize"], &|size, path| {
            shapes::reports(size, &report, path)
        }),
    ];
    for (number, (what, size, command, make)) in shapes.into_iter().enumerate() {
        let run = |size: usize, runs| {
            measure(
                command,
                &options.made(&format!("shape-{number}-{size}"), |path| make(size, path))?,
                runs,
                RIPGREP,
            )
        };
        let (small, large) = (run(size, 5)?, run(10 * size, 1)?);
        small.print_alone(&format!("{size} {what}"));
        let is_met = large.seconds <= 12.0 * small.seconds && large.has_memory_of(&small, 10.0);
        large.print(
            &format!("{} {what}", 10 * size),
            "12 times the row above; memory linear",
            is_met,
        );
    }
    let log = |times| {
        options.made(&format!("repeated-{times}"), |folder| {
            shapes::repeated_line(times, folder)
        })
    };
    let (short, long) = (analyze(&log(100_000)?, 5)?, analyze(&log(1_000_000)?, 1)?);
    short.print_alone("One event's line, 100000 times");
    let is_met = long.seconds <= 12.0 * short.seconds && long.has_memory_of(&short, 1.0);
    long.print(
        "One event's line, 1000000 times",
        "12 times the row above; the same memory",
        is_met,
    );
    Ok(())
}

/// What there is so much of, how much at the smaller size, the command, and what makes the input.
type Shape<'s> = (
    &'s str,
    usize,
    &'s [&'s str],
    &'s dyn Fn(usize, &Path) -> io::Result<()>,
);

impl Options {
    fn hub(&self, clusters: usize, log_mb: u64, has_errors: bool) -> io::Result<PathBuf> {
        let padding = Padding {
            bytes: log_mb * MB,
            has_errors,
        };
        let write = |folder: &Path| hub::write(folder, &hub::plan(clusters, self.seed), padding);
        self.made(&format!("hub-{clusters}-{log_mb}-{has_errors}"), write)
    }

    /// Makes an input unless an earlier run finished making it.
    fn made(&self, name: &str, make: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<PathBuf> {
        let path = self.work.join(name);
        if !path.exists() {
            let unfinished = path.with_extension("unfinished");
            make(&unfinished)?;
            std::fs::rename(&unfinished, &path)?;
        }
        Ok(path)
    }
}
