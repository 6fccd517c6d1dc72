use super::WIDTH;
use std::ops::RangeInclusive;

/// How held keys behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// Ticks before a held direction repeats.
    pub delay: u8,
    /// Ticks between repeats; 0 goes straight to the wall.
    pub rate: u8,
    /// Five times this multiplies the fall; 0 is instant.
    pub soft_drop: u8,
}

/// A new value for one part of the [`Handling`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Delay(u8),
    Rate(u8),
    SoftDrop(u8),
}

impl Default for Handling {
    fn default() -> Handling {
        Handling { delay: 10, rate: 2, soft_drop: 4 }
    }
}

impl Handling {
    pub const DELAYS: RangeInclusive<u8> = 1..=20;
    pub const RATES: RangeInclusive<u8> = 0..=6;
    pub const SOFT_DROPS: RangeInclusive<u8> = 0..=8;

    pub fn settings(self) -> [Setting; 3] {
        [Setting::Delay(self.delay), Setting::Rate(self.rate), Setting::SoftDrop(self.soft_drop)]
    }

    /// A value out of range changes nothing.
    pub fn adjust(&mut self, setting: Setting) {
        match setting {
            Setting::Delay(delay) if Self::DELAYS.contains(&delay) => self.delay = delay,
            Setting::Rate(rate) if Self::RATES.contains(&rate) => self.rate = rate,
            Setting::SoftDrop(speed) if Self::SOFT_DROPS.contains(&speed) => self.soft_drop = speed,
            _ => {}
        }
    }
}

/// The two direction keys. With both down the later wins, and the other takes over afresh.
#[derive(Clone, Copy, Default)]
pub struct Shifter {
    is_held: [bool; 2],
    is_rightward: bool,
    ticks_held: u32,
}

impl Shifter {
    pub fn set(&mut self, is_right: bool, is_down: bool) {
        self.is_held[usize::from(is_right)] = is_down;
        if is_down || is_right == self.is_rightward {
            (self.is_rightward, self.ticks_held) = (is_right == is_down, 0);
        }
    }

    pub fn tick(&mut self) {
        self.ticks_held += 1;
    }

    /// Whether the repeats due now go right, and how many there are.
    pub fn repeats(&self, handling: Handling) -> (bool, u32) {
        let past_delay = self
            .ticks_held
            .checked_sub(handling.delay.into())
            .filter(|_| self.is_held[usize::from(self.is_rightward)]);
        let count = match (past_delay, u32::from(handling.rate)) {
            (None, _) => 0,
            (Some(_), 0) => WIDTH as u32,
            (Some(ticks), rate) => u32::from(ticks % rate == 0),
        };
        (self.is_rightward, count)
    }
}
