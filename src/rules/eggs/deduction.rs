//! Plays a field by logic while it is being dealt, and lets the dealer move bones meanwhile.

use super::{Cell, Size, VisibleField};

pub struct Deduction {
    pub size: Size,
    pub bones: Vec<bool>,
    /// Opened, or proven a bone.
    pub known: Vec<bool>,
    /// For each cell, its unknown neighbours and the bones among them. Of an open cell a
    /// player can tell both.
    unknown_near: Vec<u8>,
    bones_near: Vec<u8>,
    unknown: usize,
    unknown_bones: usize,
    /// Numbers whose surroundings changed, to be tried alone and then with the numbers near them.
    to_try_alone: Vec<usize>,
    to_try_in_pairs: Vec<usize>,
    awaits_pairs: Vec<bool>,
}

impl Deduction {
    pub fn new(size: Size, bones: Vec<bool>, start: usize) -> Deduction {
        let cells = size.cells();
        let mut deduction = Deduction {
            size,
            bones,
            known: vec![true; cells],
            unknown_near: vec![0; cells],
            bones_near: vec![0; cells],
            unknown: 0,
            unknown_bones: 0,
            to_try_alone: Vec::new(),
            to_try_in_pairs: Vec::new(),
            awaits_pairs: vec![false; cells],
        };
        for cell in 0..cells {
            deduction.set_known(cell, false);
        }
        deduction.to_try_alone.clear();
        deduction.set_known(start, true);
        deduction
    }

    /// Whether a cell shows a number that still has something to tell.
    pub fn is_live(&self, cell: usize) -> bool {
        self.known[cell] && !self.bones[cell] && self.unknown_near[cell] > 0
    }

    pub fn move_bone(&mut self, from: usize, to: usize) {
        for cell in [from, to] {
            let was_known = self.known[cell];
            self.set_known(cell, true);
            self.bones[cell] = cell == to;
            self.set_known(cell, was_known);
            self.to_try_alone.push(cell);
        }
    }

    /// Deduces all it can, and says whether that finished the field.
    pub fn run(&mut self) -> bool {
        self.deduce(true);
        self.is_settled()
    }

    /// All that follows from single numbers, with or without pairs of them.
    pub fn deduce(&mut self, uses_pairs: bool) {
        loop {
            if let Some(cell) = self.to_try_alone.pop() {
                self.try_alone(cell);
            } else if let Some(cell) = self.to_try_in_pairs.pop_if(|_| uses_pairs) {
                self.awaits_pairs[cell] = false;
                for other in self.size.within(cell, 2) {
                    self.try_pair(cell, other);
                    self.try_pair(other, cell);
                }
            } else {
                return;
            }
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.unknown_bones == self.unknown
    }

    /// Cleared, or with no bone left to find.
    pub fn is_settled(&self) -> bool {
        self.is_cleared() || self.unknown_bones == 0
    }

    /// Opens eggs that another solver has proven safe, and says whether there were any.
    pub fn open(&mut self, eggs: &[usize]) -> bool {
        for &egg in eggs {
            self.set_known(egg, true);
        }
        !eggs.is_empty()
    }

    pub fn visible(&self) -> VisibleField {
        let shown = |cell: usize| match self.known[cell] && !self.bones[cell] {
            true => Cell::Open(self.size.neighbours(cell).filter(|&near| self.bones[near]).count() as u8),
            false => Cell::Egg,
        };
        VisibleField::of(self.size, &Vec::from_iter((0..self.size.cells()).map(shown)))
    }

    fn set_known(&mut self, cell: usize, known: bool) {
        if self.known[cell] == known {
            return;
        }
        self.known[cell] = known;
        let step: i8 = if known { -1 } else { 1 };
        let bone_step = if self.bones[cell] { step } else { 0 };
        self.unknown = self.unknown.wrapping_add_signed(step.into());
        self.unknown_bones = self.unknown_bones.wrapping_add_signed(bone_step.into());
        self.to_try_alone.push(cell);
        for near in self.size.neighbours(cell) {
            self.unknown_near[near] = self.unknown_near[near].wrapping_add_signed(step);
            self.bones_near[near] = self.bones_near[near].wrapping_add_signed(bone_step);
            if self.is_live(near) {
                self.to_try_alone.push(near);
            }
        }
    }

    fn try_alone(&mut self, cell: usize) {
        if !self.is_live(cell) {
            return;
        }
        if self.bones_near[cell] == 0 || self.bones_near[cell] == self.unknown_near[cell] {
            for near in self.size.neighbours(cell) {
                self.set_known(near, true);
            }
        } else if !std::mem::replace(&mut self.awaits_pairs[cell], true) {
            self.to_try_in_pairs.push(cell);
        }
    }

    /// If `high` needs as many more bones than `low` as it has eggs of its own, those are bones,
    /// and the eggs that only `low` touches are safe.
    fn try_pair(&mut self, high: usize, low: usize) {
        if !self.is_live(high) || !self.is_live(low) || self.bones_near[high] < self.bones_near[low] {
            return;
        }
        let size = self.size;
        let own_eggs = size.neighbours(high).filter(|&egg| !self.known[egg] && !size.touch(egg, low)).count();
        if own_eggs == usize::from(self.bones_near[high] - self.bones_near[low]) {
            for (number, other) in [(high, low), (low, high)] {
                for egg in size.neighbours(number).filter(|&egg| !size.touch(egg, other)) {
                    self.set_known(egg, true);
                }
            }
        }
    }
}
