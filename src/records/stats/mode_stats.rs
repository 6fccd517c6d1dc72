//! The figures of one mode, in the form that all games share.

use super::endings::Endings;
use crate::records::id::Id;
use crate::records::record::{Kind, Mode, Record};
use crate::rules::{Game, GameOutcome, Rank, Scoring, StoredOutcome, Totals};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::mem::discriminant;

/// What a game does to a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StreakStep {
    Adds,
    Keeps,
    Breaks,
}

impl StreakStep {
    /// A hinted win adds nothing to a streak, and a hint does not shield it from a loss.
    pub fn of(result: &Record) -> StreakStep {
        match result.outcome() {
            Some(outcome) if outcome.drawn => StreakStep::Keeps,
            Some(outcome) if result.game.scoring == Scoring::WinOrLose && !outcome.won => StreakStep::Breaks,
            _ if result.hinted => StreakStep::Keeps,
            _ => StreakStep::Adds,
        }
    }

    pub fn after(self, streak: u32) -> u32 {
        match self {
            StreakStep::Adds => streak + 1,
            StreakStep::Keeps => streak,
            StreakStep::Breaks => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModeStats {
    pub kind: Kind,
    pub variant: String,
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// Wins in a row; for dailies, days in a row. A real-time daily needs only to be played.
    pub streak: u32,
    pub best_streak: u32,
    /// The first of the best games without hints.
    pub best: Option<(Id, StoredOutcome)>,
    /// The game's own [`Totals`].
    pub(crate) totals: Vec<u64>,
}

impl ModeStats {
    pub(crate) fn new(mode: &Mode) -> ModeStats {
        ModeStats { kind: mode.kind, variant: mode.variant.clone(), ..ModeStats::default() }
    }

    pub(crate) fn is_of(&self, mode: &Mode) -> bool {
        self.kind == mode.kind && self.variant == mode.variant
    }

    pub fn totals<T: Totals>(&self) -> T {
        T::from_stored(&self.totals)
    }

    pub fn best_outcome<Outcome: GameOutcome>(&self) -> Option<Outcome> {
        self.best.as_ref().map(|(_, outcome)| Outcome::from_stored(outcome))
    }

    /// The better player first, and last those who have not played.
    pub(crate) fn compare(&self, other: &ModeStats, game: Game) -> Ordering {
        let rank = |stats: &ModeStats| (stats.best.is_none(), stats.best_rank(game));
        let by_play = (self.played == 0).cmp(&(other.played == 0));
        by_play.then((game.compare_totals)(&self.totals, &other.totals)).then(rank(self).cmp(&rank(other)))
    }

    pub fn mode(&self, game: Game) -> Mode {
        Mode { game, kind: self.kind, variant: self.variant.clone() }
    }

    pub fn endings(&self) -> Endings {
        Endings { won: self.won, drawn: self.drawn, lost: self.played - self.won - self.drawn }
    }

    pub fn best_rank(&self, game: Game) -> Option<Rank> {
        (game.rank)(&self.variant, &self.best.as_ref()?.1)
    }

    /// Adds a result to the figures of its mode, which are begun if there are none. Says where they are.
    pub fn add_to(modes: &mut Vec<ModeStats>, result: &Record) -> usize {
        let mode = result.mode();
        let place = modes.iter().position(|stats| stats.is_of(&mode)).unwrap_or(modes.len());
        if place == modes.len() {
            modes.push(ModeStats::new(&mode));
        }
        modes[place].add(result);
        place
    }

    fn add(&mut self, result: &Record) {
        let Some(outcome) = result.outcome() else { return };
        self.played += 1;
        self.won += u32::from(outcome.won);
        self.drawn += u32::from(outcome.drawn);
        self.streak = StreakStep::of(result).after(self.streak);
        self.best_streak = self.best_streak.max(self.streak);
        self.totals = (result.game.add_to_totals)(&self.totals, outcome, result.hinted);
        if result.rank().is_some_and(|rank| self.best_rank(result.game).is_none_or(|best| rank < best)) {
            self.best = Some((result.id, outcome.clone()));
        }
    }
}

/// Over several modes, the best of each measure: a score and a time are not comparable.
pub fn best_ranks(game: Game, modes: &[ModeStats]) -> Vec<Rank> {
    let mut bests: Vec<Rank> = Vec::new();
    for rank in modes.iter().filter_map(|stats| stats.best_rank(game)) {
        match bests.iter_mut().find(|best| discriminant(*best) == discriminant(&rank)) {
            Some(best) => *best = rank.min(*best),
            None => bests.push(rank),
        }
    }
    bests
}
