//! What a weak guess failed to ask, as a teacher would put it.

use super::Situation;
use super::puzzle::Spot;
use crate::rules::numbers::{Code, Mark, crossed_out};
use serde::{Deserialize, Serialize};

/// With no more secrets left than this, a player can be expected to guess one of them.
const FEW_SECRETS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    /// Only this one was left.
    Missed(Code),
    /// It has digits that a 0A0B had ruled out.
    Blank(Vec<u8>),
    /// It has these, although all the secret's digits were found.
    AllFound(Vec<u8>),
    /// It has digits that several answers had ruled out together.
    RuledOut(Vec<u8>),
    /// It does not fit the clue at this place in the list, and so could not win.
    Ignored(usize),
    /// It has one of the secret's digits where that cannot be.
    WrongPlace(Spot),
    /// It repeats an earlier guess's digits, or all but one, and passes over these new ones.
    SmallChange(Vec<u8>),
    /// Too many secrets give it the same answer.
    Uneven,
}

impl Slip {
    /// `best` is a better guess than `guess`. What it does too is no slip.
    pub fn of(situation: &Situation, guess: Code, best: Code) -> Slip {
        if let [secret] = situation.secrets[..] {
            return Slip::Missed(secret);
        }
        if let Some(slip) = dead_digits(situation, guess, best) {
            return slip;
        }
        if let Some(digits) = passed_over(situation, guess, best) {
            return Slip::SmallChange(digits);
        }
        let wrong_spots = |code| wrong_spots(situation, code);
        if let Some(&spot) = wrong_spots(guess).first()
            && wrong_spots(best).is_empty()
        {
            return Slip::WrongPlace(spot);
        }
        match situation.clues.iter().position(|clue| !clue.allows(guess)) {
            Some(turn) if situation.secrets.len() <= FEW_SECRETS && situation.secrets.contains(&best) => {
                Slip::Ignored(turn)
            }
            _ => Slip::Uneven,
        }
    }
}

fn digits_of(situation: &Situation, code: Code, is_wanted: impl Fn(u8) -> bool) -> Vec<u8> {
    (0..situation.variant.symbols())
        .filter(|&digit| code.digits().contains(&digit) && is_wanted(digit))
        .collect()
}

fn dead_digits(situation: &Situation, guess: Code, best: Code) -> Option<Slip> {
    let Situation { variant, clues, secrets } = situation;
    let live = secrets.iter().flat_map(Code::digits).fold(0u32, |live, digit| live | 1 << digit);
    let dead_in = |code| digits_of(situation, code, |digit| live >> digit & 1 == 0);
    let dead = dead_in(guess);
    if dead.len() <= dead_in(best).len() {
        return None;
    }
    let mut blanks = clues.clone();
    blanks.retain(|clue| clue.feedback.a + clue.feedback.b == 0);
    let blanked = crossed_out(*variant, &blanks);
    if dead.iter().all(|&digit| blanked.mark(digit, None) == Mark::RuledOut) {
        Some(Slip::Blank(dead))
    } else if clues.iter().any(|clue| usize::from(clue.feedback.a + clue.feedback.b) == variant.places()) {
        Some(Slip::AllFound(dead))
    } else {
        Some(Slip::RuledOut(dead))
    }
}

fn passed_over(situation: &Situation, guess: Code, best: Code) -> Option<Vec<u8>> {
    let is_untried = |digit| situation.clues.iter().all(|clue| !clue.guess.digits().contains(&digit));
    let [asked, could_ask] = [guess, best].map(|code| digits_of(situation, code, is_untried));
    let is_like_earlier = situation.clues.iter().any(|clue| {
        let likeness = clue.guess.answer(guess);
        usize::from(likeness.a + likeness.b) + 1 >= situation.variant.places()
    });
    if !is_like_earlier || could_ask.len() <= asked.len() {
        return None;
    }
    let is_worth_asking = |digit: &u8| situation.secrets.iter().any(|secret| secret.digits().contains(digit));
    let untried =
        (0..situation.variant.symbols()).filter(|&digit| is_untried(digit) && !asked.contains(&digit));
    let digits = Vec::from_iter(untried.filter(is_worth_asking));
    (!digits.is_empty()).then_some(digits)
}

/// Those of a code's digits that every secret has, and none has in that place.
fn wrong_spots(situation: &Situation, code: Code) -> Vec<Spot> {
    let is_wrong = |&Spot { digit, place }: &Spot| {
        situation
            .secrets
            .iter()
            .all(|secret| secret.digits().contains(&digit) && secret.digits()[place] != digit)
    };
    code.digits().iter().enumerate().map(|(place, &digit)| Spot { digit, place }).filter(is_wrong).collect()
}
