//! Writes each built-in catalogue file again as JSON, which loads several times faster than YAML.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    let out = Path::new(&env::var("OUT_DIR")?).join("rules");
    // What an earlier build wrote may since have been removed or broken.
    _ = fs::remove_dir_all(&out);
    for family in fs::read_dir("rules")?.flatten().filter(|entry| entry.path().is_dir()) {
        let folder = out.join(family.file_name());
        fs::create_dir_all(&folder)?;
        for file in fs::read_dir(family.path())?.flatten() {
            let text = fs::read(file.path())?;
            let options = serde_saphyr::options! { strict_booleans: true };
            // A faulty file gets no JSON, and the program then reports the fault with its line.
            if let Ok(value) = serde_saphyr::from_slice_with_options::<serde_json::Value>(&text, options) {
                fs::write(folder.join(file.file_name()), value.to_string())?;
            }
        }
    }
    Ok(())
}
