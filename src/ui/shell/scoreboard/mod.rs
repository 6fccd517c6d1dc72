//! The rankings, and one player's progress, dailies, rivals and history.

mod details;
pub mod place;
mod progress;
mod ranking;
mod rivals;
mod screen;
mod spreadsheet;

pub use screen::{Scoreboard, ScoreboardProps};
