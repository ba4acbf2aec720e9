//! The file in a bundle that states what its few lines can no longer show: when and where each capture was taken.

use std::io::Read;

use serde::{Deserialize, Serialize};

use super::reading::{Reader, Reading};

pub const FILE_NAME: &str = "fleetdiag-bundle.json";
pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub format_version: u32,
    pub captures: Vec<Stated>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stated {
    /// Below the manifest's own folder: empty, or with a slash at its end.
    pub folder: String,
    pub scope: Option<String>,
    pub captured_at: Option<String>,
    pub clock_is_exact: bool,
    pub is_dump: bool,
}

pub(super) fn read(mut reader: Reader<'_>, bytes: &mut dyn Read) -> Reading {
    match serde_json::from_reader::<_, Manifest>(std::io::BufReader::new(
        bytes.take(reader.setup.limits.object_bytes() as u64),
    )) {
        Ok(manifest) if manifest.format_version <= FORMAT_VERSION => reader.out.manifest = Some(manifest),
        Ok(_) => reader.problem(None, "this bundle is of a later format; its files were read as loose ones"),
        Err(error) => reader.problem(
            error.line() as u32,
            format!("the bundle's manifest is damaged ({error}); its files were read as loose ones"),
        ),
    }
    reader.finish()
}
