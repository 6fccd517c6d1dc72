use crate::rules::{ParseError, realtime::TICKS_A_SECOND};
use std::{fmt, ops::RangeInclusive, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// With its starting level. It goes on until the stack reaches the top.
    Marathon(u32),
    Sprint,
    Attack,
    /// With undo.
    Practice,
}

impl Variant {
    pub const STARTING_LEVELS: RangeInclusive<u32> = 1..=19;
    pub const SPRINT_LINES: u32 = 40;
    pub const ATTACK_TICKS: u32 = 120 * TICKS_A_SECOND;

    pub fn level(self, lines: u32) -> u32 {
        match self {
            Variant::Marathon(first) => first + lines / 10,
            Variant::Attack => 1 + lines / 10,
            Variant::Sprint | Variant::Practice => 1,
        }
    }
}

impl Default for Variant {
    fn default() -> Variant {
        Variant::Marathon(1)
    }
}

impl FromStr for Variant {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Variant, ParseError> {
        match (text, text.strip_prefix("marathon-").map(str::parse)) {
            ("sprint", _) => Ok(Variant::Sprint),
            ("attack", _) => Ok(Variant::Attack),
            ("practice", _) => Ok(Variant::Practice),
            (_, Some(Ok(level))) if Self::STARTING_LEVELS.contains(&level) => Ok(Variant::Marathon(level)),
            (_, Some(Ok(_))) => Err(ParseError::VariantOutOfRange),
            _ => Err(ParseError::MalformedVariant),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Variant::Marathon(level) => write!(f, "marathon-{level}"),
            Variant::Sprint => f.write_str("sprint"),
            Variant::Attack => f.write_str("attack"),
            Variant::Practice => f.write_str("practice"),
        }
    }
}
