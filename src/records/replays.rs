//! The starts and moves of finished games. Where they are bulky, they have keys of their own, and
//! stay in the store only until the archive takes them.

use super::{
    entry::{Entry, Key},
    id::Id,
    library::Library,
    record::{Kind, Record},
    requests::Request,
};
use crate::rules::Transcript;
use std::rc::Rc;

/// Where there is no archive: characters, of the five million or so that browsers allow a site.
pub const STORE_REPLAY_BUDGET: usize = 1_500_000;
/// A replay is old after this many days.
pub const OLD_REPLAY_DAYS: u32 = 7;

impl Library {
    pub(super) fn put_result(&mut self, record: &Record) {
        self.close_attempt(record);
        self.archive.is_halted = false;
        // In a full store its last save stays, until the archive says that it is spent.
        self.archive.sent.remove(&Key::Open(record.id));
        if record.game.has_few_moves() {
            return self.store.put(Key::Result(record.id), Entry::Game(Rc::new(record.clone())));
        }
        let Transcript { variant, start, moves } = record.transcript.clone();
        let replay = Entry::Text(format!("{start}|{moves}"));
        // A challenge is known by its start, also once its replay has gone.
        let start = if record.kind == Kind::Challenge { start } else { String::new() };
        let result =
            Record { transcript: Transcript { variant, start, moves: String::new() }, ..record.clone() };
        self.store.put(Key::Result(record.id), Entry::Game(Rc::new(result)));
        self.store.put(Key::Replay(record.id), replay);
    }

    /// A result with its start and moves, if they are at hand.
    pub(super) fn with_replay(&self, result: &Record) -> Record {
        result.with_replay(self.store.get(&Key::Replay(result.id)).and_then(Entry::replay))
    }

    fn replay_length(&self, id: Id) -> Option<usize> {
        self.store.entries().get(&Key::Replay(id))?.text().map(str::len)
    }

    /// Keeps the store's replays to their budget.
    pub(super) fn prune_replays(&mut self) {
        self.delete_replays(u64::MAX, STORE_REPLAY_BUDGET);
    }

    /// Deletes the store's old replays. Says how many went, and what to ask of the archive.
    pub fn delete_old_replays(&mut self) -> (usize, Request) {
        let before = (self.host.now)().saturating_sub(u64::from(OLD_REPLAY_DAYS) * 24 * 60 * 60 * 1000);
        self.archive.start_over();
        (self.delete_replays(before, 0), Request::DeleteReplays { before })
    }

    /// Of games that ended before a time and are nobody's best, oldest first, until the rest fit.
    fn delete_replays(&mut self, before: u64, room: usize) -> usize {
        let entries = self.store.entries();
        let mut used: usize = entries.family(Key::Replay).filter_map(Entry::text).map(str::len).sum();
        let mut results = entries.games(Key::Result, &|result| {
            used > room
                && result.at < before
                && self.replay_length(result.id).is_some()
                && !entries.statistics().is_best(result.id)
        });
        results.retain(|result| {
            let is_over_budget = used > room;
            used -= self.replay_length(result.id).unwrap_or(0);
            is_over_budget
        });
        for result in &results {
            if result.kind == Kind::Challenge {
                // With its start, which the first release did not keep in the result.
                self.store.put(Key::Result(result.id), Entry::Game(result.clone()));
            }
            self.store.remove(&Key::Replay(result.id));
        }
        results.len()
    }
}
