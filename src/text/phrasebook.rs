//! The language in use: its phrases, and its ways with numbers, dates and names.

use super::template::{self, Part};
use serde_json::value::RawValue;
use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::BTreeMap;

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

struct Phrase {
    key: &'static str,
    /// One, unless it is a list.
    texts: Vec<String>,
}

pub struct Phrasebook {
    /// In the order of their sections and keys, which is how the build numbers them.
    phrases: Vec<Phrase>,
    pub locale: Box<dyn Locale>,
}

thread_local!(static IN_USE: Cell<Option<&'static Phrasebook>> = const { Cell::new(None) });

impl Phrasebook {
    pub fn parse(file: &'static str, locale: Box<dyn Locale>) -> serde_json::Result<Phrasebook> {
        let members = serde_json::from_str::<BTreeMap<&str, &RawValue>>;
        let mut phrases = Vec::new();
        for (_, section) in members(file)?.iter().filter(|(name, _)| **name != "language") {
            for (&key, json) in &members(section.get())? {
                let one = serde_json::from_str(json.get()).map(|text| vec![text]);
                phrases.push(Phrase { key, texts: one.or_else(|_| serde_json::from_str(json.get()))? });
            }
        }
        Ok(Phrasebook { phrases, locale })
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
    &Phrasebook::in_use().phrases[number].texts
}

pub(super) fn phrase(number: usize) -> &'static str {
    &list(number)[0]
}

/// The phrase's key names the arguments in their order, as in `result(points, lines)`.
pub(super) fn fill(number: usize, arguments: &[Argument]) -> String {
    let key = Phrasebook::in_use().phrases[number].key;
    let argument = |name: &str| {
        let names = key.split(['(', ',', ')']).skip(1).map(str::trim);
        names.zip(arguments).find(|&(known, _)| known == name).map(|(_, argument)| argument)
    };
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
