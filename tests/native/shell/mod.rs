pub mod addresses;
pub mod english;
mod gamepads;
pub mod input;
pub mod languages;
pub mod layers;
