//! The rules, the coach, the records and the screens' states, tested without a browser.

mod blocks;
mod blocks_player;
mod bots;
mod counting;
mod dailies;
mod damaged_input;
mod eggs;
mod exhaustive;
mod formats;
mod languages;
mod layers;
mod numbers;
mod numbers_coach;
mod records;
mod screens;
mod support;
mod tanks;
mod tanks_checks;
mod two_tabs;
