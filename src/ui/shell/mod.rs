//! The router, and the screens around the games.

mod app;
mod farewell;
mod menu;
mod name_form;
mod notices;
mod players;
mod preferences;
pub mod route;
mod scoreboard;
mod settings;
mod start;
mod transfer;

pub use start::start_page;
