//! Entries in memory, mirrored to a store that may be missing, full or damaged.

use super::entries::Entries;
use super::entry::{Entry, EntryError, Key, aside_name};
use super::host::Host;
use super::record::Record;
use super::stats::Statistics;
use crate::rules::ParseError;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// Begins every stored key: sites under different sub-paths share one store.
pub const PREFIX: &str = "bullpen.";

/// It is no entry, and so lacks the prefix. With the version in it, no two releases fight over it.
pub const STATISTICS_KEY: &str = "bullpen-statistics-4";
/// Where version 3 of them is.
const UNVERSIONED_STATISTICS_KEY: &str = "bullpen-statistics";

/// How many of the archive's games, replays and ratings stay at hand.
const RECALLED: usize = 24;

/// About what a result takes in memory.
const BYTES_AN_ENTRY: usize = 400;

#[derive(Debug, PartialEq, Eq)]
pub struct Full;

pub trait Storage {
    fn count(&self) -> usize;
    /// Hands `take` every key and its value.
    fn read_all(&self, take: &mut dyn FnMut(&str, &str));
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&mut self, key: &str);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub denied: bool,
    /// Some entries are in memory only.
    pub full: bool,
    /// Goes up whenever something more is left in memory only, further moves of one game aside.
    pub refusals: u32,
    pub unreadable: usize,
}

pub struct Store {
    pub(super) host: Host,
    storage: Option<Box<dyn Storage>>,
    entries: Entries,
    /// What is damaged or from a newer version, as found.
    unreadable: HashMap<String, String>,
    /// Keys that the store refused, oldest first. Every later change tries them again.
    unsaved: Vec<Key>,
    refusals: u32,
    /// What has last come from the archive or gone to it, for the game that is on screen. Oldest first.
    recalled: Vec<(Key, Entry)>,
    /// The same for notes, which are small enough to stay.
    recalled_notes: Entries,
    /// The stored text of the game in progress that was last read or written. It can be too long to
    /// decode around every move.
    last_game: Option<(Key, String)>,
    has_news: bool,
    /// The keys that this tab has written or removed, until the upkeep takes them.
    changed: HashSet<Key>,
    archive_changes: u32,
}

impl Store {
    pub(super) fn open(storage: Option<Box<dyn Storage>>, host: Host) -> Store {
        let mut store = Store {
            host,
            storage,
            entries: Entries::new(host.calendar),
            unreadable: HashMap::new(),
            unsaved: Vec::new(),
            refusals: 0,
            recalled: Vec::new(),
            recalled_notes: Entries::default(),
            last_game: None,
            has_news: false,
            changed: HashSet::new(),
            archive_changes: 0,
        };
        store.reread_all();
        store
    }

    pub(super) fn reread_all(&mut self) {
        let Some(storage) = self.storage.take() else { return };
        let mut before = self.entries.take_all();
        for key in &self.unsaved {
            if let Some(entry) = before.remove(key) {
                self.entries.insert(key.clone(), entry);
            }
        }
        self.unreadable.clear();
        self.last_game = None;
        // Wasm memory grows in slow, small steps, unless it is asked for much at once.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(storage.count() * BYTES_AN_ENTRY)));
        storage.read_all(&mut |stored_key, json| {
            if let Some(name) = stored_key.strip_prefix(PREFIX) {
                self.take_in(name, json);
            }
        });
        self.storage = Some(storage);
    }

    pub(super) fn reread(&mut self, key: &Key) {
        self.reread_named(&key.to_string());
    }

    /// The same for any text after the prefix, even one that is no key.
    pub(super) fn reread_named(&mut self, name: &str) {
        let Some(storage) = &self.storage else { return };
        let json = storage.get(&format!("{PREFIX}{name}"));
        if json.is_some() && json.as_ref() == self.unreadable.get(name) {
            return;
        }
        if let Ok(key) = name.parse() {
            if self.is_unsaved(&key) || json.as_ref().is_some_and(|json| self.is_last_game(&key, json)) {
                return;
            }
            let before = self.entries.remove(&key);
            self.last_game.take_if(|(last, _)| *last == key);
            if json.is_none() {
                self.keep_at_hand(key, before);
            }
        }
        self.unreadable.remove(name);
        if let Some(json) = json {
            self.take_in(name, &json);
        }
    }

    /// The game on screen may need a replay or a note that has just gone to the archive.
    pub(super) fn keep_at_hand(&mut self, key: Key, entry: Option<Entry>) {
        if let Some(entry) = entry
            && (matches!(key, Key::Replay(_)) || key.is_note())
        {
            self.recall(key, entry);
        }
    }

    /// Has a game in progress that its rules refuse reported and kept, like an entry that cannot be read.
    pub(super) fn reject_game(&mut self, key: &Key, error: ParseError) {
        self.entries.remove(key);
        self.recalled.retain(|(recalled, _)| recalled != key);
        self.has_news = true;
        self.last_game = None;
        let stored_key = format!("{PREFIX}{key}");
        let Some(json) = self.storage.as_ref().and_then(|storage| storage.get(&stored_key)) else { return };
        self.unreadable.insert(key.to_string(), json.clone());
        // A later release must find its own game. A damaged one would be offered at every start.
        if error != ParseError::NewerRules && self.copy_aside(key, json).is_ok() {
            self.unreadable.remove(&key.to_string());
            self.restore(key);
        }
    }

    fn take_in(&mut self, name: &str, json: &str) {
        match Entry::read(name, json) {
            Ok((key, _)) if self.is_unsaved(&key) => {}
            Ok((key, entry)) => {
                self.note_last_game(&key, json);
                self.entries.insert(key, entry);
            }
            Err(_) => {
                self.unreadable.insert(name.into(), json.into());
            }
        }
    }

    fn is_last_game(&self, key: &Key, json: &str) -> bool {
        self.last_game.as_ref().is_some_and(|(last_key, last_json)| last_key == key && last_json == json)
    }

    fn note_last_game(&mut self, key: &Key, json: &str) {
        if let Key::Open(_) = key {
            self.last_game = Some((key.clone(), json.into()));
        }
    }

    pub(super) fn get(&self, key: &Key) -> Option<&Entry> {
        let recalled = || self.recalled.iter().find(|(recalled, _)| recalled == key).map(|(_, entry)| entry);
        self.entries.get(key).or_else(recalled).or(self.recalled_notes.get(key))
    }

    pub(super) fn game(&self, key: &Key) -> Option<&Rc<Record>> {
        self.get(key)?.game()
    }

    pub(super) fn text(&self, key: &Key) -> Option<&str> {
        self.get(key)?.text()
    }

    /// Whether there is no value at all under a key, as the store stands now.
    pub(super) fn is_absent(&mut self, key: &Key) -> bool {
        self.reread(key);
        self.entries.get(key).is_none() && !self.unreadable.contains_key(&key.to_string())
    }

    pub(super) fn why_unreadable(&self, key: &Key) -> Option<EntryError> {
        Entry::decode(key, self.unreadable.get(&key.to_string())?).err()
    }

    pub(super) fn recall(&mut self, key: Key, entry: Entry) {
        if key.is_note() {
            self.recalled_notes.insert(key, entry);
            return;
        }
        self.recalled.retain(|(recalled, _)| *recalled != key);
        self.recalled.push((key, entry));
        if self.recalled.len() > RECALLED {
            self.recalled.remove(0);
        }
    }

    pub(super) fn recalled_games(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.recalled.iter().filter_map(|(_, entry)| entry.game())
    }

    pub(super) fn recalled_notes(&self) -> &Entries {
        &self.recalled_notes
    }

    pub(super) fn forget_recalled(&mut self) {
        self.recalled_notes = Entries::default();
        self.recalled.clear();
    }

    pub(super) fn read_statistics(&self) -> Option<String> {
        let storage = self.storage.as_ref()?;
        storage.get(STATISTICS_KEY).or_else(|| storage.get(UNVERSIONED_STATISTICS_KEY))
    }

    pub(super) fn write_statistics(&mut self, text: &str) -> Result<(), Full> {
        let storage = self.storage.as_mut().ok_or(Full)?;
        let is_first_time = storage.get(STATISTICS_KEY).is_none();
        storage.set(STATISTICS_KEY, text)?;
        if is_first_time && storage.get(UNVERSIONED_STATISTICS_KEY).is_some() {
            storage.remove(UNVERSIONED_STATISTICS_KEY);
        }
        Ok(())
    }

    pub(super) fn set_statistics(&mut self, statistics: Statistics) {
        if statistics != *self.entries.archived() {
            self.entries.set_archived(statistics);
            self.archive_changes += 1;
            self.has_news = true;
        }
    }

    /// How often the archive's statistics have changed.
    pub(super) fn archive_changes(&self) -> u32 {
        self.archive_changes
    }

    pub(super) fn take_changed_keys(&mut self) -> HashSet<Key> {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn entries(&self) -> &Entries {
        &self.entries
    }

    pub(super) fn unreadable(&self) -> impl Iterator<Item = (&String, &String)> {
        self.unreadable.iter()
    }

    pub(super) fn is_unsaved(&self, key: &Key) -> bool {
        self.unsaved.contains(key)
    }

    pub(super) fn put(&mut self, key: Key, entry: Entry) {
        let (before, was_unsaved) = (self.health(), self.is_unsaved(&key));
        let is_another_move = matches!(key, Key::Open(_)) && self.entries.get(&key).is_some();
        self.put_in_memory(key.clone(), entry);
        self.flush();
        self.refusals += u32::from(self.is_unsaved(&key) && !(is_another_move && was_unsaved));
        self.has_news |= !is_another_move || self.health() != before;
    }

    /// Stores as many of the changes as fit.
    pub(super) fn put_each(&mut self, changes: Vec<(Key, Entry)>) {
        for (key, entry) in changes {
            self.put_in_memory(key, entry);
        }
        self.flush();
        self.refusals += u32::from(!self.unsaved.is_empty());
        self.has_news = true;
    }

    fn put_in_memory(&mut self, key: Key, entry: Entry) {
        if self.storage.is_some() && !self.is_unsaved(&key) {
            self.unsaved.push(key.clone());
        }
        self.changed.insert(key.clone());
        self.entries.insert(key, entry);
    }

    /// Stores all the changes or, if they do not fit, none.
    pub(super) fn put_all(&mut self, changes: Vec<(Key, Entry)>) -> Result<(), Full> {
        self.has_news = true;
        for (done, (key, entry)) in changes.iter().enumerate() {
            if self.write(key, &entry.encode()).is_err() {
                // What is in memory is still the state before.
                for (key, _) in changes[..done].iter().rev() {
                    self.restore(key);
                }
                return Err(Full);
            }
        }
        for (key, entry) in changes {
            self.entries.insert(key, entry);
        }
        Ok(())
    }

    /// Removes an entry, unless it is one that could not be read.
    pub(super) fn remove(&mut self, key: &Key) {
        self.take(key);
        self.changed.insert(key.clone());
        self.recalled.retain(|(recalled, _)| recalled != key);
    }

    /// Removes an entry that the archive now has.
    pub(super) fn move_out(&mut self, key: &Key) {
        let entry = self.take(key);
        self.keep_at_hand(key.clone(), entry);
    }

    fn take(&mut self, key: &Key) -> Option<Entry> {
        self.has_news = true;
        self.unsaved.retain(|unsaved| unsaved != key);
        self.reread(key);
        let entry = self.entries.remove(key)?;
        self.restore(key);
        self.flush();
        Some(entry)
    }

    pub(super) fn health(&self) -> Health {
        Health {
            denied: self.storage.is_none(),
            full: !self.unsaved.is_empty(),
            refusals: self.refusals,
            unreadable: self.unreadable.len() + self.entries.archived().unreadable,
        }
    }

    /// Whether this tab has changed anything since the last call, moves of a game in progress aside.
    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Makes the store agree with memory about one key.
    fn restore(&mut self, key: &Key) {
        self.last_game = None;
        let Some(storage) = &mut self.storage else { return };
        match self.entries.get(key) {
            // It fitted before, so it fits again.
            Some(entry) => drop(storage.set(&format!("{PREFIX}{key}"), &entry.encode())),
            None => storage.remove(&format!("{PREFIX}{key}")),
        }
    }

    fn flush(&mut self) {
        for key in std::mem::take(&mut self.unsaved) {
            let json = self.entries.get(&key).map(Entry::encode);
            if json.is_some_and(|json| self.write(&key, &json).is_err()) {
                self.unsaved.push(key);
            }
        }
    }

    /// The one place that overwrites: a value that cannot be read is moved aside first.
    fn write(&mut self, key: &Key, json: &str) -> Result<(), Full> {
        let (name, stored_key) = (key.to_string(), format!("{PREFIX}{key}"));
        if let Some(old) = self.storage.as_ref().and_then(|storage| storage.get(&stored_key))
            && !self.is_last_game(key, &old)
            && (self.unreadable.get(&name) == Some(&old) || Entry::decode(key, &old).is_err())
        {
            self.copy_aside(key, old)?;
        }
        let Some(storage) = &mut self.storage else { return Ok(()) };
        storage.set(&stored_key, json)?;
        self.unreadable.remove(&name);
        self.note_last_game(key, json);
        Ok(())
    }

    fn copy_aside(&mut self, key: &Key, json: String) -> Result<(), Full> {
        let name = aside_name(&key.to_string(), &json);
        self.storage.as_mut().ok_or(Full)?.set(&format!("{PREFIX}{name}"), &json)?;
        self.unreadable.insert(name, json);
        Ok(())
    }
}
