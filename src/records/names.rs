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

/// Turns the text after it around, up to the end of the line.
fn is_direction_control(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The blocks of the scripts that run from right to left, and the mark that does.
fn is_right_to_left(c: char) -> bool {
    matches!(c,
        '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'
        | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
}

/// A name as it stands in other text, whose order it must not change.
pub fn set_apart(name: &str) -> String {
    let name = name.replace(is_direction_control, "");
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

/// Whether it was in a file that has been saved in another encoding.
pub(super) fn is_garbled(name: &str) -> bool {
    name.contains(char::REPLACEMENT_CHARACTER)
}

/// A garbled name may have grown past the limit.
pub(super) fn read_stored_name(name: &str) -> Result<String, NameError> {
    if is_garbled(name) { read_sent_name(name) } else { clean_name(name) }
}

/// Someone else's text is cleaned like any other name, and cut to the limit.
pub(super) fn read_sent_name(name: &str) -> Result<String, NameError> {
    clean_new_name(&String::from_iter(name.trim().chars().take(MAX_NAME_CHARS)))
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
