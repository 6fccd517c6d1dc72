use super::judge::{self, Advice};
use super::{Situation, book};
use crate::coach::Clock;
use crate::rules::numbers::Code;
use serde::{Deserialize, Serialize};

const SHORT_LIST: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub survey: Survey,
    pub advice: Option<Advice>,
    pub is_final: bool,
}

/// What the clues leave open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub count: u32,
    /// A bit for each digit that can stand in the place.
    pub digits_by_place: Vec<u32>,
    /// All the possible secrets, or none if they are many.
    pub short_list: Vec<Code>,
}

impl Survey {
    fn of(Situation { variant, secrets, .. }: &Situation) -> Survey {
        let digits =
            |place: usize| secrets.iter().fold(0, |digits, secret| digits | 1 << secret.digits()[place]);
        let short_list = if secrets.len() <= SHORT_LIST { secrets.to_vec() } else { Vec::new() };
        Survey {
            count: secrets.len() as u32,
            digits_by_place: (0..variant.places()).map(digits).collect(),
            short_list,
        }
    }
}

/// Replies with the survey, then an estimate unless the book knows better, then the last word.
pub fn hint(situation: &Situation, clock: Clock, reply: &mut dyn FnMut(&Hint)) {
    let survey = Survey::of(situation);
    let mut advise = |advice, is_final| reply(&Hint { survey: survey.clone(), advice, is_final });
    advise(None, false);
    let in_book = book::look_up(situation).filter(|line| line.longest <= situation.turns_left());
    let estimate = in_book.is_none().then(|| judge::estimate_best(situation));
    if estimate.is_some() {
        advise(estimate, false);
    }
    let deadline = clock() + judge::SEARCH_MILLIS;
    advise(judge::prove_best(situation, &|| clock() < deadline).or(estimate), true);
}
