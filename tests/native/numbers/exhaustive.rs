//! Guess Numbers solved the plain way: every legal guess in every position, with no bounds or symmetry.

use bullpen::rules::numbers::{Code, Variant};
use std::collections::HashMap;

pub struct Exhaustive {
    variant: Variant,
    known: HashMap<(Vec<Code>, Option<u32>), u32>,
}

impl Exhaustive {
    pub fn new(variant: Variant) -> Exhaustive {
        Exhaustive { variant, known: HashMap::new() }
    }

    /// The least total of guesses or, given the turns left, the fewest secrets lost.
    pub fn least(&mut self, secrets: &[Code], turns: Option<u32>) -> u32 {
        match (secrets.len() as u32, turns) {
            (size, Some(0)) => return size,
            (1, _) => return u32::from(turns.is_none()),
            _ => {}
        }
        if let Some(&cost) = self.known.get(&(secrets.to_vec(), turns)) {
            return cost;
        }
        let guesses: Vec<Code> =
            if self.variant.strict { secrets.to_vec() } else { self.variant.codes().collect() };
        let cost = guesses.into_iter().filter_map(|guess| self.after(secrets, guess, turns)).min().unwrap();
        self.known.insert((secrets.to_vec(), turns), cost);
        cost
    }

    /// The same when `guess` comes first; `None` if it tells nothing.
    pub fn after(&mut self, secrets: &[Code], guess: Code, turns: Option<u32>) -> Option<u32> {
        let mut answered: Vec<_> =
            secrets.iter().filter(|&&s| s != guess).map(|&s| (s.answer(guess), s)).collect();
        answered.sort_by_key(|(feedback, _)| (feedback.a, feedback.b));
        let mut cost = if turns.is_none() { secrets.len() as u32 } else { 0 };
        for part in answered.chunk_by(|a, b| a.0 == b.0) {
            if part.len() == secrets.len() {
                return None;
            }
            cost += self.least(
                &part.iter().map(|&(_, secret)| secret).collect::<Vec<_>>(),
                turns.map(|turns| turns - 1),
            );
        }
        Some(cost)
    }
}
