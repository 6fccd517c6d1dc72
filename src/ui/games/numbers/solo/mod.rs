//! One player against a secret.

mod hints;
mod review;
pub mod screen;
pub mod state;
