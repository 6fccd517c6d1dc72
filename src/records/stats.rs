//! Statistics, always derived from the results.

use super::{
    entry::Player,
    id::Id,
    library::Library,
    record::{Kind, Mode, Record},
};
use crate::rules::{Date, Ending, GameOutcome, Rank, Rules, Totals};
use std::{cmp::Ordering, mem::discriminant, rc::Rc};

#[derive(Clone, Debug)]
pub struct Stats<R: Rules> {
    pub played: u32,
    pub won: u32,
    pub lost: u32,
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

impl<R: Rules> Default for Stats<R> {
    fn default() -> Self {
        Stats {
            played: 0,
            won: 0,
            lost: 0,
            streak: 0,
            best_streak: 0,
            best: None,
            totals: R::Totals::default(),
        }
    }
}

impl<R: Rules> Stats<R> {
    /// Sums up games in the order they were played.
    pub fn of(games: &[Rc<Record>]) -> Self {
        let mut stats = Stats::default();
        for record in games {
            stats.add(record, record.transcript.variant.parse().ok());
        }
        stats
    }

    /// Sums up one mode of a player's history.
    pub fn of_mode(history: &[Rc<Record>], mode: &Mode, today: Date) -> Self {
        let (mut stats, variant, mut last_day) = (Stats::default(), mode.variant.parse().ok(), None);
        for record in games_of_mode(history, mode) {
            if let Some(day) = record.date.map(Date::number)
                && last_day.replace(day) != Some(day - 1)
            {
                stats.streak = 0;
            }
            stats.add(record, variant);
        }
        if last_day.is_some_and(|day| day + 1 < today.number()) {
            stats.streak = 0;
        }
        stats
    }

    /// `variant` is the record's, unless that cannot be read.
    fn add(&mut self, record: &Record, variant: Option<R::Variant>) {
        let Some(outcome) = record.outcome().map(R::Outcome::from_stored) else { return };
        self.played += 1;
        match outcome.ending() {
            Ending::Won => self.won += 1,
            Ending::Lost => self.lost += 1,
        }
        // A hinted win adds nothing to a streak, and a hint does not shield it from a loss.
        let breaks_streak = R::IS_PUZZLE && outcome.ending() == Ending::Lost;
        self.streak = if breaks_streak { 0 } else { self.streak + u32::from(!record.hinted) };
        self.best_streak = self.best_streak.max(self.streak);
        self.totals.add(&outcome, record.hinted);
        let variant = variant.filter(|&variant| R::counts(variant) && !record.hinted);
        let rank = variant.and_then(|variant| R::rank(variant, &outcome));
        if let Some(rank) = rank.filter(|&rank| self.best.is_none_or(|best| rank < best.rank)) {
            self.best = Some(Best { id: record.id, rank, outcome });
        }
    }

    /// The better player first, and last those who have not played.
    fn compare(&self, other: &Self) -> Ordering {
        let rank = |stats: &Self| (stats.best.is_none(), stats.best.map(|best| best.rank));
        (self.played == 0)
            .cmp(&(other.played == 0))
            .then(self.totals.compare(&other.totals))
            .then(rank(self).cmp(&rank(other)))
    }
}

/// In the order in which they count: dailies by their dates, other games as they were played.
fn games_of_mode<'a>(history: &'a [Rc<Record>], mode: &Mode) -> Vec<&'a Rc<Record>> {
    let mut games: Vec<_> = history.iter().filter(|record| mode.includes(record)).collect();
    if mode.kind == Kind::Daily {
        games.sort_unstable_by_key(|record| record.date);
    }
    games
}

/// Over games of any modes, the best of each measure: a score and a time are not comparable.
pub fn best_ranks(games: &[Rc<Record>]) -> Vec<Rank> {
    let mut bests: Vec<Rank> = Vec::new();
    for rank in games.iter().filter_map(|record| record.rank()) {
        match bests.iter_mut().find(|best| discriminant(*best) == discriminant(&rank)) {
            Some(best) => *best = rank.min(*best),
            None => bests.push(rank),
        }
    }
    bests
}

impl Library {
    pub fn stats<R: Rules>(&self, player: Id, mode: &Mode) -> Stats<R> {
        Stats::of_mode(&self.history(player, mode.game), mode, (self.host.today)())
    }

    /// Every player's figures in a mode, best first, and equals in the order of their names.
    pub fn ranking<R: Rules>(&self, mode: &Mode) -> Vec<(&Player, Stats<R>)> {
        let mut rows: Vec<(&Player, Stats<R>)> = Vec::new();
        for player in self.players() {
            let stats = self.stats(player.id, mode);
            let place = rows.partition_point(|(_, other)| other.compare(&stats).is_le());
            rows.insert(place, (player, stats));
        }
        rows
    }
}
