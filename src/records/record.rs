use super::id::Id;
use crate::rules::{Date, Game, Rank, StoredOutcome, Transcript};
use serde::{Deserialize, Serialize};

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

    pub fn includes(&self, record: &Record) -> bool {
        record.kind == self.kind && record.transcript.variant == self.variant && record.game == self.game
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
