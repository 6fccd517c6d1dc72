//! The games themselves: pure, deterministic, and each a start plus a list of moves.

pub mod blocks;
pub mod eggs;
pub mod numbers;
pub mod tanks;

mod date;
mod dice;
mod info;
mod outcome;
mod picture;
mod rating;
pub mod realtime;
mod traits;
mod transcript;
pub mod typing;

pub use date::{Calendar, Date, DateError};
pub use dice::Dice;
pub use info::{Game, GameInfo, Moves, Pace, Rated, Scoring, Seats, Starts};
pub use outcome::{Ending, GameOutcome, Lead, Rank, Status, StoredOutcome, Totals, stored_totals};
pub use rating::{Rating, skill_of};
pub use traits::{Engine, NoSideState, Rules};
pub use transcript::{ParseError, Transcript};

/// Every game that can be stored or linked.
pub const GAMES: &[Game] = &[
    numbers::GAME,
    numbers::duel::GAME,
    numbers::puzzle::GAME,
    eggs::GAME,
    blocks::GAME,
    blocks::versus::GAME,
    tanks::GAME,
];

/// The page must not call this, or its first part would hold every engine.
pub fn engine_of(game: Game) -> Engine {
    let engines = [
        Engine::of::<numbers::Round>(),
        Engine::of::<numbers::duel::Duel>(),
        Engine::of::<numbers::puzzle::Puzzle>(),
        Engine::of::<eggs::Round>(),
        Engine::of::<realtime::Run<blocks::Blocks>>(),
        Engine::of::<realtime::Run<blocks::versus::Contest>>(),
        Engine::of::<realtime::Run<tanks::Battle>>(),
    ];
    engines.into_iter().find(|engine| engine.game == game).expect("every game has an engine")
}

pub fn game_named(name: &str) -> Option<Game> {
    GAMES.iter().copied().find(|game| game.name == name)
}

/// A game's home, with its side games.
pub fn family(game: Game) -> impl Iterator<Item = Game> {
    GAMES.iter().copied().filter(move |other| other.home == game.home)
}
