//! The moments of a game that are worth going back to.

use super::battle::AFTERMATH_TICKS;
use super::{Battle, Phase};
use crate::rules::realtime::{Run, TICKS_A_SECOND};

/// Time enough to see the trouble coming, and to do something about it.
const RUN_UP_TICKS: u32 = 5 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    LifeLost,
    BaseHit,
}

impl Battle {
    /// When the game was lost or left.
    fn decided_at(&self) -> u32 {
        match self.phase {
            Phase::Lost => self.phase_began - AFTERMATH_TICKS,
            Phase::Falling => self.phase_began,
            _ => self.ticks,
        }
    }

    /// The last moment from which playing on can still change the end.
    pub fn last_open_moment(&self) -> u32 {
        self.decided_at().saturating_sub(TICKS_A_SECOND)
    }

    /// A few seconds before the end, but within its stage.
    pub fn moment_before_end(&self) -> u32 {
        self.run_up_to(self.decided_at())
    }

    fn run_up_to(&self, tick: u32) -> u32 {
        tick.saturating_sub(RUN_UP_TICKS).max(self.stage_began)
    }
}

/// Each setback, with a moment a few seconds before it.
pub fn setbacks(run: &Run<Battle>) -> Vec<(u32, Setback)> {
    let (mut setbacks, mut base_hits_left) = (Vec::new(), run.rewound(0).world().base_hits_left);
    let mut last_blow = None;
    run.retrace(|_, battle| {
        if battle.events.blow > last_blow && battle.ticks == battle.decided_at() {
            let setback =
                if battle.base_hits_left < base_hits_left { Setback::BaseHit } else { Setback::LifeLost };
            setbacks.push((battle.run_up_to(battle.ticks), setback));
        }
        (last_blow, base_hits_left) = (battle.events.blow, battle.base_hits_left);
    });
    setbacks
}
