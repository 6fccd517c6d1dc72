use super::Direction;
use crate::rules::realtime::TapeInput;

pub const SEATS: u8 = 2;
/// A seat's controls are the four directions and then fire.
pub const CONTROLS_A_SEAT: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Drive(Direction),
    Fire,
}

impl Control {
    /// Among a seat's controls.
    pub fn number(self) -> u8 {
        match self {
            Control::Drive(direction) => direction as u8,
            Control::Fire => CONTROLS_A_SEAT - 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub seat: usize,
    pub control: Control,
    pub is_down: bool,
}

impl TapeInput for Input {
    fn to_code(self) -> u16 {
        u16::from(2 * (self.seat as u8 * CONTROLS_A_SEAT + self.control.number()) + u8::from(self.is_down))
    }

    fn from_code(code: u16) -> Option<Input> {
        let byte = u8::try_from(code).ok()?;
        let (seat, number) = (byte / 2 / CONTROLS_A_SEAT, byte / 2 % CONTROLS_A_SEAT);
        let control = Direction::ALL.get(usize::from(number)).map_or(Control::Fire, |&to| Control::Drive(to));
        (seat < SEATS).then_some(Input { seat: seat.into(), control, is_down: byte % 2 == 1 })
    }
}
