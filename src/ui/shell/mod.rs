//! The router, and the screens around the games.

mod app;
mod farewell;
mod menu;
mod name_form;
mod notices;
mod players;
mod preferences;
mod records_card;
mod rivals;
pub mod route;
mod scoreboard;
pub mod scoreboard_place;
mod settings;
mod start;

pub use start::start_page;
