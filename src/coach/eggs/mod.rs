//! Deductions, exact odds and good guesses for Eggs and Bones.

mod coin_toss;
mod endgame;
mod guess;
mod hint;
mod knowledge;
mod odds;
mod questions;

pub use guess::best_guess;
pub use hint::{Hint, Reason, hint};
pub use knowledge::Knowledge;
pub use odds::Odds;
pub use questions::HintQuestion;
