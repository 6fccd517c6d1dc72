//! One deduction, as a person would make it.

use super::knowledge::{Constraint, Knowledge};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A number touches all its bones already.
    Satisfied,
    /// A number has only as many eggs as bones.
    Crowded,
    /// Two numbers share eggs. With the bones that each still needs, the needier first.
    Pair(u8, u8),
    /// Several numbers together.
    Together,
    /// It takes the count of the bones that are not yet proven, which is this.
    Count(usize),
}

/// Numbers side by side, named after the bones that they still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub reason: Reason,
    pub pattern: Option<Pattern>,
    /// The cells whose numbers it reads.
    pub numbers: Vec<usize>,
    /// What it proves.
    pub bones: Vec<usize>,
    pub safe: Vec<usize>,
}

impl Step {
    pub(super) fn satisfied(number: &Constraint) -> Option<Step> {
        (number.bones == 0).then(|| Step::of_many(Reason::Satisfied, [number], number.eggs.clone()))
    }

    pub(super) fn crowded(number: &Constraint) -> Option<Step> {
        (number.bones == number.eggs.len() as i32).then(|| Step {
            bones: number.eggs.clone(),
            ..Step::of_many(Reason::Crowded, [number], Vec::new())
        })
    }

    /// If `high` needs as many more bones than `low` as it has eggs of its own, those are bones, and
    /// the eggs that only `low` touches are safe.
    pub(super) fn pair(high: &Constraint, low: &Constraint) -> Option<Step> {
        let own = |a: &Constraint, b: &Constraint| {
            Vec::from_iter(a.eggs.iter().copied().filter(|egg| !b.eggs.contains(egg)))
        };
        let (bones, safe) = (own(high, low), own(low, high));
        let reason = Reason::Pair(high.bones as u8, low.bones as u8);
        (high.bones - low.bones == bones.len() as i32 && bones.len() + safe.len() > 0)
            .then(|| Step { bones, ..Step::of_many(reason, [high, low], safe) })
    }

    pub(super) fn of_many<'a>(
        reason: Reason,
        constraints: impl IntoIterator<Item = &'a Constraint>,
        safe: Vec<usize>,
    ) -> Step {
        let numbers = constraints.into_iter().map(|constraint| constraint.number).collect();
        Step { reason, pattern: None, numbers, bones: Vec::new(), safe }
    }
}

impl Pattern {
    /// Of two numbers that make a [`Step::pair`].
    pub(super) fn of(knowledge: &Knowledge, high: &Constraint, low: &Constraint) -> Option<Pattern> {
        let size = knowledge.size;
        let is_beside = |cell: usize| {
            size.touch(cell, high.number) && [1, size.width()].contains(&cell.abs_diff(high.number))
        };
        let opposite = size.neighbours(high.number).find(|cell| cell + low.number == 2 * high.number);
        let is_flanked = opposite
            .and_then(|cell| knowledge.constraint(cell))
            .is_some_and(|other| other.bones == 1 && Step::pair(high, &other).is_some());
        match (high.bones, low.bones) {
            _ if !is_beside(low.number) => None,
            (1, 1) => Some(Pattern::OneOne),
            (2, 1) if is_flanked => Some(Pattern::OneTwoOne),
            (2, 1) => Some(Pattern::OneTwo),
            _ => None,
        }
    }
}
