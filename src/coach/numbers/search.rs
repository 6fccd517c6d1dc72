//! Exact branch and bound over every guess.

use super::answers::{AnswerTable, BLOCK, MAX_ANSWERS, Secret, WIN};
use super::memo::{Bound, Depth, Fingerprint, Memo};
use super::symmetry::Symmetry;
use crate::rules::numbers::Variant;
use std::collections::HashSet;

const UNBOUNDED: u32 = u32::MAX / 2;
/// Below this size a set is solved sooner than its symmetries are found.
const SYMMETRY_PAYS_FROM: usize = 24;

/// What the search makes as small as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Guesses, summed over all secrets.
    Guesses,
    /// Secrets not found within this many turns.
    Losses(u32),
}

impl Goal {
    fn after_a_guess(self) -> Goal {
        match self {
            Goal::Guesses => Goal::Guesses,
            Goal::Losses(turns) => Goal::Losses(turns - 1),
        }
    }

    fn cost_of_a_guess(self, secrets: usize) -> u32 {
        if self == Goal::Guesses { secrets as u32 } else { 0 }
    }

    /// No set of this size can cost less, if no guess splits it into more than `parts`.
    pub fn bound(self, size: usize, parts: usize) -> u32 {
        // Each further turn multiplies the secrets that can be found by `parts` at most.
        let (mut unfound, mut found, mut guesses) = (size as u32, 1u32, 0);
        for _ in 0..if let Goal::Losses(turns) = self { turns } else { u32::MAX } {
            if unfound == 0 {
                break;
            }
            guesses += unfound;
            unfound = (size as u32).saturating_sub(found);
            found = found.saturating_mul(parts.max(2) as u32);
        }
        if self == Goal::Guesses { guesses } else { unfound }
    }
}

#[derive(Debug)]
pub struct OutOfTime;

pub struct Search<'a> {
    pub table: AnswerTable,
    variant: Variant,
    memo: Memo,
    has_time: &'a dyn Fn() -> bool,
    /// `size · ln size`, to try the most even splits first.
    disorder: Vec<u32>,
}

/// The secrets that give one answer to a guess.
struct Part {
    range: std::ops::Range<usize>,
    fingerprint: Fingerprint,
    bound: Bound,
}

impl<'a> Search<'a> {
    pub fn new(
        variant: Variant,
        table: AnswerTable,
        secrets: usize,
        memo_slots: usize,
        has_time: &'a dyn Fn() -> bool,
    ) -> Self {
        let disorder =
            (0..=secrets).map(|size| (size as f64 * (size as f64 + 0.5).ln() * 64.0) as u32).collect();
        Search { table, variant, memo: Memo::new(secrets, memo_slots), has_time, disorder }
    }

    /// The least cost and the column of a guess that has it. Among equals, `preferred` wins.
    pub fn best(
        &mut self,
        secrets: &[Secret],
        goal: Goal,
        symmetry: &Symmetry,
        preferred: Option<usize>,
    ) -> Result<(u32, usize), OutOfTime> {
        let guess = preferred.unwrap_or(secrets[0].into());
        if secrets.len() == 1 || goal == Goal::Losses(1) {
            return Ok((goal.bound(secrets.len(), 2), secrets[0].into()));
        }
        if secrets.len() == 2 && preferred.is_none() {
            return Ok((goal.bound(2, 2), guess));
        }
        let to_beat = match preferred {
            Some(guess) => self.try_guess(secrets, goal, symmetry, guess, self.table.answers, UNBOUNDED)?,
            None => UNBOUNDED,
        };
        let (cost, better) = self.try_guesses(secrets, goal, symmetry, to_beat)?;
        Ok(better.map_or((to_beat, guess), |better| (cost, better)))
    }

    /// The turns that the best line needs for its unluckiest secret.
    pub fn longest(
        &mut self,
        secrets: &[Secret],
        symmetry: &Symmetry,
        guess: usize,
    ) -> Result<u32, OutOfTime> {
        let symmetry = symmetry.then(self.table.guesses[guess]);
        let mut longest = 0;
        for answer in 1..self.table.answers {
            let part: Vec<Secret> =
                secrets.iter().copied().filter(|&s| self.table.answer(s, guess) == answer).collect();
            longest = longest.max(if part.len() <= 2 {
                part.len() as u32
            } else {
                let (_, next) = self.best(&part, Goal::Guesses, &symmetry, None)?;
                self.longest(&part, &symmetry, next)?
            });
        }
        Ok(longest + 1)
    }

    /// The least cost and its guess if that is below `limit`; otherwise a bound, and no guess.
    fn try_guesses(
        &mut self,
        secrets: &[Secret],
        goal: Goal,
        symmetry: &Symmetry,
        limit: u32,
    ) -> Result<(u32, Option<usize>), OutOfTime> {
        let mut options = Vec::new();
        let mut least_refuted = UNBOUNDED;
        let parts = self.bound_guesses(secrets, goal, limit, &mut |guess, bound| {
            if bound < limit {
                options.push((0, bound, guess))
            } else {
                least_refuted = least_refuted.min(bound)
            }
        });
        if secrets.len() >= SYMMETRY_PAYS_FROM && !symmetry.is_spent(self.variant) {
            let mut classes = HashSet::new();
            options.retain(|&(_, _, guess)| classes.insert(symmetry.class_of(self.table.guesses[guess])));
        }
        for (order, _, guess) in &mut options {
            *order = self.table.sizes(secrets, *guess)[1..]
                .iter()
                .map(|&size| self.disorder[usize::from(size)])
                .sum();
        }
        // One comparison a pair, where the tuple's own order takes up to three.
        options.sort_unstable_by_key(|&(order, _, guess)| u64::from(order) << 32 | guess as u64);

        let (mut best_cost, mut best_guess) = (limit, None);
        for (_, bound, guess) in options {
            if bound < best_cost {
                let cost = self.try_guess(secrets, goal, symmetry, guess, parts, best_cost)?;
                if cost < best_cost {
                    (best_cost, best_guess) = (cost, Some(guess));
                }
                least_refuted = least_refuted.min(cost);
            }
        }
        Ok((if best_guess.is_some() { best_cost } else { least_refuted }, best_guess))
    }

    /// The cost of a guess if that is below `limit`; otherwise a bound. Cheap bounds on all its
    /// parts come before any dear one, since most guesses fall to those.
    fn try_guess(
        &mut self,
        secrets: &[Secret],
        goal: Goal,
        symmetry: &Symmetry,
        guess: usize,
        most_parts: usize,
        limit: u32,
    ) -> Result<u32, OutOfTime> {
        let next = goal.after_a_guess();
        let (sorted, mut parts) = self.split(secrets, guess, next, most_parts);
        let mut cost =
            goal.cost_of_a_guess(secrets.len()) + parts.iter().map(|part| part.bound.cost).sum::<u32>();
        parts.retain(|part| part.bound.depth != Depth::Exact);
        parts.sort_unstable_by_key(|part| part.range.len());

        let mut symmetry_after = None;
        for wanted in [Depth::Glanced, Depth::Exact] {
            for part in parts.iter_mut().filter(|part| part.bound.depth < wanted) {
                if cost >= limit {
                    return Ok(cost);
                }
                let (secrets, others) = (&sorted[part.range.clone()], cost - part.bound.cost);
                let found = if wanted == Depth::Glanced {
                    self.glance(secrets, next, most_parts)
                } else if (self.has_time)() {
                    let symmetry =
                        symmetry_after.get_or_insert_with(|| symmetry.then(self.table.guesses[guess]));
                    let (cost, guess) = self.try_guesses(secrets, next, symmetry, limit - others)?;
                    Bound { cost, depth: if guess.is_some() { Depth::Exact } else { Depth::Glanced } }
                } else {
                    return Err(OutOfTime);
                };
                part.bound = Bound { cost: found.cost.max(part.bound.cost), ..found };
                self.memo.put(part.fingerprint, part.bound);
                cost = others + part.bound.cost;
            }
        }
        Ok(cost)
    }

    /// Sorts the secrets by their answer to a guess, and looks up what is known of each part.
    fn split(
        &self,
        secrets: &[Secret],
        guess: usize,
        goal: Goal,
        most_parts: usize,
    ) -> (Vec<Secret>, Vec<Part>) {
        let sizes = self.table.sizes(secrets, guess);
        let mut ends = [0; MAX_ANSWERS];
        for answer in 1..self.table.answers {
            ends[answer] = ends[answer - 1] + usize::from(sizes[answer - 1]);
        }
        let mut sorted = vec![0; secrets.len()];
        for &secret in secrets {
            let end = &mut ends[self.table.answer(secret, guess)];
            sorted[*end] = secret;
            *end += 1;
        }
        let salt = if let Goal::Losses(turns) = goal { turns + 1 } else { 0 };
        let part = |answer: usize| {
            let range = ends[answer - 1]..ends[answer];
            let cost = goal.bound(range.len(), most_parts);
            // One secret after another is then as good as any plan.
            let is_plain = match goal {
                Goal::Guesses => range.len() <= 2,
                Goal::Losses(turns) => turns <= 1 || range.len() <= turns as usize,
            };
            if is_plain {
                return Part { range, fingerprint: 0, bound: Bound { cost, depth: Depth::Exact } };
            }
            let fingerprint = self.memo.fingerprint(&sorted[range.clone()], salt);
            Part {
                range,
                fingerprint,
                bound: self.memo.get(fingerprint).unwrap_or(Bound { cost, depth: Depth::Sized }),
            }
        };
        let parts = (WIN + 1..self.table.answers).filter(|&answer| sizes[answer] > 0).map(part).collect();
        (sorted, parts)
    }

    /// A bound from the parts that one guess can make.
    fn glance(&self, secrets: &[Secret], goal: Goal, most_parts: usize) -> Bound {
        let size = secrets.len();
        let own_parts = self.most_parts_by_own(secrets, most_parts.min(size));
        let parts =
            || if self.variant.strict { own_parts } else { self.most_parts(secrets, most_parts.min(size)) };
        let exactly = |cost: usize| Bound { cost: cost as u32, depth: Depth::Exact };
        match goal {
            Goal::Losses(2) => exactly(size - parts()),
            Goal::Losses(_) => Bound { cost: goal.bound(size, most_parts), depth: Depth::Glanced },
            // A guess that cannot win costs two guesses a secret at the least.
            Goal::Guesses if own_parts + 1 >= size => exactly(3 * size - 1 - own_parts),
            Goal::Guesses => match parts() {
                parts if parts == size => exactly(2 * size),
                parts => {
                    let cost = (3 * size - parts.max(own_parts + 1)) as u32;
                    Bound { cost: cost.max(goal.bound(size, parts)), depth: Depth::Glanced }
                }
            },
        }
    }

    /// The most parts made by guessing one of the secrets themselves, stopping at `ceiling`.
    fn most_parts_by_own(&self, secrets: &[Secret], ceiling: usize) -> usize {
        let mut most = 0;
        for &guess in secrets {
            let answers = secrets
                .iter()
                .fold(0u32, |seen, &secret| seen | 1 << self.table.answer(guess, secret.into()));
            most = most.max(answers.count_ones() as usize);
            if most >= ceiling {
                break;
            }
        }
        most
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn most_parts(&self, secrets: &[Secret], ceiling: usize) -> usize {
        let mut most = 0;
        for block in 0..self.table.blocks() {
            most = most.max(self.table.count_parts(secrets, block).into_iter().fold(0, u8::max).into());
            if most >= ceiling {
                break;
            }
        }
        most
    }

    /// Gives `take` a bound for each useful guess, or one for several that reach `limit`.
    /// Returns the most parts that any guess makes, which no subset can exceed.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn bound_guesses(
        &self,
        secrets: &[Secret],
        goal: Goal,
        limit: u32,
        take: &mut dyn FnMut(usize, u32),
    ) -> usize {
        let (size, table) = (secrets.len(), &self.table);
        let by_sizes = |guess: usize, most_parts: usize| {
            let parts = table.sizes(secrets, guess);
            let rest = parts[1..table.answers]
                .iter()
                .map(|&part| goal.after_a_guess().bound(part.into(), most_parts));
            goal.cost_of_a_guess(size) + rest.sum::<u32>()
        };
        if self.variant.strict {
            let most = self.most_parts_by_own(secrets, table.answers);
            for &guess in secrets.iter() {
                take(guess.into(), by_sizes(guess.into(), most));
            }
            return most;
        }
        let parts: Vec<[u8; BLOCK]> =
            (0..table.blocks()).map(|block| table.count_parts(secrets, block)).collect();
        let most = usize::from(parts.as_flattened().iter().copied().fold(0, u8::max));
        if goal != Goal::Guesses || size > u8::MAX.into() {
            let useful = (0..table.guesses.len()).filter(|&guess| parts.as_flattened()[guess] > 1);
            for guess in useful {
                take(guess, by_sizes(guess, most));
            }
            return most;
        }
        // A part of n costs 2n - 1, and one more for each secret past what one guess can tell apart.
        let mut own = secrets.iter().map(|&secret| usize::from(secret)).peekable();
        for (block, parts) in parts.iter().enumerate() {
            let mut savings = *parts;
            while let Some(guess) = own.next_if(|guess| guess / BLOCK == block) {
                savings[guess % BLOCK] += 1;
            }
            let least = (3 * size - usize::from(savings.into_iter().fold(0, u8::max))) as u32;
            if least >= limit {
                take(0, least);
                continue;
            }
            let excess =
                if size > 2 * most { table.count_excess(secrets, block, most as u8) } else { [0; BLOCK] };
            for lane in (0..BLOCK.min(table.guesses.len() - block * BLOCK)).filter(|&lane| parts[lane] > 1) {
                take(
                    block * BLOCK + lane,
                    (3 * size + usize::from(excess[lane]) - usize::from(savings[lane])) as u32,
                );
            }
        }
        most
    }
}
