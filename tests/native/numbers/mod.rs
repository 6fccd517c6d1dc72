pub mod coach;
pub mod duel;
pub mod exhaustive;
mod lessons;
pub mod puzzles;
pub mod ratings;
pub mod rules;
mod teaching;
