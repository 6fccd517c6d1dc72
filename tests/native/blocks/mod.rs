pub mod handling;
pub mod rules;
pub mod training;
