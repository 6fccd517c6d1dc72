//! Taking in the page's entries.

use super::database::{ALL, Transaction, under};
use super::results::is_counted;
use super::state::Archive;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::record::Record;
use crate::records::requests::{Failure, Kept, StoredEntry};

impl<T: Transaction> Archive<T> {
    pub async fn keep(&mut self, entries: &[StoredEntry], forget: &[Id]) -> Result<Kept, Failure> {
        for &player in forget {
            self.forget(player).await?;
        }
        let (mut results, mut replays, mut open_games, mut spent) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut ratings = Vec::new();
        for (key, entry) in entries.iter().filter_map(StoredEntry::decode) {
            match (&key, entry) {
                (Key::Result(_), Entry::Game(result)) => results.push(result),
                (Key::Open(_), Entry::Game(record)) => open_games.push(record),
                (&Key::Replay(id), replay) => replays.push((id, replay)),
                (&Key::Rating(id), entry) => ratings.extend(entry.rating().map(|rating| (id, rating))),
                (&Key::Player(player), entry) => self.put_personal(player, &key, &entry).await?,
                (&Key::Personal(player, _), entry) => {
                    self.put_personal(player, &key, &entry).await?;
                    spent.push(key);
                }
                _ => {}
            }
        }

        let names: Vec<String> = results.iter().map(|result| Key::Result(result.id).to_string()).collect();
        let mut rows = self.database.get(&names).await?;
        let new = results
            .iter()
            .zip(&rows)
            .filter(|(_, row)| row.as_ref().is_none_or(|row| row.result().is_none()));
        let new: Vec<_> = new.map(|(result, _)| result.clone()).collect();
        if !new.is_empty() {
            self.add_results(new, &|_| {}).await?;
            rows = self.database.get(&names).await?;
        }
        for (result, row) in results.iter().zip(rows) {
            if !row.is_some_and(|row| is_counted(&row, result)) {
                spent.push(Key::Result(result.id));
            }
        }

        self.add_ratings(&ratings).await?;

        let mut with_results = Vec::new();
        for (id, replay) in replays {
            if let Some(result) = self.get(&Key::Result(id)).await?.and_then(|row| row.result()) {
                with_results.push((result, replay));
                spent.push(Key::Replay(id));
            }
        }
        self.add_replays(&with_results, &|_| {}).await?;

        for record in open_games {
            if self.has_result_for(&record).await? {
                spent.push(Key::Open(record.id));
            }
        }

        let mut other_players = self.database.named(under("player."), ALL).await?;
        other_players.retain(|row| entries.iter().all(|StoredEntry(name, _)| *name != row.name));
        Ok(Kept {
            statistics: self.statistics.encode(),
            spent: spent.iter().map(Key::to_string).collect(),
            other_players: other_players.into_iter().map(Into::into).collect(),
        })
    }

    /// Whether a game in progress has been finished elsewhere, or its daily or challenge has.
    async fn has_result_for(&self, open: &Record) -> Result<bool, Failure> {
        Ok(self.has_counted_go(open).await? || self.get(&Key::Result(open.id)).await?.is_some())
    }
}
