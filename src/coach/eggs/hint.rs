//! The simplest deduction there is, with every step that leads to it.

use super::guess::best_guess;
use super::knowledge::{Constraint, Seen};
use super::step::{Pattern, Reason, Step};
use super::{Knowledge, Odds};
use serde::{Deserialize, Serialize};

/// Proofs with more numbers than this are shown whole rather than pared down.
const PARES_UP_TO: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// The last step proves the egg safe. Those before it prove the bones that it relies on.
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

/// With `only_safe`, it skips bones that the player has yet to flag.
pub fn hint(knowledge: &Knowledge, only_safe: bool) -> Hint {
    let mut reasoning = Reasoning {
        knowledge: knowledge.clone(),
        proofs: Vec::new(),
        proof_of: vec![None; knowledge.cells.len()],
    };
    let crowded = Vec::from_iter(knowledge.constraints().iter().filter_map(Step::crowded));
    let unflagged = crowded.iter().find_map(|step| {
        let egg = step.bones.iter().copied().find(|&egg| !knowledge.flags[egg])?;
        Some(Hint::Bone { egg, steps: vec![step.clone()] })
    });
    reasoning.accept(crowded);
    loop {
        let constraints = reasoning.knowledge.constraints();
        if let Some(hint) =
            reasoning.shortest(&Vec::from_iter(constraints.iter().filter_map(Step::satisfied)))
        {
            return hint;
        }
        let pairs = reasoning.pairs(&constraints);
        let safe = reasoning.shortest(&pairs);
        if safe.is_some() || pairs.is_empty() {
            let deeper = safe.unwrap_or_else(|| reasoning.count_layouts(&constraints));
            // Flagging a bone is no help to a player who has to guess anyway.
            if only_safe || matches!(deeper, Hint::Guess { .. }) {
                return deeper;
            }
            return unflagged.unwrap_or(deeper);
        }
        reasoning.accept(pairs);
    }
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
        let grounds = Vec::from_iter(steps.iter().map(|step| self.grounds(step)));
        for (step, grounds) in steps.into_iter().zip(grounds) {
            for &bone in &step.bones {
                self.knowledge.cells[bone] = Seen::Bone;
                self.proof_of[bone].get_or_insert(self.proofs.len());
            }
            self.proofs.push((step, grounds));
        }
    }

    /// The proofs of the bones around a step's numbers, with all that those rely on, in order.
    fn grounds(&self, step: &Step) -> Vec<usize> {
        let bones = step.numbers.iter().flat_map(|&number| self.knowledge.around(number, Seen::Bone));
        let direct = bones.filter_map(|bone| self.proof_of[bone]);
        let mut grounds =
            Vec::from_iter(direct.flat_map(|proof| self.proofs[proof].1.iter().copied().chain([proof])));
        grounds.sort_unstable();
        grounds.dedup();
        grounds
    }

    /// Of the steps that prove an egg safe, the one with the least before it, and then one with a name.
    fn shortest(&self, steps: &[Step]) -> Option<Hint> {
        let safe = steps.iter().filter(|step| !step.safe.is_empty());
        let last = safe.min_by_key(|step| (self.grounds(step).len(), step.pattern.is_none()))?;
        let before = self.grounds(last).into_iter().map(|proof| &self.proofs[proof].0);
        Some(Hint::Safe { egg: last.safe[0], steps: before.chain([last]).cloned().collect() })
    }

    fn pairs(&self, constraints: &[Constraint]) -> Vec<Step> {
        let (knowledge, mut steps) = (&self.knowledge, Vec::new());
        for high in constraints {
            for low in knowledge.size.within(high.number, 2).filter_map(|cell| knowledge.constraint(cell)) {
                let named = |step| Step { pattern: Pattern::of(knowledge, high, &low), ..step };
                steps.extend(Step::pair(high, &low).map(named));
            }
        }
        steps
    }

    fn count_layouts(&mut self, constraints: &[Constraint]) -> Hint {
        let Some(odds) = Odds::given(&self.knowledge, constraints, true) else { return Hint::TooTangled };
        let safe = Vec::from_iter(self.knowledge.eggs().into_iter().filter(|&egg| odds.bone[egg] == 0.0));
        if safe.is_empty() {
            self.knowledge.settle(&odds);
            let guess = best_guess(&self.knowledge, &odds);
            return guess.map(|egg| Hint::Guess { egg, odds: odds.thousandths() }).unwrap_or_default();
        }
        let without_count = Odds::given(&self.knowledge, constraints, false);
        match safe.iter().find(|&&egg| without_count.as_ref().is_some_and(|odds| odds.bone[egg] == 0.0)) {
            Some(&egg) => {
                let step = Step::of_many(Reason::Together, &self.pare(constraints, egg), vec![egg]);
                self.shortest(&[step]).unwrap_or_default()
            }
            None => {
                let reason = Reason::Count(self.knowledge.bones_left());
                Hint::Safe { egg: safe[0], steps: vec![Step::of_many(reason, constraints, safe)] }
            }
        }
    }

    /// Few of the constraints that still prove an egg safe.
    fn pare(&self, constraints: &[Constraint], egg: usize) -> Vec<Constraint> {
        let width = self.knowledge.size.width();
        let proves = |some: &[Constraint]| {
            Odds::given(&self.knowledge, some, false).is_some_and(|odds| odds.bone[egg] == 0.0)
        };
        let mut kept = constraints.to_vec();
        kept.sort_by_key(|near| {
            (near.number % width).abs_diff(egg % width).pow(2)
                + (near.number / width).abs_diff(egg / width).pow(2)
        });
        let enough = (2..)
            .map(|doublings| (1 << doublings).min(kept.len()))
            .find(|&count| count == kept.len() || proves(&kept[..count]));
        kept.truncate(enough.unwrap_or(kept.len()));
        for index in (0..if kept.len() <= PARES_UP_TO { kept.len() } else { 0 }).rev() {
            let dropped = kept.remove(index);
            if !proves(&kept) {
                kept.insert(index, dropped);
            }
        }
        kept
    }
}
