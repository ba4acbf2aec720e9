//! Lists the built-in files for the binary to include: all under `rules/` but the tests.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let mut entries = String::new();
    for entry in walkdir::WalkDir::new("rules").sort_by_file_name() {
        let path = entry?.path().to_string_lossy().replace('\\', "/");
        if path.ends_with(".yaml") && !path.ends_with(".test.yaml") {
            writeln!(
                entries,
                r#"({path:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#
            )?;
        }
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("built_in.rs"),
        format!("&[{entries}]"),
    )?;
    Ok(())
}
