use super::{CAMPAIGN_STAGES, Stage};
use crate::rules::ParseError;
use std::fmt;
use std::str::FromStr;

const DIFFICULTY_NAMES: [&str; 3] = ["easy", "normal", "hard"];
const CREW_NAMES: [&str; 3] = ["1", "2", "ally"];
const ENDLESS: &str = "-endless";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// More lives and a tougher base, which the players' own shots cannot harm.
    #[default]
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crew {
    #[default]
    One,
    Two,
    /// The computer drives the second tank.
    Ally,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

    /// One of three values, from easy to hard.
    pub(super) fn pick(self, values: [u32; 3]) -> u32 {
        values[self as usize]
    }
}

impl Crew {
    pub const ALL: [Crew; 3] = [Crew::One, Crew::Two, Crew::Ally];
}

/// A game's variant, stored as `easy-1`, `normal-2` or `hard-ally-endless`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub difficulty: Difficulty,
    pub crew: Crew,
    /// Generated stages take the campaign's place, and never run out.
    pub is_endless: bool,
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Setup, ParseError> {
        let without_suffix = text.strip_suffix(ENDLESS);
        let (difficulty, crew) =
            without_suffix.unwrap_or(text).split_once('-').ok_or(ParseError::MalformedVariant)?;
        let index = |names: [&str; 3], name| {
            names.iter().position(|&known| known == name).ok_or(ParseError::MalformedVariant)
        };
        Ok(Setup {
            difficulty: Difficulty::ALL[index(DIFFICULTY_NAMES, difficulty)?],
            crew: Crew::ALL[index(CREW_NAMES, crew)?],
            is_endless: without_suffix.is_some(),
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", DIFFICULTY_NAMES[self.difficulty as usize], CREW_NAMES[self.crew as usize])?;
        f.write_str(if self.is_endless { ENDLESS } else { "" })
    }
}

/// The stages that a game is played on. Stored as a stage's number or as a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// From this stage to the last.
    Campaign(u32),
    Single(Stage),
}

impl Default for Course {
    fn default() -> Course {
        Course::Campaign(1)
    }
}

impl FromStr for Course {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Course, ParseError> {
        if let Ok(number @ 1..=CAMPAIGN_STAGES) = text.parse() {
            return Ok(Course::Campaign(number));
        }
        let stage: Stage = text.parse().map_err(|_| ParseError::MalformedStart)?;
        stage.check().map_err(|_| ParseError::IllegalStart)?;
        Ok(Course::Single(stage))
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Course::Campaign(number) => write!(f, "{number}"),
            Course::Single(stage) => write!(f, "{stage}"),
        }
    }
}
