//! Falling Blocks.

mod bag;
mod finesse;
mod game;
mod gravity;
mod handling;
mod input;
mod outcome;
mod piece;
mod scoring;
mod variant;
mod well;

pub use game::{Blocks, Landing, State};
pub use handling::{Handling, Setting};
pub use input::{Control, Input};
pub use outcome::Outcome;
pub use piece::{Piece, Shape};
pub use scoring::{Award, Score, Spin};
pub use variant::Variant;
pub use well::{Motion, VISIBLE_ROWS, WIDTH, Well};
