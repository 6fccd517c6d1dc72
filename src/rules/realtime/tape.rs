use super::simulation::{Simulation, TICKS_A_SECOND, TapeInput};
use crate::rules::ParseError;
use base64ct::{Base64UrlUnpadded, Encoding};
use std::{fmt, str::FromStr};

/// A game ends when it reaches either, which bounds the cost of storing and opening it.
pub const MAX_TICKS: u32 = 3 * 60 * 60 * TICKS_A_SECOND;
pub const MAX_INPUTS: usize = 200_000;

/// The byte with which the player ends the game.
const QUIT: u8 = 255;

/// A game's inputs, and the ticks between them.
///
/// Its text is Base64 of: for each input, the ticks since the last and then the input; at the end,
/// the ticks since the last. A count is a run of 255s and one smaller byte, added up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// Each with the number of ticks before it.
    inputs: Vec<(u32, u8)>,
    ticks: u32,
}

impl Tape {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The moments of a replay run from 0, the start, to this one, after the last input.
    pub fn last_moment(&self) -> u32 {
        self.ticks + 1
    }

    pub fn is_empty(&self) -> bool {
        self.ticks == 0 && self.inputs.is_empty()
    }

    pub(super) fn add_input(&mut self, input: impl TapeInput) {
        self.inputs.push((self.ticks, input.to_byte()));
    }

    pub(super) fn add_tick(&mut self) {
        self.ticks += 1;
    }

    pub(super) fn add_quit(&mut self) {
        self.inputs.push((self.ticks, QUIT));
    }

    pub(super) fn ends_with_tick(&self) -> bool {
        self.inputs.last().is_none_or(|&(tick, _)| tick < self.ticks)
    }

    /// Whether it takes no more: the player has quit, or it is at a limit.
    pub(super) fn is_closed(&self) -> bool {
        self.ticks >= MAX_TICKS
            || self.inputs.len() >= MAX_INPUTS
            || matches!(self.inputs.last(), Some((_, QUIT)))
    }

    /// What had been recorded at a moment.
    pub(super) fn until(&self, moment: u32) -> Tape {
        let inputs = self.inputs.iter().copied().take_while(|&(tick, _)| tick < moment).collect();
        Tape { inputs, ticks: moment.min(self.ticks) }
    }

    /// Takes a game from one moment to a later one.
    pub(super) fn play<S: Simulation>(&self, world: &mut S, from: u32, to: u32) {
        let mut next = self.inputs.partition_point(|&(tick, _)| tick < from);
        for now in from..to {
            while let Some(&(_, byte)) = self.inputs.get(next).filter(|&&(tick, _)| tick == now) {
                if let Some(input) = S::Input::from_byte(byte) {
                    world.input(input);
                }
                next += 1;
            }
            if now < self.ticks {
                world.step();
            }
        }
    }
}

impl FromStr for Tape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Tape, ParseError> {
        if text.len() > 3 * MAX_INPUTS {
            return Err(ParseError::TooLong);
        }
        let mut bytes =
            Base64UrlUnpadded::decode_vec(text).map_err(|_| ParseError::MalformedTape)?.into_iter();
        let mut tape = Tape::default();
        while let Some(pause) = bytes.next() {
            tape.ticks += u32::from(pause);
            if pause < u8::MAX
                && let Some(input) = bytes.next()
            {
                tape.inputs.push((tape.ticks, input));
            }
        }
        if tape.ticks > MAX_TICKS || tape.inputs.len() > MAX_INPUTS {
            return Err(ParseError::TooLong);
        }
        Ok(tape)
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn write_pause(bytes: &mut Vec<u8>, ticks: u32) {
            bytes.resize(bytes.len() + (ticks / 255) as usize, u8::MAX);
            bytes.push((ticks % 255) as u8);
        }
        let (mut bytes, mut last) = (Vec::new(), 0);
        for &(tick, input) in &self.inputs {
            write_pause(&mut bytes, tick - last);
            bytes.push(input);
            last = tick;
        }
        if !self.is_empty() {
            write_pause(&mut bytes, self.ticks - last);
        }
        f.write_str(&Base64UrlUnpadded::encode_string(&bytes))
    }
}
