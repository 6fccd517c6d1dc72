//! The computer's side of a duel. It is told only the answers to its own guesses.

use super::{Situation, judge};
use crate::rules::Dice;
use crate::rules::numbers::Code;
use crate::rules::numbers::duel::Level;

/// The easy rival begins with guesses that heed nothing, and later heeds only its last few answers.
const HEEDLESS_GUESSES: usize = 3;
const ANSWERS_REMEMBERED: usize = 3;

/// `seed` makes its choices, so that no secret is hard for it in every duel.
pub fn rival_guess(level: Level, situation: &Situation, seed: u64) -> Code {
    let Situation { variant, clues, secrets } = situation;
    let dice = &mut Dice::new(seed);
    match level {
        Level::Easy => {
            let heeded = if clues.len() < HEEDLESS_GUESSES { 0 } else { ANSWERS_REMEMBERED };
            let remembered = &clues[clues.len().saturating_sub(heeded)..];
            let mut guesses = Situation::new(*variant, remembered.to_vec()).secrets;
            guesses.retain(|&guess| clues.iter().all(|clue| clue.guess != guess));
            guesses[Dice::new(seed.wrapping_add(clues.len() as u64)).below(guesses.len())]
        }
        // The first number that fits every answer, in an order of the digits that is its own.
        Level::Careful => {
            let mut order: [u8; 10] = std::array::from_fn(|digit| digit as u8);
            dice.shuffle(&mut order);
            let place_in_order = |code: &&Code| {
                code.digits()
                    .iter()
                    .fold(0, |place, &digit| place * 10 + u32::from(order[usize::from(digit)]))
            };
            *secrets.iter().min_by_key(place_in_order).expect("a possible situation")
        }
        // Every first guess is as good as any other.
        Level::Perfect if clues.is_empty() => variant.draw(dice),
        Level::Perfect => {
            judge::prove_best(situation, &|| true).unwrap_or_else(|| judge::estimate_best(situation)).guess
        }
    }
}
