use super::Size;
use crate::rules::ParseError;
use base64ct::{Base64UrlUnpadded, Encoding};
use std::fmt;

/// Where the bones are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    size: Size,
    bones: Vec<bool>,
    numbers: Vec<u8>,
    /// The egg it was dealt around. An imported field has none.
    start: Option<usize>,
}

impl Field {
    /// `bones` has an item for each cell.
    pub fn new(size: Size, bones: Vec<bool>, start: Option<usize>) -> Field {
        let mut numbers = vec![0; size.cells()];
        for bone in (0..size.cells()).filter(|&cell| bones[cell]) {
            for cell in size.neighbours(bone) {
                numbers[cell] += 1;
            }
        }
        Field { size, bones, numbers, start }
    }

    /// Reads `start:bits`, with a bit a cell in Base64.
    pub fn parse(size: Size, text: &str) -> Result<Field, ParseError> {
        let malformed = ParseError::MalformedStart;
        let (start, bits) = text.split_once(':').ok_or(malformed)?;
        let bits = Base64UrlUnpadded::decode_vec(bits).map_err(|_| malformed)?;
        if bits.len() != size.cells().div_ceil(8) {
            return Err(malformed);
        }
        let bones: Vec<bool> = (0..size.cells()).map(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1).collect();
        let start = match start {
            "" => None,
            cell => Some(cell.parse::<u32>().map_err(|_| malformed)? as usize),
        };
        let is_legal = bones.iter().filter(|&&bone| bone).count() == size.bones()
            && start.is_none_or(|start| bones.get(start) == Some(&false));
        if is_legal { Ok(Field::new(size, bones, start)) } else { Err(ParseError::IllegalStart) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&self) -> Option<usize> {
        self.start
    }

    pub fn is_bone(&self, cell: usize) -> bool {
        self.bones[cell]
    }

    pub fn number(&self, cell: usize) -> u8 {
        self.numbers[cell]
    }

    /// Offers `open` a safe cell and, for each zero that it accepts, the neighbours in turn.
    pub(super) fn flood(&self, from: usize, open: &mut dyn FnMut(usize) -> bool) {
        let mut waiting = vec![from];
        while let Some(cell) = waiting.pop() {
            if open(cell) && self.numbers[cell] == 0 {
                waiting.extend(self.size.neighbours(cell));
            }
        }
    }

    /// A cell for each click that clearing the field takes without flags. Their number is the 3BV.
    pub fn needed_clicks(&self) -> Vec<usize> {
        let (mut is_open, mut clicks) = (self.bones.clone(), Vec::new());
        for zeros_only in [true, false] {
            for cell in 0..self.size.cells() {
                if !is_open[cell] && (!zeros_only || self.numbers[cell] == 0) {
                    clicks.push(cell);
                    self.flood(cell, &mut |cell| !std::mem::replace(&mut is_open[cell], true));
                }
            }
        }
        clicks
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let byte = |cells: &[bool]| cells.iter().rev().fold(0, |byte, &bone| byte << 1 | u8::from(bone));
        let bits: Vec<u8> = self.bones.chunks(8).map(byte).collect();
        if let Some(start) = self.start {
            write!(f, "{start}")?;
        }
        write!(f, ":{}", Base64UrlUnpadded::encode_string(&bits))
    }
}
