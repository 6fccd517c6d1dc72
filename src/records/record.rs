use super::hashing::hash;
use super::id::Id;
use crate::rules::realtime::{self, Tape};
use crate::rules::{Date, Game, Pace, Rank, StoredOutcome, Transcript};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The highest [`Record::order`]: fifteen digits.
pub const LAST_ORDER: u64 = 999_999_999_999_999;

/// A game's place among others: its order, and then its id.
pub type SortKey = (u64, Id);

/// How the player came by a game's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Regular,
    Daily,
    Challenge,
    /// One of a game's numbered starts, such as a puzzle.
    Numbered,
    /// Never counted, and not kept once it ends.
    Practice,
}

impl Kind {
    /// Whether a player gets only one go at a start of this kind.
    pub fn has_one_attempt(self) -> bool {
        matches!(self, Kind::Daily | Kind::Challenge | Kind::Numbered)
    }
}

/// Why a game does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// The player chose it: a mode with undo, a start tried again, or a game played on.
    #[default]
    Practice,
    /// Its link was made from practice.
    Shared,
    /// The player has made a link to its start.
    Linked,
    /// They have seen its start played.
    Seen,
    /// One of those two. Store version 2 did not note which.
    Known,
    /// The player in the other seat has a go of their own at it.
    OwnGo,
    /// It is a replay or a result from a link.
    SomeoneElses,
}

impl Reason {
    pub(super) fn is_knowledge(self) -> bool {
        matches!(self, Reason::Linked | Reason::Seen | Reason::Known)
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
        Mode { game, kind, variant: game.default_variant.into() }
    }

    pub fn can_be_won(&self) -> bool {
        (self.game.can_be_won)(&self.variant)
    }

    /// The one that a new player meets.
    pub fn first(game: Game) -> Mode {
        Mode::standard(game, if game.numbered_starts() > 0 { Kind::Numbered } else { Kind::Regular })
    }
}

/// Tells modes apart where only text can travel.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}/{}", self.game.name, self.kind as u8, self.variant)
    }
}

/// One game of one player, in progress or finished, in the form that all games share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: Id,
    pub player: Id,
    /// In a game for two. They get a result of their own.
    pub other_player: Option<OtherPlayer>,
    /// Whether the other has the first seat.
    pub in_second_seat: bool,
    pub game: Game,
    pub kind: Kind,
    /// Why it is practice, if it is.
    pub reason: Reason,
    /// The date of a daily, or of the daily whose start is practised.
    pub date: Option<Date>,
    /// A daily that was begun after its date.
    pub late: bool,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherPlayer {
    pub id: Id,
    /// As it was then, for when they are deleted.
    pub name: String,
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

    pub(super) fn as_practice(&self, reason: Reason) -> Record {
        Record { kind: Kind::Practice, reason, late: false, ..self.clone() }
    }

    pub fn mode(&self) -> Mode {
        Mode { game: self.game, kind: self.kind, variant: self.transcript.variant.clone() }
    }

    /// What tells it from the others of its mode: a daily's date, or a start's number.
    pub fn caption(&self) -> Option<String> {
        let number = || self.game.number_of(&self.transcript.start).map(|number| number.to_string());
        self.date.map(|date| date.to_string()).or_else(number)
    }

    pub fn sort_key(&self) -> SortKey {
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
        if self.hinted { None } else { (self.game.rank)(&self.transcript.variant, self.outcome()?) }
    }

    pub(super) fn is_to_be_rated(&self) -> bool {
        self.game.is_rated() && self.has_moves()
    }

    /// Whether its rating belongs in a mean. That of a game given up covers only a few guesses.
    pub(super) fn tells_of_skill(&self) -> bool {
        !self.hinted && self.game.is_rated_whole(&self.transcript)
    }

    pub fn is_finished(&self) -> bool {
        self.finish.is_some()
    }

    pub fn has_moves(&self) -> bool {
        !self.transcript.moves.is_empty()
    }

    /// Moves, or notes.
    pub fn has_work(&self) -> bool {
        self.has_moves() || !self.side_state.is_empty()
    }

    /// Orders the copies of an unfinished game.
    pub(super) fn progress(&self) -> (usize, bool, bool) {
        (self.count_moves(), self.hinted, self.has_work())
    }

    /// Whether it is another game, with or without further moves, however they are written.
    pub(super) fn continues(&self, earlier: &Record) -> bool {
        let (own, theirs) = (&self.transcript, &earlier.transcript);
        if self.game != earlier.game || !own.begins_like(theirs) {
            return false;
        }
        match (self.game.pace, own.moves.parse::<Tape>(), theirs.moves.parse()) {
            (Pace::RealTime, Ok(own), Ok(theirs)) => own.continues(&theirs),
            _ => own.numbered_moves().take(earlier.count_moves()).eq(theirs.numbered_moves()),
        }
    }

    fn count_moves(&self) -> usize {
        match self.game.pace {
            Pace::Turns => self.transcript.numbered_moves().count(),
            Pace::RealTime => self.transcript.moves.parse().map_or(0, |tape: Tape| tape.count_moves()),
        }
    }

    /// Whether an unfinished game holds anything that dealing it again would lose. A hint alone
    /// keeps no daily past its midnight.
    pub fn is_worth_keeping(&self, today: Date) -> bool {
        self.has_work() || self.hinted && (self.late || self.date.is_none_or(|date| date >= today))
    }
}

/// Tells one linked start from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Frozen, since fingerprints are stored.
    pub fn of(game: Game, transcript: &Transcript) -> Fingerprint {
        let start = match game.pace {
            Pace::Turns => transcript.start.clone(),
            Pace::RealTime => realtime::in_first_version(&transcript.start),
        };
        Fingerprint(hash(&format!("{}|{}|{start}", game.name, transcript.variant)))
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
    /// A challenge, or a numbered start.
    Start(Fingerprint),
}

impl Attempt {
    /// The one that a game's start is for whoever has a go at it, whatever the game itself is.
    pub(super) fn at_start_of(record: &Record) -> Attempt {
        match record.date {
            Some(date) => Attempt::Daily(date),
            None => Attempt::Start(Fingerprint::of(record.game, &record.transcript)),
        }
    }
    /// `None` also for a challenge of the first release that has lost its start with its replay.
    pub fn of(record: &Record) -> Option<Attempt> {
        match record.kind {
            Kind::Daily => record.date.map(Attempt::Daily),
            Kind::Challenge | Kind::Numbered if !record.transcript.start.is_empty() => {
                Some(Attempt::Start(Fingerprint::of(record.game, &record.transcript)))
            }
            _ => None,
        }
    }
}
