//! Gamepads. Each joins by a press, and keeps its seat for as long as it is plugged in.

use super::direction::direction;
use crate::browser::page::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

/// In the standard gamepad layout.
pub const START: u32 = 9;
/// Up, right, down, left.
pub const CROSS: [u32; 4] = [12, 15, 13, 14];
const DEAD_ZONE: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A gamepad's identity. Those that leave make holes, so the others keep theirs.
    pub index: usize,
    /// A bit for each that is down. The stick counts as the cross.
    pub buttons: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    Buttons { seat: usize, before: u32, now: u32 },
    Unplugged,
}

#[derive(Default)]
pub struct PadSeats(Vec<Option<Reading>>);

impl PadSeats {
    /// A bit for each seat that has a gamepad.
    pub fn taken(&self) -> u32 {
        self.0.iter().rev().fold(0, |bits, seat| bits << 1 | u32::from(seat.is_some()))
    }

    /// A gamepad that joins takes the first free seat.
    pub fn follow(&mut self, readings: &[Reading]) -> Vec<PadChange> {
        let mut changes = Vec::new();
        for seat in &mut self.0 {
            if seat.take_if(|seated| readings.iter().all(|reading| reading.index != seated.index)).is_some() {
                changes.push(PadChange::Unplugged);
            }
        }
        for &reading in readings {
            let own = self.0.iter().position(|seat| seat.is_some_and(|seated| seated.index == reading.index));
            if own.is_none() && reading.buttons == 0 {
                continue;
            }
            let seat = own.or(self.0.iter().position(Option::is_none)).unwrap_or_else(|| {
                self.0.push(None);
                self.0.len() - 1
            });
            let before = self.0[seat].replace(reading).map_or(0, |before| before.buttons);
            if before != reading.buttons {
                changes.push(PadChange::Buttons { seat, before, now: reading.buttons });
            }
        }
        changes
    }
}

/// Gamepads send no events, and must be asked.
pub fn read() -> Vec<Reading> {
    let Ok(pads) = window().navigator().get_gamepads() else { return Vec::new() };
    let connected = pads.iter().enumerate().filter(|(_, pad)| pad.is_truthy());
    connected.map(|(index, pad)| Reading { index, buttons: buttons_down(&pad.unchecked_into()) }).collect()
}

fn buttons_down(pad: &Gamepad) -> u32 {
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0);
    let mut bits = direction(axis(0), axis(1), DEAD_ZONE).map_or(0, |pushed| 1 << CROSS[usize::from(pushed)]);
    for (button, index) in pad.buttons().iter().zip(0..16) {
        bits |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
    }
    bits
}
