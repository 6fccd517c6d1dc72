use crate::rules::ParseError;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Careful,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// Another player of this device.
    Friend,
}

impl Opponent {
    /// The computer at the next level down.
    pub fn easier(self) -> Option<Opponent> {
        match self {
            Opponent::Computer(Level::Perfect) => Some(Opponent::Computer(Level::Careful)),
            Opponent::Computer(Level::Careful) => Some(Opponent::Computer(Level::Easy)),
            Opponent::Computer(Level::Easy) | Opponent::Friend => None,
        }
    }

    pub const ALL: [Opponent; 4] = [
        Opponent::Computer(Level::Easy),
        Opponent::Computer(Level::Careful),
        Opponent::Computer(Level::Perfect),
        Opponent::Friend,
    ];
}

impl Default for Opponent {
    fn default() -> Opponent {
        Opponent::ALL[0]
    }
}

impl FromStr for Opponent {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Opponent, ParseError> {
        Opponent::ALL
            .into_iter()
            .find(|opponent| opponent.to_string() == text)
            .ok_or(ParseError::MalformedVariant)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Opponent::Computer(Level::Easy) => "easy",
            Opponent::Computer(Level::Careful) => "careful",
            Opponent::Computer(Level::Perfect) => "perfect",
            Opponent::Friend => "friend",
        })
    }
}
