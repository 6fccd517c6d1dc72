//! The page's side of moving entries to the archive: send them, store the statistics that come
//! back, and only then remove them here. A batch that breaks off anywhere is simply sent again.

use super::batch::{self, Batch};
use super::entry::{Entry, Key};
use super::players::Players;
use super::replays::{OLD_REPLAY_DAYS, STORE_REPLAY_BUDGET, delete_replays};
use super::requests::{
    Delivery, Failure, Imported, Incoming, Kept, Merged, RECENT_RESULTS, Request, StoredEntry,
};
use super::settings::{Merge, Setting, Settings};
use super::stats::Statistics;
use super::store::Store;
use super::visit::LAST_VISIT;
use std::collections::HashSet;

/// Set when the browser has dropped the archive, until the player has been told.
pub const ARCHIVE_LOST: Setting<bool> = Setting::new("archive-lost", false, Merge::Never);
/// Set once the archive has games. The statistics tell that too, but can be lost.
pub(super) const HAS_ARCHIVE: Setting<bool> = Setting::new("archived", false, Merge::Never);

/// What one tab knows of the archive, beyond its statistics.
#[derive(Default)]
pub(super) struct UpkeepState {
    /// The statistics in the store, as last read or written.
    statistics_text: Option<String>,
    /// `None` until the archive has confirmed the statistics.
    players_sent: Option<Vec<StoredEntry>>,
    /// The entries of the store that the archive has seen.
    sent: HashSet<Key>,
    /// Those of an import that this tab has taken, and that the archive holds until they are stored.
    received: HashSet<Key>,
    /// A batch has failed. The next waits until there is something new to keep.
    is_halted: bool,
}

pub struct Upkeep<'a> {
    pub(super) store: &'a mut Store,
    pub(super) state: &'a mut UpkeepState,
}

impl Upkeep<'_> {
    /// The next batch, if there is anything to do.
    pub fn begin(&mut self) -> Option<Batch> {
        self.reread_players();
        Players(&mut *self.store).take_over_former_ids();
        self.follow_changes();
        if self.store.health().denied || self.state.is_halted {
            return None;
        }
        self.reread_statistics();
        let (store, players) = (&*self.store, batch::players(self.store));
        let (due, practice) = (batch::due_entries(store, &self.state.sent), batch::older_practice(store));
        let mut join = Players(store).former_ids();
        join.retain(|&(former, _)| store.entries().archived().knows(former));
        let stored = self.state.received.iter().filter(|key| !store.is_unsaved(key));
        let mut delivery = Delivery {
            entries: due.iter().map(|(key, entry)| StoredEntry::of(key, entry)).collect(),
            practice: practice.iter().map(StoredEntry::of_open_game).collect(),
            forget: batch::deleted_players(store),
            join,
            received: stored.map(Key::to_string).collect(),
        };
        if delivery == Delivery::default() && self.state.players_sent.as_ref() == Some(&players) {
            return None;
        }
        delivery.entries.extend(players.clone());
        self.state.players_sent = Some(players);
        Some(Batch {
            request: Request::Keep(delivery),
            keys: due.into_iter().map(|(key, _)| key).collect(),
            practice,
            statistics: self.state.statistics_text.clone(),
        })
    }

    /// A tab that has slept must not bring back a player whom another has deleted, nor the reverse.
    fn reread_players(&mut self) {
        let keys = self.store.entries().iter().map(|(key, _)| key.clone());
        for key in Vec::from_iter(keys.take_while(|key| matches!(key, Key::Player(_) | Key::Deleted(_)))) {
            self.store.reread(&key);
        }
    }

    /// Takes in what this tab has done to the store since the last batch.
    fn follow_changes(&mut self) {
        for key in self.store.take_changed_keys() {
            match key {
                Key::Deleted(_) if self.store.get(&key).is_some() => self.start_over(),
                Key::Result(id) => {
                    self.state.is_halted = false;
                    self.notice_removal(&key);
                    // In a full store its last save stays, until the archive says that it is spent.
                    self.notice_removal(&Key::Open(id));
                }
                Key::Rating(_) => self.notice_removal(&key),
                _ => {}
            }
        }
    }

    pub fn finish(&mut self, batch: Batch, reply: Result<Kept, Failure>) {
        let decoded = reply.ok().and_then(|kept| Some((Statistics::decode(&kept.statistics)?, kept)));
        let Some((statistics, kept)) = decoded else { return self.halt() };
        self.reread_statistics();
        // Without locks another tab may have stored later statistics meanwhile.
        let stored = &self.state.statistics_text;
        if *stored != batch.statistics && stored.as_ref() != Some(&kept.statistics) {
            return;
        }
        for &player in &batch.delivery().forget {
            self.store.remove(&Key::Deleted(player));
        }
        self.state.received.retain(|key| !batch.delivery().received.contains(&key.to_string()));
        for (_, entry) in kept.other_players.iter().filter_map(StoredEntry::decode) {
            if let Entry::Player(player) = entry {
                Players(&mut *self.store).restore(player);
            }
        }
        self.adopt_statistics(statistics);
        // The archive turns down a replay that comes before its result, so that one is due again.
        for key in &batch.keys {
            if let Key::Result(id) = key {
                self.state.sent.remove(&Key::Replay(*id));
            }
        }
        self.state.sent.extend(batch.keys);
        self.store_statistics(&kept.statistics);

        self.move_out(kept.spent.iter().filter_map(|name| name.parse().ok()).collect());
        self.move_out(self.older_results());
        self.move_out(self.ratings_left_behind());
        for practice in batch.practice {
            let key = Key::Open(practice.id);
            self.store.reread(&key);
            if self.store.game(&key) == Some(&practice) {
                self.move_out(vec![key]);
            }
        }
        // In a full store there is room for these only now.
        self.store_statistics(&kept.statistics);
        for incoming in kept.incoming {
            self.receive(incoming);
        }
    }

    fn halt(&mut self) {
        delete_replays(self.store, u64::MAX, STORE_REPLAY_BUDGET);
        self.follow_changes();
        self.state.players_sent = None;
        self.state.is_halted = true;
    }

    /// Stores an entry of an import, unless what it replaces has changed since.
    fn receive(&mut self, Incoming { entry, replaces }: Incoming) {
        let Some((key, entry)) = entry.decode() else { return };
        self.store.reread(&key);
        let is_unchanged = self.store.entries().get(&key).map(Entry::checksum) == replaces;
        if self.state.received.insert(key.clone()) && is_unchanged {
            self.store.put(key, entry);
        }
    }

    pub fn finish_import(&mut self, merged: Merged) -> Result<Imported, Failure> {
        let entries: Vec<_> = merged.entries.iter().filter_map(StoredEntry::decode).collect();
        let mut removed = Vec::from_iter(merged.removed.iter().filter_map(|name| name.parse().ok()));
        removed.retain(|key| entries.iter().all(|(added, _)| added != key));
        for (key, _) in &entries {
            if let Key::Player(player) = key {
                removed.push(Key::Deleted(*player));
            }
        }
        if merged.is_archived {
            self.store.put_each(entries);
        } else {
            self.store.put_all(entries).map_err(|_| Failure::NoRoom)?;
        }
        for key in removed {
            self.store.remove(&key);
        }
        self.store.forget_recalled();
        self.start_over();
        Ok(merged.imported)
    }

    /// Deletes the store's old replays. Says how many went, and what to ask of the archive.
    pub fn delete_old_replays(&mut self) -> (usize, Request) {
        let before = (self.store.host.now)().saturating_sub(u64::from(OLD_REPLAY_DAYS) * 24 * 60 * 60 * 1000);
        self.start_over();
        (delete_replays(self.store, before, 0), Request::DeleteReplays { before })
    }

    /// Tries again after a batch that has failed.
    pub fn resume(&mut self) {
        self.state.is_halted = false;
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

    /// From the statistics in the store. Damaged ones are replaced by the next batch.
    pub(super) fn start_afresh(&mut self) {
        self.start_over();
        let text = self.store.read_statistics();
        if let Some(statistics) = text.as_deref().map_or(Some(Statistics::default()), Statistics::decode_copy)
        {
            self.store.set_statistics(statistics);
        }
        self.state.statistics_text = text;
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
        if self.state.statistics_text.as_deref() == Some(text) || self.store.write_statistics(text).is_err() {
            return;
        }
        self.state.statistics_text = Some(text.into());
        if self.store.entries().archived().played() > 0 && !Settings(&*self.store).get(HAS_ARCHIVE) {
            Settings(&mut *self.store).set(HAS_ARCHIVE, true);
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
        let ratings = self.state.sent.iter().filter(|key| matches!(key, Key::Rating(id) if has_left(*id)));
        ratings.cloned().collect()
    }

    /// The archived results that are no longer recent, or for which the store has no room. Those of
    /// the visit stay for its summary, whatever an import has brought.
    fn older_results(&self) -> Vec<Key> {
        let visit = Settings(&*self.store).get(LAST_VISIT).map(|(visit, _)| visit);
        let results = self.store.entries().games(Key::Result, &|_| true);
        let older = results.len().saturating_sub(RECENT_RESULTS);
        let mut keys = Vec::new();
        for (place, result) in results.iter().enumerate() {
            let key = Key::Result(result.id);
            let is_old = place < older && !visit.is_some_and(|visit| visit.has(result));
            if self.state.sent.contains(&key) && (is_old || self.store.is_unsaved(&key)) {
                keys.push(key);
            }
        }
        keys
    }
}
