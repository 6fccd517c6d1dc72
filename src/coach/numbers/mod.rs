//! Perfect play at Guess Numbers. docs/coach.md explains the search.

mod answers;
pub mod book;
mod estimate;
mod hint;
mod judge;
mod memo;
mod proven;
pub mod puzzle;
mod questions;
mod review;
mod rival;
mod search;
mod situation;
mod slip;
mod split;
mod symmetry;
mod teaching;

pub use hint::{Hint, Survey, hint};
pub use judge::{Advice, Shortfall};
pub use questions::{HintQuestion, ReviewQuestion, RivalQuestion, StepsQuestion, ThinkAhead};
pub use review::{Explanation, Quality, Review, Verdict, review};
pub use rival::rival_guess;
pub use situation::{Line, Situation};
pub use slip::Slip;
pub use split::Split;
pub use teaching::{CompareQuestion, ExplainQuestion, SlipsQuestion};
