use super::{Code, Feedback, MAX_PLACES, Refusal};
use crate::rules::{Dice, ParseError, typing};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The rules of one kind of game. The symbols are the digits from 0 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Variant {
    places: u8,
    symbols: u8,
    limit: u8,
    pub repeats: bool,
    /// Each guess must fit all earlier clues.
    pub strict: bool,
}

impl Variant {
    pub const CLASSIC: Variant = Variant { places: 4, symbols: 10, limit: 8, repeats: false, strict: false };
    pub const EASY: Variant = Variant { places: 3, ..Variant::CLASSIC };
    pub const COLOURS: Variant = Variant { symbols: 6, limit: 10, repeats: true, ..Variant::CLASSIC };
    pub const HARD: Variant = Variant { places: 5, limit: 10, ..Variant::CLASSIC };
    pub const PRESETS: [Variant; 4] = [Variant::EASY, Variant::CLASSIC, Variant::COLOURS, Variant::HARD];
    pub const PLACES: RangeInclusive<u32> = 3..=MAX_PLACES as u32;
    pub const SYMBOLS: RangeInclusive<u32> = 6..=10;
    pub const LIMITS: RangeInclusive<u32> = 1..=20;

    pub fn new(places: u32, symbols: u32, limit: u32) -> Option<Variant> {
        let valid = Self::PLACES.contains(&places)
            && Self::SYMBOLS.contains(&symbols)
            && Self::LIMITS.contains(&limit);
        valid.then_some(Variant {
            places: places as u8,
            symbols: symbols as u8,
            limit: limit as u8,
            ..Self::CLASSIC
        })
    }

    /// The same codes and rules with the highest guess limit.
    pub const fn unhurried(self) -> Variant {
        Variant { limit: *Self::LIMITS.end() as u8, ..self }
    }

    /// The same without the strict rule.
    pub fn lenient(self) -> Variant {
        Variant { strict: false, ..self }
    }

    /// The answers that a guess can get, the win first. All but one in place leaves none misplaced.
    pub fn feedbacks(self) -> impl Iterator<Item = Feedback> {
        let all =
            (0..=self.places).rev().flat_map(move |a| (0..=self.places - a).map(move |b| Feedback { a, b }));
        all.filter(move |feedback| (feedback.a + 1, feedback.b) != (self.places, 1))
    }

    pub fn places(self) -> usize {
        self.places.into()
    }

    pub fn symbols(self) -> u8 {
        self.symbols
    }

    pub fn limit(self) -> usize {
        self.limit.into()
    }

    /// Reads a code as typed or pasted.
    pub fn read(self, typed: &str) -> Result<Code, Refusal> {
        let mut digits = Vec::new();
        for character in typing::significant(typed) {
            let digit = character.to_digit(10).ok_or(Refusal::NotADigit(character))? as u8;
            if digits.len() == self.places() {
                return Err(Refusal::TooLong);
            }
            digits.push(digit);
        }
        self.code(&digits)
    }

    pub fn code(self, digits: &[u8]) -> Result<Code, Refusal> {
        if digits.len() != self.places() {
            return Err(if digits.len() < self.places() { Refusal::TooShort } else { Refusal::TooLong });
        }
        for (place, &digit) in digits.iter().enumerate() {
            if digit >= self.symbols {
                return Err(Refusal::OutOfRange(digit));
            }
            if !self.repeats && digits[..place].contains(&digit) {
                return Err(Refusal::Repeated(digit));
            }
        }
        Ok(Code::new(digits))
    }

    /// How many codes there are.
    pub fn size(self) -> usize {
        (0..self.places()).map(|place| self.choices(place)).product()
    }

    /// Every code, in rising order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.size()).map(move |index| self.nth(index))
    }

    /// A secret, each as likely as any other.
    pub fn draw(self, dice: &mut Dice) -> Code {
        self.nth(dice.below(self.size()))
    }

    fn choices(self, place: usize) -> usize {
        usize::from(self.symbols) - if self.repeats { 0 } else { place }
    }

    fn nth(self, mut index: usize) -> Code {
        let mut digits = [0; MAX_PLACES];
        for place in (0..self.places()).rev() {
            digits[place] = (index % self.choices(place)) as u8;
            index /= self.choices(place);
            if !self.repeats {
                // The later places counted among the digits that this one leaves.
                for later in place + 1..self.places() {
                    digits[later] += u8::from(digits[later] >= digits[place]);
                }
            }
        }
        Code::new(&digits[..self.places()])
    }
}

impl Default for Variant {
    fn default() -> Variant {
        Variant::CLASSIC
    }
}

/// Reads the stored form: `4x10-8`, or with repeats and strict, `4x6r-10s`.
impl FromStr for Variant {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Variant, ParseError> {
        let malformed = ParseError::MalformedVariant;
        let (codes, turns) = text.split_once('-').ok_or(malformed)?;
        let [places, symbols] =
            typing::numbers(codes.strip_suffix('r').unwrap_or(codes), 'x').ok_or(malformed)?;
        let limit = turns.strip_suffix('s').unwrap_or(turns).parse().map_err(|_| malformed)?;
        let plain = Variant::new(places, symbols, limit).ok_or(ParseError::VariantOutOfRange)?;
        Ok(Variant { repeats: codes.ends_with('r'), strict: turns.ends_with('s'), ..plain })
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (repeats, strict) = (if self.repeats { "r" } else { "" }, if self.strict { "s" } else { "" });
        write!(f, "{}x{}{repeats}-{}{strict}", self.places, self.symbols, self.limit)
    }
}
