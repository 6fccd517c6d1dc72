mod bot;
pub mod handling;
pub mod rules;
mod third_rules;
pub mod training;
mod versus;
