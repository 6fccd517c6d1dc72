//! Guesses that no later number can spare. Taken early, they cost nothing more and may tell something.

use super::knowledge::{Constraint, Seen};
use super::{Knowledge, Odds};

/// A toss that needs more bones around it than are proven, or is less likely, is not worth counting.
const MOST_BONES_TO_COME: usize = 2;
const LEAST_CHANCE: f64 = 0.01;

/// Eggs in two sides, 1 and -1, of which one holds bones and the other none.
type Toss = [(usize, i32)];

/// An egg of a toss that is certain to come. All proven bones must be marked as such.
pub fn unavoidable(knowledge: &Knowledge, constraints: &[Constraint]) -> Option<usize> {
    let with_one_bone = || constraints.iter().filter(|number| number.bones == 1);
    let links =
        Vec::from_iter(with_one_bone().filter_map(|number| <[usize; 2]>::try_from(&number.eggs[..]).ok()));
    let cannot_be_told_apart = |toss: &Toss| {
        toss.iter().map(|&(_, side)| side).sum::<i32>() == 0 && witnesses(knowledge, toss).is_empty()
    };
    let in_chain = links.iter().find(|&&[first, _]| cannot_be_told_apart(&chain(first, &links)));
    // Two eggs with one bone at most are either both safe, or a toss.
    let in_pair = || {
        let mut pairs = with_one_bone().flat_map(|number| {
            number.eggs.iter().enumerate().flat_map(|(place, &one)| {
                number.eggs[..place].iter().map(move |&other| [(one, 1), (other, -1)])
            })
        });
        pairs.find(|pair| cannot_be_told_apart(pair)).map(|[(egg, _), _]| egg)
    };
    in_chain.map(|&[first, _]| first).or_else(in_pair)
}

/// For each egg, the part of its chance of a bone that would be lost anyway, in a toss yet to form.
pub struct LoomingTosses {
    pub lost_anyway: Vec<f64>,
    /// An egg that is either safe or in a toss.
    pub free_guess: Option<usize>,
}

impl LoomingTosses {
    /// Looks at every two eggs side by side, and every square of four.
    pub fn of(knowledge: &Knowledge, odds: &Odds, constraints: &[Constraint]) -> LoomingTosses {
        let mut looming = LoomingTosses { lost_anyway: vec![0.0; knowledge.cells.len()], free_guess: None };
        let width = knowledge.size.width();
        let is_egg = |&(cell, _): &(usize, i32)| knowledge.cells.get(cell) == Some(&Seen::Egg);
        for egg in knowledge.eggs() {
            let square = [(egg, 1), (egg + 1, -1), (egg + width, -1), (egg + width + 1, 1)];
            let shapes = [&[square[0], square[2]][..], &square[..2], &square];
            let fitting = if (egg + 1) % width == 0 { &shapes[..1] } else { &shapes };
            for toss in fitting.iter().filter(|toss| toss.iter().all(is_egg)) {
                looming.add(knowledge, odds, constraints, toss);
            }
        }
        looming
    }

    fn add(&mut self, knowledge: &Knowledge, odds: &Odds, constraints: &[Constraint], toss: &Toss) {
        let witnesses = witnesses(knowledge, toss);
        let may_be_bone = |&cell: &usize| odds.bone[cell] >= LEAST_CHANCE;
        if witnesses.len() > MOST_BONES_TO_COME || !witnesses.iter().all(may_be_bone) {
            return;
        }
        let fixed = Vec::from_iter(toss.iter().copied().chain(witnesses.iter().map(|&egg| (egg, 1))));
        let as_number =
            |&(egg, side): &(usize, i32)| Constraint { number: egg, eggs: vec![egg], bones: side.max(0) };
        let constraints = Vec::from_iter(constraints.iter().cloned().chain(fixed.iter().map(as_number)));
        let chance =
            Odds::given(knowledge, &constraints, true).map_or(0.0, |one_side| one_side.share_of(odds));
        if chance < LEAST_CHANCE {
            return;
        }
        for (egg, _) in fixed {
            let most = odds.bone[egg].min(1.0 - odds.bone[egg]);
            self.lost_anyway[egg] = most.min(self.lost_anyway[egg] + chance);
        }
        let free_guess = toss.iter().map(|&(egg, _)| egg).find(|&egg| odds.bone[egg] < chance + 1e-9);
        self.free_guess = self.free_guess.or(free_guess);
    }
}

/// The eggs that follow from one through pairs with just one bone.
fn chain(first: usize, links: &[[usize; 2]]) -> Vec<(usize, i32)> {
    let (mut eggs, mut next) = (vec![(first, 1)], 0);
    while let Some(&(egg, side)) = eggs.get(next) {
        for &[one, other] in links.iter().filter(|link| link.contains(&egg)) {
            let partner = if one == egg { other } else { one };
            if eggs.iter().all(|&(known, _)| known != partner) {
                eggs.push((partner, -side));
            }
        }
        next += 1;
    }
    eggs
}

/// The cells outside a toss whose number tells, or would tell, its sides apart.
fn witnesses(knowledge: &Knowledge, toss: &Toss) -> Vec<usize> {
    let size = knowledge.size;
    let tells = |&cell: &usize| {
        let seen = toss.iter().filter(|&&(egg, _)| size.touch(cell, egg));
        knowledge.cells[cell] != Seen::Bone
            && toss.iter().all(|&(egg, _)| egg != cell)
            && seen.map(|&(_, side)| side).sum::<i32>() != 0
    };
    let mut cells = Vec::from_iter(toss.iter().flat_map(|&(egg, _)| size.neighbours(egg)).filter(tells));
    cells.sort_unstable();
    cells.dedup();
    cells
}
