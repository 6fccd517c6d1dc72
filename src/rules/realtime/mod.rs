//! What the real-time games share: whole ticks, and a tape of the inputs between them.
//! A game supplies a [`Simulation`], and a [`Run`] of it has the [`Rules`](super::Rules).

mod bits;
mod cues;
mod replay;
mod run;
mod simulation;
mod start;
mod tape;
mod tape_text;

pub use cues::{Cue, Cues};
pub use replay::Replay;
pub use run::{GameOver, Move, Run};
pub use simulation::{Simulation, TICKS_A_SECOND, TapeInput, millis};
pub use start::{Start, in_first_version, split_off_layout, version_of};
pub use tape::{MAX_INPUTS, MAX_TICKS, Tape};
pub use tape_text::{packed_bytes, packed_text};
