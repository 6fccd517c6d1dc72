//! The browser's services, each behind a few plain functions.

pub mod archive;
mod calendar;
pub mod canvas;
pub mod clock;
pub mod files;
pub mod first_screen;
pub mod focus;
pub mod host;
pub mod input;
mod intl;
pub mod language;
mod letters;
pub mod page;
pub mod parts;
pub mod sharing;
pub mod sound;
pub mod storage;
pub mod turns;
pub mod vibration;
pub mod worker;
