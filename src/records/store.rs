//! Entries in memory, mirrored to a store that may be missing, full or damaged.

use super::{
    entries::Entries,
    entry::{ASIDE, Entry, Key},
    link::checksum,
    record::Record,
    stats::Statistics,
};
use crate::rules::Calendar;
use std::{collections::HashMap, rc::Rc};

/// Begins every stored key: sites under different sub-paths share one store.
pub const PREFIX: &str = "bullpen.";

/// Without the prefix's dot, so that a tab of the first release neither reports nor exports it.
pub const STATISTICS_KEY: &str = "bullpen-statistics";

/// How many of the archive's entries stay at hand.
const RECALLED: usize = 16;

/// About what a result takes in memory.
const BYTES_AN_ENTRY: usize = 400;

#[derive(Debug, PartialEq, Eq)]
pub struct Full;

pub trait Store {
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

#[derive(Default)]
pub struct CachedStore {
    store: Option<Box<dyn Store>>,
    entries: Entries,
    /// What is damaged or from a newer version, as found.
    unreadable: HashMap<String, String>,
    /// Keys that the store refused, oldest first. Every later change tries them again.
    unsaved: Vec<Key>,
    refusals: u32,
    /// What has last come from the archive or gone to it, for the game that is on screen. Oldest first.
    recalled: Vec<(Key, Entry)>,
    /// The stored text of the game in progress that was last read or written. Decoding it means
    /// playing it back, which is too slow to do around every move.
    last_game: Option<(Key, String)>,
    has_news: bool,
}

impl CachedStore {
    pub fn open(store: Option<Box<dyn Store>>, calendar: Calendar) -> CachedStore {
        let mut cached = CachedStore { store, entries: Entries::new(calendar), ..CachedStore::default() };
        cached.reread_all();
        cached
    }

    pub fn reread_all(&mut self) {
        let Some(store) = self.store.take() else { return };
        let mut before = self.entries.take_all();
        for key in &self.unsaved {
            if let Some(entry) = before.remove(key) {
                self.entries.insert(key.clone(), entry);
            }
        }
        self.unreadable.clear();
        self.last_game = None;
        // Wasm memory grows in slow, small steps, unless it is asked for much at once.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(store.count() * BYTES_AN_ENTRY)));
        store.read_all(&mut |stored_key, json| {
            if let Some(name) = stored_key.strip_prefix(PREFIX) {
                self.take_in(name, json);
            }
        });
        self.store = Some(store);
    }

    pub fn reread(&mut self, key: &Key) {
        self.reread_named(&key.to_string());
    }

    /// The same for any text after the prefix, even one that is no key.
    pub fn reread_named(&mut self, name: &str) {
        let key = name.parse::<Key>().ok();
        let Some(store) = &self.store else { return };
        let json = store.get(&format!("{PREFIX}{name}"));
        if let Some(key) = &key {
            if self.is_unsaved(key) || json.as_ref().is_some_and(|json| self.is_last_game(key, json)) {
                return;
            }
            if let (Key::Replay(_), Some(moved), None) = (key, self.entries.remove(key), &json) {
                self.recall(key.clone(), moved);
            }
            self.last_game.take_if(|(last, _)| last == key);
        }
        self.unreadable.remove(name);
        if let Some(json) = json {
            self.take_in(name, &json);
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

    pub fn get(&self, key: &Key) -> Option<&Entry> {
        let recalled = || self.recalled.iter().find(|(recalled, _)| recalled == key).map(|(_, entry)| entry);
        self.entries.get(key).or_else(recalled)
    }

    pub fn text(&self, key: &Key) -> Option<&str> {
        self.get(key)?.text()
    }

    /// Whether there is no value at all under a key, as the store stands now.
    pub fn is_absent(&mut self, key: &Key) -> bool {
        self.reread(key);
        self.entries.get(key).is_none() && !self.unreadable.contains_key(&key.to_string())
    }

    pub fn recall(&mut self, key: Key, entry: Entry) {
        self.recalled.retain(|(recalled, _)| *recalled != key);
        self.recalled.push((key, entry));
        if self.recalled.len() > RECALLED {
            self.recalled.remove(0);
        }
    }

    pub fn recalled_games(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.recalled.iter().filter_map(|(_, entry)| entry.game())
    }

    pub fn forget_recalled(&mut self) {
        self.recalled.clear();
    }

    pub fn read_statistics(&self) -> Option<String> {
        self.store.as_ref()?.get(STATISTICS_KEY)
    }

    pub fn write_statistics(&mut self, text: &str) -> Result<(), Full> {
        self.store.as_mut().ok_or(Full)?.set(STATISTICS_KEY, text)
    }

    pub fn set_statistics(&mut self, statistics: Statistics) {
        self.entries.set_archived(statistics);
        self.has_news = true;
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn unreadable(&self) -> impl Iterator<Item = (&String, &String)> {
        self.unreadable.iter()
    }

    pub fn is_unsaved(&self, key: &Key) -> bool {
        self.unsaved.contains(key)
    }

    pub fn put(&mut self, key: Key, entry: Entry) {
        let (before, was_unsaved) = (self.health(), self.is_unsaved(&key));
        let is_another_move = matches!(key, Key::Open(_)) && self.entries.get(&key).is_some();
        self.put_in_memory(key.clone(), entry);
        self.flush();
        self.refusals += u32::from(self.is_unsaved(&key) && !(is_another_move && was_unsaved));
        self.has_news |= !is_another_move || self.health() != before;
    }

    /// Stores as many of the changes as fit.
    pub fn put_each(&mut self, changes: Vec<(Key, Entry)>) {
        for (key, entry) in changes {
            self.put_in_memory(key, entry);
        }
        self.flush();
        self.refusals += u32::from(!self.unsaved.is_empty());
        self.has_news = true;
    }

    fn put_in_memory(&mut self, key: Key, entry: Entry) {
        if self.store.is_some() && !self.is_unsaved(&key) {
            self.unsaved.push(key.clone());
        }
        self.entries.insert(key, entry);
    }

    /// Stores all the changes or, if they do not fit, none.
    pub fn put_all(&mut self, changes: Vec<(Key, Entry)>) -> Result<(), Full> {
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
    pub fn remove(&mut self, key: &Key) {
        self.take(key);
        self.recalled.retain(|(recalled, _)| recalled != key);
    }

    /// Removes an entry that the archive now has. A replay stays at hand for a while.
    pub fn move_out(&mut self, key: &Key) {
        if let (Key::Replay(_), Some(replay)) = (key, self.take(key)) {
            self.recall(key.clone(), replay);
        }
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

    pub fn health(&self) -> Health {
        Health {
            denied: self.store.is_none(),
            full: !self.unsaved.is_empty(),
            refusals: self.refusals,
            unreadable: self.unreadable.len() + self.entries.archived().unreadable,
        }
    }

    pub fn note_news(&mut self) {
        self.has_news = true;
    }

    /// Whether this tab has changed anything since the last call, moves of a game in progress aside.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Makes the store agree with memory about one key.
    fn restore(&mut self, key: &Key) {
        self.last_game = None;
        let Some(store) = &mut self.store else { return };
        match self.entries.get(key) {
            // It fitted before, so it fits again.
            Some(entry) => drop(store.set(&format!("{PREFIX}{key}"), &entry.encode())),
            None => store.remove(&format!("{PREFIX}{key}")),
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
        let stored_key = format!("{PREFIX}{key}");
        let old = self.store.as_ref().and_then(|store| store.get(&stored_key));
        let unreadable = old.filter(|old| !self.is_last_game(key, old) && Entry::decode(key, old).is_err());
        let Some(store) = &mut self.store else { return Ok(()) };
        if let Some(old) = unreadable {
            let aside = format!("{ASIDE}{key}.{:08x}", checksum(old.as_bytes()));
            store.set(&format!("{PREFIX}{aside}"), &old)?;
            self.unreadable.insert(aside, old);
        }
        store.set(&stored_key, json)?;
        self.unreadable.remove(&stored_key[PREFIX.len()..]);
        self.note_last_game(key, json);
        Ok(())
    }
}
