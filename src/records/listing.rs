//! The archive's indexes. An entry has a key in each listing that shows it, and a listing is the
//! keys that begin with its name, in the order of their text.

use super::id::Id;
use super::record::{Attempt, Fingerprint, LAST_ORDER, Record};
use crate::rules::Game;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Counted results of a game and its side games, newest first.
    History(Id, Game),
    Ratings(Id, Game),
    /// Second goes at a daily or a challenge, which are kept but do not count.
    Repeats(Id, Game),
    /// Every entry of a player's, some more than once.
    Everything(Id),
    /// Of all players, oldest first.
    Replays,
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Listing::History(player, game) => write!(f, "{player}/{}/history/", game.home),
            Listing::Ratings(player, game) => write!(f, "{player}/{}/rating/", game.name),
            Listing::Repeats(player, game) => write!(f, "{player}/{}/repeat/", game.name),
            Listing::Everything(player) => write!(f, "{player}/"),
            Listing::Replays => write!(f, "replays/"),
        }
    }
}

impl Listing {
    /// Where a result stands in this listing: the rest of its key.
    pub fn place_of(&self, result: &Record) -> String {
        let (order, id) = result.sort_key();
        match self {
            Listing::Replays => format!("{:015}/{id}", result.at),
            _ => format!("{:015}/{}", LAST_ORDER - order, id.reversed()),
        }
    }

    /// Comes after the key of every replay of a game that ended before this time.
    pub(super) fn replays_at(millis: u64) -> String {
        format!("{}{:015}", Listing::Replays, millis.min(LAST_ORDER))
    }

    pub(super) fn key_of(&self, result: &Record) -> String {
        format!("{self}{}", self.place_of(result))
    }
}

/// The key under which the go that counts is found.
pub(super) fn attempt_key(player: Id, game: Game, attempt: Attempt) -> String {
    match attempt {
        Attempt::Daily(date) => format!("{player}/{}/daily/{date}", game.name),
        Attempt::Start(fingerprint) => format!("{player}/{}/challenge/{fingerprint}", game.name),
    }
}

/// A player's practice from one start, oldest first.
pub(super) fn practice_listing(player: Id, game: Game, start: Fingerprint) -> String {
    format!("{player}/{}/practice/{start}/", game.name)
}

pub(super) fn practice_key(practice: &Record) -> String {
    let start = Fingerprint::of(practice.game, &practice.transcript);
    format!("{}{:015}", practice_listing(practice.player, practice.game, start), practice.order)
}

pub(super) fn keys_of(result: &Record, counts: bool) -> Vec<String> {
    let &Record { player, game, .. } = result;
    if !counts {
        return vec![Listing::Repeats(player, game).key_of(result)];
    }
    let attempt = Attempt::of(result).map(|attempt| attempt_key(player, game, attempt));
    [Listing::History(player, game).key_of(result)].into_iter().chain(attempt).collect()
}
