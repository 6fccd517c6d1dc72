use super::collection::COUNT;
use crate::rules::{Ending, GameOutcome, StoredOutcome, Totals};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub number: u32,
    /// The right one included.
    pub answers: u32,
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        StoredOutcome {
            won: self.won,
            score: self.answers,
            figures: vec![self.number],
            ..StoredOutcome::default()
        }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let [number] = stored.figures();
        Outcome { won: stored.won, number, answers: stored.score }
    }
}

/// How a puzzle stands for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Solved,
    SolvedWithHints,
    GivenUp,
}

/// Two bits for each puzzle's [`Standing`], up to the last that has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<u64>);

/// A word of [`Progress`], and a shift within it.
fn bits_of(number: u32) -> (usize, u32) {
    (number as usize / 32, number % 32 * 2)
}

impl Progress {
    pub fn standing(&self, number: u32) -> Standing {
        let (word, shift) = bits_of(number);
        let bits = self.0.get(word).map_or(0, |word| word >> shift & 3);
        [Standing::Open, Standing::Solved, Standing::SolvedWithHints, Standing::GivenUp][bits as usize]
    }

    pub fn count_solved(&self, numbers: impl Iterator<Item = u32>) -> u32 {
        numbers
            .filter(|&number| matches!(self.standing(number), Standing::Solved | Standing::SolvedWithHints))
            .count() as u32
    }

    /// The first open puzzle after this number, going round to the start.
    pub fn next_open(&self, after: u32) -> Option<u32> {
        (after + 1..=COUNT).chain(1..after).find(|&number| self.standing(number) == Standing::Open)
    }
}

impl Totals for Progress {
    type Outcome = Outcome;

    fn add(&mut self, &Outcome { won, number, .. }: &Outcome, hinted: bool) {
        let standing = match (won, hinted) {
            (true, false) => Standing::Solved,
            (true, true) => Standing::SolvedWithHints,
            (false, _) => Standing::GivenUp,
        };
        if number <= COUNT && self.standing(number) == Standing::Open {
            let (word, shift) = bits_of(number);
            self.0.resize(self.0.len().max(word + 1), 0);
            self.0[word] |= (standing as u64) << shift;
        }
    }

    fn to_stored(&self) -> Vec<u64> {
        self.0.clone()
    }

    fn from_stored(stored: &[u64]) -> Progress {
        Progress(stored.into())
    }

    /// The most solved first.
    fn compare(&self, other: &Progress) -> Ordering {
        other.count_solved(1..=COUNT).cmp(&self.count_solved(1..=COUNT))
    }
}
