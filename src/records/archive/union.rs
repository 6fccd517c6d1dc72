//! A device's entries, as others are added to them.

use super::finished::{Finished, keys_of_game};
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Union {
    pub here: Entries,
    /// The keys whose entries are new, and those whose entries from before have given way.
    pub added: BTreeSet<Key>,
    pub removed: BTreeSet<Key>,
}

impl Union {
    pub fn add(&mut self, key: Key, entry: Entry) {
        self.here.insert(key.clone(), entry);
        self.added.insert(key);
    }

    /// Says whether the key was new.
    pub fn add_if_new(&mut self, key: Key, entry: Entry) -> bool {
        let is_new = self.here.get(&key).is_none();
        if is_new {
            self.add(key, entry);
        }
        is_new
    }

    pub fn added_entries(&self) -> impl Iterator<Item = (&Key, &Entry)> {
        self.added.iter().filter_map(|key| Some((key, self.here.get(key)?)))
    }

    /// Of two games under one id both stay, and the earlier keeps the id.
    pub fn add_finished(&mut self, theirs: Finished) {
        let Some(ours) = Finished::among(&self.here, theirs.result.id) else { return self.fill_in(theirs) };
        if ours.is_same_game(&theirs) {
            if ours.result.sort_key() == theirs.result.sort_key() {
                self.fill_in(theirs);
            }
        } else if !theirs.is_sound() {
            // It is a damaged copy.
        } else if !ours.is_sound() {
            self.replace(theirs);
        } else if theirs.is_later_than(&ours) {
            self.add_finished(theirs.under_own_id());
        } else {
            self.replace(theirs);
            self.add_finished(ours.under_own_id());
        }
    }

    fn fill_in(&mut self, game: Finished) {
        for (key, entry) in game.entries() {
            self.add_if_new(key, entry);
        }
    }

    fn replace(&mut self, game: Finished) {
        for key in keys_of_game(game.result.id) {
            self.here.remove(&key);
            self.removed.insert(key);
        }
        self.fill_in(game);
    }
}
