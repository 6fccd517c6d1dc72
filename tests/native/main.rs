//! The rules, the coach, the records and the screens' states, tested without a browser.

#[macro_use]
mod every_game;

mod addresses;
mod archive;
mod blocks;
mod blocks_handling;
mod blocks_player;
mod blocks_training;
mod bots;
mod counting;
mod dailies;
mod damaged_input;
mod database;
mod duel;
mod eggs;
mod eggs_coach;
mod english;
mod exhaustive;
mod formats;
mod input;
mod languages;
mod late_dailies;
mod layers;
mod merging;
mod numbers;
mod numbers_coach;
mod puzzles;
mod ratings;
mod records;
mod rival_links;
mod samples;
mod screens;
mod spreadsheet;
mod support;
mod tanks;
mod tanks_checks;
mod trends;
mod two_tabs;
