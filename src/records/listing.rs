//! The archive's indexes. An entry has a key in each listing that shows it, and a listing is the
//! keys that begin with its name, in the order of their text.

use super::{
    id::Id,
    record::{Attempt, LAST_ORDER, Mode, Record},
};
use crate::rules::{Game, Rank};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Counted results, newest first.
    History(Id, Game),
    /// The same for one mode: its trend.
    Trend(Id, Mode),
    /// The results of one mode that can set a best, the best first.
    Bests(Id, Mode),
    /// Counted dailies, by their dates.
    Calendar(Id, Game),
    /// Second goes at a daily or a challenge, which are kept but do not count.
    Repeats(Id, Game),
    /// Every entry of a player's, some more than once.
    Everything(Id),
    /// Of all players, oldest first.
    Replays,
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut of_mode = |player, name, Mode { game, kind, variant }: &Mode| {
            write!(f, "{player}/{}/{name}/{}/{variant}/", game.name(), *kind as u8)
        };
        match self {
            Listing::Trend(player, mode) => of_mode(player, "trend", mode),
            Listing::Bests(player, mode) => of_mode(player, "best", mode),
            Listing::History(player, game) => write!(f, "{player}/{}/history/", game.name()),
            Listing::Calendar(player, game) => write!(f, "{player}/{}/daily/", game.name()),
            Listing::Repeats(player, game) => write!(f, "{player}/{}/repeat/", game.name()),
            Listing::Everything(player) => write!(f, "{player}/"),
            Listing::Replays => write!(f, "replays/"),
        }
    }
}

impl Listing {
    /// Where a result stands in this listing: the rest of its key.
    pub fn place_of(&self, result: &Record) -> String {
        let (order, id) = result.position();
        match self {
            Listing::Replays => format!("{:015}/{id}", result.at),
            Listing::Calendar(..) => result.date.unwrap_or_default().to_string(),
            Listing::Bests(..) => {
                let rank = result.rank().map_or(u32::MAX, |rank| match rank {
                    Rank::Turns(figure) | Rank::Millis(figure) => figure,
                    Rank::Points(points) => u32::MAX - points.0,
                });
                format!("{rank:010}/{order:015}/{id}")
            }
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
        Attempt::Daily(date) => format!("{}{date}", Listing::Calendar(player, game)),
        Attempt::Challenge(fingerprint) => format!("{player}/{}/challenge/{fingerprint}", game.name()),
    }
}

pub(super) fn keys_of(result: &Record, counts: bool) -> Vec<String> {
    let &Record { player, game, .. } = result;
    if !counts {
        return vec![Listing::Repeats(player, game).key_of(result)];
    }
    let bests = result.rank().map(|_| Listing::Bests(player, result.mode()));
    let listings =
        [Listing::History(player, game), Listing::Trend(player, result.mode())].into_iter().chain(bests);
    let attempt = Attempt::of(result).map(|attempt| attempt_key(player, game, attempt));
    listings.map(|listing| listing.key_of(result)).chain(attempt).collect()
}
