//! Gamepads. Each joins by a press, and keeps its seat for as long as it is plugged in.

use super::pad_signals::{PadSignals, RawPad, Signals};
use crate::browser::page::window;
use std::cell::RefCell;
use std::collections::BTreeMap;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

thread_local!(static KNOWN: RefCell<BTreeMap<usize, PadSignals>> = RefCell::default());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A gamepad's identity. Those that leave make holes, so the others keep theirs.
    pub index: usize,
    pub buttons: Signals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    Buttons { seat: usize, before: Signals, now: Signals },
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
    let mut readings = Vec::new();
    KNOWN.with_borrow_mut(|known| {
        known.retain(|&index, _| pads.get(index as u32).is_truthy());
        for (index, pad) in pads.iter().enumerate().filter(|(_, pad)| pad.is_truthy()) {
            readings.push(Reading {
                index,
                buttons: known.entry(index).or_default().follow(&raw(&pad.unchecked_into())),
            });
        }
    });
    readings
}

fn raw(pad: &Gamepad) -> RawPad {
    RawPad {
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        buttons: pad
            .buttons()
            .iter()
            .map(|button| button.unchecked_into::<GamepadButton>().pressed())
            .collect(),
        axes: pad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0)).collect(),
    }
}
