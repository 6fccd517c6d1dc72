//! Every place that a piece can reach, found for all the rows of a column at once.

use super::stack::{COLUMNS, Stack};
use crate::rules::blocks::{Piece, Shape, Spin, VISIBLE_ROWS};
use std::sync::LazyLock;

/// A piece's box can overhang the left wall and the floor by so much.
const MARGIN: i32 = 2;
const BOX_COLUMNS: usize = COLUMNS + 1;
/// The rows in which a box can be. Those above are out of play.
const IN_PLAY: u32 = (1 << (VISIBLE_ROWS + MARGIN + 1)) - 1;
/// Above a stack this low, a new piece can turn and shift freely.
const LOW_STACK: u32 = 15;

/// By facing and by the column of the piece's box, a bit for each of its rows.
type Places = [[u32; BOX_COLUMNS]; 4];

/// A shape's cells and kicks, by facing.
struct Geometry {
    cells: [[(i32, i32); 4]; 4],
    /// Anticlockwise, then clockwise.
    kicks: [[[(i32, i32); 5]; 2]; 4],
}

static GEOMETRIES: LazyLock<[Geometry; 7]> = LazyLock::new(|| {
    Shape::ALL.map(|shape| {
        let pieces = [0, 1, 2, 3].map(|facing| Piece { shape, facing, x: 0, y: 0 });
        let kicks = |piece: Piece, clockwise| {
            [0, 1, 2, 3, 4].map(|kick| piece.turned(clockwise, kick)).map(|turned| (turned.x, turned.y))
        };
        Geometry {
            cells: pieces.map(Piece::cells),
            kicks: pieces.map(|piece| [kicks(piece, false), kicks(piece, true)]),
        }
    })
});

struct Flood {
    free: Places,
    reached: Places,
    /// Those that a turn leads to, and those that its last kick does.
    turned_into: Places,
    kicked_far: Places,
}

/// Gives `take` each place where the piece can come to rest, with the best spin that it can have there.
pub fn placements(stack: &Stack, from: Piece, mut take: impl FnMut(Piece, Spin)) {
    let (shape, geometry) = (from.shape, &GEOMETRIES[from.shape as usize]);
    let none = [[0; BOX_COLUMNS]; 4];
    let mut flood =
        Flood { free: free_places(stack, geometry), reached: none, turned_into: none, kicked_far: none };
    let is_low = stack.0.iter().all(|column| column >> LOW_STACK == 0);
    if is_low && from == Piece::appearing(shape) {
        flood.reached =
            flood.free.map(|columns| columns.map(|free| fall(free & 1 << (from.y + MARGIN), free)));
        // With no overhang there is nothing to tuck under, and only a T gains by a last turn.
        if shape == Shape::T || stack.0.iter().any(|column| column & (column + 1) != 0) {
            flood.spread(geometry);
        }
    } else if let Some(column) = flood.reached[from.facing].get_mut((from.x + MARGIN) as usize) {
        *column = flood.free[from.facing][(from.x + MARGIN) as usize] & 1 << (from.y + MARGIN);
        flood.spread(geometry);
    }
    let mut resting = flood.resting();
    drop_twins(&mut resting, geometry, shape);
    for (facing, columns) in resting.into_iter().enumerate() {
        for (column, mut rows) in columns.into_iter().enumerate() {
            while rows != 0 {
                let row = rows.trailing_zeros();
                rows &= rows - 1;
                let piece = Piece { shape, facing, x: column as i32 - MARGIN, y: row as i32 - MARGIN };
                let has = |places: &Places| places[facing][column] >> row & 1 == 1;
                let kick =
                    if has(&flood.kicked_far) { Some(4) } else { has(&flood.turned_into).then_some(0) };
                take(piece, Spin::among(|x, y| stack.is_filled(x, y), piece, kick));
            }
        }
    }
}

fn free_places(stack: &Stack, geometry: &Geometry) -> Places {
    let filled =
        |x: i32| stack.0.get(x as usize).map_or(u32::MAX, |column| column << MARGIN | ((1 << MARGIN) - 1));
    geometry.cells.map(|cells| {
        std::array::from_fn(|column| {
            cells.iter().fold(IN_PLAY, |free, &(x, y)| free & !(filled(column as i32 - MARGIN + x) >> y))
        })
    })
}

/// The rows, and the free ones straight below them.
fn fall(mut rows: u32, mut free: u32) -> u32 {
    for distance in [1, 2, 4, 8, 16] {
        rows |= free & rows >> distance;
        free &= free >> distance;
    }
    rows
}

fn raise(rows: u32, up: i32) -> u32 {
    if up >= 0 { rows << up } else { rows >> -up }
}

impl Flood {
    fn spread(&mut self, geometry: &Geometry) {
        let mut done = [[0; BOX_COLUMNS]; 4];
        while done != self.reached {
            for (facing, done) in done.iter_mut().enumerate() {
                for (column, done) in done.iter_mut().enumerate() {
                    if *done != self.reached[facing][column] {
                        *done = fall(self.reached[facing][column], self.free[facing][column]);
                        self.reached[facing][column] = *done;
                        self.move_from(facing, column, geometry);
                    }
                }
            }
        }
    }

    fn move_from(&mut self, facing: usize, column: usize, geometry: &Geometry) {
        let rows = self.reached[facing][column];
        for beside in [column.wrapping_sub(1), column + 1].into_iter().filter(|&beside| beside < BOX_COLUMNS)
        {
            self.reached[facing][beside] |= rows & self.free[facing][beside];
        }
        for (turned, kicks) in [(facing + 3) % 4, (facing + 1) % 4].into_iter().zip(&geometry.kicks[facing]) {
            let mut unturned = rows;
            for (kick, &(right, up)) in kicks.iter().enumerate() {
                let target = column.wrapping_add_signed(right as isize);
                let Some(free) = self.free[turned].get(target) else { continue };
                let arrived = raise(unturned, up) & free;
                unturned &= !raise(arrived, -up);
                self.reached[turned][target] |= arrived;
                self.turned_into[turned][target] |= arrived;
                if kick == 4 {
                    self.kicked_far[turned][target] |= arrived;
                }
            }
        }
    }

    fn resting(&self) -> Places {
        std::array::from_fn(|facing| {
            std::array::from_fn(|column| self.reached[facing][column] & !(self.free[facing][column] << 1))
        })
    }
}

/// I, O, S and Z fill the same cells in opposite facings, and O in all. The lowest facing stands for them.
fn drop_twins(resting: &mut Places, geometry: &Geometry, shape: Shape) {
    let pairs: &[(usize, usize)] = match shape {
        Shape::O => &[(0, 1), (0, 2), (0, 3)],
        Shape::I | Shape::S | Shape::Z => &[(0, 2), (1, 3)],
        Shape::T | Shape::J | Shape::L => &[],
    };
    for &(kept, twin) in pairs {
        let [(x, y), (twin_x, twin_y)] = [kept, twin].map(|facing| geometry.cells[facing][0]);
        for column in 0..BOX_COLUMNS {
            if let Some(&rows) = resting[kept].get(column.wrapping_add_signed((twin_x - x) as isize)) {
                resting[twin][column] &= !raise(rows, y - twin_y);
            }
        }
    }
}
