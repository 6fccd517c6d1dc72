//! Proves an egg safe by supposing a bone there, and following that to a contradiction.

use super::step::{Group, Step, StepKind};
use super::sums;

/// The steps tried for one egg. Beyond them the player would wait, for a reason too long to read.
const MOST_WORK: usize = 1500;

/// `groups` must prove the egg safe. `None` if that takes too long to show.
pub fn prove_safe(groups: &[Group], egg: usize) -> Option<Vec<Step>> {
    let mut search = Search { work: 0 };
    search.refute(groups, egg, true, usize::MAX)
}

struct Search {
    work: usize,
}

impl Search {
    /// From the supposition to its failure, with at most `depth` further ones inside each other.
    fn refute(&mut self, groups: &[Group], egg: usize, is_bone: bool, depth: usize) -> Option<Vec<Step>> {
        let (bones, safe) = if is_bone { (vec![egg], Vec::new()) } else { (Vec::new(), vec![egg]) };
        let supposition = Step { kind: StepKind::Supposes, bones, safe, ..Step::default() };
        let mut left = after(groups, &supposition);
        // Each is one step, or a whole inner supposition. Its last step holds what it proves.
        let mut passages: Vec<Vec<Step>> = Vec::new();
        let failure = loop {
            self.work += 1;
            if self.work > MOST_WORK {
                return None;
            }
            let passage = match next_step(&left) {
                Some(step) if step.kind == StepKind::Fails => break step,
                Some(step) => vec![step],
                None => self.inner_supposition(&left, depth.checked_sub(1)?)?,
            };
            left = after(&left, passage.last()?);
            passages.push(passage);
        };
        let conclusion = Step { bones: supposition.safe.clone(), safe: supposition.bones.clone(), ..failure };
        let mut steps = vec![supposition];
        steps.extend(needed_for(&conclusion, passages, groups));
        steps.push(conclusion);
        Some(steps)
    }

    /// The groups contradict each other, so any supposition fails in the end. The shortest is wanted.
    fn inner_supposition(&mut self, groups: &[Group], depth: usize) -> Option<Vec<Step>> {
        let eggs = most_shared_eggs(groups);
        let mut plain = Vec::new();
        for &egg in &eggs {
            plain.extend(self.refute(groups, egg, true, 0));
            plain.extend(self.refute(groups, egg, false, 0));
        }
        match plain.into_iter().min_by_key(Vec::len) {
            Some(steps) => Some(steps),
            None => self.refute(groups, *eggs.first()?, true, depth),
        }
    }
}

/// A few of the eggs that the most numbers touch, which tell the most.
fn most_shared_eggs(groups: &[Group]) -> Vec<usize> {
    let numbers = Vec::from_iter(groups.iter().filter(|group| group.number.is_some()));
    let mut eggs = Vec::from_iter(numbers.iter().flat_map(|group| group.eggs.iter().copied()));
    eggs.sort_unstable();
    eggs.dedup();
    eggs.sort_by_cached_key(|egg| numbers.iter().filter(|group| !group.eggs.contains(egg)).count());
    eggs.truncate(6);
    eggs
}

/// The groups without the eggs that a step has decided.
fn after(groups: &[Group], step: &Step) -> Vec<Group> {
    let mut groups = groups.to_vec();
    for group in &mut groups {
        group.bones -= group.eggs.iter().filter(|egg| step.bones.contains(egg)).count() as i32;
        group.eggs.retain(|egg| !step.bones.contains(egg) && !step.safe.contains(egg));
    }
    groups
}

/// A failure if there is one, and one group alone before a sum.
fn next_step(groups: &[Group]) -> Option<Step> {
    let alone = groups.iter().flat_map(|group| [Step::satisfied(group), Step::crowded(group)]);
    let mut steps = Vec::from_iter(alone.flatten());
    if steps.is_empty() {
        steps.extend(groups.iter().flat_map(|centre| sums::around(centre, groups)));
    }
    steps
        .into_iter()
        .min_by_key(|step| (step.kind != StepKind::Fails, step.uses_count(), step.groups().count()))
}

/// Drops the passages that decide no egg of a group which a later step reads.
fn needed_for(last: &Step, passages: Vec<Vec<Step>>, groups: &[Group]) -> Vec<Step> {
    let mut read = Vec::from_iter(last.groups().map(|group| group.number));
    let mut needed = Vec::new();
    for passage in passages.into_iter().rev() {
        let is_read =
            |egg: &usize| groups.iter().any(|group| read.contains(&group.number) && group.eggs.contains(egg));
        if passage.last().is_some_and(|step| step.bones.iter().chain(&step.safe).any(is_read)) {
            read.extend(passage.iter().flat_map(Step::groups).map(|group| group.number));
            needed.splice(0..0, passage);
        }
    }
    needed
}
