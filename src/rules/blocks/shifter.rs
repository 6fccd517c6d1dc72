//! The two direction keys, and when they repeat. With both down, the later wins.

use super::edition::Edition;
use super::handling::nearest_ticks;
use super::{Handling, WIDTH};

// Times are in thirds of a millisecond, of which a tick has a whole number.
const MILLI: i32 = 3;
const TICK: i32 = 50;
/// Lets 167 ms be the ten ticks that it stands for.
const SLACK: i32 = 1;

#[derive(Clone, Copy)]
pub struct Shifter {
    edition: Edition,
    delay: i32,
    rate: i32,
    cut: i32,
    /// For how long left and right have been down.
    held: [Option<i32>; 2],
    is_rightward: bool,
}

impl Shifter {
    pub fn new(edition: Edition) -> Shifter {
        let mut shifter =
            Shifter { edition, delay: 0, rate: 0, cut: 0, held: [None; 2], is_rightward: false };
        shifter.tune(Handling::default());
        shifter
    }

    pub fn tune(&mut self, Handling { delay, rate, cut, .. }: Handling) {
        [self.delay, self.rate, self.cut] = [delay, rate, cut].map(|millis| {
            if self.edition.has_fine_settings {
                i32::from(millis) * MILLI
            } else {
                i32::from(nearest_ticks(millis)) * TICK
            }
        });
    }

    pub fn set(&mut self, is_right: bool, is_down: bool) {
        self.held[usize::from(is_right)] = is_down.then_some(0);
        if is_down {
            self.is_rightward = is_right;
        } else if is_right == self.is_rightward {
            self.is_rightward = !is_right;
            // Charged, the other direction repeats in the very next tick.
            let most_charge = if self.rate == 0 { self.delay } else { self.delay - TICK };
            self.limit_charge(if self.edition.keeps_charge { most_charge } else { 0 });
        }
    }

    /// After a turn or a new piece.
    pub fn cut(&mut self) {
        if self.cut > 0 {
            self.limit_charge(self.delay - self.cut);
        }
    }

    fn limit_charge(&mut self, most: i32) {
        if let Some(held) = &mut self.held[usize::from(self.is_rightward)] {
            *held = most.min(*held);
        }
    }

    pub fn tick(&mut self) {
        for held in self.held.iter_mut().flatten() {
            *held += TICK;
        }
    }

    /// Whether the repeats due in this tick go right, and how many there are. They are counted from
    /// the press on, so no remainder is lost between ticks.
    pub fn repeats(&self) -> (bool, i32) {
        let past_delay = self.held[usize::from(self.is_rightward)].map(|held| held + SLACK - self.delay);
        let repeats_by = |time: i32| if time < 0 { 0 } else { time / self.rate + 1 };
        let count = match past_delay {
            None | Some(..0) => 0,
            Some(_) if self.rate == 0 => WIDTH,
            Some(time) => repeats_by(time) - repeats_by(time - TICK),
        };
        (self.is_rightward, count)
    }
}
