use crate::rules::realtime::TapeInput;
use crate::rules::{ParseError, blocks};
use std::fmt;
use std::str::FromStr;

/// The second seat's controls are numbered from here on.
pub const CONTROLS_A_SEAT: u8 = 16;
const CONTROL_CODES: u16 = 2 * CONTROLS_A_SEAT as u16;
/// The second seat's settings have codes that are higher by this.
const SETTING_CODES: u16 = 2048;

/// The bull has the second. A start names the seat of the player whose record it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        if self == Seat::First { Seat::Second } else { Seat::First }
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Seat, ParseError> {
        Seat::BOTH.into_iter().find(|seat| seat.to_string() == text).ok_or(ParseError::MalformedStart)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Seat::First { "" } else { "2" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input(pub Seat, pub blocks::Input);

impl TapeInput for Input {
    fn to_code(self) -> u16 {
        let Input(seat, input) = self;
        let step = if matches!(input, blocks::Input::Set(_)) { SETTING_CODES } else { CONTROL_CODES };
        input.to_code() + seat as u16 * step
    }

    fn from_code(code: u16) -> Option<Input> {
        let step = if code < 2 * CONTROL_CODES { CONTROL_CODES } else { SETTING_CODES };
        let seat = *Seat::BOTH.get(usize::from(code / step))?;
        let input = Input(seat, blocks::Input::from_code(code % step)?);
        (input.to_code() == code).then_some(input)
    }
}
