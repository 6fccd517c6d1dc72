//! The best lines of positions too large to prove while a player waits.
//! scripts/write_book.rs makes book.txt with [`entry`].

use super::{Line, Situation};
use crate::rules::numbers::{Variant, write_clues};
use crate::rules::typing;
use std::collections::HashMap;
use std::sync::LazyLock;

/// A line a situation: `variant clues=guess total longest`.
pub const TEXT: &str = include_str!("book.txt");

/// A classic situation with no more secrets than this is proven in good time.
pub const LARGE: usize = 200;

static LINES: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| TEXT.lines().filter_map(|line| line.split_once('=')).collect());

/// Equal for equivalent positions, whatever the guess limit.
pub fn key(situation: &Situation) -> String {
    key_of_lowest(&situation.lowest_form().0)
}

pub(super) fn key_of_lowest(lowest: &Situation) -> String {
    format!("{} {}", lowest.variant.unhurried(), write_clues(&lowest.clues))
}

/// The situation that a key stands for.
pub fn situation(key: &str) -> Option<Situation> {
    let (variant, clues) = key.split_once(' ')?;
    Situation::parse(variant, clues).ok()
}

/// Searches a situation and words its line of the book.
pub fn entry(key: &str) -> Option<String> {
    let Line { guess, total, longest } = situation(key)?.search_best_line(&|| true)?;
    Some(format!("{key}={guess} {total} {longest}"))
}

/// The line of the situation in its lowest form.
pub(super) fn line(key: &str, variant: Variant) -> Option<Line> {
    let (guess, figures) = LINES.get(key)?.split_once(' ')?;
    let [total, longest] = typing::numbers(figures, ' ')?;
    Some(Line { guess: variant.read(guess).ok()?, total, longest })
}

pub fn look_up(situation: &Situation) -> Option<Line> {
    let (lowest, back) = situation.lowest_form();
    let line = line(&key_of_lowest(&lowest), situation.variant)?;
    Some(Line { guess: back.apply(situation.variant, line.guess), ..line })
}
