//! The best lines of positions too large to prove while a player waits.
//! scripts/write_book.rs makes book.txt with [`entry`].

use super::{Line, Position};
use crate::rules::{
    numbers::{Variant, write_clues},
    typing,
};

/// A line a position: `variant clues=guess total longest`.
pub const TEXT: &str = include_str!("book.txt");

/// Equal for equivalent positions, whatever the guess limit.
pub fn key(position: &Position) -> String {
    format!("{} {}", position.variant.unhurried(), write_clues(&position.lowest_form().0))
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

pub fn look_up(position: &Position) -> Option<Line> {
    let (key, variant): (String, Variant) = (key(position), position.variant);
    let found = TEXT.lines().find_map(|line| line.strip_prefix(&key)?.strip_prefix('='))?;
    let (guess, figures) = found.split_once(' ')?;
    let [total, longest] = typing::numbers(figures, ' ')?;
    Some(Line { guess: position.lowest_form().1.apply(variant, variant.read(guess).ok()?), total, longest })
}
