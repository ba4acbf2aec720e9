//! Finds the catalogue's files, built in or in a user's folder, and locates faults in them.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use granit_parser::{Event, Parser};
use rayon::prelude::*;
use serde::de::DeserializeOwned;

use super::At;
use crate::error::Error;
use crate::model::Author;

/// Each file's path and text.
static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Kinds,
    Events,
    Rule,
    /// A known error.
    Error,
    /// Keys that several rules share.
    Base,
    Fixtures,
}

#[derive(Clone, Debug)]
pub struct CatalogFile {
    pub path: String,
    pub text: Cow<'static, str>,
    pub role: Role,
    pub author: Author,
}

/// The line of a catalogue file at which something was written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub path: String,
    pub line: u64,
}

impl Origin {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::at(&self.path, self.line, message)
    }
}

impl CatalogFile {
    pub fn new(path: String, text: Cow<'static, str>, author: Author) -> Self {
        let role = match path.rsplit('.').nth(1) {
            Some("test") => Role::Fixtures,
            Some("base") => Role::Base,
            // The faults of a file that is nothing else are reported as those of a rule.
            _ => role_by_keys(&text).unwrap_or(Role::Rule),
        };
        Self {
            path,
            text,
            role,
            author,
        }
    }

    pub fn origin<V>(&self, value: &At<V>) -> Origin {
        Origin {
            path: self.path.clone(),
            line: value.line,
        }
    }

    /// The file's name up to its first dot, which for a rule is its id.
    pub fn stem(&self) -> &str {
        let name = self.path.rsplit(['/', '\\']).next().unwrap_or_default();
        name.split('.').next().unwrap_or_default()
    }

    /// That of a rule or a known error.
    pub fn id(&self) -> Result<&str, Error> {
        let id = self.stem();
        let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        // In a tie, `terminal` stands for a sort of rule.
        if id.is_empty() || id == "terminal" || !id.bytes().all(is_allowed) {
            let message = "a rule's file name is its id, and has only lower-case letters, digits and dashes";
            return Err(Error::at(&self.path, 1, message));
        }
        Ok(id)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false, emit_comments: false };
        serde_saphyr::from_str_with_options(&self.text, options).map_err(|error| {
            let message = error.to_string();
            let reason = message
                .rsplit_once(" at line ")
                .map_or(message.as_str(), |(reason, _)| reason);
            // The library goes on to advise its own options.
            let reason = reason.split(", set DuplicateKeyPolicy").next().unwrap_or(reason);
            Error::at(
                &self.path,
                error.location().map_or(1, |location| location.line().max(1)),
                reason,
            )
        })
    }

    /// YAML takes a bare `!test` for a tag, and drops it from the value without a word.
    pub fn lost_negations(&self) -> Vec<String> {
        let mut parser = Parser::new_from_str(&self.text);
        let mut warnings = Vec::new();
        while let Some(Ok((event, place))) = parser.next_event() {
            if matches!(&event, Event::Scalar { tag: Some(tag), .. } if tag.to_string().starts_with('!') && !tag.to_string().starts_with("!!"))
            {
                let line = place.start.line();
                warnings.push(format!(
                    "{}:{line}: YAML drops a word that begins with `!`; put this value in quotes",
                    self.path
                ));
            }
        }
        warnings
    }

    /// Gives a failure the line of the value that caused it.
    pub fn check<T, V>(&self, value: &At<V>, result: Result<T, String>) -> Result<T, Error> {
        result.map_err(|message| self.fault(value, message))
    }

    pub fn fault<V>(&self, value: &At<V>, message: impl std::fmt::Display) -> Error {
        Error::at(&self.path, value.line, message)
    }
}

/// The first top-level key that only one sort of file has decides. A rule and a known error both have a title.
fn role_by_keys(text: &str) -> Option<Role> {
    let mut parser = Parser::new_from_str(text);
    let mut depth = 0;
    let mut is_key = true;
    while let Some(Ok((event, _))) = parser.next_event() {
        match event {
            Event::MappingStart { .. } | Event::SequenceStart { .. } => depth += 1,
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                depth -= 1;
                is_key = true;
            }
            Event::Scalar { value, .. } if depth == 1 && is_key => match value.as_ref() {
                "for" | "find" | "severity" => return Some(Role::Rule),
                "matches" | "examples" => return Some(Role::Error),
                "producer" | "events" => return Some(Role::Events),
                "kinds" | "relations" | "derived" | "hierarchy" | "moments" | "funnel" | "traits" | "inputs"
                | "conventions" | "carriers" | "progress" => {
                    return Some(Role::Kinds);
                }
                _ => is_key = false,
            },
            _ => is_key = true,
        }
    }
    None
}

/// The built-in files, and then those of each folder.
pub fn files(folders: &[PathBuf]) -> Result<Vec<CatalogFile>, Error> {
    let built_in = |&(path, text): &(&str, &'static str)| CatalogFile::new(path.into(), text.into(), Author::BuiltIn);
    let mut files: Vec<CatalogFile> = BUILT_IN.par_iter().map(built_in).collect();
    for folder in folders {
        files.extend(files_in(folder)?);
    }
    Ok(files)
}

fn files_in(folder: &Path) -> Result<Vec<CatalogFile>, Error> {
    if !folder.exists() {
        return Err(Error::io(
            folder,
            "there is no such folder of rules; `fleetdiag rules new` makes one",
        ));
    }
    let mut files = Vec::new();
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.');
    // A ConfigMap mounts its files as links, beside hidden folders that hold them again.
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|error| Error::io(folder, std::io::Error::from(error)))?;
        let path = entry.path();
        if entry.file_type().is_file()
            && path
                .extension()
                .is_some_and(|ending| ending == "yaml" || ending == "yml")
        {
            let bytes = std::fs::read(path).map_err(|error| Error::io(path, error))?;
            let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
            files.push(CatalogFile::new(path.display().to_string(), text.into(), Author::User));
        }
    }
    if files.is_empty() {
        return Err(Error::io(folder, "no .yaml file is there"));
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_keys_give_its_role_however_they_are_written() {
        for (text, role) in [
            ("{\"kinds\": []}", Role::Kinds),
            ("  'producer': x\n  events: {}\n", Role::Events),
            (
                "about: { kind: Node, title: x }\npods: title\nevents: {}\n",
                Role::Events,
            ),
            ("severity: error\n", Role::Rule),
        ] {
            assert_eq!(
                CatalogFile::new("x.yaml".into(), text.into(), Author::User).role,
                role,
                "{text}"
            );
        }
    }

    #[test]
    fn the_binary_holds_no_tests() {
        assert!(files(&[]).unwrap().iter().all(|file| file.role != Role::Fixtures));
    }
}
