use super::Situation;
use crate::rules::numbers::{Code, Feedback};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// What a guess asks: each answer that it can get, with the secrets that give it. The largest comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split(pub Vec<(Feedback, u32)>);

impl Split {
    pub fn of(situation: &Situation, guess: Code) -> Split {
        let mut sizes = [[0; 7]; 7];
        for secret in &situation.secrets {
            let Feedback { a, b } = secret.answer(guess);
            sizes[usize::from(a)][usize::from(b)] += 1;
        }
        let part = |answer: Feedback| (answer, sizes[usize::from(answer.a)][usize::from(answer.b)]);
        let mut parts = Vec::from_iter(situation.variant.feedbacks().map(part).filter(|&(_, size)| size > 0));
        parts.sort_by_key(|&(_, size)| Reverse(size));
        Split(parts)
    }

    pub fn most_left(&self) -> u32 {
        self.0.first().map_or(0, |&(_, size)| size)
    }

    pub fn left_by(&self, answer: Feedback) -> u32 {
        self.0.iter().find(|&&(other, _)| other == answer).map_or(0, |&(_, size)| size)
    }
}
