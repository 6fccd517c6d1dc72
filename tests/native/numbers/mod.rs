pub mod coach;
pub mod duel;
pub mod exhaustive;
pub mod puzzles;
pub mod ratings;
pub mod rules;
