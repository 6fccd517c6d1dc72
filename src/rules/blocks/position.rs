use super::{FumenError, Shape, WIDTH, Well, fumen};
use crate::rules::{Dice, ParseError};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Empty,
    Rubble,
    Of(Shape),
}

pub(super) type Row = [Cell; WIDTH as usize];

pub(super) fn row_of_rubble(gap: usize) -> Row {
    std::array::from_fn(|x| if x == gap { Cell::Empty } else { Cell::Rubble })
}

/// What a game begins from. The default is an empty well and nothing but the bags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// From the floor up to the highest that is not empty. None is full.
    pub(super) rows: Vec<Row>,
    pub(super) held: Option<Shape>,
    /// From the piece in play on.
    pub(super) queue: Vec<Shape>,
}

impl Position {
    pub(super) fn new(rows: &[Row], held: Option<Shape>, queue: Vec<Shape>) -> Position {
        let height = rows.iter().rposition(|row| *row != Row::default()).map_or(0, |top| top + 1);
        let rows = rows[..height].iter().copied().filter(|row| row.contains(&Cell::Empty)).collect();
        Position { rows, held, queue }
    }

    /// Rows with one gap each, which is never right above another.
    pub(super) fn of_rubble(height: u32, dice: &mut Dice) -> Position {
        let (width, mut gap) = (WIDTH as usize, dice.below(WIDTH as usize));
        let row = |_| {
            gap = (gap + 1 + dice.below(width - 1)) % width;
            row_of_rubble(gap)
        };
        Position { rows: (0..height).map(row).collect(), ..Position::default() }
    }

    /// From a code as people paste it, alone or in a link.
    pub fn from_fumen(pasted: &str) -> Result<Position, FumenError> {
        let position = fumen::decode(pasted)?;
        let first = position.queue.get(..1).unwrap_or(&Shape::ALL);
        let has_room = first.iter().all(|&shape| position.well().admit(shape).is_some());
        if has_room { Ok(position) } else { Err(FumenError::NoRoom) }
    }

    pub fn to_fumen(&self) -> String {
        fumen::encode(self)
    }

    pub(super) fn well(&self) -> Well {
        let bits = |row: &Row| row.iter().rfold(0, |bits, &cell| bits << 1 | u32::from(cell != Cell::Empty));
        Well::from_rows(&Vec::from_iter(self.rows.iter().map(bits)))
    }
}

/// In a start, it is its fumen, and the default is nothing at all.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Position::default() { Ok(()) } else { f.write_str(&self.to_fumen()) }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Position, ParseError> {
        if text.is_empty() {
            return Ok(Position::default());
        }
        Position::from_fumen(text).map_err(|_| ParseError::MalformedStart)
    }
}
