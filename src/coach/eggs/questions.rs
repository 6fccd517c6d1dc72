use super::{Hint, Knowledge, Odds, Review, hint, review};
use crate::coach::question::{Clock, Question, Unanswerable};
use crate::rules::eggs::{DEALING_MILLIS, Grade, Round, Size, VisibleField, deal_graded};
use crate::rules::{Dice, Rules, Transcript};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintQuestion {
    pub field: VisibleField,
    /// Skips the bones that the player has yet to flag.
    pub only_safe: bool,
}

impl Question for HintQuestion {
    const NAME: &'static str = "eggs-hint";
    type Answer = Hint;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Hint)) -> Result<(), Unanswerable> {
        reply(&hint(&Knowledge::of(&self.field), self.only_safe));
        Ok(())
    }
}

/// The answer is [`Odds::thousandths`], and empty for a position that is too tangled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsQuestion(pub VisibleField);

impl Question for OddsQuestion {
    const NAME: &'static str = "eggs-odds";
    type Answer = Vec<u32>;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Vec<u32>)) -> Result<(), Unanswerable> {
        reply(&odds_of(&self.0).map(|odds| odds.thousandths()).unwrap_or_default());
        Ok(())
    }
}

fn odds_of(field: &VisibleField) -> Option<Odds> {
    let mut knowledge = Knowledge::of(field);
    knowledge.settle_plainly();
    Odds::of(&knowledge)
}

/// About a finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewQuestion(pub Transcript);

impl Question for ReviewQuestion {
    const NAME: &'static str = "eggs-review";
    type Answer = Review;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Review)) -> Result<(), Unanswerable> {
        reply(&review(&Round::read(&self.0).map_err(|_| Unanswerable::Impossible)?));
        Ok(())
    }
}

/// Asks for a graded field. The answer is its text, or `None` if the time ran out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealQuestion {
    pub size: Size,
    pub grade: Grade,
    pub start: usize,
    pub seed: u64,
}

impl Question for DealQuestion {
    const NAME: &'static str = "eggs-deal";
    type Answer = Option<String>;

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Option<String>)) -> Result<(), Unanswerable> {
        let deadline = clock() + u64::from(DEALING_MILLIS);
        let safe_eggs = |field: &VisibleField| match odds_of(field) {
            Some(odds) => Knowledge::of(field).settle(&odds),
            None => Vec::new(),
        };
        let (dice, has_time) = (&mut Dice::new(self.seed), || clock() < deadline);
        let field = deal_graded(self.size, self.start, self.grade, dice, &has_time, &safe_eggs);
        reply(&field.map(|field| field.to_string()));
        Ok(())
    }
}
