//! Times fleetdiag beside another program, and weighs it.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const FLEETDIAG: &str = env!("CARGO_BIN_EXE_fleetdiag");
/// Peak memory differs by about this share from one run to the next.
const MEMORY_JITTER: f64 = 0.05;

/// Medians.
pub struct Measured {
    pub seconds: f64,
    pub mebibytes: f64,
    baseline: &'static str,
    baseline_seconds: f64,
}

/// Runs the two in turn, after one run of each that warms the cache. The input is the last argument of both.
pub fn measure(command: &[&str], input: &Path, runs: usize, baseline: &[&'static str]) -> io::Result<Measured> {
    let ours = [&[FLEETDIAG], command].concat();
    let timed = |words: &[&str]| {
        let start = Instant::now();
        let status = Command::new(words[0])
            .args(&words[1..])
            .arg(input)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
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
            .args(&ours)
            .arg(input)
            .stdout(Stdio::null())
            .output()?;
        String::from_utf8_lossy(&output.stderr)
            .lines()
            .last()
            .unwrap_or_default()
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
    pub fn ratio(&self) -> f64 {
        self.seconds / self.baseline_seconds
    }

    pub fn has_memory_of(&self, other: &Self, times: f64) -> bool {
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

    /// Against a ratio, and a size in MiB.
    pub fn judge(&self, title: &str, ratio: f64, mebibytes: Option<f64>) {
        let memory = mebibytes.map(|most| format!("; {most} MiB")).unwrap_or_default();
        let is_met = self.ratio() <= ratio && mebibytes.is_none_or(|most| self.mebibytes <= most);
        self.print(title, &format!("ratio {ratio}{memory}"), is_met);
    }

    pub fn print(&self, title: &str, target: &str, is_met: bool) {
        println!(
            "| {title} | {} | {target} | {} |",
            self.cells(),
            if is_met { "yes" } else { "no" }
        );
    }

    pub fn print_alone(&self, title: &str) {
        println!("| {title} | {} | | |", self.cells());
    }
}
