//! Deductions, exact odds and good guesses for Eggs and Bones.

mod coin_toss;
mod endgame;
mod guess;
mod hard;
mod hint;
mod knowledge;
mod odds;
mod questions;
mod review;
mod step;
mod sums;
mod supposition;

pub use guess::best_guess;
pub use hint::{Claim, Hint, claims, hint};
pub use knowledge::Knowledge;
pub use odds::Odds;
pub use questions::{DealQuestion, HintQuestion, OddsQuestion, ReviewQuestion};
pub use review::{Review, Verdict, review};
pub use step::{Group, Pattern, Step, StepKind, bones_of, own_eggs};
