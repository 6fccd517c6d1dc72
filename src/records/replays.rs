//! The starts and moves of finished games. Where they are bulky, they have keys of their own and
//! one budget: personal bests are kept first, then the most recent.

use super::{
    entry::{Entry, Key},
    id::Id,
    library::Library,
    record::Record,
};
use crate::rules::Transcript;
use std::rc::Rc;

/// Characters, of the five million or so that browsers allow a site.
pub const REPLAY_BUDGET: usize = 1_500_000;

impl Library {
    pub(super) fn put_result(&mut self, record: &Record) {
        self.close_attempt(record);
        if record.game.has_few_moves() {
            return self.store.put(Key::Result(record.id), Entry::Game(Rc::new(record.clone())));
        }
        let Transcript { variant, start, moves } = record.transcript.clone();
        let result = Record { transcript: Transcript { variant, ..Transcript::default() }, ..record.clone() };
        self.store.put(Key::Result(record.id), Entry::Game(Rc::new(result)));
        self.store.put(Key::Replay(record.id), Entry::Text(format!("{start}|{moves}")));
        self.prune_replays();
    }

    /// A result with its start and moves, unless they have been pruned.
    pub(super) fn with_replay(&self, result: &Record) -> Record {
        let mut record = result.clone();
        if let Some((start, moves)) = self.replay(record.id).and_then(|replay| replay.split_once('|')) {
            record.transcript.start = start.into();
            record.transcript.moves = moves.into();
        }
        record
    }

    fn replay(&self, id: Id) -> Option<&str> {
        self.store.text(&Key::Replay(id))
    }

    pub(super) fn prune_replays(&mut self) {
        let sizes = self
            .store
            .entries()
            .family(Key::Replay)
            .map(|entry| if let Entry::Text(text) = entry { text.len() } else { 0 });
        if sizes.sum::<usize>() <= REPLAY_BUDGET {
            return;
        }
        let games = self.store.entries().games(Key::Result, &|record| self.replay(record.id).is_some());
        let bests = personal_bests(&games);
        let others = games.iter().rev().filter(|record| !bests.iter().any(|best| best.id == record.id));
        let mut room = REPLAY_BUDGET;
        for record in bests.iter().rev().copied().chain(others) {
            match room.checked_sub(self.replay(record.id).map_or(0, str::len)) {
                Some(left) => room = left,
                None => {
                    // A challenge of format 1 may have no fingerprint yet.
                    self.close_attempt(&self.with_replay(record));
                    self.store.remove(&Key::Replay(record.id));
                }
            }
        }
    }
}

/// The best game of each player in each mode.
fn personal_bests(games: &[Rc<Record>]) -> Vec<&Rc<Record>> {
    let mut bests: Vec<&Rc<Record>> = Vec::new();
    for record in games.iter().filter(|record| record.rank().is_some()) {
        let mode = record.mode();
        match bests.iter_mut().find(|best| best.player == record.player && mode.includes(best)) {
            Some(best) if record.rank() < best.rank() => *best = record,
            Some(_) => {}
            None => bests.push(record),
        }
    }
    bests
}
