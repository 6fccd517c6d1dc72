//! One gamepad's buttons and axes as signals that are on or off, whatever its layout.

use super::direction::direction;

/// A bit for each signal: 16 buttons as the standard layout numbers them, [`STRAIGHT_UP`], further buttons,
/// and from [`FIRST_AXIS`] on the two ways of each axis that is no stick or cross.
pub type Signals = u64;

pub const START: u32 = 9;
/// Up, right, down, left. The first stick counts as the cross.
pub const CROSS: [u32; 4] = [12, 15, 13, 14];
/// Up that began as nothing but up. A thumb that rolls over up on its way elsewhere does not give it.
pub const STRAIGHT_UP: u32 = 16;
const FIRST_AXIS: u32 = 32;
/// The buttons from 12 on that are no cross have signals so much higher.
const BUTTON_SHIFT: u32 = 5;

/// An axis is pushed beyond the first, and stays so until it is within the second.
const PUSHED: f64 = 0.6;
const RELEASED: f64 = 0.35;
/// Where a pad without the standard layout has its cross: on two axes, or on one that goes round.
const CROSS_AXES: [usize; 2] = [6, 7];
const HAT_AXIS: usize = 9;

/// As the browser gives it.
#[derive(Clone, Debug, Default)]
pub struct RawPad {
    pub is_standard: bool,
    pub buttons: Vec<bool>,
    pub axes: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Its place in [`CROSS`].
    Cross(usize),
    Button(u32),
    /// With whether it is the positive way.
    Axis(u32, bool),
}

impl Signal {
    pub fn of(bit: u32) -> Signal {
        match CROSS.iter().position(|&way| way == bit) {
            Some(way) => Signal::Cross(way),
            None if bit == STRAIGHT_UP => Signal::Cross(0),
            None if bit < STRAIGHT_UP => Signal::Button(bit),
            None if bit < FIRST_AXIS => Signal::Button(bit - BUTTON_SHIFT),
            None => Signal::Axis((bit - FIRST_AXIS) / 2, bit % 2 == 1),
        }
    }
}

#[derive(Default)]
pub struct PadSignals {
    last: Signals,
    /// A bit for each way of each axis that has been seen not pushed. Some devices rest at −1.
    armed: u32,
    stick: Option<u8>,
    /// A hat rests above 1. Until that is seen, its axis may be any other.
    has_hat: bool,
}

impl PadSignals {
    pub fn follow(&mut self, pad: &RawPad) -> Signals {
        let axes = self.live_axes(pad);
        let has_cross_axes = !pad.is_standard && pad.axes.len() > CROSS_AXES[1];
        let mut signals = self.of_stick(axes[0], axes[1]);
        for (button, _) in (0..FIRST_AXIS - BUTTON_SHIFT).zip(&pad.buttons).filter(|&(_, &is_down)| is_down) {
            let keeps_number = button < CROSS[0] || !has_cross_axes && button < STRAIGHT_UP;
            signals |= 1 << if keeps_number { button } else { button + BUTTON_SHIFT };
        }
        self.has_hat |= pad.axes.get(HAT_AXIS).is_some_and(|&hat| hat > 1.1);
        for (axis, value) in axes.into_iter().enumerate().skip(2) {
            let way = usize::from(value > 0.0);
            let bit = match axis {
                HAT_AXIS if self.has_hat => continue,
                _ if !has_cross_axes || !CROSS_AXES.contains(&axis) => FIRST_AXIS + (2 * axis + way) as u32,
                _ if axis == CROSS_AXES[0] => CROSS[[3, 1][way]],
                _ => CROSS[[0, 2][way]],
            };
            let threshold = if self.last >> bit & 1 == 1 { RELEASED } else { PUSHED };
            signals |= Signals::from(value.abs() > threshold) << bit;
        }
        if self.has_hat {
            signals |= of_hat(pad.axes.get(HAT_AXIS).copied().unwrap_or(f64::MAX));
        }
        signals |= Signals::from(self.is_straight_up(signals, axes[0])) << STRAIGHT_UP;
        self.last = signals;
        signals
    }

    /// An axis reads as 0 for as long as it has been pushed that way ever since it was first seen.
    fn live_axes(&mut self, pad: &RawPad) -> [f64; 16] {
        let mut axes = [0.0; 16];
        for (axis, (live, &value)) in axes.iter_mut().zip(&pad.axes).enumerate() {
            self.armed |=
                u32::from(value > -RELEASED) << (2 * axis) | u32::from(value < RELEASED) << (2 * axis + 1);
            if self.armed >> (2 * axis + usize::from(value > 0.0)) & 1 == 1 {
                *live = value;
            }
        }
        axes
    }

    fn of_stick(&mut self, x: f64, y: f64) -> Signals {
        let pushed = direction(x, y, PUSHED);
        if pushed.is_some() || direction(x, y, RELEASED) != self.stick {
            self.stick = pushed;
        }
        self.stick.map_or(0, |way| 1 << CROSS[usize::from(way)])
    }

    fn is_straight_up(&self, signals: Signals, stick_x: f64) -> bool {
        let cross = |signals: Signals| CROSS.map(|way| signals >> way & 1 == 1);
        let began = cross(signals) == [true, false, false, false] && cross(self.last) == [false; 4];
        let goes_on = cross(signals)[0] && self.last >> STRAIGHT_UP & 1 == 1;
        goes_on || began && stick_x.abs() < RELEASED
    }
}

/// Up is −1, and each eighth of a turn clockwise adds 2/7.
fn of_hat(value: f64) -> Signals {
    let eighths = ((value + 1.0) * 3.5).round();
    if !(0.0..8.0).contains(&eighths) {
        return 0;
    }
    let eighths = eighths as usize;
    1 << CROSS[eighths / 2] | 1 << CROSS[eighths.div_ceil(2) % 4]
}
