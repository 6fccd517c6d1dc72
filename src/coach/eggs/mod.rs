//! Deductions, exact odds and good guesses for Eggs and Bones.

mod guess;
mod hint;
mod knowledge;
mod odds;
mod questions;

pub use hint::{Hint, Reason, hint};
pub use knowledge::Knowledge;
pub use odds::Odds;
pub use questions::HintQuestion;
