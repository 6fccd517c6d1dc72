use super::edition::Edition;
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
    /// SDF: it multiplies the fall; 0 is instant.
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
    /// A fifth of the factor, as versions 1 and 2 have it.
    SoftDropFives(u16),
    /// It can be off only in training.
    Gravity(bool),
    /// Any game becomes training, from the piece in play on.
    Training,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling { delay: 167, rate: 33, cut: 0, soft_drop: 20 }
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
    /// Besides 0.
    pub const SOFT_DROPS: RangeInclusive<u16> = 5..=40;

    /// As nearly as some version of the rules has them.
    pub(super) fn settings(self, edition: Edition) -> Vec<Adjustment> {
        let mut settings = if edition.has_fine_settings {
            vec![Adjustment::Delay(self.delay), Adjustment::Rate(self.rate), Adjustment::Cut(self.cut)]
        } else {
            vec![
                Adjustment::DelayTicks(nearest_ticks(self.delay)),
                Adjustment::RateTicks(nearest_ticks(self.rate)),
            ]
        };
        settings.push(if edition.has_fine_soft_drop {
            Adjustment::SoftDrop(self.soft_drop)
        } else {
            Adjustment::SoftDropFives(self.soft_drop_fives())
        });
        settings
    }

    pub fn soft_drop_fives(self) -> u16 {
        (self.soft_drop + 2) / 5
    }

    /// A value out of range changes nothing.
    pub fn adjust(&mut self, setting: Adjustment) {
        match setting {
            Adjustment::Delay(delay) if Self::DELAYS.contains(&delay) => self.delay = delay,
            Adjustment::Rate(rate) if Self::RATES.contains(&rate) => self.rate = rate,
            Adjustment::Cut(cut) if Self::CUTS.contains(&cut) => self.cut = cut,
            Adjustment::SoftDrop(factor) if factor == 0 || Self::SOFT_DROPS.contains(&factor) => {
                self.soft_drop = factor
            }
            Adjustment::SoftDropFives(fives) => self.adjust(Adjustment::SoftDrop(fives.saturating_mul(5))),
            Adjustment::DelayTicks(ticks) if DELAY_TICKS.contains(&ticks) => {
                self.delay = nearest_millis(ticks)
            }
            Adjustment::RateTicks(ticks) if RATE_TICKS.contains(&ticks) => self.rate = nearest_millis(ticks),
            _ => {}
        }
    }
}
