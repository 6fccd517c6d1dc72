//! Reading the exports in a file.

use crate::records::archive::soundness::is_sound;
use crate::records::entries::Entries;
use crate::records::entry::{ASIDE, Entry, Key, VERSION};
use crate::records::id::Id;
use crate::records::requests::Failure;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashSet};

/// Every export has this in it, as its format.
const MARK: &str = "\"bullpen\"";

pub(super) struct File {
    pub entries: Entries,
    /// The archive could not be read when it was written.
    pub is_partial: bool,
    /// Before version 3 an export was not all ASCII.
    pub may_be_garbled: bool,
}

#[derive(Deserialize)]
struct Written<'a> {
    format: String,
    v: u32,
    /// Written by the crash screen, which copies the stores without being able to check them.
    #[serde(default)]
    unchecked: bool,
    #[serde(default)]
    partial: bool,
    #[serde(borrow, default)]
    entries: BTreeMap<String, &'a RawValue>,
}

/// Exports that travelled in a note or a message may have other text around and between them.
pub(super) fn read(text: &str) -> Result<Vec<File>, Failure> {
    let (mut files, mut read) = (Vec::new(), 0);
    while files.is_empty() || text[read..].contains(MARK) && text[read..].contains('{') {
        read += text[read..].find('{').ok_or(Failure::NotAnExport)?;
        let mut exports = serde_json::Deserializer::from_str(&text[read..]).into_iter();
        let written = exports.next().ok_or(Failure::NotAnExport)?.map_err(|error| match error {
            _ if error.is_eof() => Failure::CutOff,
            _ if text[read..].contains(MARK) => {
                Failure::Malformed(text[..read].matches('\n').count() + error.line())
            }
            _ => Failure::NotAnExport,
        })?;
        read += exports.byte_offset();
        files.push(check(written)?);
    }
    Ok(files)
}

fn check(file: Written) -> Result<File, Failure> {
    if file.format != "bullpen" {
        return Err(Failure::NotAnExport);
    }
    if file.v > VERSION {
        return Err(Failure::Newer);
    }
    let player_in = |(name, json): (&String, &&RawValue)| match name.parse() {
        Ok(key @ Key::Player(id)) => Entry::decode(&key, json.get()).is_ok().then_some(id),
        _ => None,
    };
    let players: HashSet<Id> = file.entries.iter().filter_map(player_in).collect();
    let mut entries = Entries::default();
    for (name, json) in &file.entries {
        match Entry::read(name, json.get()) {
            Ok((key, entry)) if is_sound(&entry, &|id| players.contains(&id)) => {
                entries.insert(key, entry);
            }
            _ if file.unchecked || name.starts_with(ASIDE) => {}
            _ => return Err(Failure::Damaged(name.chars().take(40).collect())),
        }
    }
    Ok(File { entries, is_partial: file.partial, may_be_garbled: file.v < 3 })
}
