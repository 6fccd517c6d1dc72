//! What a game says of itself. Menus, records and statistics need no more, and so load no engine.

use super::outcome::{Rank, StoredOutcome};
use super::transcript::Transcript;
use std::cmp::Ordering;
use std::fmt;

/// One of the games, such as the one that a stored entry names.
pub type Game = &'static GameInfo;

/// Its functions take a variant as the text that is stored.
pub struct GameInfo {
    /// In addresses and stored entries.
    pub name: &'static str,
    /// The game in whose address and history it lives. A side game, such as a duel, names another.
    pub home: &'static str,
    /// Seeds its dailies. Each game has its own, for good.
    pub daily_series: u32,
    pub scoring: Scoring,
    pub seats: Seats,
    pub pace: Pace,
    pub moves: Moves,
    pub starts: Starts,
    pub rated: Rated,
    /// What a new player meets, and the daily's.
    pub default_variant: &'static str,
    /// A variant with undo or free hints is always practice.
    pub is_training: fn(&str) -> bool,
    /// Not so in a variant that only ever ends in defeat.
    pub can_be_won: fn(&str) -> bool,
    /// `None` for an outcome that sets no best.
    pub rank: fn(&str, &StoredOutcome) -> Option<Rank>,
    /// These two are `add_stored` and `compare_stored` of its [`Totals`](super::Totals).
    pub add_to_totals: fn(&[u64], &StoredOutcome, bool) -> Vec<u64>,
    pub compare_totals: fn(&[u64], &[u64]) -> Ordering,
}

/// What a game is played for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    /// Leaving it is a loss.
    WinOrLose,
    /// A score or a time. Leaving it records what has been reached.
    Figure,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seats {
    One,
    /// A second player may help.
    Team,
    /// One against another. It can be drawn, joins the tally between the two, and has no challenge link.
    Rivals,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Its moves are words.
    Turns,
    /// Its moves are a tape, which a link can carry as a replay.
    RealTime,
}

/// Where a finished game's moves are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    InResult,
    /// They are bulky, and may be pruned.
    InReplay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starts {
    /// There are so many that two games with the same start are the same deal.
    Dealt,
    /// They are dealt too, but meet by chance. A game is a daily only if it carries the date.
    Few,
    /// So many, from 1 up. The text of each begins with its number and a colon.
    Numbered(u32),
}

#[derive(Clone, Copy)]
pub enum Rated {
    Never,
    /// The coach gives a game a [`Rating`](super::Rating), which tells of skill unless it was given up.
    ByCoach {
        is_given_up: fn(&Transcript) -> bool,
    },
}

impl GameInfo {
    pub fn is_side_game(&self) -> bool {
        self.name != self.home
    }

    /// Wins in a row are counted. Against a rival, the tally takes their place.
    pub fn has_streaks(&self) -> bool {
        self.scoring == Scoring::WinOrLose && self.seats != Seats::Rivals
    }

    pub fn is_rated(&self) -> bool {
        matches!(self.rated, Rated::ByCoach { .. })
    }

    /// Whether a rating of this game would cover all of it.
    pub fn is_rated_whole(&self, transcript: &Transcript) -> bool {
        matches!(self.rated, Rated::ByCoach { is_given_up } if !is_given_up(transcript))
    }

    pub fn numbered_starts(&self) -> u32 {
        if let Starts::Numbered(count) = self.starts { count } else { 0 }
    }

    pub fn number_of(&self, start: &str) -> Option<u32> {
        match self.starts {
            Starts::Dealt | Starts::Few => None,
            Starts::Numbered(_) => start.split(':').next()?.parse().ok(),
        }
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &GameInfo) -> bool {
        self.daily_series == other.daily_series
    }
}

impl Eq for GameInfo {}

impl fmt::Debug for GameInfo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
