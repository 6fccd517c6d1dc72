//! One folder a game. None imports another.

pub mod blocks;
pub mod eggs;
pub mod numbers;
pub mod tanks;

use super::play::GameView;

/// In the order of the menu, the headline first.
pub const GAMES: &[GameView] = &[
    GameView::of(&numbers::GUESS_NUMBERS),
    GameView::of(&eggs::EGGS_AND_BONES),
    GameView::of(&blocks::FALLING_BLOCKS),
    GameView::of(&tanks::TANKS),
];
