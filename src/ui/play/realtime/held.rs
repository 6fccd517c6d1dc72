//! Keys, fingers and gamepads as one set of controls that go down and up.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// With its `KeyboardEvent.code`.
    Key(String),
    /// With its pointer's id.
    Finger(i32),
    /// A finger on the board, whose every gesture is a tap of a control.
    Gesture,
    /// The buttons of one gamepad that work one control.
    Gamepad { seat: usize, control: u8 },
}

/// Which sources hold which controls down. A control goes up with the last of its sources.
#[derive(Default)]
pub struct Held(Vec<(Source, u8)>);

impl Held {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn holders_of(&self, control: u8) -> impl Iterator<Item = &Source> {
        self.0.iter().filter(move |&&(_, held)| held == control).map(|(source, _)| source)
    }

    /// Notes what a source now holds. Returns each control that this moves, and whether down.
    pub fn set(&mut self, source: Source, control: Option<u8>) -> impl Iterator<Item = (u8, bool)> + use<> {
        let place = self.0.iter().position(|(holder, _)| *holder == source);
        let before = place.map(|place| self.0.remove(place).1);
        if let Some(control) = control {
            self.0.push((source, control));
        }
        let released = before.filter(|&before| self.0.iter().all(|&(_, held)| held != before));
        let pressed = if control == before { None } else { control };
        [released.map(|control| (control, false)), pressed.map(|control| (control, true))]
            .into_iter()
            .flatten()
    }
}
