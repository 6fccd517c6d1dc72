//! Guess Numbers: Bulls and Cows, answered as xAyB.

mod clues;
mod code;
mod cross_out;
pub mod duel;
mod info;
mod notes;
mod outcome;
pub mod puzzle;
mod reverse;
mod round;
mod variant;

pub use clues::{AnswerError, read_clues, read_feedback, write_clues};
pub use code::{Clue, Code, Feedback, MAX_PLACES};
pub use cross_out::{crossed_out, ruled_out_by};
pub use info::GAME;
pub use notes::{Mark, Notes, NotesBySide};
pub use outcome::{Outcome, Wins};
pub use reverse::ReverseRound;
pub use round::{Move, Refusal, Round};
pub use variant::Variant;
