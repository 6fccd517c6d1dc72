use super::puzzle::{self, Step};
use super::{Hint, Review, Situation, hint, judge, review, rival_guess};
use crate::coach::question::{Clock, Question, Unanswerable};
use crate::rules::numbers::duel::{self, Level};
use crate::rules::numbers::{Clue, Code, Variant};
use serde::{Deserialize, Serialize};

/// A hint that is asked for meanwhile waits for no longer than this.
const THINK_AHEAD_MILLIS: u64 = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintQuestion {
    pub variant: Variant,
    pub clues: Vec<Clue>,
}

impl Question for HintQuestion {
    const NAME: &'static str = "numbers-hint";
    type Answer = Hint;

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Hint)) -> Result<(), Unanswerable> {
        hint(&situation(self.variant, &self.clues)?, clock, reply);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewQuestion {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    /// For a rating that nobody has asked for: what a short search cannot prove stays an estimate.
    pub is_brief: bool,
}

impl Question for ReviewQuestion {
    const NAME: &'static str = "numbers-review";
    type Answer = Review;

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Review)) -> Result<(), Unanswerable> {
        review(&situation(self.variant, &self.clues)?, self.is_brief, clock, reply);
        Ok(())
    }
}

/// Has the next hint, and the review of the last guess, proven before they are wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThinkAhead {
    pub variant: Variant,
    pub clues: Vec<Clue>,
}

impl Question for ThinkAhead {
    const NAME: &'static str = "numbers-ahead";
    type Answer = ();

    fn answer(&self, clock: Clock, _: &mut dyn FnMut(&())) -> Result<(), Unanswerable> {
        let deadline = clock() + THINK_AHEAD_MILLIS;
        let (now, has_time) = (situation(self.variant, &self.clues)?, || clock() < deadline);
        if judge::prove_best(&now, &has_time).is_some()
            && let Some((before, last)) = now.turns().pop()
            && let Some(best) = judge::prove_best(&before, &has_time)
        {
            judge::prove_shortfall(&before, best, last.guess, &has_time);
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RivalQuestion {
    pub level: Level,
    /// The computer's own guesses.
    pub clues: Vec<Clue>,
    pub seed: u32,
}

impl Question for RivalQuestion {
    const NAME: &'static str = "numbers-rival";
    type Answer = Code;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Code)) -> Result<(), Unanswerable> {
        // A duel has no limit on guesses.
        let situation = situation(duel::CODES, &[])?;
        let situation = self.clues.iter().fold(situation, |situation, &clue| situation.after(clue));
        if situation.secrets.is_empty() || self.clues.iter().any(Clue::is_win) {
            return Err(Unanswerable::Impossible);
        }
        reply(&rival_guess(self.level, &situation, self.seed.into()));
        Ok(())
    }
}

/// How a puzzle is solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepsQuestion {
    pub codes: Variant,
    pub clues: Vec<Clue>,
}

impl Question for StepsQuestion {
    const NAME: &'static str = "numbers-steps";
    type Answer = Vec<Step>;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Vec<Step>)) -> Result<(), Unanswerable> {
        situation(self.codes, &self.clues)?;
        reply(&puzzle::solve(self.codes, &self.clues).ok_or(Unanswerable::Impossible)?);
        Ok(())
    }
}

pub(super) fn situation(variant: Variant, clues: &[Clue]) -> Result<Situation, Unanswerable> {
    let is_legal = |clue: &Clue| variant.code(clue.guess.digits()).is_ok();
    if clues.len() > variant.limit() || !clues.iter().all(is_legal) {
        return Err(Unanswerable::Malformed);
    }
    let situation = Situation::new(variant, clues.to_vec());
    if situation.secrets.is_empty() { Err(Unanswerable::Impossible) } else { Ok(situation) }
}
