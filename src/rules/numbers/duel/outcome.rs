use crate::rules::{Ending, GameOutcome, StoredOutcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub guesses: u32,
    /// Not so in a win by the other side's giving up.
    pub has_found: bool,
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        self.ending
    }

    fn to_stored(&self) -> StoredOutcome {
        StoredOutcome { score: self.guesses, figures: vec![self.has_found.into()], ..self.ending.to_stored() }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        Outcome { ending: stored.ending(), guesses: stored.score, has_found: stored.figures() == [1] }
    }
}
