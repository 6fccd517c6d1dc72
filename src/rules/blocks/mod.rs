//! Falling Blocks.

mod bag;
mod edition;
mod finesse;
mod fumen;
mod game;
mod gravity;
mod handling;
mod info;
mod input;
mod locking;
mod outcome;
mod piece;
mod position;
mod review;
mod scoring;
mod shifter;
mod state;
mod steering;
mod variant;
mod well;

pub use bag::Bag;
pub use finesse::{Fault, Stroke};
pub use fumen::FumenError;
pub use game::Blocks;
pub use handling::{Adjustment, Handling};
pub use info::GAME;
pub use input::{Control, Input};
pub use locking::Landing;
pub use outcome::Outcome;
pub use piece::{Piece, Shape};
pub use position::{Cell, Position};
pub use review::{Placement, review};
pub use scoring::{Award, Feat, Score, Spin, Streak};
pub use state::State;
pub use variant::Variant;
pub use well::{Motion, VISIBLE_ROWS, WIDTH, Well};
