//! Weighs one group against the sum of several that share no egg.

use super::step::{Group, Step, StepKind};
use fnv::FnvHashMap;

/// A bit for each group.
type Choice = u64;

/// What follows from `centre` and some of the `others`, with `centre` on either side.
pub fn around(centre: &Group, others: &[Group]) -> Vec<Step> {
    let shared = |group: &Group| group.shared_with(centre) as i32;
    // The least that each group must put into the centre's eggs, and the least that it must leave empty.
    let needy = heaviest(others, centre, |group| group.bones - (group.eggs.len() as i32 - shared(group)));
    let limiting = heaviest(others, centre, |group| shared(group) - group.bones);
    let steps = [
        weigh_fewest(needy, |needy| Step::weigh(needy, vec![centre.clone()])),
        weigh_fewest(limiting, |limiting| Step::weigh(vec![centre.clone()], limiting)),
    ];
    steps.into_iter().flatten().collect()
}

/// A sum that fails may fail without some of its groups. Any other needs them all.
fn weigh_fewest(mut side: Vec<Group>, weigh: impl Fn(Vec<Group>) -> Option<Step>) -> Option<Step> {
    let mut step = weigh(side.clone())?;
    for place in (0..side.len()).rev() {
        let mut fewer = side.clone();
        fewer.remove(place);
        if let Some(shorter) = weigh(fewer.clone())
            && shorter.kind == StepKind::Fails
        {
            (side, step) = (fewer, shorter);
        }
    }
    Some(step)
}

/// Of the groups that meet the centre, those that share no egg and have the most weight together.
fn heaviest(groups: &[Group], centre: &Group, weight: impl Fn(&Group) -> i32) -> Vec<Group> {
    let is_useful = |group: &&Group| *group != centre && group.shared_with(centre) > 0 && weight(group) > 0;
    let useful = Vec::from_iter(groups.iter().filter(is_useful).take(Choice::BITS as usize - 1));
    let clashes_of = |group: &&Group| {
        let clashing = (0..useful.len()).filter(|&other| group.shared_with(useful[other]) > 0);
        clashing.fold(0, |choice: Choice, other| choice | 1 << other)
    };
    let mut packing = Packing {
        weights: useful.iter().map(|group| weight(group)).collect(),
        clashes: useful.iter().map(clashes_of).collect(),
        known: FnvHashMap::default(),
    };
    let (_, chosen) = packing.best((1 << useful.len()) - 1);
    (0..useful.len()).filter(|place| chosen >> place & 1 == 1).map(|place| useful[place].clone()).collect()
}

struct Packing {
    weights: Vec<i32>,
    /// For each group, those that share an egg with it, itself included.
    clashes: Vec<Choice>,
    known: FnvHashMap<Choice, (i32, Choice)>,
}

impl Packing {
    /// Past so many choices, each group is simply taken as it comes.
    const MOST_KNOWN: usize = 5000;

    fn best(&mut self, open: Choice) -> (i32, Choice) {
        if open == 0 {
            return (0, 0);
        }
        if let Some(&best) = self.known.get(&open) {
            return best;
        }
        let first = open.trailing_zeros() as usize;
        let (weight, chosen) = self.best(open & !self.clashes[first]);
        let mut best = (weight + self.weights[first], chosen | 1 << first);
        if self.known.len() < Self::MOST_KNOWN {
            let without = self.best(open & !(1 << first));
            if (without.0, best.1.count_ones()) > (best.0, without.1.count_ones()) {
                best = without;
            }
        }
        self.known.insert(open, best);
        best
    }
}
