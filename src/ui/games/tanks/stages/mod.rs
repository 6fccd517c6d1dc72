//! The map of the campaign's stages.

pub(super) mod screen;
pub mod state;
