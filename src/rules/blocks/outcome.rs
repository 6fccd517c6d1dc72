use crate::rules::{Ending, GameOutcome, StoredOutcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The sprint's lines were cleared, or the score attack's time ran out.
    pub won: bool,
    pub points: u32,
    pub millis: u32,
    pub lines: u32,
    pub pieces: u32,
    pub wasted_presses: u32,
}

impl Outcome {
    pub fn pieces_a_second(&self) -> f64 {
        f64::from(self.pieces) * 1000.0 / f64::from(self.millis.max(1000))
    }
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        let figures = vec![self.lines, self.pieces, self.wasted_presses];
        StoredOutcome { won: self.won, drawn: false, score: self.points, millis: self.millis, figures }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let [lines, pieces, wasted_presses] = stored.figures();
        Outcome {
            won: stored.won,
            points: stored.score,
            millis: stored.millis,
            lines,
            pieces,
            wasted_presses,
        }
    }
}
