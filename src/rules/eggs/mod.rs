//! Eggs and Bones: minesweeper.

mod click;
mod deal;
mod deduction;
mod field;
pub mod mbf;
mod outcome;
mod round;
mod size;
mod visible;

pub use click::{Action, Click};
pub use deal::{deal_daily, deal_guess_free, deal_ordinary};
pub use field::Field;
pub use outcome::{Bests, Outcome};
pub use round::{Cell, Move, Refusal, Round, TimerMillis, TooDense};
pub use size::{Size, Variant};
pub use visible::VisibleField;
