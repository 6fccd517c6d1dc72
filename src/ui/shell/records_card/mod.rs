//! The part of Settings that exports and imports the records, and makes room.

mod card;
mod export;
mod import;

pub use card::RecordsCard;
pub use import::{import_button, merge_rules};
