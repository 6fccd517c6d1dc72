//! How games end, and how their ends compare.

use serde::{Deserialize, Serialize};
use std::cmp::{Ordering, Reverse};
use std::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// What a finished game means for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

impl Ending {
    pub fn won_if(won: bool) -> Ending {
        if won { Ending::Won } else { Ending::Lost }
    }
}

/// A game's own account of how it ended.
pub trait GameOutcome: Copy + PartialEq + Debug {
    fn ending(&self) -> Ending;
    fn to_stored(&self) -> StoredOutcome;
    fn from_stored(stored: &StoredOutcome) -> Self;
}

impl GameOutcome for Ending {
    fn ending(&self) -> Ending {
        *self
    }

    fn to_stored(&self) -> StoredOutcome {
        StoredOutcome { won: *self == Ending::Won, drawn: *self == Ending::Drawn, ..StoredOutcome::default() }
    }

    fn from_stored(stored: &StoredOutcome) -> Ending {
        stored.ending()
    }
}

/// An outcome as docs/formats.md lays it out. Only its own game knows what the numbers mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredOutcome {
    pub won: bool,
    pub drawn: bool,
    pub score: u32,
    pub millis: u32,
    pub figures: Vec<u32>,
}

impl StoredOutcome {
    pub fn ending(&self) -> Ending {
        if self.drawn { Ending::Drawn } else { Ending::won_if(self.won) }
    }

    /// The further figures, with zero for any that is missing.
    pub fn figures<const N: usize>(&self) -> [u32; N] {
        std::array::from_fn(|index| self.figures.get(index).copied().unwrap_or(0))
    }
}

/// Orders the outcomes of one variant. The lowest is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    Turns(u32),
    Millis(u32),
    Points(Reverse<u32>),
}

impl Rank {
    pub fn figure(self) -> u32 {
        match self {
            Rank::Turns(figure) | Rank::Millis(figure) | Rank::Points(Reverse(figure)) => figure,
        }
    }

    /// A number in the order of the ranks.
    pub fn badness(self) -> u32 {
        if let Rank::Points(points) = self { u32::MAX - points.0 } else { self.figure() }
    }

    /// The difference, in the same measure.
    pub fn gap_to(self, other: Rank) -> Rank {
        self.with_figure(self.figure().abs_diff(other.figure()))
    }

    pub fn with_figure(self, figure: u32) -> Rank {
        match self {
            Rank::Turns(_) => Rank::Turns(figure),
            Rank::Millis(_) => Rank::Millis(figure),
            Rank::Points(_) => Rank::Points(Reverse(figure)),
        }
    }

    /// Another rank of the same measure.
    pub fn with_badness(self, badness: u32) -> Rank {
        match self {
            Rank::Turns(_) => Rank::Turns(badness),
            Rank::Millis(_) => Rank::Millis(badness),
            Rank::Points(_) => Rank::Points(Reverse(u32::MAX - badness)),
        }
    }
}

/// A game's own statistics over many outcomes, beyond the counts, streaks and best that all have.
pub trait Totals: Sized {
    type Outcome: GameOutcome;

    fn add(&mut self, outcome: &Self::Outcome, hinted: bool);
    fn to_stored(&self) -> Vec<u64>;
    /// No numbers at all are the totals of no games.
    fn from_stored(stored: &[u64]) -> Self;

    /// Orders two players, the better first. Their best ranks decide between equals.
    fn compare(&self, _other: &Self) -> Ordering {
        Ordering::Equal
    }

    fn add_stored(stored: &[u64], outcome: &StoredOutcome, hinted: bool) -> Vec<u64> {
        let mut totals = Self::from_stored(stored);
        totals.add(&Self::Outcome::from_stored(outcome), hinted);
        totals.to_stored()
    }

    fn compare_stored(one: &[u64], other: &[u64]) -> Ordering {
        Self::from_stored(one).compare(&Self::from_stored(other))
    }
}

/// The first `N` of stored totals, with zero for any that is missing.
pub fn stored_totals<const N: usize>(stored: &[u64]) -> [u64; N] {
    std::array::from_fn(|index| stored.get(index).copied().unwrap_or(0))
}

/// Wins less losses, by which rivals are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lead(i64);

impl Totals for Lead {
    type Outcome = Ending;

    fn add(&mut self, &ending: &Ending, _: bool) {
        self.0 += i64::from(ending == Ending::Won) - i64::from(ending == Ending::Lost);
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
