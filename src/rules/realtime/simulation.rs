use super::cues::Cues;
use super::start::Start;
use crate::rules::{Dice, Game, GameOutcome, ParseError};
use std::fmt;
use std::str::FromStr;

pub const TICKS_A_SECOND: u32 = 60;

pub fn millis(ticks: u32) -> u32 {
    ticks * 1000 / TICKS_A_SECOND
}

/// An input, with its code on a tape. A control going down is twice its number plus one; going up,
/// twice its number.
pub trait TapeInput: Copy + PartialEq + fmt::Debug {
    fn to_code(self) -> u16;
    /// `None` for a code without a meaning, which a tape plays as nothing.
    fn from_code(code: u16) -> Option<Self>;

    fn of_control(number: u8, is_down: bool) -> Option<Self> {
        Self::from_code(u16::from(number) * 2 + u16::from(is_down))
    }
}

/// A real-time game's world. What is not explained here is as in [`Rules`](crate::rules::Rules).
pub trait Simulation: Clone + 'static {
    const GAME: Game;
    /// Rules that would play an old tape differently need a new version. The start says which to
    /// play by, and every earlier one must stay playable.
    const RULES_VERSION: u32;

    type Variant: Copy + Default + PartialEq + fmt::Debug + fmt::Display + FromStr<Err = ParseError>;
    /// What a start holds besides its seed. The default is that of a regular game.
    type Layout: Clone + Default + PartialEq + fmt::Debug + fmt::Display + FromStr<Err = ParseError>;
    type Input: TapeInput;
    type Outcome: GameOutcome;

    fn daily_layout(_: &mut Dice) -> Self::Layout {
        Self::Layout::default()
    }

    fn layout_after(_: Self::Variant, _totals: &[u64]) -> Self::Layout {
        Self::Layout::default()
    }

    fn begin(variant: Self::Variant, start: &Start<Self::Layout>) -> Self;

    fn input(&mut self, input: Self::Input);

    fn step(&mut self);

    /// The input that has given this game aids to practice which its variant lacks.
    fn aids(&self) -> Option<Self::Input> {
        None
    }

    /// Not so during a countdown, when leaving costs nothing.
    fn is_under_way(&self) -> bool {
        true
    }

    fn is_over(&self) -> bool;

    /// The outcome if the game were to end now.
    fn standing(&self) -> Self::Outcome;

    /// What is to be heard since the last call.
    fn take_cues(&mut self) -> Cues;

    /// Whether two people play it together, so that it belongs in both their histories.
    fn is_for_two(_: Self::Variant) -> bool {
        false
    }

    /// Makes a game for two, with its start's layout, that of the other player.
    fn change_seats(&mut self, _: &mut Self::Layout) {}

    fn picture(&self) -> String;
}
