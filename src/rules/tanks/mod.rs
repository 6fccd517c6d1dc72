//! Tanks. Distances are in units, 16 to a block; x is right and y is down.

pub mod ally;
mod battle;
mod bullets;
mod driving;
mod enemies;
mod geometry;
mod input;
mod outcome;
mod power;
mod routes;
mod setup;
mod sketch;
mod stage;
mod tank;
mod terrain;

pub use battle::{Battle, Burst, Phase};
pub use bullets::Bullet;
pub use geometry::{Area, BASE, BLOCK, BLOCKS, Direction, FIELD, GATES, STARTS};
pub use input::{CONTROLS_A_SEAT, Control, Input, SEATS};
pub use outcome::{Outcome, Progress};
pub use power::{Power, PowerUp};
pub use setup::{Course, Crew, Difficulty, Setup};
pub use sketch::Sketch;
pub use stage::{CAMPAIGN_STAGES, Flaw, Stage};
pub use tank::{Model, Tank};
pub use terrain::{Ground, PIECE, Terrain};
