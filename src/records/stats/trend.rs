//! How one mode has gone over time, in a size that does not grow with the number of games.

use super::histogram::Histogram;
use super::sums::Sums;
use crate::records::id::Id;
use crate::records::record::Record;
use crate::rules::{Date, Rank, Rating};
use serde::{Deserialize, Serialize};

/// At this many, neighbours are joined in pairs.
const MOST_SPANS: usize = 100;
/// The rolling mean is of this many.
pub const ROLLING_SPANS: usize = 10;
const TOP_GAMES: usize = 10;
pub const RECENT_DAYS: u32 = 30;
/// A wrong clock may take up as many again.
const DAYS_KEPT: usize = 2 * RECENT_DAYS as usize + 4;

/// Games in a row: the order and the time of the last, and their figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Span(u64, u64, Sums);

impl Span {
    fn ended_at(&self) -> u64 {
        self.1
    }

    fn sums(&self) -> Sums {
        self.2
    }
}

/// Where a game stands among the player's others of its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// There is none to compare it with.
    First,
    NewBest,
    EqualsBest,
    /// Its place is known if it is among the top games. Equals share one.
    Behind {
        place: Option<usize>,
        games: u32,
        gap: Rank,
        best: Rank,
    },
    /// It has no rank, as when a puzzle is lost.
    Unranked {
        best: Rank,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopGame {
    pub id: Id,
    pub at: u64,
    pub rank: Rank,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trend {
    /// Oldest first. All but the last hold as many games as the first.
    spans: Vec<Span>,
    /// The best first, and of equals the earliest.
    pub top: Vec<TopGame>,
    /// Version 3 of the statistics has none.
    #[serde(default)]
    pub histogram: Histogram,
    /// The last days of play, by their numbers, in the order of play whatever their dates.
    days: Vec<(u32, Sums)>,
    /// How often the spans have been joined.
    joins: u32,
}

impl Trend {
    pub fn games_a_span(&self) -> u32 {
        1 << self.joins
    }

    /// Any rank of this mode: it tells what the figures measure.
    pub fn measure(&self) -> Option<Rank> {
        self.top.first().map(|game| game.rank)
    }

    /// For a game that is in the trend.
    pub fn placing(&self, id: Id, rank: Option<Rank>) -> Option<Placing> {
        let (best, games) = (self.top.first()?, self.all_time().played);
        Some(match rank {
            None => Placing::Unranked { best: best.rank },
            // No points at all are nothing to beat, or to equal.
            Some(rank) if rank == best.rank && rank.figure() == 0 => return None,
            Some(_) if best.id == id && self.top.len() == 1 => Placing::First,
            Some(_) if best.id == id => Placing::NewBest,
            Some(rank) if rank == best.rank => Placing::EqualsBest,
            Some(rank) => {
                let place = self.top.iter().position(|game| game.rank >= rank).map(|place| place + 1);
                Placing::Behind { place, games, gap: rank.gap_to(best.rank), best: best.rank }
            }
        })
    }

    /// A point for each span that has a `figure`: that figure, its rolling mean, and the `best` so far.
    pub fn points(
        &self,
        figure: fn(Sums) -> Option<f64>,
        best: &dyn Fn(Sums) -> Option<f64>,
    ) -> Vec<(u64, [f64; 3])> {
        let spans = Vec::from_iter(self.spans.iter().filter(|span| figure(span.sums()).is_some()));
        let mut so_far = Sums::default();
        let point = |(place, span): (usize, &&Span)| {
            so_far = so_far.and(span.sums());
            let window =
                spans[(place + 1).saturating_sub(ROLLING_SPANS)..=place].iter().map(|span| span.sums());
            Some((span.ended_at(), [figure(span.sums())?, figure(window.collect())?, best(so_far)?]))
        };
        spans.iter().enumerate().filter_map(point).collect()
    }

    pub fn all_time(&self) -> Sums {
        self.spans.iter().map(|span| span.sums()).collect()
    }

    /// Of `count` days that end with `today`.
    pub fn last_days(&self, count: u32, today: Date) -> Sums {
        let is_within = |day: u32| today.number().checked_sub(day).is_some_and(|ago| ago < count);
        self.days.iter().filter(|&&(day, _)| is_within(day)).map(|&(_, sums)| sums).collect()
    }

    /// The result must be later than all before it. `day` is the number of the date of its end.
    pub(super) fn add(&mut self, result: &Record, day: u32) {
        let rank = result.rank();
        let sums = Sums::of(result, rank);
        self.add_to_spans(Span(result.order, result.at, sums));
        let earlier = self.days.iter().position(|&(known, _)| known == day);
        let earlier = earlier.map(|place| self.days.remove(place).1).unwrap_or_default();
        self.days.push((day, earlier.and(sums)));
        self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT));
        if let Some(rank) = rank {
            let place = self.top.partition_point(|game| game.rank <= rank);
            self.top.insert(place, TopGame { id: result.id, at: result.at, rank });
            self.top.truncate(TOP_GAMES);
            self.histogram.add(rank);
        }
    }

    fn add_to_spans(&mut self, game: Span) {
        let join = |earlier: Span, Span(order, at, sums): Span| Span(order, at, earlier.sums().and(sums));
        let games_a_span = self.games_a_span();
        match self.spans.last_mut() {
            Some(last) if last.sums().played < games_a_span => *last = join(*last, game),
            _ => {
                if self.spans.len() == MOST_SPANS {
                    self.spans = self.spans.chunks_exact(2).map(|pair| join(pair[0], pair[1])).collect();
                    self.joins += 1;
                }
                self.spans.push(game);
            }
        }
    }

    /// Ratings come in any order, each after its result.
    pub(super) fn rate(&mut self, result: &Record, day: u32, rating: Rating, replaced: Option<Rating>) {
        let span =
            self.spans.iter_mut().find(|Span(order, ..)| *order >= result.order).map(|Span(.., sums)| sums);
        let day = self.days.iter_mut().find(|(known, _)| *known == day).map(|(_, sums)| sums);
        for sums in span.into_iter().chain(day) {
            sums.rate(rating, replaced);
        }
    }
}
