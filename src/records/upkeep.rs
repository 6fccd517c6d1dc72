//! The page's side of moving entries to the archive: send them, store the statistics that come
//! back, and only then remove them here. A round that breaks off anywhere is simply run again.

use super::{
    entry::{Entry, Key},
    id::Id,
    library::Library,
    requests::{Failure, Kept, RECENT_RESULTS, Request, StoredEntry},
    settings::ARCHIVE_LOST,
    stats::Statistics,
};

/// Entries of one kind in a round. Removing more would hold up the page.
const ROUND: usize = 500;
/// The notes of known starts move once there are more than this.
const KNOWN_STARTS: usize = 200;

/// One round, while the worker has it.
pub struct Upkeep {
    pub request: Request,
    keys: Vec<Key>,
    /// Their text in the store as the round began.
    statistics: Option<String>,
}

impl Library {
    /// The next round, if there is anything to do.
    pub fn begin_upkeep(&mut self) -> Option<Upkeep> {
        if self.health().denied || self.archive.is_halted {
            return None;
        }
        self.reread_statistics();
        let forget = self.deleted_players();
        let entries = self.store.entries();
        let has_player = |player| self.player(player).is_some();
        let is_new = |key: &Key| !self.archive.sent.contains(key);

        // Oldest first, so that those which wait are all later than the archive's statistics.
        let results = entries
            .games(Key::Result, &|result| has_player(result.player) && is_new(&Key::Result(result.id)));
        let (results, waiting) = results.split_at(results.len().min(ROUND));
        let mut sending: Vec<(Key, Entry)> =
            results.iter().map(|result| (Key::Result(result.id), Entry::Game(result.clone()))).collect();
        let known_starts = entries.iter().filter(|(key, _)| key.is_known_start()).count();
        let is_due = |key: &Key, entry: &Entry| match key {
            Key::Open(_) => {
                entry.game().is_some_and(|open| open.has_moves() || open.kind.has_one_attempt())
                    && waiting.is_empty()
            }
            Key::Replay(id) | Key::Rating(id) => match entries.get(&Key::Result(*id)).and_then(Entry::game) {
                Some(result) => {
                    !is_new(&Key::Result(*id))
                        || results.last().is_some_and(|last| result.position() <= last.position())
                }
                None => true,
            },
            Key::Personal(player, _) => {
                key.is_known_start() && known_starts > KNOWN_STARTS && has_player(*player)
            }
            _ => false,
        };
        let others = entries.iter().filter(|(key, entry)| is_new(key) && is_due(key, entry));
        sending.extend(others.take(ROUND).map(|(key, entry)| (key.clone(), entry.clone())));

        let players: Vec<StoredEntry> = (entries.family(Key::Player))
            .filter_map(|entry| Some(StoredEntry::of(&Key::Player(entry.player()?.id), entry)))
            .collect();
        if sending.is_empty() && forget.is_empty() && self.archive.players_sent.as_ref() == Some(&players) {
            return None;
        }
        let stored =
            players.iter().cloned().chain(sending.iter().map(|(key, entry)| StoredEntry::of(key, entry)));
        let request = Request::Keep { entries: stored.collect(), forget };
        self.archive.players_sent = Some(players);
        let keys = sending.into_iter().map(|(key, _)| key).collect();
        Some(Upkeep { request, keys, statistics: self.archive.statistics_text.clone() })
    }

    pub fn finish_upkeep(&mut self, round: Upkeep, reply: Result<Kept, Failure>) {
        let decoded = reply.ok().and_then(|kept| Some((Statistics::decode(&kept.statistics)?, kept)));
        let Some((statistics, Kept { statistics: text, spent, other_players })) = decoded else {
            self.archive.halt();
            return self.prune_replays();
        };
        self.reread_statistics();
        // Without locks another tab may have stored later statistics meanwhile.
        if self.archive.statistics_text != round.statistics
            && self.archive.statistics_text.as_ref() != Some(&text)
        {
            return;
        }
        self.restore_players(&other_players);
        self.adopt_statistics(statistics);
        // The archive turns down a replay that comes before its result, so that one is due again.
        for key in &round.keys {
            if let Key::Result(id) = key {
                self.archive.sent.remove(&Key::Replay(*id));
            }
        }
        self.archive.sent.extend(round.keys);
        let is_stored = self.store_statistics(&text);
        for key in spent.iter().filter_map(|name| name.parse().ok()).chain(self.older_results()) {
            self.store.move_out(&key);
            self.archive.sent.remove(&key);
        }
        for key in self.ratings_left_behind() {
            self.store.move_out(&key);
            self.archive.sent.remove(&key);
        }
        // In a full store there is room for them only now.
        if !is_stored {
            self.store_statistics(&text);
        }
    }

    fn archived_players(&self) -> &[Id] {
        &self.store.entries().archived().players
    }

    /// The archive's players whose entries are gone, whichever tab or release deleted them.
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
            self.archive.sent.clear();
            if has_less {
                self.set_setting(ARCHIVE_LOST, "yes");
            }
        }
        self.set_statistics(statistics);
    }

    /// Says whether they are stored.
    fn store_statistics(&mut self, text: &str) -> bool {
        // Another tab would take a player who is in the statistics, but not in the store, for deleted.
        let has_unsaved_player =
            self.archived_players().iter().any(|&player| self.store.is_unsaved(&Key::Player(player)));
        let is_stored = self.archive.statistics_text.as_deref() == Some(text)
            || !has_unsaved_player && self.store.write_statistics(text).is_ok();
        if is_stored {
            self.archive.statistics_text = Some(text.into());
        }
        is_stored
    }

    /// The archived ratings whose results are no longer in the store.
    fn ratings_left_behind(&self) -> Vec<Key> {
        let is_left_behind = |key: &&Key| matches!(key, Key::Rating(id) if self.store.entries().get(&Key::Result(*id)).is_none());
        self.archive.sent.iter().filter(is_left_behind).cloned().collect()
    }

    /// The archived results that are no longer recent, or for which the store has no room.
    fn older_results(&self) -> Vec<Key> {
        let results = self.store.entries().games(Key::Result, &|_| true);
        let older = results.len().saturating_sub(RECENT_RESULTS);
        let keys = results.iter().map(|result| Key::Result(result.id)).enumerate();
        keys.filter(|(place, key)| {
            self.archive.sent.contains(key) && (*place < older || self.store.is_unsaved(key))
        })
        .map(|(_, key)| key)
        .collect()
    }
}
