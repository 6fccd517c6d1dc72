//! Reads the language files.

use serde::Deserialize;
use std::{collections::BTreeMap, fs};

pub const FOLDER: &str = "src/text/languages";
/// The language that the others are checked against, and that serves where no other does.
const REFERENCE: &str = "en";

#[derive(Clone, Deserialize)]
pub struct LanguageFile {
    /// The file's name without `.json`.
    #[serde(skip)]
    pub code: String,
    pub language: About,
    #[serde(flatten)]
    pub sections: BTreeMap<String, BTreeMap<String, Phrase>>,
}

#[derive(Clone, Deserialize)]
pub struct About {
    pub name: String,
    pub tag: String,
    pub matches: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Phrase {
    One(String),
    List(Vec<String>),
}

/// The reference first, then the others by their codes.
pub fn read_all(folder: &str) -> Result<Vec<LanguageFile>, String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{folder}: {error}"))? {
        let path = entry.map_err(|error| format!("{folder}: {error}"))?.path();
        let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")) else {
            continue;
        };
        let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        // Some editors begin a file with a byte-order mark, which browsers drop too.
        let file = serde_json::from_str(text.trim_start_matches('\u{FEFF}'));
        files.push(LanguageFile {
            code: code.into(),
            ..file.map_err(|error| format!("{}: {error}", path.display()))?
        });
    }
    files.sort_by_key(|file| (file.code != REFERENCE, file.code.clone()));
    Ok(files)
}

/// Splits `result(points, lines)` into the phrase's name and those of its blanks.
pub fn signature(key: &str) -> (&str, Vec<&str>) {
    let mut names = key.split(['(', ',', ')']).map(str::trim).filter(|name| !name.is_empty());
    (names.next().unwrap_or_default(), names.collect())
}
