//! What the search already knows about sets of secrets, in a fixed amount of memory.

use super::answers::Secret;
use crate::rules::Dice;

/// Stands for a set: the sum of its secrets' random numbers. With 96 bits compared, a whole
/// solve has less than one chance in a trillion of confusing two sets.
pub type Fingerprint = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// A bound from the set's size.
    Sized,
    /// A bound from looking at least one guess ahead.
    Glanced,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Bound {
    pub cost: u32,
    pub depth: Depth,
}

#[derive(Clone, Copy)]
struct Slot {
    check: [u32; 3],
    cost: u16,
    depth: Depth,
}

pub struct Memo {
    slots: Vec<Slot>,
    of_secret: Vec<Fingerprint>,
}

impl Memo {
    pub fn new(secrets: usize, max_slots: usize) -> Memo {
        let mut dice = Dice::new(0);
        let of_secret =
            (0..secrets).map(|_| u128::from(dice.seed()) << 64 | u128::from(dice.seed())).collect();
        let slots = (secrets * secrets * 16).next_power_of_two().min(max_slots);
        Memo { slots: vec![Slot { check: [0; 3], cost: 0, depth: Depth::Sized }; slots], of_secret }
    }

    /// `salt` tells apart different questions about one set.
    pub fn fingerprint(&self, secrets: &[Secret], salt: u32) -> Fingerprint {
        secrets.iter().fold(u128::from(salt) << 32, |sum, &secret| {
            sum.wrapping_add(self.of_secret[usize::from(secret)])
        })
    }

    fn locate(&self, set: Fingerprint) -> (usize, [u32; 3]) {
        (set as usize & (self.slots.len() - 1), [(set >> 32) as u32, (set >> 64) as u32, (set >> 96) as u32])
    }

    pub fn get(&self, set: Fingerprint) -> Option<Bound> {
        let (index, check) = self.locate(set);
        let slot = self.slots[index];
        (slot.check == check).then_some(Bound { cost: slot.cost.into(), depth: slot.depth })
    }

    pub fn put(&mut self, set: Fingerprint, bound: Bound) {
        let (index, check) = self.locate(set);
        if let Ok(cost) = bound.cost.try_into() {
            self.slots[index] = Slot { check, cost, depth: bound.depth };
        }
    }
}
