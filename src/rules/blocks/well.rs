use super::{Piece, Shape};
use serde::{Deserialize, Serialize};

pub const WIDTH: i32 = 10;
pub const VISIBLE_ROWS: i32 = 20;

/// Rows kept in all, and solid ones under the floor and solid columns left of the wall, which
/// let a piece's box overhang without a test for it.
const ROWS: usize = 40;
const MARGIN: i32 = 3;
const EMPTY_ROW: u16 = !(0b11_1111_1111 << MARGIN);

/// The ways a piece moves by one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    Down,
    Clockwise,
    Anticlockwise,
    HalfTurn,
}

impl Motion {
    pub const ALL: &[Motion] = {
        use Motion::*;
        &[Left, Right, Clockwise, Anticlockwise, Down, HalfTurn]
    };
    /// Those that every version of the rules has.
    pub const WITHOUT_HALF_TURN: &[Motion] = Motion::ALL.split_at(5).0;
}

/// The cells that are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Well(#[serde(with = "serde_with::As::<[serde_with::Same; ROWS]>")] [u16; ROWS]);

impl Default for Well {
    fn default() -> Well {
        Well(std::array::from_fn(|row| if (row as i32) < MARGIN { u16::MAX } else { EMPTY_ROW }))
    }
}

impl Well {
    pub const HEIGHT: i32 = ROWS as i32 - MARGIN;

    /// From the floor up, with a bit for each column.
    pub fn from_rows(rows: &[u32]) -> Well {
        let mut well = Well::default();
        for (row, &cells) in well.0[MARGIN as usize..].iter_mut().zip(rows) {
            *row |= (cells << MARGIN) as u16;
        }
        well
    }

    pub fn row(&self, y: i32) -> u32 {
        u32::from(self.0[(y + MARGIN) as usize] & !EMPTY_ROW) >> MARGIN
    }

    /// The walls and the floor count as filled.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        self.0.get((y + MARGIN) as usize).is_none_or(|row| row >> (x + MARGIN) & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let (x, y) = ((piece.x + MARGIN) as usize, (piece.y + MARGIN) as usize);
        if x > 12 || y > ROWS - 4 {
            return false;
        }
        let rows = &self.0;
        let filled = u64::from(rows[y])
            | u64::from(rows[y + 1]) << 16
            | u64::from(rows[y + 2]) << 32
            | u64::from(rows[y + 3]) << 48;
        filled & piece.mask() << x == 0
    }

    /// A new piece; `None` if the stack is in its way. The published move counts need this rule:
    /// letting a blocked piece start one row higher adds 68 to that of six I pieces.
    pub fn admit(&self, shape: Shape) -> Option<Piece> {
        Some(Piece::appearing(shape)).filter(|&piece| self.fits(piece))
    }

    /// The piece after a motion, with the number of the kick if it was a turn.
    pub fn moved(&self, piece: Piece, motion: Motion) -> Option<(Piece, Option<usize>)> {
        let shifted = match motion {
            Motion::Left => piece.shifted(-1, 0),
            Motion::Right => piece.shifted(1, 0),
            Motion::Down => piece.shifted(0, -1),
            Motion::Clockwise | Motion::Anticlockwise => {
                let mut tries =
                    (0..5).map(|kick| (piece.turned(motion == Motion::Clockwise, kick), Some(kick)));
                return tries.find(|&(turned, _)| self.fits(turned));
            }
            Motion::HalfTurn => {
                return piece
                    .half_turned()
                    .into_iter()
                    .zip([Some(0), Some(1)])
                    .find(|&(turned, _)| self.fits(turned));
            }
        };
        self.fits(shifted).then_some((shifted, None))
    }

    /// The piece after shifting as far as it goes.
    pub fn slid(&self, mut piece: Piece, right: i32, up: i32) -> Piece {
        while self.fits(piece.shifted(right, up)) {
            piece = piece.shifted(right, up);
        }
        piece
    }

    pub fn dropped(&self, piece: Piece) -> Piece {
        self.slid(piece, 0, -1)
    }

    pub fn is_resting(&self, piece: Piece) -> bool {
        !self.fits(piece.shifted(0, -1))
    }

    /// Adds a piece and takes out the full rows, returning a bit for each of those.
    pub fn lock(&mut self, piece: Piece) -> u64 {
        let mut cleared = 0;
        for (x, y) in piece.cells().into_iter().rev() {
            let row = (y + MARGIN) as usize;
            self.0[row] |= 1 << (x + MARGIN);
            if self.0[row] == u16::MAX {
                self.0.copy_within(row + 1.., row);
                self.0[ROWS - 1] = EMPTY_ROW;
                cleared |= 1 << y;
            }
        }
        cleared
    }

    /// Puts a row with one gap under the others.
    pub(super) fn raise(&mut self, gap: usize) {
        let floor = MARGIN as usize;
        self.0[floor..].rotate_right(1);
        self.0[floor] = !(1 << (gap + floor));
    }

    /// The empty cells that have a filled one somewhere above them.
    pub fn holes(&self) -> u32 {
        let (mut holes, mut covered) = (0, 0);
        for row in self.0.iter().rev() {
            covered |= row;
            holes += (covered & !row).count_ones();
        }
        holes
    }

    /// Every distinct place where a piece can come to rest, the nearest first.
    pub fn placements(&self, from: Piece, motions: &[Motion]) -> Vec<Piece> {
        let (mut visited, mut reached, mut resting) = (Visited::default(), vec![from], Vec::<Piece>::new());
        visited.insert(from);
        let mut next = 0;
        while let Some(&piece) = reached.get(next) {
            next += 1;
            reached.extend(
                motions
                    .iter()
                    .filter_map(|&motion| Some(self.moved(piece, motion)?.0))
                    .filter(|&moved| visited.insert(moved)),
            );
            let has_twin = matches!(piece.shape, Shape::I | Shape::O | Shape::S | Shape::Z);
            if self.is_resting(piece)
                && !(has_twin && resting.iter().any(|other| other.cells() == piece.cells()))
            {
                resting.push(piece);
            }
        }
        resting
    }
}

/// A set of positions of one piece.
pub struct Visited([[u16; 4]; ROWS]);

impl Default for Visited {
    fn default() -> Visited {
        Visited([[0; 4]; ROWS])
    }
}

impl Visited {
    /// Says whether the position is new.
    pub fn insert(&mut self, piece: Piece) -> bool {
        let (columns, bit) =
            (&mut self.0[(piece.y + MARGIN) as usize][piece.facing], 1 << (piece.x + MARGIN));
        std::mem::replace(columns, *columns | bit) & bit == 0
    }
}
