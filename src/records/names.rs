//! The names of players and stages.

use crate::rules::typing;

pub const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Taken,
}

pub(super) fn clean_name(typed: &str) -> Result<String, NameError> {
    let words: Vec<&str> = typed
        .split(|c: char| typing::is_blank(c) || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    let name = words.join(" ");
    match name.chars().count() {
        0 => Err(NameError::Empty),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => Err(NameError::TooLong),
    }
}
