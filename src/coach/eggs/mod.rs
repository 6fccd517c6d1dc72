//! Deductions, exact odds and good guesses for Eggs and Bones.

mod coin_toss;
mod endgame;
mod guess;
mod hint;
mod knowledge;
mod odds;
mod questions;
mod review;
mod step;

pub use guess::best_guess;
pub use hint::{Hint, hint};
pub use knowledge::Knowledge;
pub use odds::Odds;
pub use questions::{DealQuestion, HintQuestion, OddsQuestion, ReviewQuestion};
pub use review::{Review, Verdict, review};
pub use step::{Pattern, Reason, Step};
