use crate::rules::realtime::TICKS_A_SECOND;

/// After a longer stall the game carries on where it was, rather than racing unseen.
const LONGEST_FRAME_MILLIS: f64 = 250.0;

/// Fits the game's ticks to the display's frames.
#[derive(Default)]
pub struct Ticker {
    last_frame: Option<f64>,
    /// The part of a tick that has passed.
    owed: f64,
}

impl Ticker {
    /// The ticks that have fallen due since the last frame.
    pub fn ticks_due(&mut self, now: f64, percent_speed: u32) -> u32 {
        match self.last_frame.replace(now) {
            Some(last) => {
                let millis = (now - last).min(LONGEST_FRAME_MILLIS);
                self.owed += millis * f64::from(TICKS_A_SECOND * percent_speed) / 100_000.0;
            }
            // Starting mid-tick, a 60 Hz display's jitter never gives a frame no tick or two.
            None => self.owed = 0.5,
        }
        let due = self.owed as u32;
        self.owed -= f64::from(due);
        due
    }
}
