use super::Setting;
use crate::rules::realtime::TapeInput;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    Hold,
    Undo,
}

impl Control {
    pub const ALL: [Control; 8] = {
        use Control::*;
        [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Hold, Undo]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Control),
    Release(Control),
    /// Handling travels on the tape, so a replay needs no settings.
    Set(Setting),
}

impl TapeInput for Input {
    fn to_byte(self) -> u8 {
        match self {
            Input::Press(control) => 2 * control as u8 + 1,
            Input::Release(control) => 2 * control as u8,
            Input::Set(Setting::Delay(ticks)) => 32 + ticks,
            Input::Set(Setting::Rate(ticks)) => 64 + ticks,
            Input::Set(Setting::SoftDrop(speed)) => 96 + speed,
        }
    }

    fn from_byte(byte: u8) -> Option<Input> {
        let control = Control::ALL.get(usize::from(byte / 2)).copied();
        match (byte / 32, byte % 32) {
            (0, _) if byte % 2 == 1 => control.map(Input::Press),
            (0, _) => control.map(Input::Release),
            (1, ticks) => Some(Input::Set(Setting::Delay(ticks))),
            (2, ticks) => Some(Input::Set(Setting::Rate(ticks))),
            (3, speed) => Some(Input::Set(Setting::SoftDrop(speed))),
            _ => None,
        }
    }
}
