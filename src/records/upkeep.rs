//! The page's side of moving entries to the archive: send them, store the statistics that come
//! back, and only then remove them here. A batch that breaks off anywhere is simply sent again.

use super::entry::{Entry, Key};
use super::id::Id;
use super::players::Players;
use super::replays::{OLD_REPLAY_DAYS, STORE_REPLAY_BUDGET, delete_replays};
use super::requests::{Failure, Imported, Kept, Merged, RECENT_RESULTS, Request, StoredEntry};
use super::settings::{Merge, Setting, Settings};
use super::stats::Statistics;
use super::store::Store;
use std::collections::HashSet;

/// Set when the browser has dropped the archive, until the player has been told.
pub const ARCHIVE_LOST: Setting<bool> = Setting::new("archive-lost", false, Merge::Never);

/// Entries of one kind in a batch. Removing more would hold up the page.
const BATCH: usize = 500;
/// The notes of known starts move once there are more than this.
const KNOWN_STARTS: usize = 200;

/// What one tab knows of the archive, beyond its statistics.
#[derive(Default)]
pub(super) struct UpkeepState {
    /// The statistics in the store, as last read or written.
    statistics_text: Option<String>,
    /// `None` until the archive has confirmed the statistics.
    players_sent: Option<Vec<StoredEntry>>,
    /// The entries of the store that the archive has seen.
    sent: HashSet<Key>,
    /// A batch has failed. The next waits until there is something new to keep.
    is_halted: bool,
}

/// Entries that the worker has been sent.
pub struct Batch {
    pub request: Request,
    keys: Vec<Key>,
    /// Their text in the store as the batch left.
    statistics: Option<String>,
}

pub struct Upkeep<'a> {
    pub(super) store: &'a mut Store,
    pub(super) state: &'a mut UpkeepState,
}

impl Upkeep<'_> {
    /// The next batch, if there is anything to do.
    pub fn begin(&mut self) -> Option<Batch> {
        self.follow_changes();
        if self.store.health().denied || self.state.is_halted {
            return None;
        }
        self.reread_statistics();
        let forget = self.deleted_players();
        let due = self.due_entries();
        let players = self.store.entries().iter().filter(|(key, _)| matches!(key, Key::Player(_)));
        let players = Vec::from_iter(players.map(|(key, entry)| StoredEntry::of(key, entry)));
        if due.is_empty() && forget.is_empty() && self.state.players_sent.as_ref() == Some(&players) {
            return None;
        }
        let mut entries = players.clone();
        entries.extend(due.iter().map(|(key, entry)| StoredEntry::of(key, entry)));
        self.state.players_sent = Some(players);
        Some(Batch {
            request: Request::Keep { entries, forget },
            keys: due.into_iter().map(|(key, _)| key).collect(),
            statistics: self.state.statistics_text.clone(),
        })
    }

    /// Takes in what this tab has done to the store since the last batch.
    fn follow_changes(&mut self) {
        for key in self.store.take_changed_keys() {
            match key {
                Key::Player(id) if Players(&*self.store).get(id).is_none() => self.start_over(),
                Key::Result(id) => {
                    self.state.is_halted = false;
                    // In a full store its last save stays, until the archive says that it is spent.
                    self.notice_removal(&Key::Open(id));
                }
                Key::Rating(_) => self.notice_removal(&key),
                _ => {}
            }
        }
    }

    fn due_entries(&self) -> Vec<(Key, Entry)> {
        let entries = self.store.entries();
        let has_player = |player| Players(&*self.store).get(player).is_some();
        let is_new = |key: &Key| !self.state.sent.contains(key);

        // Oldest first, so that those which wait are all later than the archive's statistics.
        let results = entries
            .games(Key::Result, &|result| has_player(result.player) && is_new(&Key::Result(result.id)));
        let (results, waiting) = results.split_at(results.len().min(BATCH));
        let waiting = HashSet::<Id>::from_iter(waiting.iter().map(|result| result.id));
        let known_starts = entries.iter().filter(|(key, _)| key.is_known_start()).count();
        let is_due = |key: &Key, entry: &Entry| match (key, entry) {
            (Key::Open(_), Entry::Game(open)) => {
                waiting.is_empty() && (open.has_moves() || open.kind.has_one_attempt())
            }
            (Key::Replay(id) | Key::Rating(id), _) => !waiting.contains(id),
            (Key::Personal(player, _), _) => {
                key.is_known_start() && known_starts > KNOWN_STARTS && has_player(*player)
            }
            _ => false,
        };
        let others = entries.iter().filter(|(key, entry)| is_new(key) && is_due(key, entry));
        let results = results.iter().map(|result| (Key::Result(result.id), Entry::Game(result.clone())));
        results.chain(others.take(BATCH).map(|(key, entry)| (key.clone(), entry.clone()))).collect()
    }

    pub fn finish(&mut self, batch: Batch, reply: Result<Kept, Failure>) {
        let decoded = reply.ok().and_then(|kept| Some((Statistics::decode(&kept.statistics)?, kept)));
        let Some((statistics, Kept { statistics: text, spent, other_players })) = decoded else {
            return self.halt();
        };
        self.reread_statistics();
        // Without locks another tab may have stored later statistics meanwhile.
        let stored = &self.state.statistics_text;
        if *stored != batch.statistics && stored.as_ref() != Some(&text) {
            return;
        }
        self.restore_players(&other_players);
        self.adopt_statistics(statistics);
        // The archive turns down a replay that comes before its result, so that one is due again.
        for key in &batch.keys {
            if let Key::Result(id) = key {
                self.state.sent.remove(&Key::Replay(*id));
            }
        }
        self.state.sent.extend(batch.keys);
        self.store_statistics(&text);
        self.move_out(
            spent.iter().filter_map(|name| name.parse().ok()).chain(self.older_results()).collect(),
        );
        self.move_out(self.ratings_left_behind());
        // In a full store there is room for them only now.
        self.store_statistics(&text);
    }

    fn halt(&mut self) {
        delete_replays(self.store, u64::MAX, STORE_REPLAY_BUDGET);
        self.follow_changes();
        self.state.players_sent = None;
        self.state.is_halted = true;
    }

    pub fn finish_import(&mut self, merged: Merged) -> Result<Imported, Failure> {
        let entries: Vec<_> = merged.entries.iter().filter_map(StoredEntry::decode).collect();
        if merged.is_archived {
            self.store.put_each(entries);
        } else {
            self.store.put_all(entries).map_err(|_| Failure::NoRoom)?;
        }
        self.start_over();
        Ok(merged.imported)
    }

    /// Deletes the store's old replays. Says how many went, and what to ask of the archive.
    pub fn delete_old_replays(&mut self) -> (usize, Request) {
        let before = (self.store.host.now)().saturating_sub(u64::from(OLD_REPLAY_DAYS) * 24 * 60 * 60 * 1000);
        self.start_over();
        (delete_replays(self.store, before, 0), Request::DeleteReplays { before })
    }

    /// Has the next batch send everything again.
    fn start_over(&mut self) {
        self.state.players_sent = None;
        self.state.sent.clear();
        self.state.is_halted = false;
    }

    /// What comes to stand under this key is new to the archive.
    pub(super) fn notice_removal(&mut self, key: &Key) {
        self.state.sent.remove(key);
    }

    pub(super) fn reread_statistics(&mut self) {
        if self.store.read_statistics() != self.state.statistics_text {
            self.start_afresh();
        }
    }

    /// From the statistics in the store.
    pub(super) fn start_afresh(&mut self) {
        self.start_over();
        let text = self.store.read_statistics();
        // A cleared store has none, and so deletes nobody from the archive. Damaged ones are
        // replaced by the next batch.
        if let Some(statistics) = text.as_deref().map_or(Some(Statistics::default()), Statistics::decode) {
            self.store.set_statistics(statistics);
        }
        self.state.statistics_text = text;
    }

    fn archived_players(&self) -> &[Id] {
        &self.store.entries().archived().players
    }

    /// The archive's players whose entries are gone.
    fn deleted_players(&mut self) -> Vec<Id> {
        let mut players = self.archived_players().to_vec();
        players.retain(|&player| self.store.is_absent(&Key::Player(player)));
        players
    }

    /// Brings back those who were never deleted: the store was cleared, or an import broke off.
    fn restore_players(&mut self, players: &[StoredEntry]) {
        for (key, entry) in players.iter().filter_map(StoredEntry::decode) {
            let is_known = entry.player().is_some_and(|player| self.archived_players().contains(&player.id));
            if !is_known && self.store.is_absent(&key) {
                self.store.put(key, entry);
            }
        }
    }

    fn adopt_statistics(&mut self, statistics: Statistics) {
        let before = self.store.entries().archived();
        let has_less = statistics.played() < before.played() || statistics.replay_bytes < before.replay_bytes;
        if before.archive != statistics.archive {
            // A new archive has seen nothing that was sent before.
            self.state.sent.clear();
            if has_less {
                Settings(&mut *self.store).set(ARCHIVE_LOST, true);
            }
        }
        self.store.set_statistics(statistics);
    }

    fn store_statistics(&mut self, text: &str) {
        // Another tab would take a player who is in the statistics, but not in the store, for deleted.
        let has_unsaved_player =
            self.archived_players().iter().any(|&player| self.store.is_unsaved(&Key::Player(player)));
        if has_unsaved_player || self.state.statistics_text.as_deref() == Some(text) {
            return;
        }
        if self.store.write_statistics(text).is_ok() {
            self.state.statistics_text = Some(text.into());
        }
    }

    fn move_out(&mut self, keys: Vec<Key>) {
        for key in keys {
            self.store.move_out(&key);
            self.state.sent.remove(&key);
        }
    }

    /// The archived ratings whose results are no longer in the store.
    fn ratings_left_behind(&self) -> Vec<Key> {
        let has_left = |id| self.store.entries().get(&Key::Result(id)).is_none();
        self.state
            .sent
            .iter()
            .filter(|key| matches!(key, Key::Rating(id) if has_left(*id)))
            .cloned()
            .collect()
    }

    /// The archived results that are no longer recent, or for which the store has no room.
    fn older_results(&self) -> Vec<Key> {
        let results = self.store.entries().games(Key::Result, &|_| true);
        let older = results.len().saturating_sub(RECENT_RESULTS);
        let mut keys = Vec::new();
        for (place, result) in results.iter().enumerate() {
            let key = Key::Result(result.id);
            if self.state.sent.contains(&key) && (place < older || self.store.is_unsaved(&key)) {
                keys.push(key);
            }
        }
        keys
    }
}
