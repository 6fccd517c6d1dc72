//! The rules, the coach, the records and the screens' states, tested without a browser.

#[macro_use]
mod every_game;

mod blocks;
mod blocks_player;
mod bots;
mod dailies;
mod database;
mod desk;
mod eggs;
mod numbers;
mod records;
mod screens;
mod shell;
mod support;
mod tanks;
mod tanks_player;
mod versus_player;
