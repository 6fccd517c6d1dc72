//! The names of players and stages.

use crate::rules::typing;

pub const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Taken,
    /// The second seat of a game cannot go to the player in the first.
    Own,
}

/// What Unicode lets a font leave out, and the blank Braille cell.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
        | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFF8}'
        | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// A new name must also show something. One that is already stored need not.
pub(super) fn clean_new_name(typed: &str) -> Result<String, NameError> {
    if typed.chars().all(|c| is_invisible(c) || is_separator(c)) {
        Err(NameError::Empty)
    } else {
        clean_name(typed)
    }
}

fn is_separator(c: char) -> bool {
    typing::is_blank(c) || c.is_control()
}

pub(super) fn clean_name(typed: &str) -> Result<String, NameError> {
    let words: Vec<&str> = typed.split(is_separator).filter(|word| !word.is_empty()).collect();
    let name = words.join(" ");
    match name.chars().count() {
        0 => Err(NameError::Empty),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => Err(NameError::TooLong),
    }
}
