use crate::rules::{Ending, GameOutcome, StoredOutcome};

/// From one seat. The lines, pieces and rows are those of all rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub rounds_won: u32,
    pub rounds_lost: u32,
    pub millis: u32,
    pub lines: u32,
    pub pieces: u32,
    pub rows_sent: u32,
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        self.ending
    }

    fn to_stored(&self) -> StoredOutcome {
        StoredOutcome {
            score: self.rounds_won,
            millis: self.millis,
            figures: vec![self.rounds_lost, self.lines, self.pieces, self.rows_sent],
            ..self.ending.to_stored()
        }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let [rounds_lost, lines, pieces, rows_sent] = stored.figures();
        let (ending, rounds_won, millis) = (stored.ending(), stored.score, stored.millis);
        Outcome { ending, rounds_won, rounds_lost, millis, lines, pieces, rows_sent }
    }
}
