//! Tanks. Distances are in units, 16 to a block; x is right and y is down.

pub mod ally;
mod battle;
mod bullets;
mod driving;
mod enemies;
mod geometry;
mod info;
mod input;
mod lineup;
mod outcome;
mod power;
mod review;
mod routes;
mod seat;
mod setup;
mod sketch;
mod stage;
mod tank;
mod terrain;

pub use battle::{Battle, Burst, Events, Phase};
pub use bullets::Bullet;
pub use geometry::{Area, BASE, BLOCK, BLOCKS, Direction, FIELD, GATES, STARTS};
pub use info::GAME;
pub use input::{CONTROLS_A_SEAT, Control, Input, SEATS};
pub use lineup::Lineup;
pub use outcome::{Breakdown, Outcome, Progress};
pub use power::{Power, PowerUp};
pub use review::{Setback, setbacks};
pub use seat::{Seat, Tally};
pub use setup::{Course, Crew, Difficulty, Setup};
pub use sketch::Sketch;
pub use stage::{CAMPAIGN_STAGES, Flaw, Stage};
pub use tank::{Model, Tank};
pub use terrain::{Ground, PIECE, Terrain};
