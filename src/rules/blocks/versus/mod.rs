//! Versus: two wells side by side, whose clears send rows to each other.

mod contest;
mod info;
mod input;
mod opponent;
mod outcome;

pub use contest::{Contest, ROUNDS_TO_WIN};
pub use info::GAME;
pub use input::{CONTROLS_A_SEAT, Input, Seat};
pub use opponent::{Level, Opponent};
pub use outcome::Outcome;
