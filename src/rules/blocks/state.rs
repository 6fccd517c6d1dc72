use super::bag::Bag;
use super::position::{Row, row_of_rubble};
use super::{Cell, Piece, Position, Score, Shape, Well};

/// Everything that undo takes back.
#[derive(Clone)]
pub struct State {
    pub well: Well,
    /// What the well's cells look like, from the floor up.
    pub cells: [Row; Well::HEIGHT as usize],
    pub piece: Piece,
    pub held: Option<Shape>,
    pub can_hold: bool,
    pub score: Score,
    pub pieces: u32,
    pub wasted_presses: u32,
    pub(super) bag: Bag,
}

impl State {
    pub(super) fn new(position: &Position, seed: u64) -> State {
        let mut bag = Bag::new(seed, &position.queue);
        State {
            well: position.well(),
            cells: std::array::from_fn(|y| position.rows.get(y).copied().unwrap_or_default()),
            piece: Piece::appearing(bag.deal()),
            held: position.held,
            can_hold: true,
            score: Score::default(),
            pieces: 0,
            wasted_presses: 0,
            bag,
        }
    }

    /// With only the pieces that the player can see.
    pub fn position(&self) -> Position {
        Position::new(&self.cells, self.held, [&[self.piece.shape], self.bag.preview()].concat())
    }

    /// The rows that have rubble in them, which all lie at the bottom.
    pub fn rubble(&self) -> u32 {
        self.cells.iter().take_while(|row| row.contains(&Cell::Rubble)).count() as u32
    }

    /// Pushes the stack up by a row of rubble, and says whether there was room.
    pub(super) fn raise(&mut self, gap: usize) -> bool {
        let has_room = self.well.row(Well::HEIGHT - 1) == 0;
        self.well.raise(gap);
        self.cells.rotate_right(1);
        self.cells[0] = row_of_rubble(gap);
        has_room
    }

    /// Adds the piece to the stack, and returns a bit for each row that it cleared.
    pub(super) fn settle(&mut self) -> u64 {
        let (piece, cleared) = (self.piece, self.well.lock(self.piece));
        for (x, y) in piece.cells() {
            self.cells[y as usize][x as usize] = Cell::Of(piece.shape);
        }
        for y in (piece.bottom()..piece.bottom() + 4).rev().filter(|y| cleared >> y & 1 == 1) {
            self.cells.copy_within(y as usize + 1.., y as usize);
        }
        self.pieces += 1;
        cleared
    }
}
