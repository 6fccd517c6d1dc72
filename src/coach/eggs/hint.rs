//! The simplest deduction there is, with the numbers that prove it.

use super::{
    Knowledge, Odds,
    guess::best_guess,
    knowledge::{Constraint, Seen},
};
use serde::{Deserialize, Serialize};

/// Proofs with more numbers than this are shown whole rather than pared down.
const PARES_UP_TO: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A number touches all its bones already.
    Satisfied,
    /// A number has only as many eggs as bones. The one reason whose targets are bones.
    Crowded,
    /// One number's bones use up another's.
    Pair,
    /// Several numbers together.
    Together,
    /// It takes the count of the bones left.
    Count,
    /// No egg is safe; the target is the best risk.
    Guess,
    #[default]
    TooTangled,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub reason: Reason,
    pub targets: Vec<u32>,
    /// The numbers that prove it, those named in the sentence first.
    pub proof: Vec<u32>,
    /// The proven bones that the proof relies on.
    pub bones: Vec<u32>,
    /// With a guess, each cell's chance of a bone in thousandths; 0 and 1000 only when certain.
    pub odds: Vec<u32>,
}

struct Reasoning {
    knowledge: Knowledge,
    /// For each proven bone, the numbers that proved it.
    proofs: Vec<Vec<usize>>,
}

/// With `only_safe`, it skips bones that the player has yet to flag.
pub fn hint(knowledge: &Knowledge, only_safe: bool) -> Hint {
    let mut reasoning =
        Reasoning { knowledge: knowledge.clone(), proofs: vec![Vec::new(); knowledge.cells.len()] };
    let mut unflagged = None;
    loop {
        for crowded in reasoning
            .knowledge
            .constraints()
            .into_iter()
            .filter(|number| number.bones == number.eggs.len() as i32)
        {
            if !only_safe && unflagged.is_none() && crowded.eggs.iter().any(|&egg| !knowledge.flags[egg]) {
                unflagged = Some(reasoning.conclude(Reason::Crowded, &crowded.eggs, &[crowded.number]));
            }
            reasoning.prove_bones(&crowded.eggs, &[crowded.number]);
        }
        let constraints = reasoning.knowledge.constraints();
        let satisfied = constraints.iter().filter(|number| number.bones == 0);
        let safe =
            satisfied.map(|number| reasoning.conclude(Reason::Satisfied, &number.eggs, &[number.number]));
        if let Some(hint) = safe.min_by_key(|hint| hint.proof.len()) {
            return hint;
        }
        let (safe, proved_bones) = reasoning.try_pairs(&constraints);
        if safe.is_some() || !proved_bones {
            let deeper = safe.unwrap_or_else(|| reasoning.count_layouts(&constraints));
            // Flagging a bone is no help to a player who has to guess anyway.
            return unflagged.filter(|_| deeper.reason != Reason::Guess).unwrap_or(deeper);
        }
    }
}

impl Reasoning {
    fn prove_bones(&mut self, bones: &[usize], numbers: &[usize]) {
        for &bone in bones {
            if std::mem::replace(&mut self.knowledge.cells[bone], Seen::Bone) == Seen::Egg {
                self.proofs[bone] = numbers.to_vec();
            }
        }
    }

    /// Adds the proven bones around `numbers`, and the numbers that proved those.
    fn conclude(&self, reason: Reason, targets: &[usize], numbers: &[usize]) -> Hint {
        let bones: Vec<usize> =
            numbers.iter().flat_map(|&number| self.knowledge.around(number, Seen::Bone)).collect();
        let mut proof = numbers.to_vec();
        for &number in bones.iter().flat_map(|&bone| &self.proofs[bone]) {
            if !proof.contains(&number) {
                proof.push(number);
            }
        }
        let listed = |cells: &[usize]| cells.iter().map(|&cell| cell as u32).collect();
        Hint {
            reason,
            targets: listed(targets),
            proof: listed(&proof),
            bones: listed(&bones),
            odds: Vec::new(),
        }
    }

    /// A safe egg from two numbers, or else whether any two proved a bone.
    fn try_pairs(&mut self, constraints: &[Constraint]) -> (Option<Hint>, bool) {
        let mut proven = Vec::new();
        for high in constraints {
            for low in
                self.knowledge.size.within(high.number, 2).filter_map(|cell| self.knowledge.constraint(cell))
            {
                let own = |a: &Constraint, b: &Constraint| {
                    a.eggs.iter().copied().filter(|egg| !b.eggs.contains(egg)).collect::<Vec<_>>()
                };
                let (bones, safe) = (own(high, &low), own(&low, high));
                if high.bones - low.bones == bones.len() as i32 {
                    if !safe.is_empty() {
                        return (Some(self.conclude(Reason::Pair, &safe, &[high.number, low.number])), false);
                    }
                    proven.extend((!bones.is_empty()).then_some((bones, [high.number, low.number])));
                }
            }
        }
        for (bones, numbers) in proven.iter() {
            self.prove_bones(bones, numbers);
        }
        (None, !proven.is_empty())
    }

    fn count_layouts(&mut self, constraints: &[Constraint]) -> Hint {
        let Some(odds) = Odds::given(&self.knowledge, constraints, true) else { return Hint::default() };
        let eggs = self.knowledge.eggs();
        let safe: Vec<usize> = eggs.iter().copied().filter(|&egg| odds.bone[egg] == 0.0).collect();
        let numbers = |constraints: &[Constraint]| {
            constraints.iter().map(|constraint| constraint.number).collect::<Vec<_>>()
        };
        if safe.is_empty() {
            for &egg in eggs.iter().filter(|&&egg| odds.bone[egg] == 1.0) {
                self.knowledge.cells[egg] = Seen::Bone;
            }
            let thousandths = |&chance: &f64| if chance == 0.0 || chance == 1.0 { chance * 1000.0 } else { (chance * 1000.0).round().clamp(1.0, 999.0) } as u32;
            let targets = best_guess(&self.knowledge, &odds).map(|egg| egg as u32).into_iter().collect();
            return Hint {
                reason: Reason::Guess,
                targets,
                odds: odds.bone.iter().map(thousandths).collect(),
                ..Hint::default()
            };
        }
        let without_count = Odds::given(&self.knowledge, constraints, false);
        match safe.iter().find(|&&egg| without_count.as_ref().is_some_and(|odds| odds.bone[egg] == 0.0)) {
            Some(&egg) => self.conclude(Reason::Together, &[egg], &numbers(&self.pare(constraints, egg))),
            None => self.conclude(Reason::Count, &safe, &numbers(constraints)),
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
