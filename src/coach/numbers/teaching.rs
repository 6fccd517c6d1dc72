//! The questions that explain a game, rather than solve it.

use super::questions::situation;
use super::review::verdict;
use super::{Explanation, Quality, Slip, Split, Verdict};
use crate::coach::question::{Clock, Question, Unanswerable};
use crate::rules::numbers::{Clue, Code, Variant};
use serde::{Deserialize, Serialize};

/// The search time for the two guesses of a comparison, and for each game in a search for slips.
const COMPARING_MILLIS: u64 = 2000;
const MILLIS_A_GAME: u64 = 200;

/// For each guess of a finished game, given the best that its review has found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainQuestion {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    pub best_guesses: Vec<Code>,
}

impl Question for ExplainQuestion {
    const NAME: &'static str = "numbers-explain";
    type Answer = Vec<Explanation>;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Vec<Explanation>)) -> Result<(), Unanswerable> {
        let turns = situation(self.variant, &self.clues)?.turns();
        let explain = |((before, clue), &best): (&(_, Clue), _)| Explanation::of(before, clue.guess, best);
        reply(&turns.iter().zip(&self.best_guesses).map(explain).collect());
        Ok(())
    }
}

/// Judges two guesses that were made after the same clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareQuestion {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    pub tries: [Clue; 2],
}

impl Question for CompareQuestion {
    const NAME: &'static str = "numbers-compare";
    type Answer = [(Verdict, Split); 2];

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Self::Answer)) -> Result<(), Unanswerable> {
        let before = situation(self.variant, &self.clues)?;
        let deadline = clock() + COMPARING_MILLIS;
        reply(
            &self
                .tries
                .map(|clue| (verdict(&before, clue, &|| clock() < deadline), Split::of(&before, clue.guess))),
        );
        Ok(())
    }
}

/// The slips in some finished games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlipsQuestion(pub Vec<(Variant, Vec<Clue>)>);

impl Question for SlipsQuestion {
    const NAME: &'static str = "numbers-slips";
    type Answer = Vec<Slip>;

    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Vec<Slip>)) -> Result<(), Unanswerable> {
        let mut slips = Vec::new();
        for (variant, clues) in &self.0 {
            let deadline = clock() + MILLIS_A_GAME;
            for (before, clue) in situation(*variant, clues)?.turns().iter().rev() {
                let verdict = verdict(before, *clue, &|| clock() < deadline);
                if verdict.quality() > Quality::Good {
                    slips.push(Slip::of(before, clue.guess, verdict.best.guess));
                }
            }
        }
        reply(&slips);
        Ok(())
    }
}
