//! The file in a bundle that states what its few lines can no longer show: when and where each capture was taken.

use std::io::Read;

use serde::{Deserialize, Serialize};

use crate::model::Flaw;

pub const FILE_NAME: &str = "fleetdiag-bundle.json";
pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BundleIndex {
    pub format_version: u32,
    pub captures: Vec<Stated>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stated {
    /// Below the index's own folder: empty, or with a slash at its end.
    pub folder: String,
    pub scope: Option<String>,
    pub captured_at: Option<String>,
    pub clock_is_exact: bool,
    pub is_dump: bool,
}

pub fn parse(bytes: impl Read) -> Result<BundleIndex, Flaw> {
    match serde_json::from_reader::<_, BundleIndex>(std::io::BufReader::new(bytes)) {
        Ok(index) if index.format_version <= FORMAT_VERSION => Ok(index),
        Ok(_) => Err(Flaw::new(
            None,
            "this bundle is of a later format; its files were read as loose ones",
        )),
        Err(error) => Err(Flaw::new(
            error.line() as u32,
            format!("the bundle's manifest is damaged ({error}); its files were read as loose ones"),
        )),
    }
}
