use crate::rules::Ending;
use serde::{Deserialize, Serialize};

/// How a player stands against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Score {
    pub fn of(ending: Ending) -> Score {
        let count = |counted| u32::from(ending == counted);
        Score { won: count(Ending::Won), drawn: count(Ending::Drawn), lost: count(Ending::Lost) }
    }

    pub fn and(self, other: Score) -> Score {
        Score { won: self.won + other.won, drawn: self.drawn + other.drawn, lost: self.lost + other.lost }
    }

    pub fn played(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}
