//! What a player's results in one setup add up to.

use super::outcome::STAGES;
use super::{CAMPAIGN_STAGES, Outcome};
use crate::rules::{Totals, stored_totals};
use std::ops::RangeInclusive;

const ENEMIES_A_STAGE: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub furthest_stage: Option<u32>,
    /// The highest stage that has been cleared, or else 0.
    pub highest_cleared: u32,
    /// The most points made on each stage, from the first on.
    pub best_by_stage: [u32; STAGES],
    /// A bit for each stage that has been cleared, by its number.
    cleared: u32,
    /// The stage at which the last campaign began, unless that was won. Otherwise 0.
    last_beginning: u32,
}

impl Progress {
    pub fn has_cleared(&self, stage: u32) -> bool {
        self.cleared >> stage & 1 == 1
    }

    /// Of the next campaign.
    pub fn first_stage(&self) -> u32 {
        self.last_beginning.clamp(1, CAMPAIGN_STAGES)
    }
}

impl Outcome {
    /// Of a campaign. The range may be empty, and still begins at the campaign's first stage.
    pub fn stages_cleared(&self) -> Option<RangeInclusive<u32>> {
        let reached = self.stage?;
        let Some(breakdown) = self.breakdown else {
            // The first rules tell only how many enemies fell. A stage that was lost or left after its last
            // enemy looks like the next one just begun.
            let count = self.destroyed / ENEMIES_A_STAGE;
            let last = reached - u32::from(!self.won && count < reached);
            return Some((last + 1).saturating_sub(count).max(1)..=last);
        };
        let first_scored = (1..reached).zip(breakdown.by_stage).find(|&(_, points)| points > 0);
        Some(first_scored.map_or(reached, |(stage, _)| stage)..=reached - u32::from(!breakdown.has_cleared))
    }
}

impl Totals for Progress {
    type Outcome = Outcome;

    fn add(&mut self, outcome: &Outcome, _: bool) {
        let Some(cleared) = outcome.stages_cleared() else { return };
        let mut by_stage = outcome.breakdown.map_or([0; STAGES], |known| known.by_stage);
        // Without a breakdown, only a game that ended on the first stage tells where it scored.
        if outcome.stage == Some(1) {
            by_stage[0] = outcome.points;
        }
        self.furthest_stage = self.furthest_stage.max(outcome.stage);
        self.highest_cleared = self.highest_cleared.max(*cleared.end());
        self.best_by_stage = std::array::from_fn(|index| self.best_by_stage[index].max(by_stage[index]));
        self.last_beginning = if outcome.won { 0 } else { *cleared.start() };
        for stage in cleared.take_while(|&stage| stage <= CAMPAIGN_STAGES) {
            self.cleared |= 1 << stage;
        }
    }

    /// Version 3 of the statistics lacks the last two.
    fn to_stored(&self) -> Vec<u64> {
        let mut totals = vec![self.furthest_stage.unwrap_or(0), self.highest_cleared];
        totals.extend(self.best_by_stage);
        totals.extend([self.cleared, self.last_beginning]);
        totals.into_iter().map(u64::from).collect()
    }

    fn from_stored(stored: &[u64]) -> Progress {
        let [furthest, highest_cleared, best_by_stage @ .., cleared, last_beginning] =
            stored_totals::<{ 4 + STAGES }>(stored).map(|total| total as u32);
        let furthest_stage = (furthest > 0).then_some(furthest);
        Progress { furthest_stage, highest_cleared, best_by_stage, cleared, last_beginning }
    }
}
