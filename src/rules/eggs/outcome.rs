use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals, stored_totals};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub millis: u32,
    /// The fewest clicks that clear the field without flags.
    pub three_bv: u32,
    /// The part of the 3BV that was cleared.
    pub cleared: u32,
    pub clicks: u32,
}

impl Outcome {
    /// 3BV a second. One click takes no time, and has no speed.
    pub fn speed(&self) -> f64 {
        if self.millis == 0 { 0.0 } else { f64::from(self.cleared) * 1000.0 / f64::from(self.millis) }
    }

    /// The time for the whole field at the same speed.
    pub fn estimated_millis(&self) -> Option<u32> {
        (self.speed() > 0.0).then(|| (f64::from(self.three_bv) * 1000.0 / self.speed()).round() as u32)
    }

    /// 3BV a click.
    pub fn efficiency(&self) -> f64 {
        f64::from(self.cleared) / f64::from(self.clicks.max(1))
    }
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        let figures = vec![self.three_bv, self.clicks];
        StoredOutcome { won: self.won, drawn: false, score: self.cleared, millis: self.millis, figures }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let [three_bv, clicks] = stored.figures();
        Outcome { won: stored.won, millis: stored.millis, three_bv, cleared: stored.score, clicks }
    }
}

/// The highest figures of the wins without hints.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests {
    pub speed: f64,
    pub efficiency: f64,
}

impl Totals for Bests {
    type Outcome = Outcome;

    fn add(&mut self, outcome: &Outcome, hinted: bool) {
        if outcome.won && !hinted {
            self.speed = self.speed.max(outcome.speed());
            self.efficiency = self.efficiency.max(outcome.efficiency());
        }
    }

    fn to_stored(&self) -> Vec<u64> {
        vec![self.speed.to_bits(), self.efficiency.to_bits()]
    }

    fn from_stored(stored: &[u64]) -> Bests {
        let [speed, efficiency] = stored_totals(stored).map(f64::from_bits);
        Bests { speed, efficiency }
    }
}
