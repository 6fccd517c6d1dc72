use crate::rules::{ParseError, typing};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A field's shape and its number of bones. Cells are numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Size {
    width: usize,
    height: usize,
    bones: usize,
}

impl Size {
    pub const DEFAULT: Size = Size { width: 16, height: 10, bones: 25 };
    pub const PRESETS: [Size; 4] = [
        Size { width: 9, height: 9, bones: 10 },
        Size::DEFAULT,
        Size { width: 16, height: 16, bones: 40 },
        Size { width: 30, height: 16, bones: 99 },
    ];
    pub const MAX_SIDE: u32 = 100;
    pub const CUSTOM_SIDES: RangeInclusive<u32> = 4..=Self::MAX_SIDE;

    pub fn new(width: u32, height: u32, bones: u32) -> Option<Size> {
        let valid = width.max(height) <= Self::MAX_SIDE && bones < width * height;
        valid.then_some(Size { width: width as usize, height: height as usize, bones: bones as usize })
    }

    /// The numbers of bones that leave room for the first crack's area.
    pub fn custom_bones(width: u32, height: u32) -> RangeInclusive<u32> {
        1..=width * height - 9
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn bones(self) -> usize {
        self.bones
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The other cells at most `reach` steps away in both directions.
    pub fn within(self, cell: usize, reach: usize) -> Around {
        let (x, y) = (cell % self.width, cell / self.width);
        let (left, right) = (x.saturating_sub(reach), (x + reach + 1).min(self.width));
        let row = y.saturating_sub(reach) * self.width;
        let end = (y + reach + 1).min(self.height) * self.width;
        Around { centre: cell, left, right, x: left, row, end, width: self.width }
    }

    pub fn neighbours(self, cell: usize) -> Around {
        self.within(cell, 1)
    }

    pub fn touch(self, a: usize, b: usize) -> bool {
        (a % self.width).abs_diff(b % self.width) <= 1 && (a / self.width).abs_diff(b / self.width) <= 1
    }
}

/// Reads `16x10x25`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Size, ParseError> {
        let [width, height, bones] = typing::numbers(text, 'x').ok_or(ParseError::MalformedVariant)?;
        Size::new(width, height, bones).ok_or(ParseError::VariantOutOfRange)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}x{}", self.width, self.height, self.bones)
    }
}

/// A square of cells, cut to the field. Written out, as nested ranges are slow when built for size.
pub struct Around {
    centre: usize,
    left: usize,
    right: usize,
    x: usize,
    row: usize,
    end: usize,
    width: usize,
}

impl Iterator for Around {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.row < self.end {
            let cell = self.row + self.x;
            self.x += 1;
            if self.x == self.right {
                (self.x, self.row) = (self.left, self.row + self.width);
            }
            if cell != self.centre {
                return Some(cell);
            }
        }
        None
    }
}
