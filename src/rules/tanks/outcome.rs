use super::CAMPAIGN_STAGES;
use crate::rules::{Ending, GameOutcome, StoredOutcome};

pub(super) const STAGES: usize = CAMPAIGN_STAGES as usize;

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
