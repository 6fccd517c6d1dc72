//! Exact probabilities, by counting layouts along the numbers instead of listing them.
//!
//! Eggs that touch the same numbers form a group. Groups are filled one after another; layouts
//! that leave the half-filled numbers wanting the same, with as many bones used, are counted
//! together. A pass forward and a pass back give each group's share.

use super::Knowledge;
use super::knowledge::{Constraint, Seen};
use crate::rules::eggs::Size;
use fnv::FnvHashMap;
use std::collections::VecDeque;
use std::sync::LazyLock;

/// Bounds time and memory on fields far more tangled than play produces.
const MAX_COUNTS: usize = 5_000_000;
/// No possible layout may round to nothing, or an egg would pass for certain.
const FLOOR: f64 = 1e-130;

pub struct Odds {
    /// For each cell, the chance of a bone. Exactly 0 or 1 only when certain.
    pub bone: Vec<f64>,
    /// The logarithm of the number of layouts.
    pub(super) log_layouts: f64,
}

struct Group {
    eggs: Vec<usize>,
    constraints: Vec<usize>,
}

/// The counts after some groups: a row for each state, a column for each number of bones used.
struct Layer {
    counts: Vec<f64>,
    width: usize,
    /// The bones used in column 0.
    least: usize,
    /// How the states of the layer before lead here: from, to, and bones in the group.
    steps: Vec<(usize, usize, usize)>,
}

impl Odds {
    /// `None` if no layout fits, or there are too many to count.
    pub fn of(knowledge: &Knowledge) -> Option<Odds> {
        Odds::given(knowledge, &knowledge.constraints(), true)
    }

    /// Each cell's chance of a bone. It is 0 or 1000 only when certain.
    pub fn thousandths(&self) -> Vec<u32> {
        let rounded = |&chance: &f64| match chance {
            0.0 => 0,
            1.0 => 1000,
            _ => (chance * 1000.0).round().clamp(1.0, 999.0) as u32,
        };
        self.bone.iter().map(rounded).collect()
    }

    /// The chance of this position, seen from an earlier one.
    pub(super) fn share_of(&self, earlier: &Odds) -> f64 {
        (self.log_layouts - earlier.log_layouts).exp()
    }

    /// The odds from some of the numbers, with or without the count of bones left.
    pub(super) fn given(knowledge: &Knowledge, constraints: &[Constraint], uses_count: bool) -> Option<Odds> {
        let (groups, unseen) = group(knowledge, constraints);
        let (bones, eggs) = (
            knowledge.bones_left(),
            unseen.len() + groups.iter().map(|group| group.eggs.len()).sum::<usize>(),
        );
        // Weighting each bone by the field's density keeps the counts that matter near 1.
        let tilt = (bones as f64 + 0.5) / (eggs.saturating_sub(bones) as f64 + 0.5);
        let tilts: [f64; 9] = std::array::from_fn(|placed| tilt.powi(placed as i32));
        let ways = |group: &Group, placed: usize| choose(group.eggs.len(), placed) * tilts[placed];
        let (layers, mut log_layouts) = count_forward(&groups, constraints, &ways)?;

        let last = layers.last()?;
        let log_rest = |used: usize| match bones.checked_sub(used).filter(|&rest| rest <= unseen.len()) {
            _ if !uses_count => 0.0,
            Some(rest) => log_choose(unseen.len(), rest) - used as f64 * tilt.ln(),
            None => f64::NEG_INFINITY,
        };
        let log_rest: Vec<f64> = (last.least..last.least + last.width).map(log_rest).collect();
        let peak = log_rest.iter().copied().fold(f64::MIN, f64::max);
        let mut after: Vec<f64> = log_rest
            .iter()
            .map(|log| if log.is_finite() { (log - peak).exp().max(FLOOR) } else { 0.0 })
            .collect();
        let total: f64 = last.counts.iter().zip(&after).map(|(count, rest)| count * rest).sum();
        if total == 0.0 {
            return None;
        }
        log_layouts += peak + total.ln();

        let mut bone: Vec<f64> = knowledge.cells.iter().map(|&seen| f64::from(seen == Seen::Bone)).collect();
        let mut share = Share::default();
        for (used, (count, rest)) in (last.least..).zip(last.counts.iter().zip(&after)) {
            share.add(count * rest, bones.saturating_sub(used).min(unseen.len()), unseen.len());
        }
        for &egg in unseen.iter() {
            bone[egg] = if uses_count { share.chance() } else { 0.5 };
        }

        for (group, pair) in groups.iter().zip(layers.windows(2)).rev() {
            let (from, to) = (&pair[0], &pair[1]);
            let (mut before, mut share) = (vec![0.0; from.counts.len()], Share::default());
            for &(source, target, placed) in &to.steps {
                let (ways, shift) = (ways(group, placed), target * to.width + from.least + placed - to.least);
                for column in 0..from.width {
                    let onward = ways * after[shift + column];
                    before[source * from.width + column] += onward;
                    share.add(from.counts[source * from.width + column] * onward, placed, group.eggs.len());
                }
            }
            for &egg in group.eggs.iter() {
                bone[egg] = share.chance();
            }
            rescale(&mut before);
            after = before;
        }
        Some(Odds { bone, log_layouts })
    }
}

/// The weights of an egg being a bone and being safe, kept apart so that certainty is exact.
#[derive(Default)]
struct Share {
    bone: f64,
    safe: f64,
}

impl Share {
    fn add(&mut self, weight: f64, bones: usize, eggs: usize) {
        self.bone += weight * bones as f64;
        self.safe += weight * (eggs - bones) as f64;
    }

    fn chance(&self) -> f64 {
        if self.safe == 0.0 { 1.0 } else { (self.bone / (self.bone + self.safe)).min(1.0 - f64::EPSILON) }
    }
}

fn choose(n: usize, k: usize) -> f64 {
    ((0..k).map(|i| n - i).product::<usize>() / (1..=k).product::<usize>()) as f64
}

fn log_choose(n: usize, k: usize) -> f64 {
    static LOG_FACTORIALS: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let logs = (0..=Size::MAX_SIDE.pow(2)).map(|number| f64::from(number.max(1)).ln());
        logs.scan(0.0, |sum, log| Some(*sum + log).inspect(|&next| *sum = next)).collect()
    });
    LOG_FACTORIALS[n] - LOG_FACTORIALS[k] - LOG_FACTORIALS[n - k]
}

/// Brings the largest count to 1, and returns the logarithm of what was divided out.
fn rescale(counts: &mut [f64]) -> f64 {
    let peak = counts.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    for count in counts.iter_mut().filter(|count| **count > 0.0) {
        *count = (*count / peak).max(FLOOR);
    }
    peak.ln()
}

/// The groups in an order that keeps few numbers half filled, and the eggs that no number touches.
fn group(knowledge: &Knowledge, constraints: &[Constraint]) -> (Vec<Group>, Vec<usize>) {
    let mut touching = vec![Vec::new(); knowledge.cells.len()];
    for (index, constraint) in constraints.iter().enumerate() {
        for &egg in constraint.eggs.iter() {
            touching[egg].push(index);
        }
    }
    let unseen = knowledge.eggs().into_iter().filter(|&egg| touching[egg].is_empty()).collect();
    let (mut groups, mut is_reached) = (Vec::<Group>::new(), vec![false; constraints.len()]);
    for first in 0..constraints.len() {
        let mut waiting = VecDeque::from([first]);
        while let Some(index) = waiting.pop_front() {
            if std::mem::replace(&mut is_reached[index], true) {
                continue;
            }
            let own = groups.len();
            for &egg in &constraints[index].eggs {
                let constraints = std::mem::take(&mut touching[egg]);
                waiting.extend(&constraints);
                match groups[own..].iter_mut().find(|group| group.constraints == constraints) {
                    Some(group) => group.eggs.push(egg),
                    None if constraints.is_empty() => {}
                    None => groups.push(Group { eggs: vec![egg], constraints }),
                }
            }
        }
    }
    (groups, unseen)
}

fn count_forward(
    groups: &[Group],
    constraints: &[Constraint],
    ways: &dyn Fn(&Group, usize) -> f64,
) -> Option<(Vec<Layer>, f64)> {
    let mut eggs_left: Vec<i32> = constraints.iter().map(|constraint| constraint.eggs.len() as i32).collect();
    // A state says how many bones each half-filled number still wants. They lie end to end.
    let (mut half_filled, mut states, mut state_count) = (Vec::<usize>::new(), Vec::<i8>::new(), 1);
    let mut next = Vec::new();
    let mut layers = vec![Layer { counts: vec![1.0], width: 1, least: 0, steps: Vec::new() }];
    let (mut log_scale, mut counts_made) = (0.0, 0);
    for group in groups {
        for &index in group.constraints.iter() {
            eggs_left[index] -= group.eggs.len() as i32;
        }
        let fresh: Vec<usize> =
            group.constraints.iter().copied().filter(|index| !half_filled.contains(index)).collect();
        let length = half_filled.len();
        half_filled.extend(&fresh);

        let (mut numbering, mut next_states, mut steps) =
            (FnvHashMap::<Vec<i8>, usize>::default(), Vec::new(), Vec::new());
        for (source, state) in (0..state_count).map(|source| (source, &states[source * length..][..length])) {
            for placed in 0..=group.eggs.len() {
                let wants = state
                    .iter()
                    .map(|&want| i32::from(want))
                    .chain(fresh.iter().map(|&index| constraints[index].bones));
                next.clear();
                let fits = half_filled.iter().zip(wants).all(|(index, want)| {
                    let want = if group.constraints.contains(index) { want - placed as i32 } else { want };
                    next.extend((eggs_left[*index] > 0).then_some(want as i8));
                    (0..=eggs_left[*index]).contains(&want)
                });
                if fits {
                    let target = numbering.get(&next).copied().unwrap_or(numbering.len());
                    if target == numbering.len() {
                        numbering.insert(next.clone(), target);
                        next_states.extend_from_slice(&next);
                    }
                    steps.push((source, target, placed));
                }
            }
        }
        half_filled.retain(|&index| eggs_left[index] > 0);
        (states, state_count) = (next_states, numbering.len());

        let from = layers.last()?;
        let (fewest, most) = (steps.iter().map(|step| step.2).min()?, steps.iter().map(|step| step.2).max()?);
        let width = from.width + most - fewest;
        counts_made += state_count * (width + 8);
        if counts_made > MAX_COUNTS {
            return None;
        }
        let mut counts = vec![0.0; state_count * width];
        for &(source, target, placed) in &steps {
            let (ways, row) = (ways(group, placed), &from.counts[source * from.width..][..from.width]);
            for (count, before) in counts[target * width + placed - fewest..].iter_mut().zip(row) {
                *count += ways * before;
            }
        }
        log_scale += rescale(&mut counts);
        layers.push(Layer { counts, width, least: from.least + fewest, steps });
    }
    Some((layers, log_scale))
}
