//! Finds the catalogue's files, built in or in a user's folder, and locates faults in them.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use foldhash::HashMap;
use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::At;
use crate::error::{Error, unknown};
use crate::model::{Pattern, PatternReader};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");
static BUILT_IN_AS_JSON: Dir<'_> = include_dir!("$OUT_DIR/rules");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Kinds,
    Events,
    Rule,
    /// Keys that several rules share.
    Base,
    Fixtures,
}

#[derive(Clone, Debug)]
pub struct CatalogFile {
    pub path: String,
    pub text: Cow<'static, str>,
    pub role: Role,
    pub is_built_in: bool,
    /// The same content as the build converted it. It loads faster, but has no lines by which to locate a fault.
    json: Option<Cow<'static, str>>,
    /// The path of the base whose text follows the file's own, and how many lines are its own.
    base: Option<(String, u64)>,
}

/// A line of a catalogue file.
pub struct Place(String, u64);

impl Place {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::at(&self.0, self.1, message)
    }
}

impl CatalogFile {
    fn new(path: String, text: Cow<'static, str>, is_built_in: bool) -> Self {
        let has_key = |keys: &[&str]| text.lines().any(|line| keys.iter().any(|key| line.starts_with(key)));
        let second_ending = path.rsplit('.').nth(1);
        let role = if second_ending == Some("test") {
            Role::Fixtures
        } else if second_ending == Some("base") {
            Role::Base
        } else if has_key(&["title:", "for:"]) {
            Role::Rule
        } else if has_key(&["producer:", "events:"]) {
            Role::Events
        } else if has_key(&[
            "kinds:",
            "relations:",
            "derived:",
            "hierarchy:",
            "moments:",
            "funnel:",
            "traits:",
            "inputs:",
        ]) {
            Role::Kinds
        } else {
            Role::Rule
        };
        Self { path, text, role, is_built_in, json: None, base: None }
    }

    /// The file with the text of the base that it `extends` after its own.
    pub fn with_base(&self, files: &[CatalogFile]) -> Result<Self, Error> {
        let extends = self.text.lines().zip(1..).find_map(|(line, number)| {
            Some((line.strip_prefix("extends:")?.split('#').next()?.trim().trim_matches(['"', '\'']), number))
        });
        let Some((name, number)) = extends else { return Ok(self.clone()) };
        let bases = || files.iter().filter(|file| file.role == Role::Base);
        let base = bases()
            .rfind(|base| base.stem() == name)
            .ok_or_else(|| self.place(number).error(unknown("base", name, bases().map(Self::stem))))?;
        let own = self.text.trim_end();
        let (text, own_lines) = (format!("{own}\n{}", base.text).into(), own.lines().count() as u64);
        let json = self
            .json
            .as_ref()
            .zip(base.json.as_ref())
            .and_then(|(own, base)| Some(format!("{},{}", own.strip_suffix('}')?, base.strip_prefix('{')?).into()));
        Ok(Self { text, json, base: Some((base.path.clone(), own_lines)), path: self.path.clone(), ..*self })
    }

    pub fn place(&self, line: u64) -> Place {
        match &self.base {
            Some((path, own_lines)) if line > *own_lines => Place(path.clone(), line - own_lines),
            _ => Place(self.path.clone(), line),
        }
    }

    /// The file's name up to its first dot, which for a rule is its id.
    pub fn stem(&self) -> &str {
        let name = self.path.rsplit(['/', '\\']).next().unwrap_or_default();
        name.split('.').next().unwrap_or_default()
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        // JSON has types, so a number where a text belongs is left to the YAML parser.
        if let Some(parsed) = self.json.as_ref().and_then(|json| serde_json::from_str(json).ok()) {
            return Ok(parsed);
        }
        let mut options = serde_saphyr::options! { strict_booleans: true, with_snippet: false, emit_comments: false };
        options.budget = options.budget.filter(|_| !self.is_built_in);
        serde_saphyr::from_str_with_options(&self.text, options).map_err(|error| {
            let message = error.to_string();
            let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
            self.place(error.location().map_or(1, |location| location.line().max(1))).error(reason)
        })
    }

    /// The tests check the built-in patterns, which spares every run a sixth of its start.
    pub fn pattern_reader(&self) -> PatternReader {
        if self.is_built_in { |source| Ok(Pattern::unchecked(source)) } else { Pattern::new }
    }

    /// Gives a failure the place of the value that caused it.
    pub fn check<T, V>(&self, place: &At<V>, result: Result<T, String>) -> Result<T, Error> {
        result.map_err(|message| self.fault(place, message))
    }

    pub fn fault<V>(&self, place: &At<V>, message: impl std::fmt::Display) -> Error {
        self.place(place.line).error(message)
    }
}

/// The built-in files, and then those of each folder.
pub fn files(folders: &[PathBuf]) -> Result<Vec<CatalogFile>, Error> {
    // A user's file may break a built-in one, and that fault needs its line.
    let converted = BUILT_IN_AS_JSON.dirs().flat_map(Dir::files).filter(|_| folders.is_empty());
    let converted: HashMap<_, _> = converted.map(|file| (file.path().as_os_str(), file)).collect();
    let built_in = |file: &'static include_dir::File<'_>| {
        let json = converted.get(file.path().as_os_str()).and_then(|file| file.contents_utf8()).map(Cow::from);
        let path = format!("rules/{}", file.path().display());
        Some(CatalogFile { json, ..CatalogFile::new(path, file.contents_utf8()?.into(), true) })
    };
    let mut files: Vec<CatalogFile> = BUILT_IN.dirs().flat_map(Dir::files).filter_map(built_in).collect();
    files.sort_by(|a, b| a.path.cmp(&b.path));
    for folder in folders {
        files.extend(files_in(folder)?);
    }
    Ok(files)
}

fn files_in(folder: &Path) -> Result<Vec<CatalogFile>, Error> {
    let mut files = Vec::new();
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.');
    // A ConfigMap mounts its files as links, beside hidden folders that hold them again.
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|error| Error::io(folder, std::io::Error::from(error)))?;
        let path = entry.path();
        if entry.file_type().is_file() && path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
            let bytes = std::fs::read(path).map_err(|error| Error::io(path, error))?;
            let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
            files.push(CatalogFile::new(path.display().to_string(), text.into(), false));
        }
    }
    if files.is_empty() {
        return Err(Error::io(folder, "no .yaml file is there"));
    }
    Ok(files)
}
