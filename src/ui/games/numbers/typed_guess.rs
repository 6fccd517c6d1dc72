use crate::rules::typing;
use std::ops::Range;

/// The text of the guess field, with its caret or selection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedGuess {
    text: String,
    /// In bytes.
    selection: Range<usize>,
}

impl TypedGuess {
    /// The selection is counted as browsers do, in UTF-16 units.
    pub fn new(text: String, selection: Range<u32>) -> TypedGuess {
        let byte = |units: u32| {
            let mut left = units as usize;
            let past = text.char_indices().find(|(_, character)| {
                left.checked_sub(character.len_utf16()).map(|fewer| left = fewer).is_none()
            });
            past.map_or(text.len(), |(index, _)| index)
        };
        TypedGuess { selection: byte(selection.start)..byte(selection.end.max(selection.start)), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In UTF-16 units.
    pub fn selection(&self) -> Range<u32> {
        let units = |byte: usize| self.text[..byte].encode_utf16().count() as u32;
        units(self.selection.start)..units(self.selection.end)
    }

    /// The tile that the caret is on.
    pub fn caret_place(&self) -> usize {
        typing::significant(&self.text[..self.selection.start]).count()
    }

    /// Types as a key would: at the caret, over any selection.
    pub fn insert(&mut self, digit: u8) {
        self.replace_selection(&digit.to_string());
    }

    pub fn erase(&mut self) {
        if self.selection.is_empty() {
            self.selection.start -=
                self.text[..self.selection.start].chars().next_back().map_or(0, char::len_utf8);
        }
        self.replace_selection("");
    }

    fn replace_selection(&mut self, text: &str) {
        self.text.replace_range(self.selection.clone(), text);
        let caret = self.selection.start + text.len();
        self.selection = caret..caret;
    }
}
