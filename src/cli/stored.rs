//! Reports that were saved as JSON.

use std::io::Read;
use std::path::Path;

use crate::document::Report;
use crate::error::Error;

fn text(bytes: impl Read, path: &Path) -> Result<String, Error> {
    std::io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(bytes)).map_err(|error| Error::io(path, error))
}

/// Its text is as untrusted as any input's, and has yet to be masked.
pub fn read(path: &Path) -> Result<Report, Error> {
    read_with(path, Report::unmasked_from_json)
}

pub fn read_with<T>(path: &Path, parse: fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    let json = match path.to_str() {
        Some("-") => text(std::io::stdin().lock(), path)?,
        _ => text(std::fs::File::open(path).map_err(|error| Error::io(path, error))?, path)?,
    };
    parse(&json).map_err(|error| Error::io(path, error))
}

/// Judges by the first key. A tool that sorts keys puts `clusters` there.
pub fn is_report(path: &Path) -> bool {
    let mut head = String::new();
    // The cut may fall inside a character, and what was read before it is enough.
    _ = path.is_file()
        && std::fs::File::open(path).is_ok_and(|file| {
            encoding_rs_io::DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding_rs::UTF_8))
                .bom_override(true)
                .build(file.take(128))
                .read_to_string(&mut head)
                .is_ok()
        });
    head.trim_start().strip_prefix('{').is_some_and(|keys| {
        ["\"schemaVersion\"", "\"clusters\""]
            .iter()
            .any(|key| keys.trim_start().starts_with(key))
    })
}
