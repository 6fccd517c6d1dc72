//! Today's daily, and those of the past.

use super::found::{Found, NoDaily, OpenError, playable, practice, resumed};
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::record::{Kind, Record};
use crate::rules::{Date, Rules};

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

pub(super) fn daily<R: Rules>(library: &mut Library, viewer: Id, date: Date) -> Found<R> {
    let (game, fresh, late) = (R::GAME, R::daily(date), date < library.host.today());
    match library.attempts().daily(viewer, game, date).and_then(|played| playable::<R>(library, played.id)) {
        Some(record) => resumed(record, fresh),
        // Another player's game of that day has been looked at.
        None if late && library.attempts().knows_start(viewer, game, &fresh.transcript()) => {
            practice(library, viewer, fresh)
        }
        None => {
            let record = Record {
                date: Some(date),
                late,
                ..library.games().new_record(viewer, game, Kind::Daily, fresh.transcript())
            };
            library.games_mut().begin(&record);
            Found::own(record, fresh)
        }
    }
}
