//! Reading an export file.

use crate::records::archive::soundness::is_sound;
use crate::records::entries::Entries;
use crate::records::entry::{ASIDE, Entry, Key, VERSION};
use crate::records::id::Id;
use crate::records::requests::Failure;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashSet};

#[derive(Deserialize)]
struct File<'a> {
    format: String,
    v: u32,
    /// Written by the crash screen, which copies the stores without being able to check them.
    #[serde(default)]
    unchecked: bool,
    #[serde(borrow, default)]
    entries: BTreeMap<String, &'a RawValue>,
}

pub(super) fn read(text: &str) -> Result<Entries, Failure> {
    // An export that travelled in a note or a message may have other text around it.
    let (before, json) = text.split_at(text.find('{').ok_or(Failure::NotAnExport)?);
    let file =
        File::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| match error {
            _ if error.is_eof() => Failure::CutOff,
            _ if json.contains("\"bullpen\"") => {
                Failure::Malformed(before.matches('\n').count() + error.line())
            }
            _ => Failure::NotAnExport,
        })?;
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
    Ok(entries)
}
