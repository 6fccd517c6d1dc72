//! "You think, it guesses".

pub mod screen;
pub mod state;
