pub mod checks;
pub mod rules;
