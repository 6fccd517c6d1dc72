//! The MBF board file: width, height, a big-endian count of mines, then x and y of each.
//! Players also trade those bytes as hexadecimal text.

use super::{Field, Size};
use crate::rules::typing;

/// The largest field, as text like `0x04, ` in two bytes a character.
pub const MAX_BYTES: usize = 16 * (4 + 2 * 100 * 100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The length is not what the header says.
    WrongLength,
    BadSides,
    NoSafeEgg,
    /// With the bone's number, from 1.
    Outside(usize),
    Repeated(usize),
}

pub fn write(field: &Field) -> Vec<u8> {
    let size = field.size();
    let mut bytes =
        vec![size.width() as u8, size.height() as u8, (size.bones() >> 8) as u8, size.bones() as u8];
    for cell in (0..size.cells()).filter(|&cell| field.is_bone(cell)) {
        bytes.extend([(cell % size.width()) as u8, (cell / size.width()) as u8]);
    }
    bytes
}

pub fn read(bytes: &[u8]) -> Result<Field, Error> {
    let (&[width, height, high, low], places) = bytes.split_first_chunk().ok_or(Error::WrongLength)?;
    let count = u16::from_be_bytes([high, low]);
    if places.len() != 2 * usize::from(count) {
        return Err(Error::WrongLength);
    }
    Size::new(width.into(), height.into(), 0).ok_or(Error::BadSides)?;
    let size = Size::new(width.into(), height.into(), count.into()).ok_or(Error::NoSafeEgg)?;
    let mut bones = vec![false; size.cells()];
    for (number, place) in (1..).zip(places.chunks(2)) {
        if place[0] >= width || place[1] >= height {
            return Err(Error::Outside(number));
        }
        if std::mem::replace(&mut bones[usize::from(place[1]) * size.width() + usize::from(place[0])], true) {
            return Err(Error::Repeated(number));
        }
    }
    Ok(Field::new(size, bones, None))
}

/// The bytes that a text like `04 04 00 01 02 03` stands for. No field's own bytes read as such a text.
pub fn from_hexadecimal(text: &str) -> Option<Vec<u8>> {
    let text = String::from_iter(text.chars().map(typing::narrow)).to_lowercase();
    let mut bytes = Vec::new();
    for word in text.split(|c| c == ',' || typing::is_blank(c)) {
        let digits = word.trim_start_matches("0x").chars().map(|digit| digit.to_digit(16));
        let digits: Vec<u32> = digits.collect::<Option<_>>()?;
        bytes
            .extend(digits.chunks(2).map(|pair| pair.iter().fold(0, |byte, &digit| byte * 16 + digit as u8)));
    }
    (!bytes.is_empty()).then_some(bytes)
}
