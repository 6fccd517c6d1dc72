//! The router, and the screens around the games.

mod app;
mod farewell;
mod game_card;
mod invitation;
mod later;
mod menu;
mod name_form;
mod notices;
mod players;
mod preferences;
mod records_card;
pub mod route;
pub mod scoreboard;
mod settings;
mod start;
mod task;
mod today;

pub use farewell::visit_in_words;
pub use records_card::merge_rules;
pub use start::start_page;
