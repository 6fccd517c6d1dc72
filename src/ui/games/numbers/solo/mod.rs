//! One player against a secret.

pub mod chart;
mod hints;
mod review;
pub mod screen;
pub mod state;
