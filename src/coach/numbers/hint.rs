use super::judge::{self, Advice};
use super::puzzle::{Step, what_follows};
use super::{Situation, Split, book};
use crate::coach::Clock;
use crate::rules::numbers::Code;
use serde::{Deserialize, Serialize};

const SHORT_LIST: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// What follows from the clues, the simplest first.
    pub reasons: Vec<Step>,
    pub survey: Survey,
    pub advice: Option<Advice>,
    /// That of the advised guess.
    pub split: Option<Split>,
    pub is_final: bool,
}

/// What the clues leave open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub count: u32,
    /// A bit for each digit that can stand in the place.
    pub digits_by_place: Vec<u32>,
    pub short_list: Vec<Code>,
}

impl Survey {
    fn of(situation: &Situation) -> Survey {
        let Situation { variant, secrets, .. } = situation;
        let digits =
            |place: usize| secrets.iter().fold(0, |digits, secret| digits | 1 << secret.digits()[place]);

        Survey {
            count: secrets.len() as u32,
            digits_by_place: (0..variant.places()).map(digits).collect(),
            short_list: short_list(situation),
        }
    }
}

/// All the possible secrets, or none if they are many.
pub(super) fn short_list(situation: &Situation) -> Vec<Code> {
    if situation.secrets.len() <= SHORT_LIST { situation.secrets.clone() } else { Vec::new() }
}

/// Replies with the reasons and the survey, then an estimate unless the book knows better, then the last word.
pub fn hint(situation: &Situation, clock: Clock, reply: &mut dyn FnMut(&Hint)) {
    let reasons = what_follows(situation.variant, &situation.clues);
    let survey = Survey::of(situation);
    let mut advise = |advice: Option<Advice>, is_final| {
        let split = advice.map(|advice| Split::of(situation, advice.guess));
        reply(&Hint { reasons: reasons.clone(), survey: survey.clone(), advice, split, is_final })
    };
    advise(None, false);
    let in_book = book::look_up(situation).filter(|line| line.longest <= situation.turns_left());
    let estimate = in_book.is_none().then(|| judge::estimate_best(situation));
    if estimate.is_some() {
        advise(estimate, false);
    }
    let deadline = clock() + judge::SEARCH_MILLIS;
    advise(judge::prove_best(situation, &|| clock() < deadline).or(estimate), true);
}
