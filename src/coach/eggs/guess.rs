//! Which egg to risk when none is safe. docs/coach.md explains the choice.

use super::{
    Knowledge, Odds, coin_toss, endgame,
    knowledge::{Constraint, Seen},
};

/// Eggs less safe than this share of the safest that can teach something are not considered.
const NEARLY_AS_SAFE: f64 = 0.88;
const MOST_CONSIDERED: usize = 24;
/// Of the eggs that no number touches: those with the fewest neighbours, and those that touch the most of the others.
const UNSEEN_CONSIDERED: usize = 4;
/// How much a guess gains by leading to a certain move. `benches/eggs.rs` measures the effect.
const PROGRESS_BONUS: f64 = 0.052;
/// Where another guess must follow, the weight of the second safest egg beside the safest.
const SECOND_CHOICE: f64 = 0.2;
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
    let eggs = candidates(knowledge, odds, constraints);
    let (mut best, mut best_promise, mut least_safety) = (*eggs.first()?, 0.0, 0.0);
    if knowledge.cells.len() > LOOKS_AHEAD_UP_TO_CELLS {
        return Some(best);
    }
    let mut dead = Vec::new();
    for &egg in eggs.iter().take(MOST_CONSIDERED) {
        let safety = 1.0 - odds.bone[egg];
        if safety < least_safety || safety * (1.0 + PROGRESS_BONUS) <= best_promise {
            break;
        }
        match promise(knowledge, odds, constraints, egg, &dead, best_promise) {
            None => dead.push(egg),
            Some(promise) => {
                least_safety = least_safety.max(NEARLY_AS_SAFE * safety);
                if promise > best_promise + 1e-9 {
                    (best, best_promise) = (egg, promise);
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

/// Exact if it is above `to_beat`. `None` for a dead egg: one that can show only one number, and so
/// teaches nothing.
fn promise(
    knowledge: &Knowledge,
    odds: &Odds,
    constraints: &[Constraint],
    egg: usize,
    dead: &[usize],
    to_beat: f64,
) -> Option<f64> {
    let (mut next, mut constraints) = (knowledge.clone(), constraints.to_vec());
    next.cells[egg] = Seen::Number(0);
    for number in &mut constraints {
        number.eggs.retain(|&other| other != egg);
    }
    let (around, safety) = (Vec::from_iter(knowledge.around(egg, Seen::Egg)), 1.0 - odds.bone[egg]);
    constraints.push(Constraint { number: egg, eggs: around.clone(), bones: 0 });
    let others = Vec::from_iter(next.eggs().into_iter().filter(|other| !dead.contains(other)));
    let (mut survival, mut progress, mut unexplored) = (0.0, 0.0, safety);
    for bones in (0..=around.len() as i32).filter(|_| !around.is_empty()) {
        constraints.last_mut()?.bones = bones;
        let Some(then) = Odds::given(&next, &constraints, true) else { continue };
        let chance = (then.log_layouts - odds.log_layouts).exp();
        if chance > safety - 1e-9 {
            return None;
        }
        let [least, second] = others
            .iter()
            .map(|&other| then.bone[other])
            .fold([1.0_f64; 2], |[least, second], risk| [least.min(risk), second.min(least.max(risk))]);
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
    (!around.is_empty()).then_some(survival * (1.0 + PROGRESS_BONUS * progress))
}
