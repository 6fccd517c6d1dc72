use super::{Hint, Position, Verdict, hint, review};
use crate::{
    coach::question::{Clock, Question, Unanswerable},
    rules::numbers::{Clue, Variant},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintQuestion {
    pub variant: Variant,
    pub clues: Vec<Clue>,
}

impl Question for HintQuestion {
    const NAME: &'static str = "numbers-hint";
    type Answer = Hint;

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Hint)) -> Result<(), Unanswerable> {
        hint(&position(self.variant, &self.clues)?, clock, reply);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewQuestion {
    pub variant: Variant,
    pub clues: Vec<Clue>,
}

impl Question for ReviewQuestion {
    const NAME: &'static str = "numbers-review";
    type Answer = Vec<Verdict>;

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Vec<Verdict>)) -> Result<(), Unanswerable> {
        review(&position(self.variant, &self.clues)?, clock, &mut |verdicts| reply(&verdicts.to_vec()));
        Ok(())
    }
}

fn position(variant: Variant, clues: &[Clue]) -> Result<Position, Unanswerable> {
    let is_legal = |clue: &Clue| variant.code(clue.guess.digits()).is_ok();
    if clues.len() > variant.limit() || !clues.iter().all(is_legal) {
        return Err(Unanswerable::Malformed);
    }
    let position = Position::new(variant, clues.to_vec());
    if position.secrets.is_empty() { Err(Unanswerable::Impossible) } else { Ok(position) }
}
