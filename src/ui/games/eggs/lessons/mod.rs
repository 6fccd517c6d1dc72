//! The lessons of Eggs and Bones.

pub mod course;
pub mod exercise;
mod screen;

pub use screen::show;
