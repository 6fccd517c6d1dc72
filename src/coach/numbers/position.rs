use super::{
    answers::{AnswerTable, Secret},
    book,
    search::{Goal, Search},
    symmetry::{Relabelling, Symmetry},
};
use crate::rules::{
    ParseError,
    numbers::{Clue, Code, Variant, read_clues},
};

/// Together these keep the worker under 128 MB. Native runs, which write the book, get more.
const TABLE_BYTES: usize = if cfg!(target_arch = "wasm32") { 48 << 20 } else { 128 << 20 };
const MEMO_SLOTS: usize = if cfg!(target_arch = "wasm32") { 1 << 21 } else { 1 << 23 };

/// What a player knows: the clues so far, and the secrets that fit them.
#[derive(Clone, Debug)]
pub struct Position {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    pub secrets: Vec<Code>,
}

/// Best play from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub guess: Code,
    /// Further guesses, this one included, summed over the secrets.
    pub total: u32,
    /// The turns that the unluckiest secret takes.
    pub longest: u32,
}

impl Position {
    pub fn new(variant: Variant, clues: Vec<Clue>) -> Position {
        let secrets = variant.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect();
        Position { variant, clues, secrets }
    }

    pub fn parse(variant: &str, clues: &str) -> Result<Position, ParseError> {
        let variant = variant.parse()?;
        Ok(Position::new(variant, read_clues(variant, clues)?))
    }

    pub fn after(&self, clue: Clue) -> Position {
        let secrets = self.secrets.iter().copied().filter(|&secret| clue.allows(secret)).collect();
        Position { variant: self.variant, clues: [&self.clues[..], &[clue]].concat(), secrets }
    }

    /// The positions that a guess can lead to, short of a win.
    pub fn outcomes(&self, guess: Code) -> impl Iterator<Item = Position> {
        let misses = self.variant.feedbacks().skip(1);
        misses
            .map(move |feedback| self.after(Clue { guess, feedback }))
            .filter(|next| !next.secrets.is_empty())
    }

    pub fn turns_left(&self) -> u32 {
        (self.variant.limit() - self.clues.len()).max(1) as u32
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        Symmetry::after(self.variant, self.clues.iter().map(|clue| clue.guess))
    }

    /// The clues as every equivalent position has them, and the way back to this one.
    pub(super) fn lowest_form(&self) -> (Vec<Clue>, Relabelling) {
        let relabelling = self.symmetry().to_lowest_form();
        let relabel = |clue: &Clue| Clue { guess: relabelling.apply(self.variant, clue.guess), ..*clue };
        (self.clues.iter().map(relabel).collect(), relabelling.inverse())
    }

    /// The line with the fewest guesses on average, from the book or else by search.
    pub fn best_line(&self, has_time: &dyn Fn() -> bool) -> Option<Line> {
        book::look_up(self).or_else(|| self.search_best_line(has_time))
    }

    /// `None` if the time or the memory allowed is not enough for a proof.
    pub fn search_best_line(&self, has_time: &dyn Fn() -> bool) -> Option<Line> {
        if let size @ 1..=2 = self.secrets.len() as u32 {
            return Some(Line { guess: self.secrets[0], total: 2 * size - 1, longest: size });
        }
        // Searching the lowest form breaks ties alike in all equivalent positions.
        let (clues, back) = self.lowest_form();
        let lowest = Position::new(self.variant, clues);
        let (mut search, secrets) = lowest.prepare(has_time)?;
        let (total, guess) = search.best(&secrets, Goal::Guesses, &lowest.symmetry(), None).ok()?;
        let longest = search.longest(&secrets, &lowest.symmetry(), guess).ok()?;
        Some(Line { guess: back.apply(self.variant, search.table.guesses[guess]), total, longest })
    }

    /// The guess that finds the most secrets in the turns left, with their number.
    pub fn best_chance(&self, preferred: Option<Code>, has_time: &dyn Fn() -> bool) -> Option<(Code, u32)> {
        if self.turns_left() == 1 {
            return Some((self.secrets[0], 1));
        }
        let (mut search, secrets) = self.prepare(has_time)?;
        let preferred = search.table.guesses.iter().position(|&guess| Some(guess) == preferred);
        let (losses, guess) =
            search.best(&secrets, Goal::Losses(self.turns_left()), &self.symmetry(), preferred).ok()?;
        Some((search.table.guesses[guess], secrets.len() as u32 - losses))
    }

    fn prepare<'a>(&self, has_time: &'a dyn Fn() -> bool) -> Option<(Search<'a>, Vec<Secret>)> {
        let size = Secret::try_from(self.secrets.len()).ok()?;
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
