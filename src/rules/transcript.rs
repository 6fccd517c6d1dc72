//! A game as text, which is how it is stored and shared.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Each game's rules give the three texts their meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub variant: String,
    pub start: String,
    pub moves: String,
}

impl Transcript {
    pub fn unplayed(&self) -> Transcript {
        Transcript { variant: self.variant.clone(), start: self.start.clone(), moves: String::new() }
    }

    pub fn begins_like(&self, other: &Transcript) -> bool {
        self.variant == other.variant && self.start == other.start
    }

    /// The moves of a game that writes each as a word, numbered from 1.
    pub fn numbered_moves(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.moves.split(' ').filter(|word| !word.is_empty()))
    }
}

/// Why a text is not a game, or not the part of one that it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    MalformedVariant,
    VariantOutOfRange,
    MalformedStart,
    /// It can be read, but the rules would never deal it.
    IllegalStart,
    /// With the move's number, from 1.
    MalformedMove(usize),
    IllegalMove(usize),
    MalformedTape,
    MalformedFigure,
    TooLong,
    /// It needs a later version of the game's rules.
    NewerRules,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ParseError::MalformedVariant => write!(f, "malformed variant"),
            ParseError::VariantOutOfRange => write!(f, "variant out of range"),
            ParseError::MalformedStart => write!(f, "malformed start"),
            ParseError::IllegalStart => write!(f, "illegal start"),
            ParseError::MalformedMove(number) => write!(f, "move {number} is malformed"),
            ParseError::IllegalMove(number) => write!(f, "move {number} is illegal"),
            ParseError::MalformedTape => write!(f, "malformed tape"),
            ParseError::MalformedFigure => write!(f, "malformed figure"),
            ParseError::TooLong => write!(f, "too long"),
            ParseError::NewerRules => write!(f, "newer rules"),
        }
    }
}
