use super::Variant;
use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals, stored_totals};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub guesses: u32,
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        StoredOutcome { won: self.won, score: self.guesses, ..StoredOutcome::default() }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        Outcome { won: stored.won, guesses: stored.score }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    with_or_without_hints: u32,
    /// Wins without hints, by the guesses they took, from one up.
    pub by_guesses: [u32; *Variant::LIMITS.end() as usize],
}

impl Wins {
    /// Over the wins without hints.
    pub fn mean_guesses(&self) -> Option<f64> {
        let wins: u32 = self.by_guesses.iter().sum();
        let guesses: u32 = (1..).zip(self.by_guesses).map(|(guesses, wins)| guesses * wins).sum();
        (wins > 0).then(|| f64::from(guesses) / f64::from(wins))
    }
}

impl Totals for Wins {
    type Outcome = Outcome;

    fn add(&mut self, outcome: &Outcome, hinted: bool) {
        self.with_or_without_hints += u32::from(outcome.won);
        if outcome.won
            && !hinted
            && let Some(wins) = self.by_guesses.get_mut((outcome.guesses as usize).wrapping_sub(1))
        {
            *wins += 1;
        }
    }

    fn to_stored(&self) -> Vec<u64> {
        [self.with_or_without_hints].into_iter().chain(self.by_guesses).map(u64::from).collect()
    }

    fn from_stored(stored: &[u64]) -> Wins {
        let (&all, by_guesses) = stored.split_first().unwrap_or((&0, &[]));
        Wins {
            with_or_without_hints: all as u32,
            by_guesses: stored_totals(by_guesses).map(|wins| wins as u32),
        }
    }

    /// Most wins first, then the lowest mean.
    fn compare(&self, other: &Wins) -> Ordering {
        let mean = |wins: &Wins| wins.mean_guesses().unwrap_or(f64::INFINITY);
        other.with_or_without_hints.cmp(&self.with_or_without_hints).then(mean(self).total_cmp(&mean(other)))
    }
}
