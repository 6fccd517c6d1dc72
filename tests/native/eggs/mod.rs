pub mod coach;
pub mod rules;
