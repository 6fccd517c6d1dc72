use crate::records::archive::union::Union;
use crate::records::entries::Entries;
use crate::records::entry::Entry;
use crate::records::id::Id;
use crate::records::names::{MAX_NAME_CHARS, is_garbled};
use crate::records::record::{OtherPlayer, Record};
use crate::records::requests::Imported;
use std::collections::HashMap;
use std::rc::Rc;

/// Adds one export to this device's entries.
pub(super) struct Importer<'a> {
    pub union: &'a mut Union,
    pub file: &'a Entries,
    /// The id here of each of the file's players.
    pub local_ids: HashMap<Id, Id>,
    pub imported: &'a mut Imported,
}

impl Importer<'_> {
    pub fn local_id(&self, player: Id) -> Id {
        self.local_ids.get(&player).copied().unwrap_or(player)
    }

    pub fn as_played_here(&self, mut record: Rc<Record>) -> Rc<Record> {
        let player = self.local_id(record.player);
        if player != record.player {
            Rc::make_mut(&mut record).player = player;
        }
        if let Some(other) = &record.other_player {
            let other = OtherPlayer { id: self.local_id(other.id), name: other.name.clone() };
            Rc::make_mut(&mut record).other_player = Some(other);
        }
        record
    }
}

impl Imported {
    /// An encoding that lacks a letter saves a question mark for it.
    pub(super) fn note_garbled_names(&mut self, union: &Union, may_be_garbled: bool) {
        for (_, entry) in union.added_entries() {
            let name = match entry {
                Entry::Player(player) => &player.name,
                Entry::Stage(saved) => &saved.name,
                _ => continue,
            };
            if is_garbled(name) || may_be_garbled && (name == "?" || name.contains("??")) {
                self.garbled_names.push(name.clone());
            }
        }
    }
}

/// The name itself, or else the first of "Name (2)", "Name (3)" and so on that is free.
pub(super) fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let is_number =
        |ending: &str| ending.strip_suffix(')').is_some_and(|number| number.parse::<u32>().is_ok());
    let stem = name.rsplit_once(" (").filter(|(_, ending)| is_number(ending)).map_or(name, |(stem, _)| stem);
    let numbered = (2..).map(|number| {
        let ending = format!(" ({number})");
        stem.chars().take(MAX_NAME_CHARS - ending.len()).collect::<String>().trim_end().to_owned() + &ending
    });
    [name.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).expect("an endless list")
}
