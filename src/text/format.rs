//! Numbers, times and dates as the language in use writes them.

use super::phrasebook::{DateStyle, NumberStyle, Phrasebook};
use super::phrases::common;
use crate::records::set_apart;
use crate::rules::{Date, Rank, Rating};

/// Stands for a figure that there is none of.
pub const NO_FIGURE: &str = "–";

fn number(value: f64, style: NumberStyle) -> String {
    Phrasebook::in_use().locale.number(value, style)
}

/// `12,480`.
pub fn whole(value: impl Into<f64>) -> String {
    number(value.into(), NumberStyle::Fixed(0))
}

pub fn decimal(value: f64, places: u8) -> String {
    number(value, NumberStyle::Fixed(places))
}

/// `2×` or `0.5×`.
pub fn factor(value: f64) -> String {
    number(value, NumberStyle::Trimmed(1)) + "×"
}

pub fn percent(share: f64) -> String {
    number(share, NumberStyle::Percent(0))
}

/// A probability that never rounds to certainty.
pub fn chance(share: f64) -> String {
    let percent = |share| number(share, NumberStyle::Percent(1));
    match share {
        0.0 | 1.0 => percent(share),
        ..0.001 => format!("<{}", percent(0.001)),
        _ => percent(share.min(0.999)),
    }
}

/// `0:37`.
pub fn clock(millis: u32) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// Rounded here, since a half such as 1.005 has no exact binary form.
fn hundredths(millis: u32) -> u32 {
    millis.saturating_add(5) / 10
}

/// `0:41.25`.
pub fn stopwatch(millis: u32) -> String {
    let hundredths = hundredths(millis);
    format!("{}.{:02}", clock(hundredths * 10), hundredths % 100)
}

/// `41.25 s`, and from a minute on `2:26.68`.
pub fn seconds(millis: u32) -> String {
    match hundredths(millis) {
        hundredths @ ..6000 => common::seconds(decimal(f64::from(hundredths) / 100.0, 2)),
        _ => stopwatch(millis),
    }
}

/// `48 kB` or `12.5 MB`.
pub fn bytes(bytes: u64) -> String {
    match bytes as f64 / 1000.0 {
        kilobytes @ ..999.0 => common::kilobytes(whole(kilobytes.ceil())),
        kilobytes => common::megabytes(decimal(kilobytes / 1000.0, 1)),
    }
}

pub fn date_and_time(millis: u64) -> String {
    Phrasebook::in_use().locale.date(millis, DateStyle::DateAndTime)
}

pub fn date(millis: u64) -> String {
    Phrasebook::in_use().locale.date(millis, DateStyle::Date)
}

/// `24 December 2026`.
pub fn day(date: Date) -> String {
    Phrasebook::in_use().locale.date(date.millis(), DateStyle::Day)
}

/// `24 Dec`.
pub fn day_and_month(date: Date) -> String {
    Phrasebook::in_use().locale.date(date.millis(), DateStyle::DayAndMonth)
}

/// `9 h 12 min`.
pub fn minutes(minutes: u32) -> String {
    match minutes / 60 {
        0 => common::minutes(minutes),
        hours => common::hours_and_minutes(hours, minutes % 60),
    }
}

pub fn month(date: Date) -> String {
    Phrasebook::in_use().locale.date(date.millis(), DateStyle::Month)
}

pub fn weekday(date: Date) -> String {
    Phrasebook::in_use().locale.date(date.millis(), DateStyle::Weekday)
}

/// `5 guesses`, `41.25 s` or `12,480 points`.
pub fn rank_with_unit(rank: Rank) -> String {
    match rank {
        Rank::Turns(turns) => common::guesses_count(turns),
        Rank::Millis(millis) => seconds(millis),
        Rank::Points(points) => common::points_count(points.0),
    }
}

/// A mean of the figures of ranks like `measure`.
pub fn mean(measure: Rank, mean: f64) -> String {
    match measure {
        Rank::Turns(_) => number(mean, NumberStyle::Trimmed(2)),
        Rank::Millis(_) => seconds(mean.round() as u32),
        Rank::Points(_) => whole(mean),
    }
}

pub fn rank(rank: Rank) -> String {
    match rank {
        Rank::Turns(turns) => whole(turns),
        Rank::Millis(millis) => seconds(millis),
        Rank::Points(points) => whole(points.0),
    }
}

/// `0.61`, or for an estimate `≈0.61`.
pub fn rating(rating: Rating) -> String {
    format!("{}{}", if rating.is_estimate { "≈" } else { "" }, decimal(rating.value(), 2))
}

pub fn skill(rating: Rating) -> String {
    if rating.is_estimate { common::about(rating.skill()) } else { whole(rating.skill()) }
}

/// `Ann and Bo`.
pub fn names(names: &[String]) -> String {
    list(names.iter().map(|name| set_apart(name)))
}

/// `4, 5, 6 and 7`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { common::and(items.join(common::item_separator()), last) }
}
