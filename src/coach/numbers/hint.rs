use super::{Position, book, estimate::Estimator, search::Goal};
use crate::{coach::Clock, rules::numbers::Code};
use serde::{Deserialize, Serialize};

/// After this long the estimate stands.
const SEARCH_MILLIS: u64 = 30_000;
const SHORT_LIST: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub survey: Survey,
    pub advice: Option<Advice>,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: Code,
    /// Summed over the possible secrets: guesses needed or, when playing for the win, wins.
    pub total: u32,
    /// The turns left are too few for the quickest line to be sure of a win.
    pub plays_for_the_win: bool,
    pub proven: bool,
    pub is_final: bool,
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
    let mut advise = |advice| reply(&Hint { survey: survey.clone(), advice });
    advise(None);
    let in_book = book::look_up(position).filter(|line| line.longest <= position.turns_left());
    let estimate = in_book.is_none().then(|| estimate(position));
    if estimate.is_some() {
        advise(estimate.clone());
    }
    let deadline = clock() + SEARCH_MILLIS;
    let last_word = prove(position, &|| clock() < deadline).or(estimate);
    advise(last_word.map(|advice| Advice { is_final: true, ..advice }));
}

fn estimate(position: &Position) -> Advice {
    let estimator = Estimator::new(position);
    let plays_for_the_win = estimator.looks_hurried();
    let (guess, cost) =
        estimator.best(if plays_for_the_win { Goal::Losses(position.turns_left()) } else { Goal::Guesses });
    let total = if plays_for_the_win { position.secrets.len() as f64 - cost } else { cost };
    Advice { guess, total: total.round() as u32, plays_for_the_win, proven: false, is_final: false }
}

fn prove(position: &Position, has_time: &dyn Fn() -> bool) -> Option<Advice> {
    let proven = |guess: Code, total, plays_for_the_win| Advice {
        guess,
        total,
        plays_for_the_win,
        proven: true,
        is_final: true,
    };
    let turns = position.turns_left();
    let cannot_be_sure =
        Goal::Losses(turns).bound(position.secrets.len(), position.variant.feedbacks().count()) > 0;
    let quickest = if cannot_be_sure { None } else { Some(position.best_line(has_time)?) };
    if let Some(line) = quickest.filter(|line| line.longest <= turns) {
        return Some(proven(line.guess, line.total, false));
    }
    let (guess, wins) = position.best_chance(quickest.map(|line| line.guess), has_time)?;
    Some(proven(guess, wins, true))
}
