//! The one judge of hints and reviews: the best guess in the turns left, and what another costs.

use super::Situation;
use super::estimate::Estimator;
use super::search::Goal;
use crate::rules::numbers::Code;
use serde::{Deserialize, Serialize};

/// The search time for one situation, after which its estimate stands.
pub const SEARCH_MILLIS: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: Code,
    /// Summed over the possible secrets: guesses needed or, when playing for the win, wins.
    pub total: u32,
    /// The turns left are too few for the quickest line to be sure of a win.
    pub plays_for_the_win: bool,
    pub proven: bool,
}

/// By how much a guess falls short of the best, summed over the possible secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shortfall {
    pub extra_guesses: u32,
    /// Secrets that the best guess finds in time, beyond those that this one does.
    pub wins_forgone: u32,
}

impl Shortfall {
    /// A game that is lost would have taken one more guess at the least.
    pub fn cost(self) -> u32 {
        self.extra_guesses.max(self.wins_forgone)
    }
}

pub fn prove_best(situation: &Situation, has_time: &dyn Fn() -> bool) -> Option<Advice> {
    let turns = situation.turns_left();
    let cannot_be_sure =
        Goal::Losses(turns).bound(situation.secrets.len(), situation.variant.feedbacks().count()) > 0;
    let quickest = if cannot_be_sure { None } else { Some(situation.best_line(has_time)?) };
    if let Some(line) = quickest.filter(|line| line.longest <= turns) {
        return Some(Advice { guess: line.guess, total: line.total, plays_for_the_win: false, proven: true });
    }
    let (guess, wins) = situation.best_chance(quickest.map(|line| line.guess), has_time)?;
    Some(Advice { guess, total: wins, plays_for_the_win: true, proven: true })
}

pub fn estimate_best(situation: &Situation) -> Advice {
    let estimator = Estimator::new(situation);
    let plays_for_the_win = estimator.looks_hurried();
    let (guess, cost) =
        estimator.best(if plays_for_the_win { Goal::Losses(situation.turns_left()) } else { Goal::Guesses });
    let total = if plays_for_the_win { situation.secrets.len() as f64 - cost } else { cost };
    Advice { guess, total: total.round() as u32, plays_for_the_win, proven: false }
}

/// `best` must be proven.
pub fn prove_shortfall(
    situation: &Situation,
    best: Advice,
    guess: Code,
    has_time: &dyn Fn() -> bool,
) -> Option<Shortfall> {
    if is_alike(situation, best.guess, guess) {
        return Some(Shortfall::default());
    }
    let (secrets, outcomes) = (situation.secrets.len() as u32, Vec::from_iter(situation.outcomes(guess)));
    let extra_guesses = || {
        let rest: Option<u32> = outcomes.iter().map(|next| Some(next.best_line(has_time)?.total)).sum();
        Some(secrets + rest? - situation.best_line(has_time)?.total)
    };
    let wins = || {
        let goes_on = if situation.turns_left() > 1 { &outcomes[..] } else { &[] };
        let later: Option<u32> =
            goes_on.iter().map(|next| Some(wins_in(next, prove_best(next, has_time)?))).sum();
        Some(later? + u32::from(situation.secrets.contains(&guess)))
    };
    if !best.plays_for_the_win
        && let extra_guesses @ 1.. = extra_guesses()?
    {
        // The extra guesses are proven, even if there is no time to count the wins.
        let wins_forgone = wins().map_or(0, |wins| secrets - wins);
        return Some(Shortfall { extra_guesses, wins_forgone });
    }
    Some(match wins_in(situation, best) - wins()? {
        0 => Shortfall::default(),
        wins_forgone => Shortfall { extra_guesses: extra_guesses()?, wins_forgone },
    })
}

pub fn estimate_shortfall(situation: &Situation, best: Advice, guess: Code) -> Shortfall {
    if is_alike(situation, best.guess, guess) {
        return Shortfall::default();
    }
    let estimator = Estimator::new(situation);
    let beyond_best = |goal| (estimator.cost(guess, goal) - estimator.cost(best.guess, goal)).round() as u32;
    let extra_guesses = beyond_best(Goal::Guesses);
    match best.plays_for_the_win.then(|| beyond_best(Goal::Losses(situation.turns_left()))) {
        Some(0) => Shortfall::default(),
        wins_forgone => Shortfall { extra_guesses, wins_forgone: wins_forgone.unwrap_or(0) },
    }
}

fn wins_in(situation: &Situation, best: Advice) -> u32 {
    if best.plays_for_the_win { best.total } else { situation.secrets.len() as u32 }
}

/// Whether two guesses are the same but for symmetry, which a sample of the secrets would miss.
fn is_alike(situation: &Situation, one: Code, other: Code) -> bool {
    let symmetry = situation.symmetry();
    symmetry.class_of(one) == symmetry.class_of(other)
}
