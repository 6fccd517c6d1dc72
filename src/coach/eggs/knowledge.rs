use super::Odds;
use crate::rules::eggs::{Cell, Size, VisibleField};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Egg,
    Number(u8),
    /// Proven, never merely flagged.
    Bone,
}

/// What is known of a field: what the player sees, and the bones proven from it.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub(super) size: Size,
    pub(super) cells: Vec<Seen>,
    /// Only to avoid telling the player what they have already marked.
    pub(super) flags: Vec<bool>,
}

/// What one number says of the undecided eggs around it.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub number: usize,
    pub eggs: Vec<usize>,
    pub bones: i32,
}

impl Knowledge {
    pub fn of(field: &VisibleField) -> Knowledge {
        let seen =
            |&cell: &Cell| if let Cell::Open(number) = cell { Seen::Number(number) } else { Seen::Egg };
        Knowledge {
            size: field.size(),
            cells: field.cells().iter().map(seen).collect(),
            flags: field.cells().iter().map(|&cell| cell == Cell::Flag).collect(),
        }
    }

    /// Takes in a later view of the same field, and keeps the bones that are proven.
    pub fn see(&mut self, cells: &[Cell]) {
        for (seen, cell) in self.cells.iter_mut().zip(cells) {
            if let &Cell::Open(number) = cell {
                *seen = Seen::Number(number);
            }
        }
    }

    /// Marks the bones that the odds prove, and returns the eggs that they prove safe.
    pub fn settle(&mut self, odds: &Odds) -> Vec<usize> {
        let mut eggs = self.eggs();
        for &egg in eggs.iter().filter(|&&egg| odds.bone[egg] == 1.0) {
            self.cells[egg] = Seen::Bone;
        }
        eggs.retain(|&egg| odds.bone[egg] == 0.0);
        eggs
    }

    /// The same for what single numbers prove, which is far quicker to find than the odds.
    pub(super) fn settle_plainly(&mut self) -> Vec<usize> {
        let crowded =
            self.constraints().into_iter().filter(|number| number.bones == number.eggs.len() as i32);
        for bone in crowded.flat_map(|number| number.eggs) {
            self.cells[bone] = Seen::Bone;
        }
        self.constraints()
            .into_iter()
            .filter(|number| number.bones == 0)
            .flat_map(|number| number.eggs)
            .collect()
    }

    pub(super) fn around(&self, cell: usize, seen: Seen) -> impl Iterator<Item = usize> {
        self.size.neighbours(cell).filter(move |&near| self.cells[near] == seen)
    }

    pub(super) fn constraint(&self, number: usize) -> Option<Constraint> {
        let Seen::Number(shown) = self.cells[number] else { return None };
        let eggs: Vec<usize> = self.around(number, Seen::Egg).collect();
        (!eggs.is_empty()).then(|| Constraint {
            number,
            eggs,
            bones: i32::from(shown) - self.around(number, Seen::Bone).count() as i32,
        })
    }

    pub(super) fn constraints(&self) -> Vec<Constraint> {
        (0..self.cells.len()).filter_map(|cell| self.constraint(cell)).collect()
    }

    pub(super) fn eggs(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == Seen::Egg).collect()
    }

    pub(super) fn bones_left(&self) -> usize {
        self.size.bones().saturating_sub(self.cells.iter().filter(|&&seen| seen == Seen::Bone).count())
    }
}
