use super::CAMPAIGN_STAGES;
use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals, stored_totals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub points: u32,
    pub millis: u32,
    /// The stage reached; `None` outside the campaign.
    pub stage: Option<u32>,
    pub destroyed: u32,
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        let figures = vec![self.stage.unwrap_or(0), self.destroyed];
        StoredOutcome { won: self.won, drawn: false, score: self.points, millis: self.millis, figures }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let [stage, destroyed] = stored.figures();
        let stage = (stage > 0).then_some(stage);
        Outcome { won: stored.won, points: stored.score, millis: stored.millis, stage, destroyed }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub furthest_stage: Option<u32>,
    /// The best score of the games that ended in each stage of the campaign, from the first on.
    pub best_by_stage: [u32; CAMPAIGN_STAGES as usize],
}

impl Totals<Outcome> for Progress {
    fn add(&mut self, outcome: &Outcome, _: bool) {
        self.furthest_stage = self.furthest_stage.max(outcome.stage);
        if let Some(best) = outcome.stage.and_then(|stage| self.best_by_stage.get_mut(stage as usize - 1)) {
            *best = outcome.points.max(*best);
        }
    }

    fn to_stored(&self) -> Vec<u64> {
        [self.furthest_stage.unwrap_or(0)].into_iter().chain(self.best_by_stage).map(u64::from).collect()
    }

    fn from_stored(stored: &[u64]) -> Progress {
        let (&furthest, bests) = stored.split_first().unwrap_or((&0, &[]));
        Progress {
            furthest_stage: (furthest > 0).then_some(furthest as u32),
            best_by_stage: stored_totals(bests).map(|points| points as u32),
        }
    }
}
