//! A game's engine: how it is dealt, what a move does, and how it ends.

use super::date::Date;
use super::dice::Dice;
use super::info::Game;
use super::outcome::{GameOutcome, StoredOutcome};
use super::transcript::{ParseError, Transcript};
use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

/// One game, as it stands after the moves so far.
pub trait Rules: Clone + 'static {
    const GAME: Game;

    /// What the player chooses. The default is what a new player meets, and the daily's.
    type Variant: Copy + Default + PartialEq + fmt::Debug + fmt::Display + FromStr<Err = ParseError>;
    /// What chance chooses.
    type Start: Clone + PartialEq + fmt::Debug;
    type Move;
    type Refusal: fmt::Debug;
    type Outcome: GameOutcome;
    /// What is saved with an unfinished game, but is no move.
    type SideState: Clone + Default + fmt::Display + FromStr;

    fn deal(variant: Self::Variant, dice: &mut Dice) -> Self::Start;

    /// The same for a player whose regular games of that variant have these [`Totals`](super::Totals).
    fn deal_after(variant: Self::Variant, _totals: &[u64], dice: &mut Dice) -> Self::Start {
        Self::deal(variant, dice)
    }

    /// Frozen: a date has the same daily in every release.
    fn deal_daily(dice: &mut Dice) -> Self::Start {
        Self::deal(Self::Variant::default(), dice)
    }

    /// For a game that is slow to deal, a quick look that rules out most dailies for a start's text.
    fn may_be_daily(_start: &str, _: &mut Dice) -> bool {
        true
    }

    /// Frozen, like the dailies.
    fn numbered_start(_: u32) -> Option<Self::Start> {
        None
    }

    /// The start of another game like this one.
    fn deal_again(&self, dice: &mut Dice) -> Self::Start {
        Self::deal(self.variant(), dice)
    }

    fn begin(variant: Self::Variant, start: Self::Start) -> Self;

    fn daily(date: Date) -> Self {
        Self::begin(
            Self::Variant::default(),
            Self::deal_daily(&mut Dice::daily(Self::GAME.daily_series, date)),
        )
    }

    /// The same start again, with the aids to practice that this game has.
    fn afresh(&self) -> Self {
        Self::read(&self.transcript().unplayed()).expect("a game's own start")
    }

    fn variant(&self) -> Self::Variant;

    /// A refused move changes nothing.
    fn apply(&mut self, next: Self::Move) -> Result<(), Self::Refusal>;

    /// The move that ends the game at once.
    fn give_up_move(&self, side_state: &Self::SideState) -> Self::Move;

    /// Whether play has really begun, so that leaving the game must be recorded.
    fn has_begun(&self) -> bool;

    /// Whether the move just made is one to save the game after.
    fn is_save_point(&self) -> bool {
        true
    }

    /// `None` until the game is over.
    fn outcome(&self) -> Option<Self::Outcome>;

    /// In a game for two, the same game as the other player's record has it.
    fn for_other_player(&self) -> Option<Self> {
        None
    }

    /// A few lines of characters that show how the game went, and give nothing of its start away.
    fn picture(&self) -> String {
        String::new()
    }

    fn transcript(&self) -> Transcript;

    /// Plays a transcript back.
    fn read(transcript: &Transcript) -> Result<Self, ParseError>;

    /// For [`Rules::read`], in a game that writes each move as a word.
    fn after_words(
        mut self,
        transcript: &Transcript,
        read_move: impl Fn(&Self, &str) -> Option<Self::Move>,
    ) -> Result<Self, ParseError> {
        for (number, word) in transcript.numbered_moves() {
            let next = read_move(&self, word).ok_or(ParseError::MalformedMove(number))?;
            self.apply(next).map_err(|_| ParseError::IllegalMove(number))?;
        }
        Ok(self)
    }

    /// Refuses just what [`Rules::read`] refuses, for a game that can tell without playing.
    fn check(transcript: &Transcript) -> Result<(), ParseError> {
        Self::read(transcript).map(drop)
    }
}

/// What [`Rules`] can say of a stored game, for the archive, which checks files of all games.
pub struct Engine {
    pub game: Game,
    pub check: fn(&Transcript) -> Result<(), ParseError>,
    pub play_back: fn(&Transcript) -> Result<Option<StoredOutcome>, ParseError>,
}

impl Engine {
    pub const fn of<R: Rules>() -> Engine {
        let play_back = |transcript: &Transcript| {
            let outcome = R::read(transcript)?.outcome();
            Ok(outcome.map(|outcome| outcome.to_stored()))
        };
        Engine { game: R::GAME, check: R::check, play_back }
    }
}

/// For a game that saves nothing but its moves.
#[derive(Clone, Copy, Default)]
pub struct NoSideState;

impl fmt::Display for NoSideState {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}

impl FromStr for NoSideState {
    type Err = Infallible;

    fn from_str(_: &str) -> Result<NoSideState, Infallible> {
        Ok(NoSideState)
    }
}
