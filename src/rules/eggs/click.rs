//! What a player does to a cell, and its stored form.

use crate::rules::typing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Crack,
    Flag,
    /// Cracks the unflagged eggs around a number that has all its flags.
    Chord,
    GiveUp,
}

const LETTERS: [(Action, char); 4] =
    [(Action::Crack, 'c'), (Action::Flag, 'f'), (Action::Chord, 'h'), (Action::GiveUp, 'q')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub action: Action,
    pub cell: usize,
    /// The timer's reading.
    pub millis: u32,
}

impl Click {
    /// The action's letter, the cell, and the milliseconds since the click before: `c37+412`.
    pub(super) fn word(self, millis_before: u32) -> String {
        format!("{}{}+{}", LETTERS[self.action as usize].1, self.cell, self.millis - millis_before)
    }

    pub(super) fn from_word(word: &str, millis_before: u32) -> Option<Click> {
        let (action, rest) =
            LETTERS.iter().find_map(|&(action, letter)| Some((action, word.strip_prefix(letter)?)))?;
        let [cell, pause] = typing::numbers(rest, '+')?;
        Some(Click { action, cell: cell as usize, millis: millis_before.checked_add(pause)? })
    }
}
