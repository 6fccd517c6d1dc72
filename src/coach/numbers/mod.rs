//! Perfect play at Guess Numbers. docs/coach.md explains the search.

mod answers;
pub mod book;
mod estimate;
mod hint;
mod memo;
mod position;
mod questions;
mod review;
mod search;
mod symmetry;

pub use hint::{Advice, Hint, Survey, hint};
pub use position::{Line, Position};
pub use questions::{HintQuestion, ReviewQuestion};
pub use review::{Verdict, review};
