//! Generates the inputs, and prints fleetdiag's time and memory beside ripgrep's. `docs/performance.md` has the method.
//!
//! `cargo bench --bench compare -- [--work DIR] [--must-gather DIR] [--quick]`
//! `cargo bench --bench compare -- --generate DIR [--clusters N] [--log-mb N] [--seed N]`

mod hub;
mod shapes;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;

const MB: u64 = 1_000_000;
/// Peak memory differs by about this share from one run to the next.
const MEMORY_JITTER: f64 = 0.05;
const RIPGREP: [&str; 5] = ["rg", "-uuu", "-c", "-F", "InstallationFailed"];

#[derive(Parser)]
struct Options {
    /// Where to keep the generated inputs, which take 15 GB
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
    std::fs::create_dir_all(&options.work)?;
    println!("| Input | fleetdiag | Beside | Ratio | Peak memory | Target | Met |\n|---|---|---|---|---|---|---|");
    if let Some(folder) = &options.must_gather {
        let run = measure(folder, 31, &RIPGREP)?;
        run.print(
            "A real must-gather",
            "ratio 4; 100 MiB",
            run.ratio() <= 4.0 && run.mebibytes <= 100.0,
        );
    }
    usual_inputs(&options)?;
    if options.quick {
        Ok(())
    } else {
        growing_inputs(&options)
    }
}

fn usual_inputs(options: &Options) -> io::Result<()> {
    let hub = options.hub(3500, 1000)?;
    let usual = measure(&hub, 15, &RIPGREP)?;
    usual.print(
        "3,500 clusters, 1 GB of logs",
        "ratio 4; 300 MiB",
        usual.ratio() <= 4.0 && usual.mebibytes <= 300.0,
    );
    if !options.quick {
        let run = measure(&options.hub(3500, 10_000)?, 5, &RIPGREP)?;
        let is_met = run.seconds <= 10.0 * usual.seconds && run.has_memory_of(&usual, 1.0);
        run.print("3,500 clusters, 10 GB of logs", "linear; memory as with 1 GB", is_met);
    }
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
    let run = measure(&archive, 5, &["gzip", "-dc"])?;
    run.print(
        "The 1 GB hub as one `.tar.gz`",
        "ratio 1.5; 400 MiB",
        run.ratio() <= 1.5 && run.mebibytes <= 400.0,
    );
    let run = measure(Path::new("fixtures/pastes/stuck-host.txt"), 101, &RIPGREP)?;
    run.print("One pasted report", "ratio 30", run.ratio() <= 30.0);
    let logs = options.made("loose-logs", |folder| shapes::loose_logs(&hub, folder))?;
    measure(&logs, 5, &RIPGREP)?.print_alone("The 1 GB of logs as four loose files");
    Ok(())
}

/// Each input is measured at two sizes.
fn growing_inputs(options: &Options) -> io::Result<()> {
    let hosts = |count| options.made(&format!("hosts-{count}.txt"), |file| shapes::one_namespace(count, file));
    let pairs = [
        (
            "clusters, no routine log lines",
            [options.hub(3500, 0)?, options.hub(35_000, 0)?],
        ),
        ("hosts in one namespace, as tables", [hosts(3500)?, hosts(35_000)?]),
    ];
    for (what, [small, large]) in pairs {
        let (small, large) = (measure(&small, 9, &RIPGREP)?, measure(&large, 3, &RIPGREP)?);
        small.print_alone(&format!("3,500 {what}"));
        let is_met = large.seconds <= 12.0 * small.seconds && large.has_memory_of(&small, 10.0);
        large.print(
            &format!("35,000 {what}"),
            "12 times the row above; memory linear",
            is_met,
        );
    }
    let log = |times| {
        options.made(&format!("repeated-{times}"), |folder| {
            shapes::repeated_line(times, folder)
        })
    };
    let (short, long) = (
        measure(&log(100_000)?, 5, &RIPGREP)?,
        measure(&log(10_000_000)?, 1, &RIPGREP)?,
    );
    short.print_alone("One event's line, 100,000 times");
    long.print(
        "One event's line, ten million times",
        "memory as in the row above",
        long.has_memory_of(&short, 1.0),
    );
    Ok(())
}

impl Options {
    fn hub(&self, clusters: usize, log_mb: u64) -> io::Result<PathBuf> {
        let write = |folder: &Path| hub::write(folder, &hub::plan(clusters, self.seed), log_mb * MB);
        self.made(&format!("hub-{clusters}-{log_mb}"), write)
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

/// Medians.
struct Measured {
    seconds: f64,
    mebibytes: f64,
    baseline: &'static str,
    baseline_seconds: f64,
}

/// Runs the two in turn, after one run of each that warms the cache.
fn measure(input: &Path, runs: usize, baseline: &[&'static str]) -> io::Result<Measured> {
    let ours = [env!("CARGO_BIN_EXE_fleetdiag"), "analyze", "--format", "json"];
    let timed = |words: &[&str]| {
        let start = Instant::now();
        let status = Command::new(words[0])
            .args(&words[1..])
            .arg(input)
            .stdout(Stdio::null())
            .status()?;
        let failure = || io::Error::other(format!("{} failed on {}", words[0], input.display()));
        matches!(status.code(), Some(0 | 1))
            .then(|| start.elapsed().as_secs_f64())
            .ok_or_else(failure)
    };
    let weighed = |_| {
        let mut time = Command::new("/usr/bin/time");
        let output = time
            .args(["-q", "-f", "%M"])
            .args(ours)
            .arg(input)
            .stdout(Stdio::null())
            .output()?;
        String::from_utf8_lossy(&output.stderr)
            .trim()
            .parse::<f64>()
            .map_err(io::Error::other)
    };
    let pairs = (0..=runs)
        .map(|_| Ok((timed(&ours)?, timed(baseline)?)))
        .collect::<io::Result<Vec<_>>>()?;
    let (own, other) = pairs.into_iter().skip(1).unzip();
    let kibibytes = (0..runs.min(5)).map(weighed).collect::<io::Result<_>>()?;
    Ok(Measured {
        seconds: median(own),
        mebibytes: median(kibibytes) / 1024.0,
        baseline: baseline[0],
        baseline_seconds: median(other),
    })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Measured {
    fn ratio(&self) -> f64 {
        self.seconds / self.baseline_seconds
    }

    fn has_memory_of(&self, other: &Self, times: f64) -> bool {
        self.mebibytes <= times * other.mebibytes * (1.0 + MEMORY_JITTER)
    }

    fn cells(&self) -> String {
        let (
            Self {
                seconds,
                mebibytes,
                baseline,
                baseline_seconds,
            },
            ratio,
        ) = (self, self.ratio());
        format!("{seconds:.3} s | `{baseline}` {baseline_seconds:.3} s | {ratio:.1} | {mebibytes:.0} MiB")
    }

    fn print(&self, title: &str, target: &str, is_met: bool) {
        println!(
            "| {title} | {} | {target} | {} |",
            self.cells(),
            if is_met { "yes" } else { "no" }
        );
    }

    fn print_alone(&self, title: &str) {
        println!("| {title} | {} | | |", self.cells());
    }
}
