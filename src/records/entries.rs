//! The entries in memory, with the results in order for each game.

use super::{
    entry::{Entry, Key},
    id::Id,
    record::Record,
};
use crate::rules::{GAMES, Game};
use std::{cell::OnceCell, collections::BTreeMap, rc::Rc};

#[derive(Default)]
pub struct Entries {
    by_key: BTreeMap<Key, Entry>,
    /// In the order of [`GAMES`]. Made when first needed, since a screen reads it many times over.
    results: OnceCell<Vec<Vec<Rc<Record>>>>,
}

impl Entries {
    pub fn get(&self, key: &Key) -> Option<&Entry> {
        self.by_key.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Key, &Entry)> {
        self.by_key.iter()
    }

    /// The entries under one kind of key, such as `Key::Player`.
    pub fn family(&self, key: fn(Id) -> Key) -> impl Iterator<Item = &Entry> {
        self.by_key.range(key(Id::MIN)..=key(Id::MAX)).map(|(_, entry)| entry)
    }

    /// The wanted games under `Key::Open` or `Key::Result`, oldest first.
    pub fn games(&self, family: fn(Id) -> Key, wanted: &dyn Fn(&Record) -> bool) -> Vec<Rc<Record>> {
        let mut games = Vec::new();
        for entry in self.family(family) {
            if let Entry::Game(record) = entry
                && wanted(record)
            {
                games.push((record.at, record.id, record));
            }
        }
        games.sort_unstable_by_key(|&(at, id, _)| (at, id));
        games.into_iter().map(|(.., record)| record.clone()).collect()
    }

    /// Every player's results in one game, oldest first.
    pub fn results(&self, game: Game) -> &[Rc<Record>] {
        let place = |game| GAMES.iter().position(|&listed| listed == game).expect("a stored game is listed");
        let by_game = self.results.get_or_init(|| {
            let mut by_game = vec![Vec::new(); GAMES.len()];
            for record in self.games(Key::Result, &|_| true) {
                by_game[place(record.game)].push(record);
            }
            by_game
        });
        &by_game[place(game)]
    }

    pub fn insert(&mut self, key: Key, entry: Entry) -> Option<Entry> {
        self.note_change(&key);
        self.by_key.insert(key, entry)
    }

    pub fn remove(&mut self, key: &Key) -> Option<Entry> {
        self.by_key.remove(key).inspect(|_| self.note_change(key))
    }

    fn note_change(&mut self, key: &Key) {
        if let Key::Result(_) = key {
            self.results.take();
        }
    }
}
