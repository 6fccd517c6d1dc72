use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals};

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
        StoredOutcome { won: self.won, score: self.points, millis: self.millis, figures }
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
}

impl Totals<Outcome> for Progress {
    fn add(&mut self, outcome: &Outcome, _: bool) {
        self.furthest_stage = self.furthest_stage.max(outcome.stage);
    }
}
