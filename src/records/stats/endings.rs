use crate::rules::Ending;
use serde::{Deserialize, Serialize};

/// How many games ended each way, such as those against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endings {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Endings {
    pub fn of(ending: Ending) -> Endings {
        let count = |counted| u32::from(ending == counted);
        Endings { won: count(Ending::Won), drawn: count(Ending::Drawn), lost: count(Ending::Lost) }
    }

    pub fn and(self, other: Endings) -> Endings {
        Endings { won: self.won + other.won, drawn: self.drawn + other.drawn, lost: self.lost + other.lost }
    }

    pub fn played(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}
