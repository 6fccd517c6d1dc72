//! The starts and moves of finished games. Where they are bulky, they have keys of their own, and
//! stay in the store only until the archive takes them.

use super::entry::{Entry, Key};
use super::record::{Kind, Record};
use super::store::Store;

/// Where there is no archive: characters, of the five million or so that browsers allow a site.
pub const STORE_REPLAY_BUDGET: usize = 1_500_000;
/// A replay is old after this many days.
pub const OLD_REPLAY_DAYS: u32 = 7;

/// A result with its start and moves, if they are at hand.
pub(super) fn with_replay(store: &Store, result: &Record) -> Record {
    result.with_replay(store.get(&Key::Replay(result.id)).and_then(Entry::replay))
}

/// Of games that ended before a time and are nobody's best, oldest first, until the rest fit. Says
/// how many went.
pub(super) fn delete_replays(store: &mut Store, before: u64, room: usize) -> usize {
    let entries = store.entries();
    let mut used: usize = entries.family(Key::Replay).filter_map(Entry::text).map(str::len).sum();
    if used <= room {
        return 0;
    }
    let is_old = |result: &Record| result.at < before && !entries.statistics().is_best(result.id);
    let mut deleted = 0;
    for result in entries.games(Key::Result, &is_old) {
        let key = Key::Replay(result.id);
        let Some(replay) = store.entries().get(&key).and_then(Entry::text) else { continue };
        used -= replay.len();
        if result.kind == Kind::Challenge {
            // With its start, which the first release did not keep in the result.
            store.put(Key::Result(result.id), Entry::Game(result));
        }
        store.remove(&key);
        deleted += 1;
        if used <= room {
            break;
        }
    }
    deleted
}
