//! Entries in memory, mirrored to a store that may be missing, full or damaged.

use super::{
    entries::Entries,
    entry::{ASIDE, Entry, Key},
    link::checksum,
};
use std::collections::HashMap;

/// Begins every stored key: sites under different sub-paths share one store.
pub const PREFIX: &str = "bullpen.";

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
    /// The stored text of the game in progress that was last read or written. Decoding it means
    /// playing it back, which is too slow to do around every move.
    last_game: Option<(Key, String)>,
    has_news: bool,
}

impl CachedStore {
    pub fn open(store: Option<Box<dyn Store>>) -> CachedStore {
        let mut cached = CachedStore { store, ..CachedStore::default() };
        cached.reread_all();
        cached
    }

    pub fn reread_all(&mut self) {
        let Some(store) = self.store.take() else { return };
        let mut before = std::mem::take(&mut self.entries);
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
            self.entries.remove(key);
            self.last_game.take_if(|(last, _)| last == key);
        }
        self.unreadable.remove(name);
        if let Some(json) = json {
            self.take_in(name, &json);
        }
    }

    fn take_in(&mut self, name: &str, json: &str) {
        match name.parse().and_then(|key| Ok((Entry::decode(&key, json)?, key))) {
            Ok((_, key)) if self.is_unsaved(&key) => {}
            Ok((entry, key)) => {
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
        self.entries.get(key)
    }

    pub fn text(&self, key: &Key) -> Option<&str> {
        match self.get(key)? {
            Entry::Text(text) => Some(text),
            _ => None,
        }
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
        let was_full = self.health().full;
        if self.store.is_some() && !self.is_unsaved(&key) {
            self.unsaved.push(key.clone());
        }
        let is_open_game = matches!(key, Key::Open(_));
        let is_another_move = self.entries.insert(key, entry).is_some() && is_open_game;
        self.flush();
        self.has_news |= !is_another_move || self.health().full != was_full;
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
        self.has_news = true;
        self.unsaved.retain(|unsaved| unsaved != key);
        self.reread(key);
        if self.entries.remove(key).is_some() {
            self.restore(key);
            self.flush();
        }
    }

    pub fn health(&self) -> Health {
        Health {
            denied: self.store.is_none(),
            full: !self.unsaved.is_empty(),
            unreadable: self.unreadable.len(),
        }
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
