use crate::rules::ParseError;
use crate::rules::realtime::TICKS_A_SECOND;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// With its starting level. It goes on until the stack reaches the top.
    Marathon(u32),
    /// With its lines.
    Sprint(u32),
    /// With its rows of rubble.
    Dig(u32),
    Attack,
    Practice,
    /// A piece that is placed with wasted presses comes again.
    Drill,
    /// One well of a round of [`versus`](super::versus), which is no game by itself.
    Versus,
}

impl Variant {
    pub const STARTING_LEVELS: RangeInclusive<u32> = 1..=19;
    pub const ATTACK_TICKS: u32 = 120 * TICKS_A_SECOND;
    pub const BESIDES_MARATHON: [Variant; 8] = {
        use Variant::*;
        [Sprint(40), Attack, Sprint(20), Sprint(100), Dig(10), Dig(18), Practice, Drill]
    };

    pub fn level(self, lines: u32, ticks: u32) -> u32 {
        match self {
            // The same in both wells, and in time too fast for any round to go on.
            Variant::Versus => 1 + ticks / (60 * TICKS_A_SECOND),
            Variant::Marathon(first) => first + lines / 10,
            Variant::Attack => 1 + lines / 10,
            _ => 1,
        }
    }

    /// The rows that a race is over.
    pub fn goal(self) -> Option<u32> {
        if let Variant::Sprint(rows) | Variant::Dig(rows) = self { Some(rows) } else { None }
    }

    pub fn is_timed(self) -> bool {
        self == Variant::Attack || self.goal().is_some()
    }

    pub(super) fn has_countdown(self) -> bool {
        self.is_timed() || self == Variant::Versus
    }

    /// Training has undo and hints, may begin from any position, and never counts.
    pub fn is_training(self) -> bool {
        matches!(self, Variant::Practice | Variant::Drill)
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
        match text.strip_prefix("marathon-").map(str::parse) {
            Some(Ok(level)) if Self::STARTING_LEVELS.contains(&level) => Ok(Variant::Marathon(level)),
            Some(Ok(_)) => Err(ParseError::VariantOutOfRange),
            _ => (Self::BESIDES_MARATHON.into_iter().find(|variant| variant.to_string() == text))
                .ok_or(ParseError::MalformedVariant),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Variant::Marathon(level) => write!(f, "marathon-{level}"),
            Variant::Sprint(40) => f.write_str("sprint"),
            Variant::Sprint(lines) => write!(f, "sprint-{lines}"),
            Variant::Dig(rows) => write!(f, "dig-{rows}"),
            Variant::Attack => f.write_str("attack"),
            Variant::Practice => f.write_str("practice"),
            Variant::Drill => f.write_str("drill"),
            Variant::Versus => f.write_str("versus"),
        }
    }
}
