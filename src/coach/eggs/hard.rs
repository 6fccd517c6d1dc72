//! Why an egg is safe, where only a count of the layouts has shown it.

use super::knowledge::Constraint;
use super::step::{Group, Step};
use super::{Knowledge, Odds, sums, supposition};

/// A reason with more numbers than this is too long to tell.
const MOST_NUMBERS: usize = 60;
/// Of so many safe eggs, the one with the shortest reason is chosen.
const EGGS_COMPARED: usize = 4;

/// One of the `safe` eggs, with its steps. There are none if no reason is short enough to tell.
pub fn explain(knowledge: &Knowledge, constraints: &[Constraint], safe: &[usize]) -> (usize, Vec<Step>) {
    let count = Group { number: None, eggs: knowledge.eggs(), bones: knowledge.bones_left() as i32 };
    let mut eggs = safe.to_vec();
    let without_count = Odds::given(knowledge, constraints, false);
    eggs.retain(|&egg| without_count.as_ref().is_some_and(|odds| odds.bone[egg] == 0.0));
    let uses_count = eggs.is_empty();
    if uses_count {
        let groups = Vec::from_iter(constraints.iter().map(Group::from));
        if let Some(sum) = sums::around(&count, &groups).into_iter().find(|sum| !sum.safe.is_empty()) {
            return (sum.safe[0], vec![sum]);
        }
        eggs = safe.to_vec();
    }
    let mut reasons = Vec::new();
    for &egg in eggs.iter().step_by(eggs.len().div_ceil(EGGS_COMPARED)) {
        let Some(needed) = needed_numbers(knowledge, constraints, egg, uses_count) else { continue };
        let mut groups = Vec::from_iter(needed.iter().map(Group::from));
        if uses_count {
            groups.push(count.clone());
        }
        reasons.extend(supposition::prove_safe(&groups, egg).map(|steps| (egg, steps)));
    }
    reasons.into_iter().min_by_key(|(_, steps)| steps.len()).unwrap_or((safe[0], Vec::new()))
}

/// Numbers that prove the egg safe, of which none can be spared. The nearest are preferred.
fn needed_numbers(
    knowledge: &Knowledge,
    constraints: &[Constraint],
    egg: usize,
    uses_count: bool,
) -> Option<Vec<Constraint>> {
    let width = knowledge.size.width();
    let proves = |some: &[Constraint]| {
        Odds::given(knowledge, some, uses_count).is_some_and(|odds| odds.bone[egg] == 0.0)
    };
    let mut kept = constraints.to_vec();
    kept.sort_by_key(|near| {
        (near.number % width).abs_diff(egg % width).pow(2)
            + (near.number / width).abs_diff(egg / width).pow(2)
    });
    let mut counts = [4, 8, 16, 32, MOST_NUMBERS].into_iter().map(|count| count.min(kept.len()));
    let enough = counts.find(|&count| proves(&kept[..count]))?;
    kept.truncate(enough);
    for place in (0..kept.len()).rev() {
        let dropped = kept.remove(place);
        if !proves(&kept) {
            kept.insert(place, dropped);
        }
    }
    Some(kept)
}
