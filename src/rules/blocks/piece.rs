use super::{VISIBLE_ROWS, WIDTH};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    pub const ALL: [Shape; 7] = [Shape::I, Shape::O, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L];

    pub fn letter(self) -> char {
        ['I', 'O', 'T', 'S', 'Z', 'J', 'L'][self as usize]
    }
}

/// Each shape's box and its cells in it as it appears; x is right and y is up.
const SHAPES: [(i32, [(i32, i32); 4]); 7] = [
    (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
    (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
    (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
    (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
    (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
    (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
];

/// For each shape and facing, the rows of its box as bits, 16 to a row, the lowest row first.
const MASKS: [[u64; 4]; 7] = {
    let mut masks = [[0; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let (side, cells) = SHAPES[index / 4];
        let ((mut x, mut y), mut facing) = (cells[index % 4], 0);
        while facing < 4 {
            masks[index / 4][facing] |= 1 << (y * 16 + x);
            (x, y, facing) = (y, side - 1 - x, facing + 1);
        }
        index += 1;
    }
    masks
};

/// The offsets tried on a clockwise turn from each facing. The reverse turn negates them.
const KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The one offset that a half turn tries from each facing, if the piece does not fit in place.
const HALF_TURN_KICKS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A shape in the well. `x` and `y` are the lower left corner of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    /// Quarter turns clockwise.
    pub facing: usize,
    pub x: i32,
    pub y: i32,
}

impl Piece {
    /// Centred, with its flat side on the top visible row.
    pub fn appearing(shape: Shape) -> Piece {
        let (side, [(_, flat_side), ..]) = SHAPES[shape as usize];
        Piece { shape, facing: 0, x: (WIDTH - side) / 2, y: VISIBLE_ROWS - 1 - flat_side }
    }

    pub(super) fn mask(self) -> u64 {
        MASKS[self.shape as usize][self.facing % 4]
    }

    /// Row by row from the lowest, so equal placements give equal arrays.
    pub fn cells(self) -> [(i32, i32); 4] {
        let mut mask = self.mask();
        [(); 4].map(|()| {
            let bit = mask.trailing_zeros() as i32;
            mask &= mask - 1;
            (self.x + bit % 16, self.y + bit / 16)
        })
    }

    pub fn bottom(self) -> i32 {
        self.y + self.mask().trailing_zeros() as i32 / 16
    }

    pub fn shifted(self, right: i32, up: i32) -> Piece {
        Piece { x: self.x + right, y: self.y + up, ..self }
    }

    /// Where a turn would put the piece with its `kick`th offset, from 0 to 4.
    pub fn turned(self, clockwise: bool, kick: usize) -> Piece {
        let facing = (self.facing + if clockwise { 1 } else { 3 }) % 4;
        let table = if self.shape == Shape::I { &I_KICKS } else { &KICKS };
        let (sign, (right, up)) =
            if clockwise { (1, table[self.facing][kick]) } else { (-1, table[facing][kick]) };
        Piece { facing, ..self }.shifted(sign * i32::from(right), sign * i32::from(up))
    }

    /// Where a half turn would put the piece: in place, or else kicked.
    pub(super) fn half_turned(self) -> [Piece; 2] {
        let (turned, (right, up)) =
            (Piece { facing: (self.facing + 2) % 4, ..self }, HALF_TURN_KICKS[self.facing]);
        [turned, turned.shifted(right, up)]
    }
}
