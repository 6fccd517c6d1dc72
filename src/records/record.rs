use super::id::Id;
use crate::rules::{Date, Game, Rank, StoredOutcome, Transcript};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use std::{fmt, hash::Hasher};

/// The highest [`Record::order`]: fifteen digits.
pub const LAST_ORDER: u64 = 999_999_999_999_999;

/// A game's place among others: its order, and then its id.
pub type Position = (u64, Id);

/// How the player came by a game's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Regular,
    Daily,
    Challenge,
    /// Never counted, and not kept once it ends.
    Practice,
}

impl Kind {
    /// Whether a player gets only one go at a start of this kind.
    pub fn has_one_attempt(self) -> bool {
        matches!(self, Kind::Daily | Kind::Challenge)
    }
}

/// Games whose statistics belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    pub game: Game,
    pub kind: Kind,
    pub variant: String,
}

impl Mode {
    pub fn standard(game: Game, kind: Kind) -> Mode {
        Mode { game, kind, variant: game.default_variant() }
    }
}

/// One game of one player, in progress or finished, in the form that all games share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: Id,
    pub player: Id,
    pub game: Game,
    pub kind: Kind,
    /// The date of a daily.
    pub date: Option<Date>,
    pub transcript: Transcript,
    pub hinted: bool,
    /// The text of the game's [`Rules::SideState`](crate::rules::Rules::SideState), while it lasts.
    pub side_state: String,
    /// When the game ended or, until then, began: milliseconds since 1970.
    pub at: u64,
    /// The same as `at`, unless the clock stood still or was set back: a player's games stay in the
    /// order of play whatever their dates.
    pub order: u64,
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub visit: Id,
    pub outcome: StoredOutcome,
}

impl Record {
    /// Whether the game is in this player's history and lists.
    pub fn belongs_to(&self, player: Id) -> bool {
        self.player == player
    }

    pub fn mode(&self) -> Mode {
        Mode { game: self.game, kind: self.kind, variant: self.transcript.variant.clone() }
    }

    pub fn position(&self) -> Position {
        (self.order, self.id)
    }

    /// With a replay's start and moves, if there is one.
    pub(super) fn with_replay(&self, replay: Option<(&str, &str)>) -> Record {
        let mut record = self.clone();
        if let Some((start, moves)) = replay {
            record.transcript.start = start.into();
            record.transcript.moves = moves.into();
        }
        record
    }

    pub fn outcome(&self) -> Option<&StoredOutcome> {
        self.finish.as_ref().map(|finish| &finish.outcome)
    }

    /// `None` for a game that sets no best.
    pub fn rank(&self) -> Option<Rank> {
        self.game.rank(&self.transcript.variant, self.outcome().filter(|_| !self.hinted)?)
    }

    pub fn is_finished(&self) -> bool {
        self.finish.is_some()
    }

    pub fn has_moves(&self) -> bool {
        !self.transcript.moves.is_empty()
    }

    /// Whether an unfinished game holds anything that dealing it again would lose. A daily
    /// without a move is over at midnight.
    pub fn is_worth_keeping(&self, today: Date) -> bool {
        self.has_moves() || self.hinted && self.date.is_none_or(|date| date == today)
    }
}

/// Tells one linked start from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(game: Game, transcript: &Transcript) -> Fingerprint {
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{}|{}|{}", game.name(), transcript.variant, transcript.start).as_bytes());
        Fingerprint(hasher.finish())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a player has one go at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Attempt {
    Daily(Date),
    Challenge(Fingerprint),
}

impl Attempt {
    /// `None` also for a challenge of the first release that has lost its start with its replay.
    pub fn of(record: &Record) -> Option<Attempt> {
        match record.kind {
            Kind::Daily => record.date.map(Attempt::Daily),
            Kind::Challenge if !record.transcript.start.is_empty() => {
                Some(Attempt::Challenge(Fingerprint::of(record.game, &record.transcript)))
            }
            _ => None,
        }
    }
}
