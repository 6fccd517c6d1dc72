//! Reading what the page does not hold.

use super::database::{ALL, Row, Transaction, just_after, under};
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::listing::{attempt_key, practice_listing};
use crate::records::record::{Attempt, Fingerprint, Record};
use crate::records::requests::{Failure, Recall, StoredEntry};
use crate::records::rivals;
use crate::rules::{self, Game, Seats};

pub(super) async fn list(
    database: &impl Transaction,
    listing: &str,
    after: Option<&str>,
    count: u32,
) -> Result<Vec<StoredEntry>, Failure> {
    let mut keys = under(listing);
    if let Some(place) = after {
        keys.start += &just_after(place);
    }
    Ok(database.listed(keys, count).await?.into_iter().map(Into::into).collect())
}

async fn counted_go(
    database: &impl Transaction,
    player: Id,
    game: Game,
    attempt: Attempt,
) -> Result<Option<Row>, Failure> {
    let key = attempt_key(player, game, attempt);
    Ok(database.listed(key.clone()..just_after(&key), 1).await?.pop())
}

/// Whether a go at a game's daily or challenge counts already.
pub(super) async fn has_counted_go(database: &impl Transaction, record: &Record) -> Result<bool, Failure> {
    let Some(attempt) = Attempt::of(record) else { return Ok(false) };
    Ok(counted_go(database, record.player, record.game, attempt).await?.is_some())
}

pub(super) async fn recall(
    database: &impl Transaction,
    recall: &Recall,
) -> Result<Vec<StoredEntry>, Failure> {
    let Some(game) = rules::game_named(&recall.game) else { return Ok(Vec::new()) };
    let (mut rows, mut attempts) = (Vec::new(), recall.attempts.clone());
    for &id in &recall.ids {
        let keys = [Key::Result(id), Key::Replay(id), Key::Rating(id), Key::Open(id)];
        let of_game =
            Vec::from_iter(database.get(&keys.map(|key| key.to_string())).await?.into_iter().flatten());
        let mut entries = Entries::default();
        entries.extend(of_game.iter().filter_map(Row::entry));
        if let Some(result) = entries.get(&Key::Result(id)).and_then(Entry::game) {
            let whole = result.with_replay(entries.get(&Key::Replay(id)).and_then(Entry::replay));
            attempts.extend([
                Attempt::at_start_of(&whole),
                Attempt::Start(Fingerprint::of(game, &whole.transcript)),
            ]);
        }
        rows.extend(of_game);
    }
    for (place, &attempt) in attempts.iter().enumerate() {
        if !attempts[..place].contains(&attempt) {
            rows.extend(at_attempt(database, recall.viewer, game, attempt).await?);
        }
    }
    if let Some(start) = recall.practice {
        rows.extend(database.listed(under(practice_listing(recall.viewer, game, start)), ALL).await?.pop());
    }
    Ok(rows.into_iter().map(Into::into).collect())
}

/// The viewer's go with its replay, those of whoever may take a second seat, and everyone's notes.
async fn at_attempt(
    database: &impl Transaction,
    viewer: Id,
    game: Game,
    attempt: Attempt,
) -> Result<Vec<Row>, Failure> {
    let (mut rows, mut keys) = (Vec::new(), Vec::new());
    if game.seats != Seats::One {
        for name in database.names(under("player.")).await? {
            if let Ok(Key::Player(other)) = name.parse() {
                rows.extend(counted_go(database, other, game, attempt).await?);
            }
        }
    }
    let own_go = counted_go(database, viewer, game, attempt).await?;
    keys.extend(own_go.as_ref().and_then(Row::result).map(|result| Key::Replay(result.id)));
    rows.extend(own_go);
    if let Attempt::Start(start) = attempt {
        for note in ["known", "rival"] {
            rows.extend(database.named(under(format!("setting.{note}-{start}-")), ALL).await?);
        }
        keys.extend(rows.iter().filter_map(Row::entry).filter_map(|(key, _)| rivals::meeting_key(&key)));
    }
    rows.extend(database.get(&Vec::from_iter(keys.iter().map(Key::to_string))).await?.into_iter().flatten());
    Ok(rows)
}
