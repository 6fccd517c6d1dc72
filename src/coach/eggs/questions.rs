use super::{Hint, Knowledge, hint};
use crate::{
    coach::question::{Clock, Question, Unanswerable},
    rules::eggs::VisibleField,
};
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
