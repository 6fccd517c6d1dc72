//! Where a replay stands on its timeline, in every game that has one.

use crate::records::Library;

/// The setting that keeps the speed last chosen.
const SPEED: &str = "replay-speed";
/// In percent of the game's own speed.
const SPEEDS: [u32; 5] = [100, 200, 400, 800, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    PlayOrPause,
    Faster,
    Seek(u32),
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
        let speed = SPEEDS.iter().position(|&speed| library.setting(SPEED).parse() == Ok(speed)).unwrap_or(0);
        Playback { position: 0, length, is_playing: true, speed }
    }

    pub fn percent_speed(&self) -> u32 {
        SPEEDS[self.speed]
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
                library.set_setting(SPEED, &self.percent_speed().to_string());
            }
            ReplayAction::Seek(position) => {
                self.position = position.min(self.length);
                self.is_playing = false;
            }
        }
    }
}
