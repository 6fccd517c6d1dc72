use super::judge::{self, Advice, Shortfall};
use super::{Situation, Slip, Split, hint::short_list};
use crate::coach::Clock;
use crate::rules::Rating;
use crate::rules::numbers::{Clue, Code};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The search time for all guesses before the first reply. It is enough to prove a classic game.
const FIRST_REPLY_MILLIS: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub verdicts: Vec<Verdict>,
    pub is_final: bool,
}

/// How one guess compares with the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Possible secrets before the guess and after its answer.
    pub before: u32,
    pub left: u32,
    /// What the guess leaves on average.
    pub usually_left: u32,
    /// 1 for a lucky answer, -1 for an unlucky one, else 0. One that loses the game is never lucky.
    pub luck: i32,
    /// What a hint would have said.
    pub best: Advice,
    pub shortfall: Shortfall,
    pub proven: bool,
}

/// What the review shows of one guess, beyond its verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub own_split: Split,
    pub best_split: Split,
    /// It means something only for a guess that is worse than the best.
    pub slip: Slip,
    /// The secrets that were possible before it, or none if they were many.
    pub short_list: Vec<Code>,
}

impl Explanation {
    pub fn of(situation: &Situation, guess: Code, best: Code) -> Explanation {
        Explanation {
            own_split: Split::of(situation, guess),
            best_split: Split::of(situation, best),
            slip: Slip::of(situation, guess, best),
            short_list: short_list(situation),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Best,
    Good,
    Fair,
    Weak,
}

impl Verdict {
    /// In guesses, on average over the secrets that were possible.
    pub fn cost(&self) -> f64 {
        f64::from(self.shortfall.cost()) / f64::from(self.before)
    }

    pub fn throws_away_a_win(&self) -> bool {
        let was_certain = !self.best.plays_for_the_win || self.best.total == self.before;
        was_certain && self.shortfall.wins_forgone > 0
    }

    pub fn quality(&self) -> Quality {
        match self.cost() {
            0.0 => Quality::Best,
            ..0.1 => Quality::Good,
            ..0.4 => Quality::Fair,
            _ => Quality::Weak,
        }
    }
}

impl Review {
    /// "From perfect": the sum of the costs.
    pub fn rating(&self) -> Rating {
        let cost: f64 = self.verdicts.iter().map(Verdict::cost).sum();
        let is_estimate = self.verdicts.iter().any(|verdict| !verdict.proven);
        Rating { thousandths: (cost * 1000.0).round() as u32, is_estimate }
    }

    /// The guesses to be expected from the player's choices, less those taken. `None` in a game so
    /// short of turns that the coach plays for the win from the start.
    pub fn luck(&self) -> Option<f64> {
        let first = self.verdicts.first().filter(|first| !first.best.plays_for_the_win)?;
        let perfect = f64::from(first.best.total) / f64::from(first.before);
        Some(perfect + self.rating().value() - self.verdicts.len() as f64)
    }

    /// The guess that threw away a certain win, or else the first of the dearest, unless all were good.
    pub fn turning_point(&self) -> Option<usize> {
        let dear = self.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.quality() > Quality::Good);
        let gravity = |verdict: &Verdict| (verdict.throws_away_a_win(), (verdict.cost() * 1e6) as u64);
        dear.min_by_key(|(_, verdict)| Reverse(gravity(verdict))).map(|(turn, _)| turn)
    }
}

/// Replies soon with what it could prove and estimates for the rest. Unless `is_brief`, it replies
/// again as each of those is proven.
pub fn review(end: &Situation, is_brief: bool, clock: Clock, reply: &mut dyn FnMut(&Review)) {
    let turns = end.turns();
    let within = |millis: u64| {
        let deadline = clock() + millis;
        move || clock() < deadline
    };
    // The late guesses are the quick ones.
    let has_time = within(FIRST_REPLY_MILLIS);
    let mut verdicts =
        Vec::from_iter(turns.iter().rev().map(|(before, clue)| verdict(before, *clue, &has_time)));
    verdicts.reverse();
    let mut review = Review { verdicts, is_final: false };
    for (turn, (before, clue)) in turns.iter().enumerate().rev() {
        if !is_brief && !review.verdicts[turn].proven {
            reply(&review);
            review.verdicts[turn] = verdict(before, *clue, &within(judge::SEARCH_MILLIS));
        }
    }
    reply(&Review { is_final: true, ..review });
}

pub(super) fn verdict(situation: &Situation, clue: Clue, has_time: &dyn Fn() -> bool) -> Verdict {
    let split = Split::of(situation, clue.guess);
    let (before, left) = (situation.secrets.len() as u64, u64::from(split.left_by(clue.feedback)));
    let squares: u64 = split.0.iter().map(|&(_, size)| u64::from(size).pow(2)).sum();
    // Lucky is at most three fifths of what the guess leaves on average; unlucky, a third more or worse.
    let luck = if clue.is_win() {
        i32::from(before > 2)
    } else if situation.turns_left() == 1 {
        0
    } else {
        i32::from(5 * left * before <= 3 * squares) - i32::from(3 * left * before >= 4 * squares)
    };
    let best = judge::prove_best(situation, has_time).unwrap_or_else(|| judge::estimate_best(situation));
    let shortfall =
        best.proven.then(|| judge::prove_shortfall(situation, best, clue.guess, has_time)).flatten();
    Verdict {
        before: before as u32,
        left: left as u32,
        usually_left: ((squares + before / 2) / before) as u32,
        luck,
        best,
        shortfall: shortfall.unwrap_or_else(|| judge::estimate_shortfall(situation, best, clue.guess)),
        proven: shortfall.is_some(),
    }
}
