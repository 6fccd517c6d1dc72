//! One player against a secret.

mod hints;
mod rating;
mod retry;
mod review;
pub mod screen;
mod slips;
pub mod state;
pub mod teacher;
