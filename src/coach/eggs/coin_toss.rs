//! Guesses that no later number can spare. Taken early, they cost nothing more and may tell something.

use super::{
    Knowledge,
    knowledge::{Constraint, Seen},
};

/// All proven bones must be marked as such.
pub fn unavoidable(knowledge: &Knowledge, constraints: &[Constraint]) -> Option<usize> {
    let with_one_bone = || constraints.iter().filter(|number| number.bones == 1);
    let links =
        Vec::from_iter(with_one_bone().filter_map(|number| <[usize; 2]>::try_from(&number.eggs[..]).ok()));
    let in_chain = links.iter().find(|&&[first, _]| cannot_be_told_apart(knowledge, &chain(first, &links)));
    // Two eggs with one bone at most are either both safe, or a toss.
    let in_pair = || {
        let mut pairs = with_one_bone().flat_map(|number| {
            number.eggs.iter().enumerate().flat_map(|(place, &one)| {
                number.eggs[..place].iter().map(move |&other| [(one, 1), (other, -1)])
            })
        });
        pairs.find(|pair| cannot_be_told_apart(knowledge, pair)).map(|[(egg, _), _]| egg)
    };
    in_chain.map(|&[first, _]| first).or_else(in_pair)
}

/// The eggs that follow from one through pairs with just one bone: 1 for those like it, -1 for the others.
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

/// Whether the count of bones, and every number outside them, would be the same for either side.
fn cannot_be_told_apart(knowledge: &Knowledge, eggs: &[(usize, i32)]) -> bool {
    let balance = |sees: &dyn Fn(usize) -> bool| {
        eggs.iter().filter(|&&(egg, _)| sees(egg)).map(|&(_, side)| side).sum::<i32>()
    };
    let is_onlooker =
        |&cell: &usize| knowledge.cells[cell] != Seen::Bone && eggs.iter().all(|&(egg, _)| egg != cell);
    let mut onlookers = eggs.iter().flat_map(|&(egg, _)| knowledge.size.neighbours(egg)).filter(is_onlooker);
    balance(&|_| true) == 0 && onlookers.all(|cell| balance(&|egg| knowledge.size.touch(cell, egg)) == 0)
}
