//! Solving a puzzle as a person would, in steps that can each be told in a sentence or a few.

mod direct;
mod knowledge;
mod midgame;

pub use direct::{Breach, Deduction, Rule};
pub use knowledge::{Fact, Knowledge, Spot};
pub use midgame::what_follows;

use crate::rules::numbers::puzzle::Grade;
use crate::rules::numbers::{Clue, Notes, Variant};
use serde::{Deserialize, Serialize};

/// A supposition that takes more steps to fail is too long to follow.
const LONGEST_TRIAL: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// One direct deduction, or those that a supposition leads to.
    pub deductions: Vec<Deduction>,
    pub trial: Option<Trial>,
    pub conclusion: Fact,
    /// With the conclusion.
    pub known: Knowledge,
}

/// A supposition that fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub supposed: Fact,
    pub breach: Breach,
}

impl Step {
    fn direct(known: &Knowledge, deduction: Deduction) -> Step {
        let conclusion = deduction.fact.clone();
        Step { known: known.with(&conclusion), conclusion, deductions: vec![deduction], trial: None }
    }

    /// Whether it rests on the clue in this place.
    pub fn uses(&self, clue: usize) -> bool {
        let broken = self.trial.iter().flat_map(|trial| &trial.breach.clues);
        self.deductions.iter().flat_map(|deduction| &deduction.clues).chain(broken).any(|&used| used == clue)
    }
}

/// The place of the first step from `start` on that the notes do not say already.
pub fn next_news(steps: &[Step], start: usize, notes: Notes, places: usize) -> Option<usize> {
    (start..steps.len()).find(|&next| !steps[next].conclusion.is_in(notes, places))
}

/// The steps to the answer, with suppositions as short as can be. `None` if the clues take more than that.
pub fn solve(codes: Variant, clues: &[Clue]) -> Option<Vec<Step>> {
    (0..=LONGEST_TRIAL).find_map(|longest| solve_within(codes, clues, longest))
}

fn solve_within(codes: Variant, clues: &[Clue], longest: usize) -> Option<Vec<Step>> {
    let (mut known, mut steps) = (Knowledge::of_nothing(codes), Vec::new());
    while !known.is_complete() {
        let step = match direct::deductions(&known, clues).ok()?.into_iter().next() {
            Some(deduction) => Step::direct(&known, deduction),
            None => (known.open_questions().iter()).find_map(|questions| {
                (0..=longest).find_map(|length| trial(&known, clues, questions, length))
            })?,
        };
        known = step.known.clone();
        steps.push(step);
    }
    Some(steps)
}

fn trial(known: &Knowledge, clues: &[Clue], questions: &[(Fact, Fact)], length: usize) -> Option<Step> {
    questions.iter().cloned().find_map(|(supposed, conclusion)| {
        let (deductions, breach) = refute(&known.with(&supposed), clues, length)?;
        Some(Step {
            deductions,
            trial: Some(Trial { supposed, breach }),
            known: known.with(&conclusion),
            conclusion,
        })
    })
}

/// Up to `length` deductions that end in a breach.
fn refute(known: &Knowledge, clues: &[Clue], length: usize) -> Option<(Vec<Deduction>, Breach)> {
    match direct::deductions(known, clues) {
        Err(breach) => Some((Vec::new(), breach)),
        Ok(_) if length == 0 => None,
        Ok(deductions) => deductions.into_iter().find_map(|first| {
            let (mut rest, breach) = refute(&known.with(&first.fact), clues, length - 1)?;
            rest.insert(0, first);
            Some((rest, breach))
        }),
    }
}

pub fn grade_of(places: usize, steps: &[Step]) -> Grade {
    let longest_trial =
        steps.iter().filter(|step| step.trial.is_some()).map(|step| step.deductions.len()).max();
    match (places, longest_trial) {
        (3, None) => Grade::Starter,
        (3, Some(_)) => Grade::Medium,
        (_, None) => Grade::Easy,
        (_, Some(..=1)) => Grade::Hard,
        (_, Some(_)) => Grade::Fiendish,
    }
}

/// Orders the puzzles of one grade. Within a supposition, a deduction weighs three times as much.
pub fn effort(steps: &[Step]) -> usize {
    let weight = |deduction: &Deduction| match deduction.rule {
        Rule::Blank => 0,
        Rule::LastDigit | Rule::LastPlace => 1,
        Rule::CountMet | Rule::CountNeeded | Rule::PlacesNeeded | Rule::PlacesMet => 2,
        Rule::RestMet | Rule::RestNeeded => 4,
        Rule::MisplacedMet | Rule::Compared | Rule::Together => 8,
    };
    let effort_of = |step: &Step| {
        let weights: usize = step.deductions.iter().map(weight).sum();
        if step.trial.is_some() { 3 * (2 + weights) } else { weights }
    };
    steps.iter().map(effort_of).sum()
}
