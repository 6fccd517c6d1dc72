//! The language in use: its phrases, and its ways with numbers, dates and names.

use super::template::{self, Part};

use std::cell::Cell;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberStyle {
    /// With just so many decimal places.
    Fixed(u8),
    /// With at most so many.
    Trimmed(u8),
    /// A share as a percentage, with at most so many.
    Percent(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    DateAndTime,
    Date,
    /// The rest are of a midnight at Greenwich.
    Day,
    DayAndMonth,
    Month,
    Weekday,
}

/// What the browser knows of a language.
pub trait Locale {
    fn number(&self, value: f64, style: NumberStyle) -> String;
    /// The number's Unicode plural category, such as `one`.
    fn plural_category(&self, value: f64) -> String;
    /// Of milliseconds since 1970.
    fn date(&self, millis: u64, style: DateStyle) -> String;
    fn compare(&self, a: &str, b: &str) -> Ordering;
}

pub struct Phrasebook {
    /// In the order of their sections and keys, which is how the build numbers them. Each has
    /// one text, unless it is a list.
    phrases: Vec<Vec<String>>,
    pub locale: Box<dyn Locale>,
}

thread_local!(static IN_USE: Cell<Option<&'static Phrasebook>> = const { Cell::new(None) });

impl Phrasebook {
    /// `file` is as scripts/phrases/pack.rs writes it.
    pub fn parse(file: &str, locale: Box<dyn Locale>) -> serde_json::Result<Phrasebook> {
        Ok(Phrasebook { phrases: serde_json::from_str(file)?, locale })
    }

    pub fn put_in_use(&'static self) {
        IN_USE.set(Some(self));
    }

    pub fn in_use() -> &'static Phrasebook {
        IN_USE.get().expect("a language is loaded before anything is shown")
    }
}

/// What can stand in a blank. A number is written in the language's own way.
pub(crate) enum Argument {
    Number(f64),
    Text(String),
}

macro_rules! arguments {
    ($($type:ty)*: |$value:ident| $argument:expr) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Argument {
                $argument
            }
        })*
    };
}

arguments!(u8 u32 i32 usize: |number| Argument::Number(number as f64));
arguments!(&str &String String char: |text| Argument::Text(text.to_string()));

// The build has checked that every language has every phrase, of the same shape.
pub(super) fn list(number: usize) -> &'static [String] {
    &Phrasebook::in_use().phrases[number]
}

pub(super) fn phrase(number: usize) -> &'static str {
    &list(number)[0]
}

/// Its blanks are named by their places among the arguments.
pub(super) fn fill(number: usize, arguments: &[Argument]) -> String {
    let argument = |name: &str| arguments.get(name.parse::<usize>().ok()?);
    let (locale, mut text) = (&Phrasebook::in_use().locale, String::new());
    for part in template::parse(phrase(number)).unwrap_or_default() {
        match part {
            Part::Text(words) => text += words,
            Part::Value(name) => match argument(name) {
                Some(Argument::Text(words)) => text += words,
                Some(&Argument::Number(number)) => text += &locale.number(number, NumberStyle::Fixed(0)),
                None => {}
            },
            Part::Plural { name, forms } => {
                let category = match argument(name) {
                    Some(&Argument::Number(number)) => locale.plural_category(number),
                    _ => "other".into(),
                };
                text += template::plural_form(forms, &category).unwrap_or_default();
            }
        }
    }
    text
}
