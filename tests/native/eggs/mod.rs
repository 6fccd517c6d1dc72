pub mod coach;
mod lessons;
pub mod rules;
mod steps;
