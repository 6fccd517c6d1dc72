//! The lessons of Guess Numbers.

pub mod course;
pub mod exercise;
mod screen;

pub use screen::show;
