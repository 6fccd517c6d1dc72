pub mod addresses;
pub mod english;
pub mod input;
pub mod languages;
pub mod layers;
