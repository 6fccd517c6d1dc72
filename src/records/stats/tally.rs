//! The figures of one mode, in the form that all games share.

use super::score::Score;
use crate::{
    records::{
        id::Id,
        record::{Kind, Mode, Record},
    },
    rules::{Game, Rank, StoredOutcome},
};
use serde::{Deserialize, Serialize};
use std::mem::discriminant;

/// What a game does to a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Adds,
    Keeps,
    Breaks,
}

impl Mark {
    /// A hinted win adds nothing to a streak, and a hint does not shield it from a loss.
    pub fn of(result: &Record) -> Mark {
        match result.outcome() {
            Some(outcome) if outcome.drawn => Mark::Keeps,
            Some(outcome) if result.game.is_puzzle() && !outcome.won => Mark::Breaks,
            _ if result.hinted => Mark::Keeps,
            _ => Mark::Adds,
        }
    }

    pub fn after(self, streak: u32) -> u32 {
        match self {
            Mark::Adds => streak + 1,
            Mark::Keeps => streak,
            Mark::Breaks => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub kind: Kind,
    pub variant: String,
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The first of the best games without hints.
    pub best: Option<(Id, StoredOutcome)>,
    /// The game's own [`Totals`](crate::rules::Totals).
    pub totals: Vec<u64>,
}

impl Tally {
    pub fn mode(&self, game: Game) -> Mode {
        Mode { game, kind: self.kind, variant: self.variant.clone() }
    }

    pub fn score(&self) -> Score {
        Score { won: self.won, drawn: self.drawn, lost: self.played - self.won - self.drawn }
    }

    pub fn best_rank(&self, game: Game) -> Option<Rank> {
        game.rank(&self.variant, &self.best.as_ref()?.1)
    }

    /// Adds a result to the tally of its mode, which is begun if there is none. Says where that is.
    pub(super) fn add_to(tallies: &mut Vec<Tally>, result: &Record) -> usize {
        let (kind, variant) = (result.kind, &result.transcript.variant);
        let found = Tally::place_of(tallies, kind, variant);
        let place = found.unwrap_or_else(|| {
            tallies.push(Tally { kind, variant: variant.clone(), ..Tally::default() });
            tallies.len() - 1
        });
        tallies[place].add(result);
        place
    }

    pub(super) fn place_of(tallies: &[Tally], kind: Kind, variant: &str) -> Option<usize> {
        tallies.iter().position(|tally| tally.kind == kind && tally.variant == variant)
    }

    fn add(&mut self, result: &Record) {
        let Some(outcome) = result.outcome() else { return };
        self.played += 1;
        self.won += u32::from(outcome.won);
        self.drawn += u32::from(outcome.drawn);
        self.streak = Mark::of(result).after(self.streak);
        self.best_streak = self.best_streak.max(self.streak);
        self.totals = result.game.add_to_totals(&self.totals, outcome, result.hinted);
        if result.rank().is_some_and(|rank| self.best_rank(result.game).is_none_or(|best| rank < best)) {
            self.best = Some((result.id, outcome.clone()));
        }
    }
}

/// Over several modes, the best of each measure: a score and a time are not comparable.
pub fn best_ranks(game: Game, tallies: &[Tally]) -> Vec<Rank> {
    let mut bests: Vec<Rank> = Vec::new();
    for rank in tallies.iter().filter_map(|tally| tally.best_rank(game)) {
        match bests.iter_mut().find(|best| discriminant(*best) == discriminant(&rank)) {
            Some(best) => *best = rank.min(*best),
            None => bests.push(rank),
        }
    }
    bests
}
