//! One folder a game. None imports another.

pub mod blocks;
pub mod eggs;
pub mod numbers;
pub mod tanks;

use super::play::{GameView, view_of};

/// In the order of the menu, the headline first.
pub const GAMES: &[GameView] = &[
    view_of::<numbers::GuessNumbers>(),
    view_of::<eggs::EggsAndBones>(),
    view_of::<blocks::FallingBlocks>(),
    view_of::<tanks::Tanks>(),
];
