use crate::rules::realtime::TICKS_A_SECOND;
use std::ops::RangeInclusive;

/// How held keys behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// DAS: milliseconds before a held direction repeats.
    pub delay: u16,
    /// ARR: milliseconds between repeats; 0 goes straight to the wall.
    pub rate: u16,
    /// DCD: milliseconds for which a turn or a new piece holds the repeats back.
    pub cut: u16,
    /// SDF: five times this multiplies the fall; 0 is instant.
    pub soft_drop: u16,
}

/// A new value for a part of the [`Handling`], or for training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Delay(u16),
    Rate(u16),
    Cut(u16),
    SoftDrop(u16),
    /// As version 1 of the rules has them.
    DelayTicks(u16),
    RateTicks(u16),
    /// It can be off only in training.
    Gravity(bool),
    /// Any game becomes training, from the piece in play on.
    Training,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling { delay: 167, rate: 33, cut: 0, soft_drop: 4 }
    }
}

const DELAY_TICKS: RangeInclusive<u16> = 1..=20;
const RATE_TICKS: RangeInclusive<u16> = 0..=6;

fn nearest_millis(ticks: u16) -> u16 {
    ((u32::from(ticks) * 1000 + TICKS_A_SECOND / 2) / TICKS_A_SECOND) as u16
}

pub(super) fn nearest_ticks(millis: u16) -> u16 {
    ((u32::from(millis) * TICKS_A_SECOND + 500) / 1000) as u16
}

impl Handling {
    pub const DELAYS: RangeInclusive<u16> = 17..=333;
    pub const RATES: RangeInclusive<u16> = 0..=100;
    pub const CUTS: RangeInclusive<u16> = 0..=333;
    pub const SOFT_DROPS: RangeInclusive<u16> = 0..=8;

    pub fn settings(self) -> [Adjustment; 4] {
        [
            Adjustment::Delay(self.delay),
            Adjustment::Rate(self.rate),
            Adjustment::Cut(self.cut),
            Adjustment::SoftDrop(self.soft_drop),
        ]
    }

    /// The nearest that version 1 of the rules has.
    pub(super) fn settings_in_ticks(self) -> [Adjustment; 3] {
        let [delay, rate] = [self.delay, self.rate].map(nearest_ticks);
        [Adjustment::DelayTicks(delay), Adjustment::RateTicks(rate), Adjustment::SoftDrop(self.soft_drop)]
    }

    /// A value out of range changes nothing.
    pub fn adjust(&mut self, setting: Adjustment) {
        match setting {
            Adjustment::Delay(delay) if Self::DELAYS.contains(&delay) => self.delay = delay,
            Adjustment::Rate(rate) if Self::RATES.contains(&rate) => self.rate = rate,
            Adjustment::Cut(cut) if Self::CUTS.contains(&cut) => self.cut = cut,
            Adjustment::SoftDrop(speed) if Self::SOFT_DROPS.contains(&speed) => self.soft_drop = speed,
            Adjustment::DelayTicks(ticks) if DELAY_TICKS.contains(&ticks) => {
                self.delay = nearest_millis(ticks)
            }
            Adjustment::RateTicks(ticks) if RATE_TICKS.contains(&ticks) => self.rate = nearest_millis(ticks),
            _ => {}
        }
    }
}
