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

/// The date on the player's own calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or_default()
}
