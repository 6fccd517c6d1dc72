/// Its times are those of the host's steady clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stopwatch {
    banked: u32,
    running_since: Option<f64>,
}

impl Stopwatch {
    pub fn new(millis: u32, running_since: Option<f64>) -> Stopwatch {
        Stopwatch { banked: millis, running_since }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn millis(self, now: f64) -> u32 {
        self.banked.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }
}
