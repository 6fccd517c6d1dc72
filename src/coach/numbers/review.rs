use super::{Position, estimate::Estimator, search::Goal};
use crate::{
    coach::Clock,
    rules::numbers::{Clue, Code},
};
use serde::{Deserialize, Serialize};

/// The search time for each guess, after which its estimate stands.
const MILLIS_A_GUESS: u64 = 10_000;

/// How one guess compares with the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Possible secrets before the guess and after its answer.
    pub before: u32,
    pub left: u32,
    /// What the guess leaves on average.
    pub usually_left: u32,
    /// 1 for a lucky answer, -1 for an unlucky one, else 0.
    pub luck: i32,
    pub best: Code,
    /// Guesses beyond best play, summed over the possible secrets.
    pub extra_guesses: u32,
    pub proven: bool,
}

/// Replies with estimates for all the guesses, then again as each is proven, the quick late ones first.
pub fn review(end: &Position, clock: Clock, reply: &mut dyn FnMut(&[Verdict])) {
    let mut turns: Vec<(Position, Clue)> = Vec::new();
    for &clue in &end.clues {
        let before = turns
            .last()
            .map_or_else(|| Position::new(end.variant, Vec::new()), |(before, last)| before.after(*last));
        turns.push((before, clue));
    }
    let mut verdicts: Vec<Verdict> = turns.iter().map(|(before, clue)| estimate(before, *clue)).collect();
    reply(&verdicts);
    for (turn, (before, clue)) in turns.iter().enumerate().rev() {
        let deadline = clock() + MILLIS_A_GUESS;
        if let Some((best, extra_guesses)) = prove(before, *clue, &|| clock() < deadline) {
            verdicts[turn] = Verdict { best, extra_guesses, proven: true, ..verdicts[turn].clone() };
            reply(&verdicts);
        }
    }
}

fn estimate(position: &Position, clue: Clue) -> Verdict {
    let mut sizes = [[0u64; 7]; 7];
    for secret in &position.secrets {
        let feedback = secret.answer(clue.guess);
        sizes[usize::from(feedback.a)][usize::from(feedback.b)] += 1;
    }
    let (before, left) =
        (position.secrets.len() as u64, sizes[usize::from(clue.feedback.a)][usize::from(clue.feedback.b)]);
    let squares: u64 = sizes.as_flattened().iter().map(|size| size * size).sum();
    // Lucky is at most three fifths of what the guess leaves on average; unlucky, a third more or worse.
    let luck = match clue.is_win() {
        true => i32::from(before > 2),
        false => i32::from(5 * left * before <= 3 * squares) - i32::from(3 * left * before >= 4 * squares),
    };
    let estimator = Estimator::new(position);
    let (best, least) = estimator.best(Goal::Guesses);
    // A sample of the secrets would tell apart guesses that are the same but for symmetry.
    let is_as_good = position.symmetry().class_of(best) == position.symmetry().class_of(clue.guess);
    Verdict {
        before: before as u32,
        left: left as u32,
        usually_left: ((squares + before / 2) / before) as u32,
        luck,
        best,
        extra_guesses: if is_as_good {
            0
        } else {
            (estimator.cost(clue.guess, Goal::Guesses) - least).round() as u32
        },
        proven: false,
    }
}

fn prove(position: &Position, clue: Clue, has_time: &dyn Fn() -> bool) -> Option<(Code, u32)> {
    let best = position.best_line(has_time)?;
    let rest: Option<u32> =
        position.outcomes(clue.guess).map(|next| Some(next.best_line(has_time)?.total)).sum();
    Some((best.guess, position.secrets.len() as u32 + rest? - best.total))
}
