//! Which egg to risk when none is safe. docs/coach.md explains the choice.

use super::coin_toss::{self, LoomingTosses};
use super::knowledge::{Constraint, Seen};
use super::{Knowledge, Odds, endgame};
use std::cmp::Reverse;

/// Eggs less safe than this share of the safest that can teach something are not considered.
const NEARLY_AS_SAFE: f64 = 0.88;
const MOST_CONSIDERED: usize = 32;
/// Of the eggs that no number touches: those with the fewest neighbours, and those that touch the most of
/// the others.
const UNSEEN_CONSIDERED: usize = 6;
/// How much a guess gains by leading to a certain move. `benches/eggs.rs` measures the effect.
const PROGRESS_BONUS: f64 = 0.052;
/// Where another guess must follow, the weight of the second safest egg beside the safest.
const SECOND_CHOICE: f64 = 0.2;
/// How much of the risk that a looming toss would take anyway is forgiven.
const TOSS_WEIGHT: f64 = 0.9;
/// On larger fields looking ahead would keep the player waiting.
const LOOKS_AHEAD_UP_TO_CELLS: usize = 2500;

/// All proven bones must be marked as such.
pub fn best_guess(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    let constraints = knowledge.constraints();
    endgame::best_guess(knowledge, odds)
        .or_else(|| coin_toss::unavoidable(knowledge, &constraints))
        .or_else(|| most_promising(knowledge, odds, &constraints))
}

/// The one most likely to survive this move and the next.
fn most_promising(knowledge: &Knowledge, odds: &Odds, constraints: &[Constraint]) -> Option<usize> {
    let mut eggs = candidates(knowledge, odds, constraints);
    let safest = *eggs.first()?;
    if knowledge.cells.len() > LOOKS_AHEAD_UP_TO_CELLS {
        return Some(safest);
    }
    let tosses = LoomingTosses::of(knowledge, odds, constraints);
    if tosses.free_guess.is_some() {
        return tosses.free_guess;
    }
    let worth = |egg: usize| 1.0 - odds.bone[egg] + TOSS_WEIGHT * tosses.lost_anyway[egg];
    eggs.sort_by_key(|&egg| Reverse((worth(egg) * 1e9) as u32));
    let (mut best, mut best_promise, mut least_worth) = (safest, 0.0, 0.0);
    let mut lookahead = Lookahead { knowledge, odds, constraints, dead: Vec::new() };
    for &egg in eggs.iter().take(MOST_CONSIDERED) {
        if worth(egg) < least_worth || worth(egg) * (1.0 + PROGRESS_BONUS) <= best_promise {
            break;
        }
        let weight = worth(egg) / (1.0 - odds.bone[egg]);
        match lookahead.promise(egg, best_promise / weight) {
            None => lookahead.dead.push(egg),
            Some((promise, egg_to_crack)) => {
                least_worth = least_worth.max(NEARLY_AS_SAFE * worth(egg));
                if promise * weight > best_promise + 1e-9 {
                    (best, best_promise) = (egg_to_crack, promise * weight);
                }
            }
        }
    }
    Some(best)
}

/// The safest first. Among equals, an egg with few undecided neighbours tells the most.
fn candidates(knowledge: &Knowledge, odds: &Odds, constraints: &[Constraint]) -> Vec<usize> {
    let mut is_seen = vec![false; knowledge.cells.len()];
    for &egg in constraints.iter().flat_map(|number| &number.eggs) {
        is_seen[egg] = true;
    }
    let (mut eggs, mut unseen): (Vec<usize>, Vec<usize>) =
        knowledge.eggs().into_iter().partition(|&egg| is_seen[egg]);
    let neighbours = |egg: usize| knowledge.around(egg, Seen::Egg).count();
    let unseen_neighbours =
        |egg: usize| knowledge.around(egg, Seen::Egg).filter(|&near| !is_seen[near]).count();
    for order in [&neighbours as &dyn Fn(usize) -> usize, &unseen_neighbours] {
        unseen.sort_by_cached_key(|&egg| order(egg));
        eggs.extend(unseen.drain(..UNSEEN_CONSIDERED.min(unseen.len())));
    }
    eggs.sort_by_cached_key(|&egg| ((odds.bone[egg] * 1e9) as u32, neighbours(egg)));
    eggs
}

struct Lookahead<'a> {
    knowledge: &'a Knowledge,
    odds: &'a Odds,
    constraints: &'a [Constraint],
    /// Eggs that can show only one number, and so teach nothing.
    dead: Vec<usize>,
}

impl Lookahead<'_> {
    /// Exact if it is above `to_beat`, and `None` for a dead egg. With it comes the egg to crack: a
    /// safer one goes first, if this one's being safe would prove it.
    fn promise(&self, egg: usize, to_beat: f64) -> Option<(f64, usize)> {
        let (mut next, mut constraints) = (self.knowledge.clone(), self.constraints.to_vec());
        next.cells[egg] = Seen::Number(0);
        for number in &mut constraints {
            number.eggs.retain(|&other| other != egg);
        }
        let (around, safety) = (Vec::from_iter(next.around(egg, Seen::Egg)), 1.0 - self.odds.bone[egg]);
        constraints.push(Constraint { number: egg, eggs: around.clone(), bones: 0 });
        let others = Vec::from_iter(next.eggs().into_iter().filter(|other| !self.dead.contains(other)));
        let mut always_safe = others.clone();
        let (mut survival, mut progress, mut unexplored) = (0.0, 0.0, safety);
        let numbers = if around.is_empty() { 0 } else { around.len() as i32 + 1 };
        for bones in 0..numbers {
            constraints.last_mut()?.bones = bones;
            let Some(then) = Odds::given(&next, &constraints, true) else { continue };
            let chance = then.share_of(self.odds);
            if chance > safety - 1e-9 {
                return None;
            }
            always_safe.retain(|&other| then.bone[other] == 0.0);
            let [least, second] = least_risks(&next, &then, &constraints, &others);
            if least == 0.0 || least == 1.0 {
                (survival, progress) = (survival + chance, progress + chance);
            } else {
                survival += chance * (1.0 - least - SECOND_CHOICE * (second - least));
            }
            unexplored -= chance;
            if unexplored < 1e-9
                || (survival + unexplored) * (1.0 + PROGRESS_BONUS * (progress + unexplored)) <= to_beat
            {
                break;
            }
        }
        let risk = |egg: usize| (self.odds.bone[egg] * 1e9) as u32;
        let safer = always_safe
            .into_iter()
            .filter(|&other| risk(other) + 1 < risk(egg))
            .min_by_key(|&other| risk(other));
        (!around.is_empty()).then(|| (survival * (1.0 + PROGRESS_BONUS * progress), safer.unwrap_or(egg)))
    }
}

/// The two least chances of a bone among the eggs that are not plainly dead.
fn least_risks(knowledge: &Knowledge, odds: &Odds, constraints: &[Constraint], eggs: &[usize]) -> [f64; 2] {
    let is_open = |egg: &usize| odds.bone[*egg] > 0.0 && odds.bone[*egg] < 1.0;
    // What it would show is known if its undecided neighbours are none, or just those of a number.
    let is_dead = |egg: usize| {
        let around = Vec::from_iter(knowledge.around(egg, Seen::Egg).filter(is_open));
        let has_the_same = |number: &Constraint| {
            number.eggs.iter().filter(|&&near| near != egg && is_open(&near)).eq(&around)
        };
        around.is_empty() || constraints.iter().any(has_the_same)
    };
    eggs.iter().fold([1.0; 2], |[least, second], &egg| match odds.bone[egg] {
        risk if risk >= second || is_dead(egg) => [least, second],
        risk => [least.min(risk), least.max(risk)],
    })
}
