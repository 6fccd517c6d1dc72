use super::Size;
use crate::rules::ParseError;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The hardest step that a field needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    OneNumber,
    Pairs,
    /// Several numbers together, or the count of bones.
    Several,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::OneNumber, Grade::Pairs, Grade::Several];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// At random, so that it may need guesses.
    Ordinary,
    /// Logic alone can finish the field.
    GuessFree,
    Graded(Grade),
}

/// What follows the size in the stored form. The empty one comes last, since it fits any text.
const SUFFIXES: [(Dealing, &str); 5] = [
    (Dealing::Ordinary, "r"),
    (Dealing::Graded(Grade::OneNumber), "g1"),
    (Dealing::Graded(Grade::Pairs), "g2"),
    (Dealing::Graded(Grade::Several), "g3"),
    (Dealing::GuessFree, ""),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub size: Size,
    pub dealing: Dealing,
}

impl Default for Variant {
    fn default() -> Variant {
        Variant { size: Size::DEFAULT, dealing: Dealing::GuessFree }
    }
}

impl FromStr for Variant {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Variant, ParseError> {
        let split =
            SUFFIXES.iter().find_map(|&(dealing, suffix)| Some((text.strip_suffix(suffix)?, dealing)));
        let (size, dealing) = split.ok_or(ParseError::MalformedVariant)?;
        Ok(Variant { size: size.parse()?, dealing })
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suffix = SUFFIXES.iter().find(|(dealing, _)| *dealing == self.dealing);
        write!(f, "{}{}", self.size, suffix.map_or("", |(_, suffix)| suffix))
    }
}
