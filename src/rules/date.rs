use super::typing;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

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

    pub const fn new_year(year: u32) -> Date {
        Date { year, month: 1, day: 1 }
    }

    /// Also with slashes or dots, and in full-width characters.
    pub fn read_typed(typed: &str) -> Result<Date, DateError> {
        let characters = typed.chars().map(typing::narrow).filter(|&c| !typing::is_blank(c));
        String::from_iter(characters).replace(['/', '.'], "-").parse()
    }

    pub fn day(self) -> u32 {
        self.day
    }

    pub fn first_of_month(self) -> Date {
        Date { day: 1, ..self }
    }

    pub fn plus(self, days: i32) -> Option<Date> {
        Date::of_number(self.number().checked_add_signed(days)?)
    }

    /// From 0 for a Monday.
    pub fn weekday(self) -> i32 {
        ((self.number() + 1) % 7) as i32
    }

    /// Its midnight at Greenwich, in milliseconds since 1970.
    pub fn millis(self) -> u64 {
        u64::from(self.number().saturating_sub(Date::default().number())) * MINUTES_A_DAY * 60_000
    }

    /// The day of a [`Date::number`].
    fn of_number(number: u32) -> Option<Date> {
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

/// Where the player is: for a time in milliseconds since 1970, their clock's minutes ahead of Greenwich.
#[derive(Clone, Copy)]
pub struct Calendar(pub fn(u64) -> i32);

const MINUTES_A_DAY: u64 = 24 * 60;

impl Calendar {
    pub const GREENWICH: Calendar = Calendar(|_| 0);

    /// The [`Date::number`] of a time.
    pub fn day(self, millis: u64) -> u32 {
        Date::default().number() + (self.minutes(millis) / MINUTES_A_DAY) as u32
    }

    pub fn date(self, millis: u64) -> Date {
        Date::of_number(self.day(millis)).unwrap_or_default()
    }

    pub fn minute_of_day(self, millis: u64) -> u64 {
        self.minutes(millis) % MINUTES_A_DAY
    }

    /// Also on a day on which the clocks change.
    pub fn minutes_to_midnight(self, millis: u64) -> u64 {
        let by_the_clock = MINUTES_A_DAY - self.minute_of_day(millis);
        let clock_change = self.0(millis + by_the_clock * 60_000) - self.0(millis);
        by_the_clock.saturating_add_signed((-clock_change).into()).max(1)
    }

    fn minutes(self, millis: u64) -> u64 {
        (millis / 60_000).saturating_add_signed(self.0(millis).into())
    }
}

impl Default for Calendar {
    fn default() -> Calendar {
        Calendar::GREENWICH
    }
}

impl Default for Date {
    fn default() -> Date {
        Date::new_year(1970)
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
