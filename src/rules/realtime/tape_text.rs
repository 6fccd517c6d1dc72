//! A tape as text. It is written packed; the plain form of format 1 is still read.

use super::bits::{BitReader, BitWriter};
use super::tape::{MAX_INPUTS, MAX_TICKS, Tape};
use crate::rules::ParseError;
use base64ct::{Base64UrlUnpadded, Encoding};
use std::fmt;
use std::str::FromStr;

/// A packed tape begins with this, and a plain one never does.
const PACKED: &str = "2.";
const MAX_TEXT_BYTES: usize = 5 * MAX_INPUTS;
/// Most pauses are under 8 ticks, and most codes differ from the last in their lowest bit alone.
const PAUSE_ORDER: u32 = 3;
const CODE_ORDER: u32 = 1;

/// The bytes behind the text of a packed tape, which a link carries as they are.
pub fn packed_bytes(text: &str) -> Option<Vec<u8>> {
    Base64UrlUnpadded::decode_vec(text.strip_prefix(PACKED)?).ok()
}

pub fn packed_text(bytes: &[u8]) -> String {
    PACKED.to_owned() + &Base64UrlUnpadded::encode_string(bytes)
}

impl Tape {
    fn read_plain(text: &str) -> Option<Tape> {
        let (mut bytes, mut tape) = (Base64UrlUnpadded::decode_vec(text).ok()?.into_iter(), Tape::default());
        while let Some(pause) = bytes.next() {
            tape.ticks += u32::from(pause);
            if pause < u8::MAX
                && let Some(code) = bytes.next()
            {
                tape.inputs.push((tape.ticks, code.into()));
            }
        }
        Some(tape)
    }

    fn read_packed(bytes: &[u8]) -> Option<Tape> {
        let (mut bits, mut tape, mut code) = (BitReader::new(bytes), Tape::default(), 0);
        for _ in 0..bits.read(PAUSE_ORDER)? {
            tape.ticks = tape.ticks.saturating_add(bits.read(PAUSE_ORDER)?);
            code ^= u16::try_from(bits.read(CODE_ORDER)?).ok()?;
            tape.inputs.push((tape.ticks, code));
        }
        tape.ticks = tape.ticks.saturating_add(bits.read(PAUSE_ORDER)?);
        Some(tape)
    }
}

impl FromStr for Tape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Tape, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ParseError::TooLong);
        }
        let tape =
            packed_bytes(text).map_or_else(|| Tape::read_plain(text), |bytes| Tape::read_packed(&bytes));
        let tape = tape.ok_or(ParseError::MalformedTape)?;
        if tape.ticks > MAX_TICKS || tape.inputs.len() > MAX_INPUTS {
            return Err(ParseError::TooLong);
        }
        Ok(tape)
    }
}

/// The packed form.
impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return Ok(());
        }
        let (mut bits, mut last_tick, mut last_code) = (BitWriter::default(), 0, 0);
        bits.write(self.inputs.len() as u32, PAUSE_ORDER);
        for &(tick, code) in &self.inputs {
            bits.write(tick - last_tick, PAUSE_ORDER);
            bits.write((code ^ last_code).into(), CODE_ORDER);
            (last_tick, last_code) = (tick, code);
        }
        bits.write(self.ticks - last_tick, PAUSE_ORDER);
        f.write_str(&packed_text(&bits.into_bytes()))
    }
}
