use super::typing;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Malformed,
    NoSuchDay,
}

/// A calendar date without a time zone, so that no clock change can shift it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1..=9999).contains(&year) && (1..=days).contains(&day)).then_some(Date { year, month, day })
    }

    /// The day of a [`Date::number`].
    pub fn of_number(number: u32) -> Option<Date> {
        let firsts = (number / 366..=number / 365 + 1)
            .flat_map(|year| (1..=12).filter_map(move |month| Date::new(year, month, 1)));
        let first = firsts.take_while(|first| first.number() <= number).last()?;
        Date::new(first.year, first.month, number - first.number() + 1)
    }

    /// Consecutive dates have consecutive numbers.
    pub fn number(self) -> u32 {
        // Years start in March here, which puts the leap day last.
        let year = self.year - u32::from(self.month <= 2);
        let month = (self.month + 9) % 12;
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }
}

/// Gives the date of a time in milliseconds since 1970, where the player is.
#[derive(Clone, Copy)]
pub struct Calendar(pub fn(u64) -> Date);

impl Calendar {
    pub const GREENWICH: Calendar = Calendar(|millis| {
        Date::of_number(Date::default().number() + (millis / 86_400_000) as u32).unwrap_or_default()
    });
}

impl Default for Calendar {
    fn default() -> Calendar {
        Calendar::GREENWICH
    }
}

impl Default for Date {
    fn default() -> Date {
        Date { year: 1970, month: 1, day: 1 }
    }
}

/// Reads `2026-12-25`.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Date, DateError> {
        let [year, month, day] = typing::numbers(text, '-').ok_or(DateError::Malformed)?;
        Date::new(year, month, day).ok_or(DateError::NoSuchDay)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
