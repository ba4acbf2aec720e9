//! Generates the inputs, and prints fleetdiag's time and memory beside ripgrep's. `docs/performance.md` has the method.
//!
//! `cargo bench --bench compare -- [--work DIR] [--must-gather DIR] [--quick]`
//! `cargo bench --bench compare -- --generate DIR [--clusters N] [--log-mb N] [--seed N]`

mod hub;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;

const MB: u64 = 1_000_000;

#[derive(Parser)]
struct Options {
    /// Where to keep the generated inputs, which take 12 GB
    #[arg(long, default_value = "target/bench-inputs")]
    work: PathBuf,
    /// A real must-gather to measure too
    #[arg(long)]
    must_gather: Option<PathBuf>,
    /// Leave out the two largest inputs
    #[arg(long)]
    quick: bool,
    /// Only write one hub, there
    #[arg(long)]
    generate: Option<PathBuf>,
    #[arg(long, default_value_t = 3500)]
    clusters: usize,
    #[arg(long, default_value_t = 0)]
    log_mb: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    if let Some(folder) = &options.generate {
        return hub::write(folder, &hub::plan(options.clusters, options.seed), options.log_mb * MB);
    }
    let hub = |clusters: usize, log_mb: u64| {
        let folder = options.work.join(format!("hub-{clusters}-{log_mb}"));
        made(&folder, |unfinished| hub::write(unfinished, &hub::plan(clusters, options.seed), log_mb * MB))
            .map(|()| folder)
    };
    println!("| Input | fleetdiag | Beside | Ratio | Peak memory |\n|---|---|---|---|---|");
    if let Some(folder) = &options.must_gather {
        row("A real must-gather", folder, 15, &RIPGREP)?;
    }
    let usual = hub(3500, 1000)?;
    row("3,500 clusters, 1 GB of logs", &usual, 7, &RIPGREP)?;
    if !options.quick {
        row("3,500 clusters, 10 GB of logs", &hub(3500, 10_000)?, 3, &RIPGREP)?;
        row("3,500 clusters, no padding", &hub(3500, 0)?, 5, &RIPGREP)?;
        row("35,000 clusters, no padding", &hub(35_000, 0)?, 3, &RIPGREP)?;
    }
    let archive = options.work.join("hub.tar.gz");
    made(&archive, |unfinished| {
        Command::new("tar").arg("-czf").arg(unfinished).arg("-C").arg(&usual).arg(".").status().map(drop)
    })?;
    row("The 1 GB hub as one `.tar.gz`", &archive, 3, &["gzip", "-dc"])?;
    row("One pasted report", Path::new("fixtures/pastes/stuck-host.txt"), 100, &RIPGREP)
}

const RIPGREP: [&str; 5] = ["rg", "-uuu", "-c", "-F", "InstallationFailed"];

/// Makes an input unless an earlier run finished making it.
fn made(path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let unfinished = path.with_extension("unfinished");
    if path.exists() { Ok(()) } else { make(&unfinished).and_then(|()| std::fs::rename(&unfinished, path)) }
}

/// Runs the two in turn, after one run of each that warms the cache, and takes the median of each.
fn row(title: &str, input: &Path, runs: usize, baseline: &[&str]) -> io::Result<()> {
    let ours = [env!("CARGO_BIN_EXE_fleetdiag"), "analyze", "--format", "json"];
    let mut seconds = [Vec::new(), Vec::new()];
    for _ in 0..=runs {
        for (words, seconds) in [&ours, baseline].into_iter().zip(&mut seconds) {
            let start = Instant::now();
            let status = Command::new(words[0]).args(&words[1..]).arg(input).stdout(Stdio::null()).status()?;
            seconds.push(start.elapsed().as_secs_f64());
            if !matches!(status.code(), Some(0 | 1)) {
                return Err(io::Error::other(format!("{} failed on {}", words[0], input.display())));
            }
        }
    }
    let [own, other] = seconds.map(|mut seconds| {
        seconds[1..].sort_by(f64::total_cmp);
        seconds[1 + runs / 2]
    });
    let measured =
        Command::new("/usr/bin/time").args(["-q", "-f", "%M"]).args(ours).arg(input).stdout(Stdio::null()).output()?;
    let kibibytes: u64 = String::from_utf8_lossy(&measured.stderr).trim().parse().map_err(io::Error::other)?;
    println!(
        "| {title} | {own:.3} s | `{}` {other:.3} s | {:.1} | {} MiB |",
        baseline[0],
        own / other,
        kibibytes / 1024
    );
    Ok(())
}
