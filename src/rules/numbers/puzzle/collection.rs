//! Which puzzle a number means. The dealer and the seeds are frozen: a number is the same puzzle
//! on every device for good.

use crate::rules::Dice;
use crate::rules::numbers::{Clue, Code, Variant};
use std::ops::RangeInclusive;

/// A line for each grade, from scripts/write_puzzles.rs.
pub const SEEDS: &str = include_str!("seeds.txt");

pub const PER_GRADE: u32 = 200;
pub const COUNT: u32 = PER_GRADE * GRADES.len() as u32;

/// The reasoning that a puzzle needs. docs/coach.md explains the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Three digits, and direct steps.
    Starter,
    /// Four digits, and direct steps.
    Easy,
    /// Three digits, and a supposition.
    Medium,
    /// Four digits, and suppositions that fail after one step.
    Hard,
    /// Four digits, and a supposition that takes longer to fail.
    Fiendish,
}

pub const GRADES: [Grade; 5] = [Grade::Starter, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Fiendish];

impl Grade {
    pub fn of(number: u32) -> Option<Grade> {
        GRADES.into_iter().find(|grade| grade.numbers().contains(&number))
    }

    pub fn numbers(self) -> RangeInclusive<u32> {
        self as u32 * PER_GRADE + 1..=(self as u32 + 1) * PER_GRADE
    }

    pub fn codes(self) -> Variant {
        if matches!(self, Grade::Starter | Grade::Medium) { Variant::EASY } else { Variant::CLASSIC }
    }
}

pub(super) fn seed_of(number: u32) -> Option<u32> {
    SEEDS.split_whitespace().nth(number.checked_sub(1)? as usize)?.parse().ok()
}

/// Draws guesses until one number is left, and then drops every clue that can be spared.
pub fn deal_clues(codes: Variant, seed: u32) -> (Code, Vec<Clue>) {
    let (dice, all) = (&mut Dice::new(seed.into()), Vec::from_iter(codes.codes()));
    let (secret, mut clues) = (codes.draw(dice), Vec::new());
    let leave_one = |clues: &[Clue]| {
        !all.iter().any(|&code| code != secret && clues.iter().all(|clue| clue.allows(code)))
    };
    while !leave_one(&clues) {
        let guess = codes.draw(dice);
        clues.extend((guess != secret).then(|| Clue { guess, feedback: secret.answer(guess) }));
    }
    for place in (0..clues.len()).rev() {
        let spared = clues.remove(place);
        if !leave_one(&clues) {
            clues.insert(place, spared);
        }
    }
    (secret, clues)
}
