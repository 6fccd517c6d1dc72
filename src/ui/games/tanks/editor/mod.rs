//! The stage editor.

pub mod draft;
mod enemy_choice;
mod map;
mod saved_stages;
pub(super) mod screen;
pub mod state;
