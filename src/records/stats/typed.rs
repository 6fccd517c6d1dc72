//! The figures of one mode, in a game's own types.

use super::{career::Career, score::Score, tally::Tally};
use crate::{
    records::{
        id::Id,
        record::{Kind, Mode},
    },
    rules::{Date, GameOutcome, Rank, Rules, Totals},
};
use std::cmp::Ordering;

#[derive(Clone, Debug)]
pub struct Stats<R: Rules> {
    pub played: u32,
    pub score: Score,
    /// Wins in a row; for dailies, days in a row. A real-time daily needs only to be played.
    pub streak: u32,
    pub best_streak: u32,
    /// The best game without hints.
    pub best: Option<Best<R::Outcome>>,
    pub totals: R::Totals,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best<Outcome> {
    pub id: Id,
    pub rank: Rank,
    pub outcome: Outcome,
}

impl<R: Rules> Stats<R> {
    pub fn of(career: &Career, mode: &Mode, today: Date) -> Self {
        let place = Tally::place_of(&career.modes, mode.kind, &mode.variant);
        let tally = place.map(|place| career.modes[place].clone()).unwrap_or_default();
        let (streak, best_streak) = match mode.kind {
            Kind::Daily => (career.days.streak(today), career.days.best_streak()),
            _ => (tally.streak, tally.best_streak),
        };
        let best = (tally.best.as_ref().zip(tally.best_rank(mode.game))).map(|((id, outcome), rank)| Best {
            id: *id,
            rank,
            outcome: GameOutcome::from_stored(outcome),
        });
        let totals = Totals::from_stored(&tally.totals);
        Stats { played: tally.played, score: tally.score(), streak, best_streak, best, totals }
    }

    /// The better player first, and last those who have not played.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let rank = |stats: &Self| (stats.best.is_none(), stats.best.map(|best| best.rank));
        (self.played == 0)
            .cmp(&(other.played == 0))
            .then(self.totals.compare(&other.totals))
            .then(rank(self).cmp(&rank(other)))
    }
}
