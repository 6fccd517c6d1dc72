use super::{CAMPAIGN_STAGES, Stage};
use crate::rules::ParseError;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;
use std::str::FromStr;

const DIFFICULTY_NAMES: [&str; 3] = ["easy", "normal", "hard"];
const CREW_NAMES: [&str; 3] = ["1", "2", "ally"];
const ENDLESS: &str = "-endless";
/// Ample for any name that the editor takes.
const MOST_NAME_CHARS: usize = 200;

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

impl Setup {
    /// Each difficulty with each crew.
    pub fn campaigns() -> impl Iterator<Item = Setup> {
        let with_each_crew = |difficulty| Crew::ALL.map(|crew| Setup { difficulty, crew, is_endless: false });
        Difficulty::ALL.into_iter().flat_map(with_each_crew)
    }

    /// That of a stored variant, or else the first.
    pub fn campaign_like(variant: &str) -> Setup {
        Setup { is_endless: false, ..variant.parse().unwrap_or_default() }
    }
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

/// The stages that a game is played on. Stored as a stage's number or as a map, with any name
/// after `=`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Course {
    /// From this stage to the last.
    Campaign(u32),
    Single(Stage),
    /// The same, with the name that its maker gave it.
    Named(Stage, String),
}

impl Course {
    pub fn own_map(&self) -> Option<Stage> {
        match self {
            Course::Campaign(_) => None,
            Course::Single(stage) | Course::Named(stage, _) => Some(*stage),
        }
    }

    /// The name in the text of a course, or of a start that ends with one.
    pub fn name_in(text: &str) -> Option<String> {
        let name = percent_decode_str(text.split_once('=')?.1).decode_utf8().ok()?;
        let is_plain =
            (1..=MOST_NAME_CHARS).contains(&name.chars().count()) && !name.contains(char::is_control);
        is_plain.then(|| name.into())
    }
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
        let map = text.split_once('=').map_or(text, |(map, _)| map);
        let stage: Stage = map.parse().map_err(|_| ParseError::MalformedStart)?;
        stage.check().map_err(|_| ParseError::IllegalStart)?;
        if map == text {
            return Ok(Course::Single(stage));
        }
        Ok(Course::Named(stage, Course::name_in(text).ok_or(ParseError::MalformedStart)?))
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Course::Campaign(number) => write!(f, "{number}"),
            Course::Single(stage) => write!(f, "{stage}"),
            Course::Named(stage, name) => {
                write!(f, "{stage}={}", utf8_percent_encode(name, NON_ALPHANUMERIC))
            }
        }
    }
}
