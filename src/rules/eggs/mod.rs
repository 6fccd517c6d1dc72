//! Eggs and Bones: minesweeper.

mod click;
mod deal;
mod deduction;
mod field;
mod info;
pub mod mbf;
mod medal;
mod outcome;
mod round;
mod size;
mod variant;
mod visible;

pub use click::{Action, Click};
pub use deal::{DEALING_MILLIS, deal_daily, deal_graded, deal_guess_free, deal_ordinary};
pub use field::Field;
pub use info::GAME;
pub use medal::Medal;
pub use outcome::{Bests, Outcome};
pub use round::{Cell, Move, Refusal, Round, TimerMillis, TooDense};
pub use size::Size;
pub use variant::{Dealing, Grade, Variant};
pub use visible::VisibleField;
