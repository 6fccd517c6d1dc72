//! The three stars of a campaign's stage, and the tally that awards them.

use super::{Battle, Difficulty, Phase};
use crate::rules::realtime::{Cue, TICKS_A_SECOND};
use crate::rules::typing;

/// From scripts/write_pars.rs: a line for each stage, with the seconds on each difficulty.
const PARS: &str = include_str!("pars.txt");
const TICKS_A_STAR: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Cleared,
    NoLifeLost,
    InTime,
}

impl Star {
    pub const ALL: [Star; 3] = [Star::Cleared, Star::NoLifeLost, Star::InTime];
}

/// The time to beat on a stage of the campaign.
pub fn par_seconds(stage: u32, difficulty: Difficulty) -> u32 {
    let line = PARS.lines().nth(stage as usize - 1).and_then(|line| typing::numbers(line, ' '));
    difficulty.pick(line.expect("the pars of each stage"))
}

impl Battle {
    /// Endless games and single stages have none.
    pub fn campaign_stage(&self) -> Option<u32> {
        if self.setup.is_endless { None } else { self.stage }
    }

    pub fn par_seconds(&self) -> Option<u32> {
        Some(par_seconds(self.campaign_stage()?, self.setup.difficulty))
    }

    /// Those won on this stage, during its tally.
    pub fn stars_won(&self) -> Vec<Star> {
        let (Phase::Tally, Some(par)) = (self.phase, self.par_seconds()) else { return Vec::new() };
        let is_won = |star: &Star| match star {
            Star::Cleared => true,
            Star::NoLifeLost => self.people().iter().all(|seat| seat.tally.lives_lost == 0),
            Star::InTime => self.fought_ticks < par * TICKS_A_SECOND,
        };
        Star::ALL.into_iter().filter(is_won).collect()
    }

    /// Those that the tally has awarded by now, one after another.
    pub fn stars_awarded(&self) -> Vec<Star> {
        let mut stars = self.stars_won();
        stars.truncate(((self.ticks - self.phase_began) / TICKS_A_STAR) as usize);
        stars
    }

    pub(super) fn award_star(&mut self) {
        let age = self.ticks - self.phase_began;
        if age == self.stars_awarded().len() as u32 * TICKS_A_STAR {
            self.cues.add(Cue::Reward);
        }
    }
}
