//! The best lines of positions too large to prove while a player waits.
//! scripts/write_book.rs makes book.txt with [`entry`].

use super::{Line, Position};
use crate::rules::{
    numbers::{Variant, write_clues},
    typing,
};
use std::{collections::HashMap, sync::LazyLock};

/// A line a position: `variant clues=guess total longest`.
pub const TEXT: &str = include_str!("book.txt");

/// A classic position with no more secrets than this is proven in good time.
pub const LARGE: usize = 200;

static LINES: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| TEXT.lines().filter_map(|line| line.split_once('=')).collect());

/// Equal for equivalent positions, whatever the guess limit.
pub fn key(position: &Position) -> String {
    key_of_lowest(&position.lowest_form().0)
}

pub(super) fn key_of_lowest(lowest: &Position) -> String {
    format!("{} {}", lowest.variant.unhurried(), write_clues(&lowest.clues))
}

/// The position that a key stands for.
pub fn position(key: &str) -> Option<Position> {
    let (variant, clues) = key.split_once(' ')?;
    Position::parse(variant, clues).ok()
}

/// Searches a position and words its line of the book.
pub fn entry(key: &str) -> Option<String> {
    let Line { guess, total, longest } = position(key)?.search_best_line(&|| true)?;
    Some(format!("{key}={guess} {total} {longest}"))
}

/// The line of the position in its lowest form.
pub(super) fn line(key: &str, variant: Variant) -> Option<Line> {
    let (guess, figures) = LINES.get(key)?.split_once(' ')?;
    let [total, longest] = typing::numbers(figures, ' ')?;
    Some(Line { guess: variant.read(guess).ok()?, total, longest })
}

pub fn look_up(position: &Position) -> Option<Line> {
    let (lowest, back) = position.lowest_form();
    let line = line(&key_of_lowest(&lowest), position.variant)?;
    Some(Line { guess: back.apply(position.variant, line.guess), ..line })
}
