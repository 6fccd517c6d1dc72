use super::{
    Position, book,
    judge::{self, Advice},
};
use crate::{coach::Clock, rules::numbers::Code};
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
    fn of(Position { variant, secrets, .. }: &Position) -> Survey {
        let digits =
            |place: usize| secrets.iter().fold(0, |digits, secret| digits | 1 << secret.digits()[place]);
        let short_list = secrets.iter().filter(|_| secrets.len() <= SHORT_LIST).copied().collect();
        Survey {
            count: secrets.len() as u32,
            digits_by_place: (0..variant.places()).map(digits).collect(),
            short_list,
        }
    }
}

/// Replies with the survey, then an estimate unless the book knows better, then the last word.
pub fn hint(position: &Position, clock: Clock, reply: &mut dyn FnMut(&Hint)) {
    let survey = Survey::of(position);
    let mut advise = |advice, is_final| reply(&Hint { survey: survey.clone(), advice, is_final });
    advise(None, false);
    let in_book = book::look_up(position).filter(|line| line.longest <= position.turns_left());
    let estimate = in_book.is_none().then(|| judge::estimate_best(position));
    if estimate.is_some() {
        advise(estimate, false);
    }
    let deadline = clock() + judge::SEARCH_MILLIS;
    advise(judge::prove_best(position, &|| clock() < deadline).or(estimate), true);
}
