//! Judges each click of a finished game by what was to be seen before it.

use super::knowledge::Seen;
use super::{Hint, Knowledge, Odds, hint};
use crate::rules::Rules;
use crate::rules::eggs::{Action, Cell, Click, Move, Round};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const PAUSES_SHOWN: usize = 3;
const SHORTEST_PAUSE_MILLIS: u32 = 1000;

/// Chances are those of a bone, in thousandths. A chord has that of its riskiest egg.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// The egg that the field was dealt around.
    Opening,
    Safe,
    Forced {
        chance: u32,
        safest: usize,
        least_chance: u32,
    },
    Needless {
        chance: u32,
        instead: Hint,
    },
    Flag {
        is_proven: bool,
    },
    /// A chord that struck a bone, since this flag was on a safe egg.
    WrongFlag {
        flag: usize,
    },
    /// It changed nothing, or set or took off a flag that did not stay.
    Wasted,
    GaveUp,
    TooTangled,
}

impl Verdict {
    /// The hint that a needless guess passed over.
    pub fn instead(&self) -> Option<&Hint> {
        if let Verdict::Needless { instead, .. } = self { Some(instead) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each click.
    pub verdicts: Vec<Verdict>,
    /// The clicks that took longest, each with the milliseconds before it, the longest first.
    pub pauses: Vec<(usize, u32)>,
    /// The click that struck a bone, or else the riskiest needless guess, forced guess or longest pause.
    pub turning_point: usize,
}

pub fn review(game: &Round) -> Review {
    let mut round = game.rewound(0);
    let mut judge =
        Judge { knowledge: Knowledge::of(&round.visible()), is_safe: vec![false; round.cells().len()] };
    let mut flagged_by = vec![None; round.cells().len()];
    let mut verdicts = Vec::new();
    for (index, &click) in game.clicks().iter().enumerate() {
        verdicts.push(judge.verdict(&round, click));
        if click.action == Action::Flag
            && let Some(flagging) = flagged_by[click.cell].replace(index)
        {
            verdicts[flagging] = Verdict::Wasted;
        }
        let _ = round.apply(Move::Click(click));
    }
    if let (Some(flag), Some(last)) = (game.flag_at_fault(), verdicts.last_mut()) {
        *last = Verdict::WrongFlag { flag };
    }
    let pauses = longest_pauses(game.clicks());
    let gravity = |index: usize| match verdicts[index] {
        Verdict::Needless { chance, .. } => (2, chance),
        Verdict::Forced { chance, .. } => (1, chance),
        _ => (0, u32::from(pauses.first().is_some_and(|&(click, _)| click == index))),
    };
    let turning_point = match game.is_struck() {
        true => verdicts.len() - 1,
        false => (0..verdicts.len()).min_by_key(|&index| Reverse(gravity(index))).unwrap_or(0),
    };
    Review { verdicts, pauses, turning_point }
}

fn longest_pauses(clicks: &[Click]) -> Vec<(usize, u32)> {
    let pauses = (1..).zip(clicks.windows(2).map(|pair| pair[1].millis - pair[0].millis));
    let mut pauses = Vec::from_iter(pauses.filter(|&(_, millis)| millis >= SHORTEST_PAUSE_MILLIS));
    pauses.sort_by_key(|&(_, millis)| Reverse(millis));
    pauses.truncate(PAUSES_SHOWN);
    pauses
}

/// What is proven stays so, which spares most clicks a count of the layouts.
struct Judge {
    knowledge: Knowledge,
    is_safe: Vec<bool>,
}

impl Judge {
    fn verdict(&mut self, before: &Round, click: Click) -> Verdict {
        let eggs = before.eggs_cracked_by(click);
        match click.action {
            Action::GiveUp => Verdict::GaveUp,
            Action::Flag if before.cells()[click.cell] == Cell::Egg => {
                let is_bone = |judge: &Judge| judge.knowledge.cells[click.cell] == Seen::Bone;
                Verdict::Flag { is_proven: self.prove(before, is_bone).is_ok() }
            }
            _ if eggs.is_empty() => Verdict::Wasted,
            _ if before.marked_start().is_some() => Verdict::Opening,
            _ => match self.prove(before, |judge| eggs.iter().all(|&egg| judge.is_safe[egg])) {
                Ok(()) => Verdict::Safe,
                Err(Some(odds)) => self.guess(before, &eggs, &odds),
                Err(None) => Verdict::TooTangled,
            },
        }
    }

    /// Thinks no harder than the claim needs. If it does not hold, gives the odds that there are.
    fn prove(&mut self, round: &Round, holds: impl Fn(&Judge) -> bool) -> Result<(), Option<Odds>> {
        if !holds(self) {
            self.knowledge.see(round.cells());
            self.knowledge.settle_plainly().into_iter().for_each(|egg| self.is_safe[egg] = true);
        }
        if holds(self) {
            return Ok(());
        }
        let odds = Odds::of(&self.knowledge).ok_or(None)?;
        self.knowledge.settle(&odds).into_iter().for_each(|egg| self.is_safe[egg] = true);
        if holds(self) { Ok(()) } else { Err(Some(odds)) }
    }

    fn guess(&self, before: &Round, eggs: &[usize], odds: &Odds) -> Verdict {
        let chances = odds.thousandths();
        let chance = eggs.iter().map(|&egg| chances[egg]).max().unwrap_or(0);
        // Among equals the player's own choice comes first.
        let choices = eggs.iter().copied().chain(self.knowledge.eggs());
        match choices.min_by_key(|&egg| chances[egg]) {
            Some(safest) if chances[safest] > 0 => {
                Verdict::Forced { chance, safest, least_chance: chances[safest] }
            }
            _ => Verdict::Needless { chance, instead: hint(&Knowledge::of(&before.visible()), true) },
        }
    }
}
