use super::CAMPAIGN_STAGES;
use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals, stored_totals};

const STAGES: usize = CAMPAIGN_STAGES as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub points: u32,
    pub millis: u32,
    /// The stage reached; `None` on a single stage.
    pub stage: Option<u32>,
    pub destroyed: u32,
    /// `None` under the first rules.
    pub breakdown: Option<Breakdown>,
}

/// Where a game's points came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakdown {
    /// Whether the stage reached was cleared, too.
    pub has_cleared: bool,
    pub by_seat: [u32; 2],
    /// From the first stage on, as far as the campaign goes.
    pub by_stage: [u32; STAGES],
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        let mut figures = vec![self.stage.unwrap_or(0), self.destroyed];
        if let Some(Breakdown { has_cleared, by_seat, by_stage }) = self.breakdown {
            figures.push(has_cleared.into());
            figures.extend(by_seat);
            figures.extend(by_stage.into_iter().take(self.stage.unwrap_or(0) as usize));
        }
        StoredOutcome { won: self.won, drawn: false, score: self.points, millis: self.millis, figures }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let [stage, destroyed, cleared, first, second, by_stage @ ..] = stored.figures::<{ 5 + STAGES }>();
        let breakdown = Breakdown { has_cleared: cleared == 1, by_seat: [first, second], by_stage };
        Outcome {
            won: stored.won,
            points: stored.score,
            millis: stored.millis,
            stage: (stage > 0).then_some(stage),
            destroyed,
            breakdown: (stored.figures.len() > 2).then_some(breakdown),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub furthest_stage: Option<u32>,
    /// The highest stage that has been cleared, or else 0.
    pub cleared: u32,
    /// The most points made on each stage, from the first on.
    pub best_by_stage: [u32; STAGES],
}

impl Totals for Progress {
    type Outcome = Outcome;

    fn add(&mut self, outcome: &Outcome, _: bool) {
        let Some(stage) = outcome.stage else { return };
        let (has_cleared, mut by_stage) =
            outcome.breakdown.map_or((outcome.won, [0; STAGES]), |known| (known.has_cleared, known.by_stage));
        // Without a breakdown, only a game that ended on the first stage tells where it scored.
        if stage == 1 {
            by_stage[0] = outcome.points;
        }
        self.furthest_stage = self.furthest_stage.max(Some(stage));
        self.cleared = self.cleared.max(stage - u32::from(!has_cleared));
        self.best_by_stage = std::array::from_fn(|index| self.best_by_stage[index].max(by_stage[index]));
    }

    fn to_stored(&self) -> Vec<u64> {
        [self.furthest_stage.unwrap_or(0), self.cleared]
            .into_iter()
            .chain(self.best_by_stage)
            .map(u64::from)
            .collect()
    }

    fn from_stored(stored: &[u64]) -> Progress {
        let [furthest, cleared, best_by_stage @ ..] =
            stored_totals::<{ 2 + STAGES }>(stored).map(|total| total as u32);
        Progress { furthest_stage: (furthest > 0).then_some(furthest), cleared, best_by_stage }
    }
}
