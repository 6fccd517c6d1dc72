use super::calendar::LOCAL_CALENDAR;
use super::page::window;
use crate::rules::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds on a clock that is never set, the one that events are stamped with.
pub fn steady() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn today() -> Date {
    LOCAL_CALENDAR.date(now())
}
