use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub guesses: u32,
    /// Not so in a win by the other side's giving up.
    pub has_found: bool,
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        self.ending
    }

    fn to_stored(&self) -> StoredOutcome {
        let (won, drawn) = (self.ending == Ending::Won, self.ending == Ending::Drawn);
        StoredOutcome { won, drawn, score: self.guesses, millis: 0, figures: vec![self.has_found.into()] }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        Outcome { ending: stored.ending(), guesses: stored.score, has_found: stored.figures() == [1] }
    }
}

/// Wins less losses, by which duellists are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lead(i64);

impl Totals for Lead {
    type Outcome = Outcome;

    fn add(&mut self, outcome: &Outcome, _: bool) {
        self.0 += i64::from(outcome.ending == Ending::Won) - i64::from(outcome.ending == Ending::Lost);
    }

    fn to_stored(&self) -> Vec<u64> {
        vec![self.0.cast_unsigned()]
    }

    fn from_stored(stored: &[u64]) -> Lead {
        Lead(stored.first().map_or(0, |lead| lead.cast_signed()))
    }

    fn compare(&self, other: &Lead) -> Ordering {
        other.0.cmp(&self.0)
    }
}
