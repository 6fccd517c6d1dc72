pub mod checks;
pub mod rules;
pub mod stars;
