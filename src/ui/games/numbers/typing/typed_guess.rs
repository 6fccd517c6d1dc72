use crate::rules::numbers::{Code, MAX_PLACES};
use crate::rules::typing;
use std::ops::Range;

/// Stands for a box that has been left empty.
pub const GAP: char = '_';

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

    pub fn of(code: Code) -> TypedGuess {
        TypedGuess::new(code.to_string(), u32::MAX..u32::MAX)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In UTF-16 units.
    pub fn selection(&self) -> Range<u32> {
        let units = |byte: usize| self.text[..byte].encode_utf16().count() as u32;
        units(self.selection.start)..units(self.selection.end)
    }

    /// What stands in each box, and one more if there is too much.
    pub fn boxes(&self) -> Vec<char> {
        typing::significant(&self.text).take(MAX_PLACES + 1).collect()
    }

    /// The text, with the digit that `noted` gives in each empty box.
    pub fn filled(&self, places: usize, noted: impl Fn(usize) -> Option<u8>) -> String {
        let mut boxes = self.boxes();
        for place in 0..places {
            if let Some(digit) = noted(place)
                && boxes.get(place).is_none_or(|&typed| typed == GAP)
            {
                boxes.resize(boxes.len().max(place + 1), GAP);
                boxes[place] = char::from(b'0' + digit);
            }
        }
        String::from_iter(boxes)
    }

    /// The box that the caret is on.
    pub fn caret_place(&self) -> usize {
        typing::significant(&self.text[..self.selection.start]).count()
    }

    pub fn is_caret_at_end(&self) -> bool {
        self.selection.start == self.text.len()
    }

    /// Types as a key would: at the caret, over any selection. In a full row it takes the box's
    /// place, and the caret goes on to the next empty box.
    pub fn insert(&mut self, digit: u8, places: usize) {
        let (mut boxes, mut caret) = (self.boxes(), self.caret_place());
        if self.selection.is_empty() && boxes.len() == places && caret < places {
            boxes[caret] = char::from(b'0' + digit);
            caret += 1;
        } else {
            self.replace_selection(&digit.to_string());
            (boxes, caret) = (self.boxes(), self.caret_place());
        }
        if boxes.len() == places {
            let gap = (caret..places).chain(0..caret).find(|&place| boxes[place] == GAP);
            self.set_boxes(&boxes, gap.unwrap_or(caret));
        }
    }

    /// Before the caret. In a full row the later digits keep their boxes.
    pub fn erase(&mut self, places: usize) {
        let (count, caret) = (self.boxes().len(), self.caret_place());
        if self.selection.is_empty() && count == places && caret > 0 {
            return self.empty(caret - 1);
        }
        if self.selection.is_empty() {
            self.selection.start -=
                self.text[..self.selection.start].chars().next_back().map_or(0, char::len_utf8);
        }
        self.replace_selection("");
    }

    /// The one that the caret is on or, if that is empty, the one before.
    pub fn empty_box(&mut self, places: usize) {
        match self.boxes().get(self.caret_place()) {
            Some(&typed) if typed != GAP => self.empty(self.caret_place()),
            _ => self.erase(places),
        }
    }

    /// Has the next digit go into this box.
    pub fn choose_box(&mut self, place: usize, places: usize) {
        let mut boxes = self.boxes();
        if boxes.len() <= places && place < places {
            boxes.resize(if place < boxes.len() { places } else { place }, GAP);
            self.set_boxes(&boxes, place);
        }
    }

    fn empty(&mut self, place: usize) {
        let mut boxes = self.boxes();
        boxes[place] = GAP;
        if boxes[place..].iter().all(|&typed| typed == GAP) {
            boxes.truncate(place);
        }
        self.set_boxes(&boxes, place);
    }

    fn set_boxes(&mut self, boxes: &[char], caret: usize) {
        self.text = String::from_iter(boxes);
        let caret = boxes[..caret].iter().map(|typed| typed.len_utf8()).sum();
        self.selection = caret..caret;
    }

    fn replace_selection(&mut self, text: &str) {
        self.text.replace_range(self.selection.clone(), text);
        let caret = self.selection.start + text.len();
        self.selection = caret..caret;
    }
}
