//! The games themselves: pure, deterministic, and each a start plus a list of moves.

pub mod blocks;
pub mod eggs;
pub mod numbers;
pub mod tanks;

mod date;
mod dice;
mod game;
mod outcome;
mod picture;
mod rating;
pub mod realtime;
mod traits;
mod transcript;
pub mod typing;

pub use date::{Calendar, Date, DateError};
pub use dice::Dice;
pub use game::Game;
pub use outcome::{Ending, GameOutcome, Rank, Status, StoredOutcome, Totals, stored_totals};
pub use rating::Rating;
pub use traits::{NoSideState, Rules};
pub use transcript::{ParseError, Transcript};

/// Every game that can be stored or linked.
pub const GAMES: &[Game] = &[
    Game::of::<numbers::Round>(),
    Game::of::<numbers::duel::Duel>(),
    Game::of::<numbers::puzzle::Puzzle>(),
    Game::of::<eggs::Round>(),
    Game::of::<realtime::Run<blocks::Blocks>>(),
    Game::of::<realtime::Run<tanks::Battle>>(),
];

pub fn game_named(name: &str) -> Option<Game> {
    GAMES.iter().copied().find(|game| game.name() == name)
}

/// A game's home, with its side games.
pub fn family(game: Game) -> impl Iterator<Item = Game> {
    GAMES.iter().copied().filter(move |other| other.home() == game.home())
}
