//! A game known only while the program runs, as when an entry of the store names it.

use super::{
    date::Date,
    outcome::{GameOutcome, Rank, StoredOutcome, Totals},
    traits::Rules,
    transcript::{ParseError, Transcript},
    typing,
};
use std::{fmt, marker::PhantomData, ops::Deref};

/// Stands for one implementation of [`Rules`].
#[derive(Clone, Copy)]
pub struct Game {
    /// Each game has its own, so it tells games apart faster than their names do.
    daily_series: u32,
    rules: &'static dyn AnyRules,
}

impl Game {
    pub const fn of<R: Rules>() -> Game {
        Game { daily_series: R::DAILY_SERIES, rules: &PhantomData::<R> }
    }

    pub fn is_side_game(self) -> bool {
        self.name() != self.home()
    }
}

/// What [`Rules`] can say of stored text, without the game's types.
pub trait AnyRules {
    fn name(&self) -> &'static str;
    fn home(&self) -> &'static str;
    fn is_puzzle(&self) -> bool;
    fn is_duel(&self) -> bool;
    fn is_rated(&self) -> bool;
    fn is_played_out(&self, transcript: &Transcript) -> bool;
    fn numbered_starts(&self) -> u32;
    fn number_of(&self, start: &str) -> Option<u32>;
    fn numbered(&self, typed: &str) -> Option<Transcript>;
    fn essence_of(&self, start: &str) -> String;
    fn has_few_moves(&self) -> bool;
    fn default_variant(&self) -> String;
    fn can_be_won(&self, variant: &str) -> bool;
    fn daily(&self, date: Date) -> Transcript;
    fn check(&self, transcript: &Transcript) -> Result<(), ParseError>;
    fn play_back(&self, transcript: &Transcript) -> Result<Option<StoredOutcome>, ParseError>;
    fn rank(&self, variant: &str, outcome: &StoredOutcome) -> Option<Rank>;
    fn add_to_totals(&self, totals: &[u64], outcome: &StoredOutcome, hinted: bool) -> Vec<u64>;
}

impl<R: Rules> AnyRules for PhantomData<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn home(&self) -> &'static str {
        R::HOME
    }

    fn is_puzzle(&self) -> bool {
        R::IS_PUZZLE
    }

    fn is_duel(&self) -> bool {
        R::IS_DUEL
    }

    fn is_rated(&self) -> bool {
        R::IS_RATED
    }

    fn is_played_out(&self, transcript: &Transcript) -> bool {
        R::is_played_out(transcript)
    }

    fn numbered_starts(&self) -> u32 {
        R::NUMBERED_STARTS
    }

    fn number_of(&self, start: &str) -> Option<u32> {
        R::number_of(start)
    }

    fn numbered(&self, typed: &str) -> Option<Transcript> {
        Some(R::begin(R::Variant::default(), R::numbered_start(typing::typed_number(typed)?)?).transcript())
    }

    fn essence_of(&self, start: &str) -> String {
        R::essence_of(start)
    }

    fn has_few_moves(&self) -> bool {
        R::HAS_FEW_MOVES
    }

    fn default_variant(&self) -> String {
        R::Variant::default().to_string()
    }

    fn can_be_won(&self, variant: &str) -> bool {
        variant.parse().is_ok_and(R::can_be_won)
    }

    fn daily(&self, date: Date) -> Transcript {
        R::daily(date).transcript()
    }

    fn check(&self, transcript: &Transcript) -> Result<(), ParseError> {
        R::check(transcript)
    }

    fn play_back(&self, transcript: &Transcript) -> Result<Option<StoredOutcome>, ParseError> {
        Ok(R::read(transcript)?.outcome().map(|outcome| outcome.to_stored()))
    }

    fn rank(&self, variant: &str, outcome: &StoredOutcome) -> Option<Rank> {
        let variant = variant.parse().ok().filter(|&variant| R::counts(variant))?;
        R::rank(variant, &R::Outcome::from_stored(outcome))
    }

    fn add_to_totals(&self, totals: &[u64], outcome: &StoredOutcome, hinted: bool) -> Vec<u64> {
        let mut totals = R::Totals::from_stored(totals);
        totals.add(&R::Outcome::from_stored(outcome), hinted);
        totals.to_stored()
    }
}

impl Deref for Game {
    type Target = dyn AnyRules;

    fn deref(&self) -> &Self::Target {
        self.rules
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.daily_series == other.daily_series
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
