use super::page::{navigator_has, window};

const PULSE_MILLIS: u32 = 25;

/// Safari has none.
pub fn pulse() {
    if navigator_has("vibrate") {
        window().navigator().vibrate_with_duration(PULSE_MILLIS);
    }
}
