//! Reading what the page does not hold.

use super::database::{Row, Transaction, just_after, under};
use super::state::Archive;
use crate::records::entry::Key;
use crate::records::id::Id;
use crate::records::listing::attempt_key;
use crate::records::record::{Attempt, Fingerprint, Record};
use crate::records::requests::{Failure, StoredEntry};
use crate::rules::{self, Game};

impl<T: Transaction> Archive<T> {
    pub async fn list(
        &self,
        listing: &str,
        after: Option<&str>,
        count: u32,
    ) -> Result<Vec<StoredEntry>, Failure> {
        let mut keys = under(listing);
        if let Some(place) = after {
            keys.start += &just_after(place);
        }
        Ok(self.database.listed(keys, count).await?.into_iter().map(Into::into).collect())
    }

    pub async fn counted_go(&self, player: Id, game: Game, attempt: Attempt) -> Result<Option<Row>, Failure> {
        let key = attempt_key(player, game, attempt);
        Ok(self.database.listed(key.clone()..just_after(&key), 1).await?.pop())
    }

    /// Whether a go at a game's daily or challenge counts already.
    pub async fn has_counted_go(&self, record: &Record) -> Result<bool, Failure> {
        let Some(attempt) = Attempt::of(record) else { return Ok(false) };
        Ok(self.counted_go(record.player, record.game, attempt).await?.is_some())
    }

    /// A game with its replay, the viewer's own go at it, and whether its start is known.
    pub async fn recall(
        &self,
        viewer: Id,
        game: &str,
        id: Option<Id>,
        mut attempts: Vec<Attempt>,
    ) -> Result<Vec<StoredEntry>, Failure> {
        let Some(game) = rules::game_named(game) else { return Ok(Vec::new()) };
        let (mut rows, mut keys) = (Vec::new(), Vec::new());
        if let Some(id) = id {
            let (result, replay) = (self.get(&Key::Result(id)).await?, self.get(&Key::Replay(id)).await?);
            if let Some(result) = result.as_ref().and_then(Row::result) {
                let replay = replay.as_ref().and_then(Row::entry);
                let whole = result.with_replay(replay.as_ref().and_then(|(_, replay)| replay.replay()));
                keys.push(Key::known_start(result.player, Fingerprint::of(game, &whole.transcript)));
                attempts.extend(Attempt::of(&result));
            }
            keys.push(Key::Rating(id));
            rows.extend([result, replay]);
        }
        for attempt in attempts {
            let own_go = self.counted_go(viewer, game, attempt).await?;
            keys.extend(own_go.as_ref().and_then(Row::result).map(|result| Key::Replay(result.id)));
            if let Attempt::Start(fingerprint) = attempt {
                keys.push(Key::known_start(viewer, fingerprint));
            }
            rows.push(own_go);
        }
        rows.extend(self.database.get(&keys.iter().map(Key::to_string).collect::<Vec<_>>()).await?);
        Ok(rows.into_iter().flatten().map(Into::into).collect())
    }
}
