//! What the page has for the archive next.

use super::entry::{Entry, Key};
use super::games::Games;
use super::id::Id;
use super::players::Players;
use super::record::{Fingerprint, Record};
use super::requests::{Delivery, Request, StoredEntry};
use super::store::Store;
use crate::rules::GAMES;
use std::collections::HashSet;
use std::rc::Rc;

/// Entries of one kind in a batch. Removing more would hold up the page.
const BATCH: usize = 500;
/// Notes move once there are more than this, and from then on. Until then no address waits for them.
pub(super) const NOTES_IN_STORE: usize = 200;

/// Entries that the worker has been sent.
pub struct Batch {
    pub request: Request,
    pub(super) keys: Vec<Key>,
    pub(super) practice: Vec<Rc<Record>>,
    /// Their text in the store as the batch left.
    pub(super) statistics: Option<String>,
}

impl Batch {
    pub(super) fn delivery(&self) -> &Delivery {
        let Request::Keep(delivery) = &self.request else { unreachable!("a batch is a request to keep") };
        delivery
    }
}

pub(super) fn players(store: &Store) -> Vec<StoredEntry> {
    let players = store.entries().iter().filter(|(key, _)| matches!(key, Key::Player(_)));
    players.map(|(key, entry)| StoredEntry::of(key, entry)).collect()
}

pub(super) fn deleted_players(store: &Store) -> Vec<Id> {
    let deleted = |(key, _): (&Key, _)| if let Key::Deleted(player) = *key { Some(player) } else { None };
    store.entries().iter().filter_map(deleted).collect()
}

pub(super) fn older_practice(store: &Store) -> Vec<Rc<Record>> {
    let mut practice = Vec::new();
    for player in Players(store).all() {
        practice.extend(GAMES.iter().flat_map(|&game| Games(store).older_practice(player.id, game)));
    }
    practice.truncate(BATCH);
    practice
}

/// Those that the archive is to see, and that are not among `sent`.
pub(super) fn due_entries(store: &Store, sent: &HashSet<Key>) -> Vec<(Key, Entry)> {
    let entries = store.entries();
    let has_player = |player| Players(store).get(player).is_some();

    // Oldest first, so that those which wait are all later than the archive's statistics.
    let is_new = |result: &Record| has_player(result.player) && !sent.contains(&Key::Result(result.id));
    let results = entries.games(Key::Result, &is_new);
    let (results, waiting) = results.split_at(results.len().min(BATCH));
    let waiting = HashSet::<Id>::from_iter(waiting.iter().map(|result| result.id));

    let notes = entries.iter().filter(|(key, _)| key.is_note()).count();
    let moves_notes = entries.archived().has_notes || notes > NOTES_IN_STORE;
    let under_way = attempts_under_way(store);
    let is_due = |key: &Key, entry: &Entry| match (key, entry) {
        (Key::Open(_), Entry::Game(open)) => {
            waiting.is_empty() && (open.has_work() || open.kind.has_one_attempt())
        }
        (Key::Replay(id) | Key::Rating(id), _) => !waiting.contains(id),
        (Key::Personal(player, name), _) if key.is_note() && moves_notes => {
            has_player(*player) && !under_way.iter().any(|start| name.contains(start))
        }
        _ => false,
    };
    let others = entries.iter().filter(|(key, entry)| !sent.contains(key) && is_due(key, entry));
    let results = results.iter().map(|result| (Key::Result(result.id), Entry::Game(result.clone())));
    results.chain(others.take(BATCH).map(|(key, entry)| (key.clone(), entry.clone()))).collect()
}

/// The fingerprints of the dailies and challenges in progress, whose ends will need their notes.
fn attempts_under_way(store: &Store) -> Vec<String> {
    let games = store.entries().games(Key::Open, &|record| record.kind.has_one_attempt());
    games.iter().map(|record| Fingerprint::of(record.game, &record.transcript).to_string()).collect()
}
