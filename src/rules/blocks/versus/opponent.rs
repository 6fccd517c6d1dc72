use crate::rules::ParseError;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A rung of the bull's ladder. How he plays there is the coach's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Sleepy,
    Gentle,
    Steady,
    Keen,
    Quick,
    Fierce,
    Champion,
}

impl Level {
    pub const ALL: [Level; 7] = {
        use Level::*;
        [Sleepy, Gentle, Steady, Keen, Quick, Fierce, Champion]
    };

    /// From 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn harder(self) -> Option<Level> {
        Level::ALL.get(self as usize + 1).copied()
    }

    pub fn easier(self) -> Option<Level> {
        Some(Level::ALL[(self as usize).checked_sub(1)?])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Bull(Level),
    /// Another player of this device.
    Friend,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::ALL.map(Opponent::Bull).into_iter().chain([Opponent::Friend])
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Opponent::Bull(level) => Some(level),
            Opponent::Friend => None,
        }
    }
}

impl Default for Opponent {
    fn default() -> Opponent {
        Opponent::Bull(Level::Sleepy)
    }
}

impl FromStr for Opponent {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Opponent, ParseError> {
        Opponent::all().find(|opponent| opponent.to_string() == text).ok_or(ParseError::MalformedVariant)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opponent::Bull(level) => write!(f, "bull-{}", level.number()),
            Opponent::Friend => f.write_str("friend"),
        }
    }
}
