//! The rankings, and one player's progress, dailies, rivals and history.

pub mod place;
mod progress;
mod rivals;
mod screen;
mod spreadsheet;

pub use screen::{Scoreboard, ScoreboardProps};
