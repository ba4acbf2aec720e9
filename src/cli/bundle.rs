//! `fleetdiag bundle`

use std::path::PathBuf;

use super::analyze::understood;
use super::options::{InputOptions, Redaction};
use super::{Status, files, output};
use crate::bundle;
use crate::error::Error;
use crate::privacy::Masker;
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
    let engine = options.input.engine()?;
    files::spare_inputs(&options.to, &options.input.all_read(&options.paths), |file| {
        engine.is_own_report(file)
    })?;
    let bundle = options
        .input
        .examine(&engine, &options.paths, Redaction::default(), |case| {
            let mut masker = case.masker_for(true);
            let report = case.report_with(&mut masker)?;
            understood(&report)?;
            bundle::make(&engine, case, &report, &mut masker)
        })?;
    let archive = bundle
        .files
        .as_ref()
        .map(|files| pack(files))
        .transpose()
        .map_err(|error| Error::io(&options.to, error))?;
    files::replace(&options.to, &archive)?;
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
    let checked = format!(
        "{written}\nChecked: analyzing it gives the same {}.\n",
        count(bundle.findings, "finding")
    );
    output::print(&Masker::default().text(&checked))
}

/// No times and no owners, so that the same input gives the same bytes.
fn pack(files: &[(String, String)]) -> std::io::Result<Vec<u8>> {
    let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(
        Vec::new(),
        flate2::Compression::default(),
    ));
    for (path, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, text.as_bytes())?;
    }
    archive.into_inner()?.finish()
}
