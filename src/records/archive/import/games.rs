//! A file's games, finished and not.

use super::union::Union;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::record::{Attempt, OtherPlayer, Record};
use std::collections::HashSet;
use std::rc::Rc;

impl Union<'_> {
    fn counted(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.here.all_results()
    }

    fn as_played_here(&self, mut record: Rc<Record>) -> Rc<Record> {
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

    pub fn add_results(&mut self) {
        let counted_before: HashSet<Id> = self.counted().map(|result| result.id).collect();
        let mut added = 0;
        for result in self.file.games(Key::Result, &|_| true) {
            let (id, sort_key) = (result.id, result.sort_key());
            let is_new = self.add_if_new(Key::Result(id), Entry::Game(self.as_played_here(result)));
            added += usize::from(is_new);
            // A game that was carried over unfinished can have ended differently on each device.
            let is_same_ending = self
                .here
                .get(&Key::Result(id))
                .and_then(Entry::game)
                .is_some_and(|here| here.sort_key() == sort_key);
            if !is_same_ending {
                continue;
            }
            if let Some(replay) = self.file.get(&Key::Replay(id)) {
                let is_back = self.add_if_new(Key::Replay(id), replay.clone()) && !is_new;
                self.imported.replays += usize::from(is_back);
            }
            if let Some(rating) = self.file.get(&Key::Rating(id)) {
                self.add_if_new(Key::Rating(id), rating.clone());
            }
        }
        let newly_counted = self.counted().filter(|result| !counted_before.contains(&result.id)).count();
        self.imported.games = self.counted().count().saturating_sub(counted_before.len());
        self.imported.earlier_goes = newly_counted - self.imported.games;
        self.imported.later_goes = added.saturating_sub(newly_counted);
    }

    /// Of two copies of a game, the one with more moves stays. A finished game stays finished.
    pub fn add_unfinished_games(&mut self) {
        let go =
            |record: &Record| Attempt::of(record).map(|attempt| (record.player, record.game.name, attempt));
        let finished: HashSet<_> = self.counted().filter_map(|result| go(result)).collect();
        for record in self.file.games(Key::Open, &|_| true) {
            let (key, record) = (Key::Open(record.id), self.as_played_here(record));
            let progress = |record: &Rc<Record>| (record.count_moves(), record.hinted);
            let is_further =
                progress(&record) > self.here.get(&key).and_then(Entry::game).map_or((0, false), progress);
            let is_finished = self.here.get(&Key::Result(record.id)).is_some()
                || go(&record).is_some_and(|go| finished.contains(&go));
            if is_further && !is_finished {
                self.add(key, Entry::Game(record));
                self.imported.unfinished += 1;
            }
        }
    }
}
