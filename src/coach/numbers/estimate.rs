//! A good guess at once, judged by the sizes of the parts it makes.

use super::Situation;
use super::answers::{MAX_ANSWERS, Packed, Scorer};
use super::search::Goal;
use crate::rules::Dice;
use crate::rules::numbers::Code;

/// Bounds the work to about two million answers.
const SAMPLED_SECRETS: usize = 1000;
const ANSWERS_COMPUTED: usize = 2_000_000;

pub struct Estimator<'a> {
    situation: &'a Situation,
    scorer: Scorer,
    sample: Vec<Packed>,
}

fn sample(codes: &[Code], most: usize) -> Vec<Code> {
    let mut dice = Dice::new(0);
    if codes.len() <= most {
        codes.to_vec()
    } else {
        (0..most).map(|_| codes[dice.below(codes.len())]).collect()
    }
}

impl<'a> Estimator<'a> {
    pub fn new(situation: &'a Situation) -> Self {
        let sample = sample(&situation.secrets, SAMPLED_SECRETS).iter().map(Packed::of).collect();
        Estimator { situation, scorer: Scorer::new(situation.variant), sample }
    }

    /// The guess of the lowest estimated cost, with that cost.
    pub fn best(&self, goal: Goal) -> (Code, f64) {
        let (situation, most) = (self.situation, (ANSWERS_COMPUTED / self.sample.len()).min(10_000));
        let mut guesses = sample(&situation.secrets, most / 4);
        if !situation.variant.strict && goal != Goal::Losses(1) {
            let mut dice = Dice::new(1);
            if situation.variant.size() <= most {
                guesses.extend(situation.variant.codes());
            } else {
                guesses.extend((guesses.len()..most).map(|_| situation.variant.draw(&mut dice)));
            }
        }
        let costs = guesses.into_iter().map(|guess| (guess, self.cost(guess, goal)));
        // Of guesses that risk as little, the quickest.
        let rank = |(guess, cost): &(Code, f64)| {
            if goal == Goal::Guesses { *cost } else { cost + 1e-4 * self.cost(*guess, Goal::Guesses) }
        };
        let ranked = costs.map(|option| (rank(&option), option));
        ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((situation.secrets[0], 0.0), |(_, best)| best)
    }

    pub fn cost(&self, guess: Code, goal: Goal) -> f64 {
        let secrets = self.situation.secrets.len() as f64;
        if goal == Goal::Losses(1) {
            return secrets - f64::from(self.situation.clues.iter().all(|clue| clue.allows(guess)));
        }
        let (mut sizes, guess) = ([0u32; MAX_ANSWERS], Packed::of(&guess));
        for &secret in self.sample.iter() {
            sizes[usize::from(self.scorer.answer(secret, guess))] += 1;
        }
        let parts = sizes[1..]
            .iter()
            .filter(|&&size| size > 0)
            .map(|&size| f64::from(size) * secrets / self.sample.len() as f64);
        match goal {
            Goal::Guesses => secrets + parts.map(|size| self.guesses_for(size)).sum::<f64>(),
            Goal::Losses(turns) => {
                parts.map(|size| (size - self.narrowing().powi(turns as i32 - 2)).max(0.0)).sum()
            }
        }
    }

    /// Whether the turns left look too few to be sure of a win.
    pub fn looks_hurried(&self) -> bool {
        let secrets = self.situation.secrets.len() as f64;
        secrets > 1.0 && self.guesses_for(secrets) / secrets + 0.5 > f64::from(self.situation.turns_left())
    }

    /// How many times fewer secrets a good guess leaves; fitted to the classic game's exact totals.
    fn narrowing(&self) -> f64 {
        (self.scorer.answers as f64).powf(0.78)
    }

    fn guesses_for(&self, size: f64) -> f64 {
        (size * (1.0 + size.ln() / self.narrowing().ln())).max(2.0 * size - 1.0)
    }
}
