use crate::rules::ParseError;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::fmt;
use std::str::FromStr;

pub const MAX_PLACES: usize = 6;

/// A secret or a guess. A [`Variant`](super::Variant) says which ones its game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Code {
    digits: [u8; MAX_PLACES],
    places: u8,
}

impl Code {
    pub(super) fn new(digits: &[u8]) -> Code {
        let mut code = Code { digits: [0; MAX_PLACES], places: digits.len() as u8 };
        code.digits[..digits.len()].copy_from_slice(digits);
        code
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.places.into()]
    }

    /// The answer to `guess` when this is the secret. Each digit is counted once at most.
    ///
    /// ```
    /// # use bullpen::rules::numbers::Variant;
    /// let code = |typed| Variant::CLASSIC.read(typed).unwrap();
    /// assert_eq!(code("0359").answer(code("0245")).to_string(), "1A1B");
    /// ```
    pub fn answer(self, guess: Code) -> Feedback {
        let mut unmatched = [0u8; 10];
        for &digit in self.digits() {
            unmatched[usize::from(digit)] += 1;
        }
        let (mut placed, mut shared) = (0, 0);
        for (&secret, &guessed) in self.digits().iter().zip(guess.digits()) {
            placed += u8::from(secret == guessed);
            let left = &mut unmatched[usize::from(guessed)];
            shared += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Feedback { a: placed, b: shared - placed }
    }
}

impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Code, ParseError> {
        if text.len() > MAX_PLACES {
            return Err(ParseError::TooLong);
        }
        let digits: Option<Vec<u8>> = text.chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect();
        Ok(Code::new(&digits.ok_or(ParseError::MalformedStart)?))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    /// Right digits in the right place.
    pub a: u8,
    /// Right digits in the wrong place.
    pub b: u8,
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}A{}B", self.a, self.b)
    }
}

/// A guess with its answer: all that a player learns from a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub guess: Code,
    pub feedback: Feedback,
}

impl Clue {
    pub fn allows(&self, secret: Code) -> bool {
        secret.answer(self.guess) == self.feedback
    }

    /// `🔴🔵🔵`: red for each A and blue for each B. A miss has none, so that they do not read as places.
    fn pegs(&self) -> String {
        "🔴".repeat(self.feedback.a.into()) + &"🔵".repeat(self.feedback.b.into())
    }

    /// `1A2B 🔴🔵🔵`.
    pub fn picture(&self) -> String {
        format!("{} {}", self.feedback, self.pegs()).trim_end().into()
    }

    pub fn is_win(&self) -> bool {
        self.feedback.a == self.guess.places
    }
}
