use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::names::MAX_NAME_CHARS;
use crate::records::requests::Imported;
use std::collections::HashMap;

/// This device's entries, as a file's are added to them.
pub(super) struct Union<'a> {
    pub here: Entries,
    pub file: &'a Entries,
    pub had_players: bool,
    /// The id here of each of the file's players.
    pub local_ids: HashMap<Id, Id>,
    pub added: Vec<(Key, Entry)>,
    pub imported: Imported,
}

impl Union<'_> {
    pub fn new(here: Entries, file: &Entries) -> Union<'_> {
        let had_players = here.family(Key::Player).next().is_some();
        Union {
            here,
            file,
            had_players,
            local_ids: HashMap::new(),
            added: Vec::new(),
            imported: Imported::default(),
        }
    }

    pub fn local_id(&self, player: Id) -> Id {
        self.local_ids.get(&player).copied().unwrap_or(player)
    }

    pub fn add(&mut self, key: Key, entry: Entry) {
        self.here.insert(key.clone(), entry.clone());
        self.added.push((key, entry));
    }

    /// Says whether the key was new.
    pub fn add_if_new(&mut self, key: Key, entry: Entry) -> bool {
        let is_new = self.here.get(&key).is_none();
        if is_new {
            self.add(key, entry);
        }
        is_new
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
