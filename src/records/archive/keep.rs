//! Taking in the page's entries.

use super::database::{ALL, Row, Transaction, under};
use super::finished::{Finished, keys_of_game};
use super::incoming::{self, INCOMING};
use super::lookups::has_counted_go;
use super::results::{is_counted, is_listed};
use super::state::Archive;
use super::union::Union;
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::listing::Listing;
use crate::records::record::Kind;
use crate::records::requests::{Delivery, Failure, Kept, StoredEntry};

impl<T: Transaction> Archive<T> {
    pub async fn keep(mut self, delivery: &Delivery) -> Result<Kept, Failure> {
        for &player in &delivery.forget {
            self.forget(player).await?;
        }
        for &(former, player) in &delivery.join {
            self.hand_over(former, player).await?;
        }
        self.release(&delivery.received)?;

        let mut sent = StoredEntry::decode_all(&delivery.entries);
        let mut spent = self.keep_other_endings(&mut sent).await?;
        spent.extend(self.keep_finished(&sent).await?);
        spent.extend(self.look_at_unfinished(&sent).await?);
        spent.extend(sent.iter().map(|(key, _)| key.clone()).filter(Key::is_note));
        let owned = sent.iter().filter(|(key, _)| matches!(key, Key::Player(_)) || key.is_note());
        let mut owned = Vec::from_iter(owned.map(|(key, entry)| (key.clone(), entry.clone())));
        owned.extend(delivery.practice.iter().filter_map(StoredEntry::decode));
        self.put_owned(&owned).await?;

        let mut other_players = self.database.named(under("player."), ALL).await?;
        other_players.retain(|row| row.entry().is_some_and(|(key, _)| sent.get(&key).is_none()));
        Ok(Kept {
            spent: spent.iter().map(Key::to_string).collect(),
            other_players: other_players.into_iter().map(Into::into).collect(),
            incoming: incoming::waiting(&self.database).await?,
            statistics: self.commit().await?,
        })
    }

    async fn rows_of_results(&self, sent: &Entries) -> Result<Vec<(Finished, Option<Row>)>, Failure> {
        let results = sent.family(Key::Result).filter_map(Entry::game);
        let games = Vec::from_iter(results.filter_map(|result| Finished::among(sent, result.id)));
        let names = Vec::from_iter(games.iter().map(|game| Key::Result(game.result.id).to_string()));
        Ok(games.into_iter().zip(self.database.get(&names).await?).collect())
    }

    /// Takes the games whose ids other results have here out of `sent`, and returns their keys.
    async fn keep_other_endings(&mut self, sent: &mut Entries) -> Result<Vec<Key>, Failure> {
        let mut taken = Vec::new();
        for (game, row) in self.rows_of_results(sent).await? {
            let Some(result) = row.as_ref().and_then(Row::result) else { continue };
            if (result.order, &result.finish, &result.transcript.moves)
                == (game.result.order, &game.result.finish, &game.result.transcript.moves)
            {
                continue;
            }
            let mut union = Union::default();
            self.read_finished(result.id, &mut union.here).await?;
            for ending in Finished::among(&union.here, result.id).into_iter().chain([game.clone()]) {
                self.read_finished(ending.under_own_id().result.id, &mut union.here).await?;
            }
            union.add_finished(game);
            self.add_games(&union, &drop).await?;
            for key in keys_of_game(result.id) {
                sent.remove(&key);
                taken.push(key);
            }
        }
        Ok(taken)
    }

    pub async fn read_finished(&self, id: Id, entries: &mut Entries) -> Result<(), Failure> {
        let rows = self.database.get(&keys_of_game(id).map(|key| key.to_string())).await?;
        entries.extend(rows.iter().flatten().filter_map(Row::entry));
        Ok(())
    }

    /// Returns the keys of the replays, and of the results that do not count.
    async fn keep_finished(&mut self, sent: &Entries) -> Result<Vec<Key>, Failure> {
        let (mut new, mut spent) = (Vec::new(), Vec::new());
        for (game, row) in self.rows_of_results(sent).await? {
            match row {
                Some(row) if row.result().is_some() => self.is_in_doubt |= !is_listed(&row),
                Some(row) => {
                    self.make_way(&row)?;
                    new.push(game.result);
                }
                None => new.push(game.result),
            }
        }
        self.settle().await?;
        self.add_results(new, &|_| {}).await?;
        for (game, row) in self.rows_of_results(sent).await? {
            if !row.is_some_and(|row| is_counted(&row, &game.result)) {
                spent.push(Key::Result(game.result.id));
            }
        }

        let (mut ratings, mut replays) = (Vec::new(), Vec::new());
        for (key, entry) in sent.iter() {
            if let Key::Rating(id) = *key {
                ratings.extend(entry.rating().map(|rating| (id, rating)));
            } else if let Key::Replay(id) = *key
                && let Some(result) = self.database.row(Key::Result(id)).await?.and_then(|row| row.result())
            {
                replays.push((result, entry.clone()));
                spent.push(key.clone());
            }
        }
        self.add_ratings(&ratings).await?;
        self.add_replays(&replays, &|_| {}).await?;
        Ok(spent)
    }

    /// Returns the keys of the games that have been finished elsewhere, or whose daily or challenge has.
    async fn look_at_unfinished(&mut self, sent: &Entries) -> Result<Vec<Key>, Failure> {
        let mut spent = Vec::new();
        for open in sent.family(Key::Open).filter_map(Entry::game) {
            if open.kind == Kind::Practice {
                // It has gone back to the store.
                if let Some(row) = self.database.row(Key::Open(open.id)).await? {
                    self.make_way(&row)?;
                }
            } else if has_counted_go(&self.database, open).await?
                || self.database.row(Key::Result(open.id)).await?.is_some()
            {
                spent.push(Key::Open(open.id));
            }
        }
        Ok(spent)
    }

    /// Gives a player the rows of an id that they had before.
    async fn hand_over(&mut self, former: Id, player: Id) -> Result<(), Failure> {
        let (mut union, mut owned) = (Union::default(), Vec::new());
        let mut rows = self.database.listed(under(Listing::Everything(former)), ALL).await?;
        rows.sort_by(|a, b| a.name.cmp(&b.name));
        rows.dedup();
        for row in rows.iter().filter(|row| !row.name.starts_with(INCOMING)) {
            match row.entry().map(|(key, entry)| entry.given_to(&key, player)) {
                Some((Key::Player(_), _)) | None => self.make_way(row)?,
                Some((key @ Key::Personal(..), entry)) => {
                    owned.push((key, entry));
                    self.delete(row)?;
                }
                Some((key @ Key::Open(_), entry)) => owned.push((key, entry)),
                Some((key, entry)) => {
                    union.add(key, entry);
                    self.delete(row)?;
                }
            }
        }
        self.add_games(&union, &drop).await?;
        self.put_owned(&owned).await?;
        self.is_in_doubt = true;
        self.settle().await
    }
}
