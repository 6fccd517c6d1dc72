//! Which egg to risk when none is safe: the one most likely to survive this move and the next.

use super::{Knowledge, Odds, knowledge::Seen};

/// Eggs less safe than this share of the safest are not considered.
const NEARLY_AS_SAFE: f64 = 0.9;
const MOST_CONSIDERED: usize = 12;
/// How much a guess gains by leading to a certain move. `benches/eggs.rs` measures the effect.
const PROGRESS_BONUS: f64 = 0.1;
/// On larger fields looking ahead would keep the player waiting.
const LOOKS_AHEAD_UP_TO_CELLS: usize = 2500;

pub fn best_guess(knowledge: &Knowledge, odds: &Odds) -> Option<usize> {
    let mut eggs = knowledge.eggs();
    // Among equals, an egg with few undecided neighbours tells the most.
    eggs.sort_by_cached_key(|&egg| ((odds.bone[egg] * 1e9) as u32, knowledge.around(egg, Seen::Egg).count()));
    let safest = *eggs.first()?;
    if knowledge.cells.len() > LOOKS_AHEAD_UP_TO_CELLS {
        return Some(safest);
    }
    let is_unseen = |egg: usize| {
        knowledge.size.neighbours(egg).all(|near| !matches!(knowledge.cells[near], Seen::Number(_)))
    };
    let mut unseen = 0;
    eggs.retain(|&egg| {
        unseen += usize::from(is_unseen(egg));
        1.0 - odds.bone[egg] >= NEARLY_AS_SAFE * (1.0 - odds.bone[safest])
            && (!is_unseen(egg) || unseen <= MOST_CONSIDERED / 3)
    });
    let (mut best, mut best_promise) = (safest, 0.0);
    for &egg in eggs.iter().take(MOST_CONSIDERED) {
        if (1.0 - odds.bone[egg]) * (1.0 + PROGRESS_BONUS) > best_promise {
            let promise = promise(knowledge, odds, egg);
            if promise > best_promise + 1e-9 {
                (best, best_promise) = (egg, promise);
            }
        }
    }
    Some(best)
}

fn promise(knowledge: &Knowledge, odds: &Odds, egg: usize) -> f64 {
    let (mut next, sure_bones) = (knowledge.clone(), knowledge.around(egg, Seen::Bone).count());
    let (mut promise, mut outcomes) = (0.0, 0);
    for number in sure_bones..=sure_bones + knowledge.around(egg, Seen::Egg).count() {
        next.cells[egg] = Seen::Number(number as u8);
        let Some(then) = Odds::of(&next) else { continue };
        let least_risk = next.eggs().iter().map(|&other| then.bone[other]).fold(1.0, f64::min);
        let goes_on =
            if least_risk == 0.0 || least_risk == 1.0 { 1.0 + PROGRESS_BONUS } else { 1.0 - least_risk };
        promise += (then.log_layouts - odds.log_layouts).exp() * goes_on;
        outcomes += 1;
    }
    // An egg that can show only one number teaches nothing.
    if outcomes > 1 { promise } else { promise / 2.0 }
}
