use super::transcript::ParseError;
use std::fmt;
use std::str::FromStr;

/// How far a game was from perfect play, as its coach works out after the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub thousandths: u32,
    pub is_estimate: bool,
}

/// 100 for perfect play, and half as much for each whole guess that is wasted.
pub fn skill_of(cost: f64) -> f64 {
    100.0 * (-cost).exp2()
}

impl Rating {
    pub fn value(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    pub fn skill(self) -> u32 {
        skill_of(self.value()).round() as u32
    }

    /// Only a proof takes the place of an estimate.
    pub fn improves_on(self, earlier: Option<Rating>) -> bool {
        earlier.is_none_or(|earlier| earlier.is_estimate && !self.is_estimate)
    }
}

/// Reads `610`, or for an estimate `~610`.
impl FromStr for Rating {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rating, ParseError> {
        let thousandths =
            text.strip_prefix('~').unwrap_or(text).parse().map_err(|_| ParseError::MalformedFigure)?;
        Ok(Rating { thousandths, is_estimate: text.starts_with('~') })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_estimate { "~" } else { "" }, self.thousandths)
    }
}
