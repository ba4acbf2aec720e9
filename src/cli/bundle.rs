//! `fleetdiag bundle`

use std::path::PathBuf;

use super::analyze::understood;
use super::options::InputOptions;
use super::{Status, output};
use crate::bundle;
use crate::error::Error;
use crate::report::count;

#[derive(clap::Args)]
pub struct Options {
    /// As for analyze
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Where to write it, as a gzipped tar
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// Accepted for symmetry: a bundle is always redacted
    #[arg(long)]
    redact: bool,
    #[command(flatten)]
    input: InputOptions,
}

pub fn run(options: &Options) -> Result<Status, Error> {
    output::spare_inputs(&options.to, &options.paths)?;
    let engine = options.input.engine()?;
    let bundle = options.input.examine(&engine, &options.paths, |case| {
        let report = case.report()?;
        understood(&report)?;
        bundle::make(&engine, case, &report)
    })?;
    let archive = pack(&bundle.files).map_err(|error| Error::io(&options.to, error))?;
    output::replace(&options.to, &archive)?;
    let written = format!(
        "Wrote {}: {}, {} kB, redacted.",
        options.to.display(),
        count(bundle.files.len(), "file"),
        archive.len().div_ceil(1000)
    );
    if !bundle.differences.is_empty() {
        return Err(Error::new(format!(
            "{written} But it does not give the same findings:\n  {}",
            bundle.differences.join("\n  ")
        )));
    }
    output::print(&format!("{written}\nChecked: analyzing it gives the same {}.\n", count(bundle.findings, "finding")))
}

/// No times and no owners, so that the same input gives the same bytes.
fn pack(files: &[(String, String)]) -> std::io::Result<Vec<u8>> {
    let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default()));
    for (path, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, text.as_bytes())?;
    }
    archive.into_inner()?.finish()
}
