use super::{Cell, Size};
use crate::rules::ParseError;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::fmt;
use std::str::FromStr;

/// A field as the player sees it: eggs, flags and numbers, and nothing of the bones.
///
/// Its text is the size, a space, and a character a cell: a number, `f` for a flag or `.` for an egg.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct VisibleField {
    size: Size,
    cells: Vec<Cell>,
}

impl VisibleField {
    pub(super) fn of(size: Size, cells: &[Cell]) -> VisibleField {
        let hide = |&cell: &Cell| match cell {
            Cell::Struck | Cell::Bone => Cell::Egg,
            Cell::WrongFlag => Cell::Flag,
            seen => seen,
        };
        VisibleField { size, cells: cells.iter().map(hide).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for VisibleField {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let character = |cell: &Cell| match cell {
            Cell::Open(number) => char::from(b'0' + number),
            Cell::Flag => 'f',
            _ => '.',
        };
        let cells: String = self.cells.iter().map(character).collect();
        write!(f, "{} {cells}", self.size)
    }
}

impl FromStr for VisibleField {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<VisibleField, ParseError> {
        let (size, cells) = text.split_once(' ').ok_or(ParseError::MalformedStart)?;
        let size: Size = size.parse()?;
        if cells.len() != size.cells() {
            return Err(ParseError::MalformedStart);
        }
        let cell = |byte| match byte {
            b'0'..=b'8' => Cell::Open(byte - b'0'),
            b'f' => Cell::Flag,
            _ => Cell::Egg,
        };
        Ok(VisibleField { size, cells: cells.bytes().map(cell).collect() })
    }
}
