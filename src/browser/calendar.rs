//! The player's own calendar. The archive's worker shares this file.

use crate::rules::Calendar;

pub const LOCAL_CALENDAR: Calendar =
    Calendar(|millis| -js_sys::Date::new(&(millis as f64).into()).get_timezone_offset() as i32);
