//! The simplest deduction there is, with every step that leads to it.

use super::guess::best_guess;
use super::knowledge::{Constraint, Seen};
use super::step::{Group, Pattern, Step, StepKind};
use super::{Knowledge, Odds, hard, sums};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// The last step proves the egg safe. There are none if the reason is too long to tell.
    Safe { egg: usize, steps: Vec<Step> },
    /// A bone that the player has yet to flag.
    Bone { egg: usize, steps: Vec<Step> },
    /// No egg is safe, and this is the best risk. The odds are [`Odds::thousandths`].
    Guess { egg: usize, odds: Vec<u32> },
    #[default]
    TooTangled,
}

impl Hint {
    pub fn egg(&self) -> Option<usize> {
        match *self {
            Hint::Safe { egg, .. } | Hint::Bone { egg, .. } | Hint::Guess { egg, .. } => Some(egg),
            Hint::TooTangled => None,
        }
    }

    pub fn steps(&self) -> &[Step] {
        match self {
            Hint::Safe { steps, .. } | Hint::Bone { steps, .. } => steps,
            Hint::Guess { .. } | Hint::TooTangled => &[],
        }
    }
}

/// What the steps so far say of an egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub egg: usize,
    pub is_bone: bool,
    /// How many suppositions it rests on.
    pub depth: usize,
    /// It is the innermost of them.
    pub is_supposed: bool,
}

/// What stands while the last of these steps is read. A failure still shows what led to it.
pub fn claims(steps: &[Step]) -> Vec<Claim> {
    let mut claims: Vec<Claim> = Vec::new();
    let mut supposed = Vec::new();
    for (place, step) in steps.iter().enumerate() {
        match step.kind {
            StepKind::Follows => {}
            StepKind::Supposes => supposed.extend(step.bones.iter().chain(&step.safe).copied()),
            StepKind::Fails if place + 1 == steps.len() => break,
            StepKind::Fails => {
                supposed.pop();
                claims.retain(|claim| claim.depth <= supposed.len());
            }
        }
        for (eggs, is_bone) in [(&step.bones, true), (&step.safe, false)] {
            claims.extend(eggs.iter().map(|&egg| Claim {
                egg,
                is_bone,
                depth: supposed.len(),
                is_supposed: false,
            }));
        }
    }
    for claim in &mut claims {
        claim.is_supposed = supposed.last() == Some(&claim.egg);
    }
    claims
}

/// With `only_safe`, it skips bones that the player has yet to flag.
pub fn hint(knowledge: &Knowledge, only_safe: bool) -> Hint {
    let mut reasoning = Reasoning {
        knowledge: knowledge.clone(),
        proofs: Vec::new(),
        proof_of: vec![None; knowledge.cells.len()],
    };
    let crowded = Vec::from_iter(groups_of(&knowledge.constraints()).iter().filter_map(Step::crowded));
    let unflagged = crowded.iter().find_map(|step| {
        let egg = step.bones.iter().copied().find(|&egg| !knowledge.flags[egg])?;
        Some(Hint::Bone { egg, steps: vec![step.clone()] })
    });
    reasoning.accept(crowded);
    loop {
        let constraints = reasoning.knowledge.constraints();
        let groups = groups_of(&constraints);
        if let Some(hint) = reasoning.shortest(&Vec::from_iter(groups.iter().filter_map(Step::satisfied))) {
            return hint;
        }
        let mut steps = Vec::from_iter(groups.iter().filter_map(Step::crowded));
        if steps.is_empty() {
            steps = reasoning.pairs(&groups);
        }
        if steps.is_empty() {
            steps = reasoning.sums(&groups);
        }
        steps.retain(|step| step.kind == StepKind::Follows);
        let safe = reasoning.shortest(&steps);
        if safe.is_some() || steps.is_empty() {
            let deeper = safe.unwrap_or_else(|| reasoning.count_layouts(&constraints));
            // Flagging a bone is no help to a player who has to guess anyway.
            if only_safe || matches!(deeper, Hint::Guess { .. }) {
                return deeper;
            }
            return unflagged.unwrap_or(deeper);
        }
        reasoning.accept(steps);
    }
}

fn groups_of(constraints: &[Constraint]) -> Vec<Group> {
    constraints.iter().map(Group::from).collect()
}

struct Reasoning {
    knowledge: Knowledge,
    /// The steps that have proven bones, each with the places here of those that it relies on.
    proofs: Vec<(Step, Vec<usize>)>,
    /// For each proven bone, its place among the proofs.
    proof_of: Vec<Option<usize>>,
}

impl Reasoning {
    /// Takes in the bones of steps that were all found in the present position.
    fn accept(&mut self, steps: Vec<Step>) {
        let grounds = Vec::from_iter(steps.iter().map(|step| self.grounds(std::slice::from_ref(step))));
        for (step, grounds) in steps.into_iter().zip(grounds) {
            for &bone in &step.bones {
                self.knowledge.cells[bone] = Seen::Bone;
                self.proof_of[bone].get_or_insert(self.proofs.len());
            }
            self.proofs.push((step, grounds));
        }
    }

    /// The proofs of the bones that some steps count, with all that those rely on, in order. A bone
    /// that the player has flagged needs no telling.
    fn grounds(&self, steps: &[Step]) -> Vec<usize> {
        let mut cells = Vec::new();
        for group in steps.iter().flat_map(Step::groups) {
            match group.number {
                Some(number) => cells.extend(self.knowledge.size.neighbours(number)),
                None => cells.extend(0..self.proof_of.len()),
            }
        }
        cells.retain(|&cell| !self.knowledge.flags[cell]);
        let mut grounds = Vec::new();
        for proof in cells.into_iter().filter_map(|cell| self.proof_of[cell]) {
            grounds.extend(&self.proofs[proof].1);
            grounds.push(proof);
        }
        grounds.sort_unstable();
        grounds.dedup();
        grounds
    }

    fn with_grounds(&self, egg: usize, last: &[Step]) -> Hint {
        let before = self.grounds(last).into_iter().map(|proof| &self.proofs[proof].0);
        Hint::Safe { egg, steps: before.chain(last).cloned().collect() }
    }

    /// Of the steps that prove an egg safe, the one with the least before it, and then one with a name.
    fn shortest(&self, steps: &[Step]) -> Option<Hint> {
        let safe = steps.chunks(1).filter(|step| !step[0].safe.is_empty());
        let last = safe.min_by_key(|step| (self.grounds(step).len(), step[0].pattern.is_none()))?;
        Some(self.with_grounds(last[0].safe[0], last))
    }

    /// Those that may share an egg with this one.
    fn near(&self, group: &Group) -> Vec<Group> {
        let cells = group.number.into_iter().flat_map(|number| self.knowledge.size.within(number, 2));
        cells.filter_map(|cell| self.knowledge.constraint(cell)).map(|near| Group::from(&near)).collect()
    }

    fn pairs(&self, groups: &[Group]) -> Vec<Step> {
        let mut steps = Vec::new();
        for needy in groups {
            for limiting in self.near(needy) {
                if let Some(step) = Step::weigh(vec![needy.clone()], vec![limiting.clone()]) {
                    steps.push(Step { pattern: Pattern::of(&self.knowledge, needy, &limiting), ..step });
                }
            }
        }
        steps
    }

    fn sums(&self, groups: &[Group]) -> Vec<Step> {
        groups.iter().flat_map(|centre| sums::around(centre, &self.near(centre))).collect()
    }

    fn count_layouts(&mut self, constraints: &[Constraint]) -> Hint {
        let Some(odds) = Odds::given(&self.knowledge, constraints, true) else { return Hint::TooTangled };
        let safe = Vec::from_iter(self.knowledge.eggs().into_iter().filter(|&egg| odds.bone[egg] == 0.0));
        if safe.is_empty() {
            self.knowledge.settle(&odds);
            let guess = best_guess(&self.knowledge, &odds);
            return guess.map(|egg| Hint::Guess { egg, odds: odds.thousandths() }).unwrap_or_default();
        }
        let (egg, steps) = hard::explain(&self.knowledge, constraints, &safe);
        self.with_grounds(egg, &steps)
    }
}
