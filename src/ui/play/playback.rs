//! Where a replay stands on its timeline, in every game that has one.

use crate::records::{Library, Merge, Setting};

/// The one last chosen.
const SPEED: Setting<u32> = Setting::new("replay-speed", 100, Merge::FillsGap);
/// In percent of the game's own speed.
const SPEEDS: [u32; 5] = [100, 200, 400, 800, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    PlayOrPause,
    Faster,
    Seek(u32),
}

/// How a moment stands out on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Slight,
    Grave,
}

/// A place where stepping through a replay stops, such as just before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub position: u32,
    pub mark: Option<Severity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    /// Moves or ticks.
    pub position: u32,
    pub length: u32,
    pub is_playing: bool,
    speed: usize,
}

impl Playback {
    pub fn new(length: u32, library: &Library) -> Playback {
        let speed = SPEEDS.iter().position(|&speed| speed == library.settings().get(SPEED)).unwrap_or(0);
        Playback { position: 0, length, is_playing: true, speed }
    }

    pub fn percent_speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// The position of the last of `moments` before this one, or the start.
    pub fn earlier(&self, moments: &[Moment]) -> u32 {
        moments.iter().map(|moment| moment.position).rfind(|&position| position < self.position).unwrap_or(0)
    }

    pub fn later(&self, moments: &[Moment]) -> u32 {
        moments
            .iter()
            .map(|moment| moment.position)
            .find(|&position| position > self.position)
            .unwrap_or(self.length)
    }

    /// After the last mark comes the first again.
    pub fn next_mark(&self, moments: &[Moment]) -> Option<u32> {
        let marked = || moments.iter().filter(|moment| moment.mark.is_some()).map(|moment| moment.position);
        marked().find(|&position| position > self.position).or_else(|| marked().next())
    }

    pub fn advance(&mut self, steps: u32) {
        self.position = (self.position + steps).min(self.length);
        self.is_playing &= self.position < self.length;
    }

    pub fn reduce(&mut self, action: ReplayAction, library: &mut Library) {
        match action {
            ReplayAction::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.position == self.length {
                    self.position = 0;
                }
            }
            ReplayAction::Faster => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                library.settings_mut().set(SPEED, self.percent_speed());
            }
            ReplayAction::Seek(position) => {
                self.position = position.min(self.length);
                self.is_playing = false;
            }
        }
    }
}
