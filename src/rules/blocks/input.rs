use super::{Adjustment, Motion};
use crate::rules::realtime::TapeInput;

/// The numbers are on tapes and in stored bindings, which also have 8 for a hint and 10 for a restart.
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
    HalfTurn = 9,
    /// A finger goes on for a further column. No key is bound to these two.
    DragLeft = 11,
    DragRight,
}

impl Control {
    pub const ALL: [Control; 11] = {
        use Control::*;
        [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Hold, Undo, HalfTurn, DragLeft, DragRight]
    };

    pub fn motion(self) -> Option<Motion> {
        match self {
            Control::Left | Control::DragLeft => Some(Motion::Left),
            Control::Right | Control::DragRight => Some(Motion::Right),
            Control::SoftDrop => Some(Motion::Down),
            Control::Clockwise => Some(Motion::Clockwise),
            Control::Anticlockwise => Some(Motion::Anticlockwise),
            Control::HalfTurn => Some(Motion::HalfTurn),
            Control::HardDrop | Control::Hold | Control::Undo => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Control),
    Release(Control),
    /// Handling travels on the tape, so a replay needs no settings.
    Set(Adjustment),
}

impl TapeInput for Input {
    fn to_code(self) -> u16 {
        match self {
            Input::Press(control) => 2 * control as u16 + 1,
            Input::Release(control) => 2 * control as u16,
            Input::Set(Adjustment::DelayTicks(ticks)) => 32 + ticks,
            Input::Set(Adjustment::RateTicks(ticks)) => 64 + ticks,
            Input::Set(Adjustment::SoftDropFives(fives)) => 96 + fives,
            Input::Set(Adjustment::SoftDrop(factor)) => 320 + factor,
            Input::Set(Adjustment::Gravity(is_on)) => 256 + u16::from(is_on),
            Input::Set(Adjustment::Training) => 258,
            Input::Set(Adjustment::Delay(millis)) => 512 + millis,
            Input::Set(Adjustment::Rate(millis)) => 1024 + millis,
            Input::Set(Adjustment::Cut(millis)) => 1536 + millis,
        }
    }

    fn from_code(code: u16) -> Option<Input> {
        Some(Input::Set(match code {
            0..32 => {
                let control = Control::ALL.into_iter().find(|&control| control as u16 == code / 2)?;
                return Some(if code % 2 == 1 { Input::Press(control) } else { Input::Release(control) });
            }
            32..64 => Adjustment::DelayTicks(code - 32),
            64..96 => Adjustment::RateTicks(code - 64),
            96..128 => Adjustment::SoftDropFives(code - 96),
            256..258 => Adjustment::Gravity(code == 257),
            258 => Adjustment::Training,
            320..384 => Adjustment::SoftDrop(code - 320),
            512..1024 => Adjustment::Delay(code - 512),
            1024..1536 => Adjustment::Rate(code - 1024),
            1536..2048 => Adjustment::Cut(code - 1536),
            _ => return None,
        }))
    }
}
