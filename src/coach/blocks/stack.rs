//! The well as the bot keeps it: a bit for each row of each column.

use crate::rules::blocks::{Piece, WIDTH, Well};

pub const COLUMNS: usize = WIDTH as usize;
/// No piece comes to rest higher, and a column's bits leave room for its floor.
const ROWS: i32 = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack(pub [u32; COLUMNS]);

impl Stack {
    pub fn of(well: &Well) -> Stack {
        let column = |x| (0..ROWS).fold(0, |bits, y| bits | (well.row(y) >> x & 1) << y);
        Stack(std::array::from_fn(column))
    }

    pub fn heights(&self) -> [i32; COLUMNS] {
        self.0.map(|column| (u32::BITS - column.leading_zeros()) as i32)
    }

    /// The walls and the floor count as filled.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        y < 0 || self.0.get(x as usize).is_none_or(|column| column >> y & 1 == 1)
    }

    /// Adds a piece, takes out the full rows, and says how many those were.
    pub fn lock(&mut self, piece: Piece) -> u32 {
        for (x, y) in piece.cells() {
            self.0[x as usize] |= 1 << y;
        }
        let mut full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        let lines = full.count_ones();
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            for column in &mut self.0 {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
        }
        lines
    }
}
