use crate::{
    records::record::Record,
    rules::{Rank, Rating},
};
use serde::{Deserialize, Serialize};

/// The figures of some games of one mode. Stored as a bare list, since there are many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u64; 8]", into = "[u64; 8]")]
pub struct Sums {
    pub played: u32,
    pub won: u32,
    /// Of the games that can set a best.
    ranks: Mean,
    /// The lowest [`Rank::badness`], if there are ranks.
    least_badness: u32,
    /// In thousandths, of the games without hints.
    ratings: Mean,
    least_rating: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mean {
    count: u64,
    sum: u64,
}

impl Mean {
    fn of(value: Option<u32>) -> Mean {
        Mean { count: value.is_some().into(), sum: value.unwrap_or(0).into() }
    }

    fn and(self, other: Mean) -> Mean {
        Mean { count: self.count + other.count, sum: self.sum + other.sum }
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}

impl Sums {
    pub(super) fn of(result: &Record, rank: Option<Rank>) -> Sums {
        Sums {
            played: 1,
            won: result.outcome().is_some_and(|outcome| outcome.won).into(),
            ranks: Mean::of(rank.map(Rank::figure)),
            least_badness: rank.map_or(0, Rank::badness),
            ..Sums::default()
        }
    }

    pub fn and(self, other: Sums) -> Sums {
        Sums {
            played: self.played + other.played,
            won: self.won + other.won,
            ranks: self.ranks.and(other.ranks),
            least_badness: self.badness().into_iter().chain(other.badness()).min().unwrap_or(0),
            ratings: self.ratings.and(other.ratings),
            least_rating: self.least_rating().into_iter().chain(other.least_rating()).min().unwrap_or(0),
        }
    }

    /// An estimate that was the best of several stays so, since the next best is not known.
    pub(super) fn rate(&mut self, rating: Rating, replaced: Option<Rating>) {
        let others = self.least_rating().filter(|_| self.ratings.count > replaced.is_some().into());
        self.least_rating = others.unwrap_or(u32::MAX).min(rating.thousandths);
        let replaced = Mean::of(replaced.map(|rating| rating.thousandths));
        let Mean { count, sum } = self.ratings.and(Mean::of(Some(rating.thousandths)));
        self.ratings =
            Mean { count: count.saturating_sub(replaced.count), sum: sum.saturating_sub(replaced.sum) };
    }

    fn badness(self) -> Option<u32> {
        (self.ranks.count > 0).then_some(self.least_badness)
    }

    fn least_rating(self) -> Option<u32> {
        (self.ratings.count > 0).then_some(self.least_rating)
    }

    pub fn best_rating(self) -> Option<f64> {
        self.least_rating().map(|thousandths| f64::from(thousandths) / 1000.0)
    }

    /// `measure` is any rank of the same mode.
    pub fn best(self, measure: Rank) -> Option<Rank> {
        self.badness().map(|badness| measure.with_badness(badness))
    }

    /// The mean of [`Rank::figure`].
    pub fn mean(self) -> Option<f64> {
        self.ranks.value()
    }

    pub fn mean_rating(self) -> Option<f64> {
        self.ratings.value().map(|thousandths| thousandths / 1000.0)
    }
}

impl FromIterator<Sums> for Sums {
    fn from_iter<I: IntoIterator<Item = Sums>>(parts: I) -> Sums {
        parts.into_iter().fold(Sums::default(), Sums::and)
    }
}

impl From<[u64; 8]> for Sums {
    fn from(
        [played, won, ranked, figures, least_badness, rated, thousandths, least_rating]: [u64; 8],
    ) -> Sums {
        Sums {
            played: played as u32,
            won: won as u32,
            ranks: Mean { count: ranked, sum: figures },
            least_badness: least_badness as u32,
            ratings: Mean { count: rated, sum: thousandths },
            least_rating: least_rating as u32,
        }
    }
}

impl From<Sums> for [u64; 8] {
    fn from(Sums { played, won, ranks, least_badness, ratings, least_rating }: Sums) -> [u64; 8] {
        [
            played.into(),
            won.into(),
            ranks.count,
            ranks.sum,
            least_badness.into(),
            ratings.count,
            ratings.sum,
            least_rating.into(),
        ]
    }
}
