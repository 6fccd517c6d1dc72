use crate::records::record::Record;
use crate::rules::{Rank, Rating};
use serde::{Deserialize, Serialize};

/// The figures of some games of one mode. Stored as a bare list, since there are many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u64; 8]", into = "[u64; 8]")]
pub struct Sums {
    pub played: u32,
    pub won: u32,
    /// The games that can set a best, the sum of their figures, and their lowest [`Rank::badness`].
    ranked: u64,
    figures: u64,
    least_badness: u32,
    /// The same for the ratings of games without hints, in thousandths.
    rated: u64,
    ratings: u64,
    least_rating: u32,
}

impl Sums {
    pub(super) fn of(result: &Record, rank: Option<Rank>) -> Sums {
        Sums {
            played: 1,
            won: result.outcome().is_some_and(|outcome| outcome.won).into(),
            ranked: rank.is_some().into(),
            figures: rank.map_or(0, Rank::figure).into(),
            least_badness: rank.map_or(0, Rank::badness),
            ..Sums::default()
        }
    }

    pub fn and(self, other: Sums) -> Sums {
        Sums {
            played: self.played + other.played,
            won: self.won + other.won,
            ranked: self.ranked + other.ranked,
            figures: self.figures + other.figures,
            least_badness: self.badness().into_iter().chain(other.badness()).min().unwrap_or(0),
            rated: self.rated + other.rated,
            ratings: self.ratings + other.ratings,
            least_rating: self.least_rating().into_iter().chain(other.least_rating()).min().unwrap_or(0),
        }
    }

    /// An estimate that was the best of several stays so, since the next best is not known.
    pub(super) fn rate(&mut self, rating: Rating, replaced: Option<Rating>) {
        if let Some(replaced) = replaced {
            self.rated = self.rated.saturating_sub(1);
            self.ratings = self.ratings.saturating_sub(replaced.thousandths.into());
        }
        self.least_rating = self.least_rating().unwrap_or(u32::MAX).min(rating.thousandths);
        self.rated += 1;
        self.ratings += u64::from(rating.thousandths);
    }

    fn badness(self) -> Option<u32> {
        (self.ranked > 0).then_some(self.least_badness)
    }

    fn least_rating(self) -> Option<u32> {
        (self.rated > 0).then_some(self.least_rating)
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
        (self.ranked > 0).then(|| self.figures as f64 / self.ranked as f64)
    }

    pub fn mean_rating(self) -> Option<f64> {
        (self.rated > 0).then(|| self.ratings as f64 / self.rated as f64 / 1000.0)
    }
}

impl FromIterator<Sums> for Sums {
    fn from_iter<I: IntoIterator<Item = Sums>>(parts: I) -> Sums {
        parts.into_iter().fold(Sums::default(), Sums::and)
    }
}

impl From<[u64; 8]> for Sums {
    fn from([played, won, ranked, figures, badness, rated, ratings, rating]: [u64; 8]) -> Sums {
        let [played, won, least_badness, least_rating] = [played, won, badness, rating].map(|n| n as u32);
        Sums { played, won, ranked, figures, least_badness, rated, ratings, least_rating }
    }
}

impl From<Sums> for [u64; 8] {
    fn from(sums: Sums) -> [u64; 8] {
        let Sums { played, won, ranked, figures, least_badness, rated, ratings, least_rating } = sums;
        let [played, won, badness, rating] = [played, won, least_badness, least_rating].map(u64::from);
        [played, won, ranked, figures, badness, rated, ratings, rating]
    }
}
