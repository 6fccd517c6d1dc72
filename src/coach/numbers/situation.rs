use super::answers::{AnswerTable, Packed, Scorer, Secret};
use super::search::{Goal, Search};
use super::symmetry::{Relabelling, Symmetry};
use super::{book, proven};
use crate::rules::ParseError;
use crate::rules::numbers::{Clue, Code, Variant, read_clues, write_clues};
use std::collections::HashSet;

/// Together these keep the worker under 128 MB. Native runs, which write the book, get more.
const TABLE_BYTES: usize = if cfg!(target_arch = "wasm32") { 48 << 20 } else { 128 << 20 };
const MEMO_SLOTS: usize = if cfg!(target_arch = "wasm32") { 1 << 21 } else { 1 << 23 };

/// What a player knows: the clues so far, and the secrets that fit them.
#[derive(Clone, Debug)]
pub struct Situation {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    pub secrets: Vec<Code>,
}

/// Best play from a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub guess: Code,
    /// Further guesses, this one included, summed over the secrets.
    pub total: u32,
    /// The turns that the unluckiest secret takes.
    pub longest: u32,
}

impl Situation {
    pub fn new(variant: Variant, clues: Vec<Clue>) -> Situation {
        let secrets = variant.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect();
        Situation { variant, clues, secrets }
    }

    pub fn parse(variant: &str, clues: &str) -> Result<Situation, ParseError> {
        let variant = variant.parse()?;
        Ok(Situation::new(variant, read_clues(variant, clues)?))
    }

    pub fn after(&self, clue: Clue) -> Situation {
        self.with(clue, self.secrets.iter().copied().filter(|&secret| clue.allows(secret)).collect())
    }

    fn with(&self, clue: Clue, secrets: Vec<Code>) -> Situation {
        Situation { variant: self.variant, clues: [&self.clues[..], &[clue]].concat(), secrets }
    }

    /// The positions that a guess can lead to, short of a win.
    pub fn outcomes(&self, guess: Code) -> impl Iterator<Item = Situation> {
        let (scorer, packed) = (Scorer::new(self.variant), Packed::of(&guess));
        let mut parts = vec![Vec::new(); scorer.answers];
        for secret in &self.secrets {
            parts[usize::from(scorer.answer(Packed::of(secret), packed))].push(*secret);
        }
        let misses = self.variant.feedbacks().zip(parts).skip(1).filter(|(_, secrets)| !secrets.is_empty());
        misses.map(move |(feedback, secrets)| self.with(Clue { guess, feedback }, secrets))
    }

    /// One of each set of legal guesses that are the same but for symmetry.
    pub fn different_guesses(&self) -> Vec<Code> {
        let (symmetry, mut classes) = (self.symmetry(), HashSet::new());
        let mut guesses = self.useful_guesses();
        guesses.retain(|&guess| classes.insert(symmetry.class_of(guess)));
        guesses
    }

    /// Each clue, with the situation before it.
    pub fn turns(&self) -> Vec<(Situation, Clue)> {
        let mut next = Situation::new(self.variant, Vec::new());
        let mut turn = |clue: Clue| {
            let after = next.after(clue);
            (std::mem::replace(&mut next, after), clue)
        };
        self.clues.iter().map(|&clue| turn(clue)).collect()
    }

    pub fn turns_left(&self) -> u32 {
        self.variant.limit().saturating_sub(self.clues.len()).max(1) as u32
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        Symmetry::after(self.variant, self.clues.iter().map(|clue| clue.guess))
    }

    /// The situation as every equivalent one has it, and the way back to this one. Its turns left mean
    /// nothing.
    pub(super) fn lowest_form(&self) -> (Situation, Relabelling) {
        let (variant, (clues, symmetry)) =
            (self.variant, Symmetry::lowest_order(self.variant, &self.telling_clues()));
        let relabelling = symmetry.to_lowest_form();
        let relabel = |clue: &Clue| Clue { guess: relabelling.apply(variant, clue.guess), ..*clue };
        let mut secrets =
            Vec::from_iter(self.secrets.iter().map(|&secret| relabelling.apply(variant, secret)));
        secrets.sort_unstable();
        (Situation { variant, clues: clues.iter().map(relabel).collect(), secrets }, relabelling.inverse())
    }

    /// Without those that the others imply, where that can lead into the book.
    fn telling_clues(&self) -> Vec<Clue> {
        let mut clues = self.clues.clone();
        if self.secrets.len() > book::LARGE && self.variant.size() <= Variant::CLASSIC.size() {
            for place in (0..clues.len()).rev() {
                let others = [&clues[..place], &clues[place + 1..]].concat();
                let slips_through =
                    |code: Code| !clues[place].allows(code) && others.iter().all(|other| other.allows(code));
                if !self.variant.codes().any(slips_through) {
                    clues = others;
                }
            }
        }
        clues
    }

    /// The line with the fewest guesses on average, from the book or else by search.
    pub fn best_line(&self, has_time: &dyn Fn() -> bool) -> Option<Line> {
        self.line_by(&|lowest| {
            let key = book::key_of_lowest(lowest);
            book::line(&key, self.variant).or_else(|| proven::line(key, || lowest.search(has_time)))
        })
    }

    /// `None` if the time or the memory allowed is not enough for a proof.
    pub fn search_best_line(&self, has_time: &dyn Fn() -> bool) -> Option<Line> {
        self.line_by(&|lowest| lowest.search(has_time))
    }

    /// Solving the lowest form breaks ties alike in all equivalent positions.
    fn line_by(&self, solve: &dyn Fn(&Situation) -> Option<Line>) -> Option<Line> {
        if let size @ 1..=2 = self.secrets.len() as u32 {
            return Some(Line { guess: self.secrets[0], total: 2 * size - 1, longest: size });
        }
        if self.secrets.len() > Secret::MAX.into() {
            return None;
        }
        let (lowest, back) = self.lowest_form();
        solve(&lowest).map(|line| Line { guess: back.apply(self.variant, line.guess), ..line })
    }

    fn search(&self, has_time: &dyn Fn() -> bool) -> Option<Line> {
        let (mut search, secrets) = self.prepare(has_time)?;
        let (total, guess) = search.best(&secrets, Goal::Guesses, &self.symmetry(), None).ok()?;
        let longest = search.longest(&secrets, &self.symmetry(), guess).ok()?;
        Some(Line { guess: search.table.guesses[guess], total, longest })
    }

    /// The guess that finds the most secrets in the turns left, with their number.
    pub fn best_chance(&self, preferred: Option<Code>, has_time: &dyn Fn() -> bool) -> Option<(Code, u32)> {
        let turns = self.turns_left();
        if turns == 1 {
            return Some((self.secrets[0], 1));
        }
        let line =
            proven::line(format!("{} {} {preferred:?}", self.variant, write_clues(&self.clues)), || {
                let (mut search, secrets) = self.prepare(has_time)?;
                let preferred = search.table.guesses.iter().position(|&guess| Some(guess) == preferred);
                let (losses, guess) =
                    search.best(&secrets, Goal::Losses(turns), &self.symmetry(), preferred).ok()?;
                Some(Line {
                    guess: search.table.guesses[guess],
                    total: secrets.len() as u32 - losses,
                    longest: turns,
                })
            })?;
        Some((line.guess, line.total))
    }

    fn prepare<'a>(&self, has_time: &'a dyn Fn() -> bool) -> Option<(Search<'a>, Vec<Secret>)> {
        let size = Secret::try_from(self.secrets.len()).ok()?;
        if !has_time() {
            return None;
        }
        let table = AnswerTable::new(self.variant, self.useful_guesses(), size.into(), TABLE_BYTES)?;
        Some((Search::new(self.variant, table, size.into(), MEMO_SLOTS, has_time), (0..size).collect()))
    }

    /// The secrets, then the other legal guesses. Digits that no secret has are all alike, so
    /// only the guesses that take the lowest of them first are kept.
    pub(super) fn useful_guesses(&self) -> Vec<Code> {
        let mut guesses = self.secrets.clone();
        if self.variant.strict || guesses.len() == self.variant.size() {
            return guesses;
        }
        let live = self.secrets.iter().flat_map(Code::digits).fold(0u32, |live, digit| live | 1 << digit);
        let takes_lowest_first = |guess: &Code| {
            let mut dead = !live;
            guess.digits().iter().filter(|&digit| live >> digit & 1 == 0).all(|&digit| {
                let is_lowest = u32::from(digit) == dead.trailing_zeros();
                dead &= !(u32::from(!self.variant.repeats) << digit);
                is_lowest
            })
        };
        let mut secrets = self.secrets.iter().peekable();
        guesses.extend(
            self.variant
                .codes()
                .filter(|code| secrets.next_if_eq(&code).is_none())
                .filter(takes_lowest_first),
        );
        guesses
    }
}
