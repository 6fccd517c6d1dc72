//! The part of Settings that exports and imports the records, and makes room.

mod card;
mod export;
mod import;
mod task;

pub use card::RecordsCard;
pub use import::import_button;
pub use task::{Task, TaskReport};
