//! What a game supplies. Saving, resuming, dailies, links and statistics are built on this alone.

use super::{
    date::Date,
    dice::Dice,
    outcome::{GameOutcome, Rank, Totals},
    transcript::{ParseError, Transcript},
};
use std::{convert::Infallible, fmt, str::FromStr};

/// One game, as it stands after the moves so far.
pub trait Rules: Clone + 'static {
    /// The game's name in addresses and stored entries.
    const NAME: &'static str;
    /// The game in whose address and history it lives. A side game, such as a duel, names another.
    const HOME: &'static str = Self::NAME;
    /// Seeds the game's dailies, and tells games apart. Each has its own, for good.
    const DAILY_SERIES: u32;
    /// A puzzle is won or lost. Any other game is played for a score or a time.
    const IS_PUZZLE: bool;
    /// A duel can also be drawn, and is kept in the tally against its other player.
    const IS_DUEL: bool = false;
    /// Whether its coach gives a finished game a [`Rating`](super::Rating).
    const IS_RATED: bool = false;
    /// How many starts have a number, from 1 up.
    const NUMBERED_STARTS: u32 = 0;
    /// Whether the moves are so few that a result holds them, rather than a replay that may be pruned.
    const HAS_FEW_MOVES: bool = false;

    /// What the player chooses. The default is what a new player meets, and the daily's.
    type Variant: Copy + Default + PartialEq + fmt::Debug + fmt::Display + FromStr<Err = ParseError>;
    /// What chance chooses.
    type Start: Clone + PartialEq + fmt::Debug;
    type Move;
    type Refusal: fmt::Debug;
    type Outcome: GameOutcome;
    type Totals: Totals<Self::Outcome>;
    /// What is saved with an unfinished game, but is no move.
    type SideState: Clone + Default + fmt::Display + FromStr;

    fn deal(variant: Self::Variant, dice: &mut Dice) -> Self::Start;

    /// Frozen: a date has the same daily in every release.
    fn deal_daily(dice: &mut Dice) -> Self::Start {
        Self::deal(Self::Variant::default(), dice)
    }

    /// Frozen, like the dailies.
    fn numbered_start(_: u32) -> Option<Self::Start> {
        None
    }

    /// The number of a start, from its text.
    fn number_of(_start: &str) -> Option<u32> {
        None
    }

    /// The same text for all starts that are one deal to a player. Frozen, since fingerprints are stored.
    fn essence_of(start: &str) -> String {
        start.into()
    }

    /// The start of another game like this one.
    fn deal_again(&self, dice: &mut Dice) -> Self::Start {
        Self::deal(self.variant(), dice)
    }

    fn begin(variant: Self::Variant, start: Self::Start) -> Self;

    fn daily(date: Date) -> Self {
        Self::begin(Self::Variant::default(), Self::deal_daily(&mut Dice::daily(Self::DAILY_SERIES, date)))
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

    /// A variant with undo or free hints is always practice.
    fn counts(_: Self::Variant) -> bool {
        true
    }

    /// Not so in a variant that only ever ends in defeat, and is played for its score.
    fn can_be_won(_: Self::Variant) -> bool {
        true
    }

    /// `None` for an outcome that sets no best.
    fn rank(variant: Self::Variant, outcome: &Self::Outcome) -> Option<Rank>;

    /// Whether a rated game ended by its own rules, and was not given up.
    fn is_played_out(_: &Transcript) -> bool {
        true
    }

    /// In a game for two, the same game as the other player's record has it.
    fn for_other_player(&self) -> Option<Self> {
        None
    }

    /// A few lines of characters that show how the game went, and give nothing of its start away.
    fn picture(&self) -> String {
        String::new()
    }

    /// What a rival's link tells of the way to its result, without slashes or line ends.
    fn trace(&self) -> String {
        if Self::HAS_FEW_MOVES { self.transcript().moves } else { String::new() }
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
