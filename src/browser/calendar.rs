//! The player's own calendar. The archive's worker shares this file.

use crate::rules::{Calendar, Date};

pub const LOCAL_CALENDAR: Calendar = Calendar(|millis| {
    let time = js_sys::Date::new(&(millis as f64).into());
    Date::new(time.get_full_year(), time.get_month() + 1, time.get_date()).unwrap_or_default()
});
