//! Which date's daily an address or a link means.

use super::found::{NoDaily, OpenError};
use crate::records::link::Link;
use crate::records::record::Fingerprint;
use crate::rules::{Date, Dice, Rules, Starts};

/// The earliest that can be played late.
pub const FIRST_DAILY: Date = Date::new_year(2026);

pub(super) fn playable_date(typed: &str, today: Date) -> Result<Date, OpenError> {
    Err(OpenError::NoDaily(match Date::read_typed(typed) {
        Ok(date) if (FIRST_DAILY.min(today)..=today).contains(&date) => return Ok(date),
        Ok(date) if date > today => NoDaily::Future(date),
        Ok(_) => NoDaily::TooEarly,
        Err(error) => NoDaily::Unreadable(error),
    }))
}

/// The date of the daily whose start a link has. A friend further east may be a day ahead.
pub(super) fn date_of<R: Rules>(link: &Link, today: Date) -> Option<Date> {
    if link.transcript.variant != R::GAME.default_variant {
        return None;
    }
    let tomorrow = today.plus(1).unwrap_or(today);
    let linked = Fingerprint::of(R::GAME, &link.transcript);
    let has_this_start = |&date: &Date| {
        R::may_be_daily(&link.transcript.start, &mut Dice::daily(R::GAME.daily_series, date))
            && Fingerprint::of(R::GAME, &R::daily(date).transcript()) == linked
    };
    match link.date {
        Some(date) if date <= tomorrow => Some(date).filter(has_this_start),
        None if R::GAME.starts == Starts::Dealt && !R::GAME.is_side_game() => {
            let dates = (0..).map_while(|days| tomorrow.plus(-days));
            dates.take_while(|&date| date >= FIRST_DAILY).find(has_this_start)
        }
        _ => None,
    }
}
