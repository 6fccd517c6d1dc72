//! How each cell is to be drawn.

use super::state::EggsState;
use crate::{
    coach::eggs::{Hint, Reason},
    rules::{
        Rules, Status,
        eggs::{Cell, Round},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub cell: Cell,
    /// A class for what the coach or a press says about it.
    pub mark: &'static str,
    /// The chance of a bone, in thousandths.
    pub odds: Option<u32>,
}

/// `shown` is the state's game, or the moment of it that the replay has reached.
pub fn looks(state: &EggsState, shown: &Round) -> Vec<Look> {
    let mut looks: Vec<Look> =
        shown.cells().iter().map(|&cell| Look { cell, mark: "", odds: None }).collect();
    if let Some(start) = shown.marked_start() {
        looks[start].mark = "target safe";
    }
    if state.playback.is_some() {
        if let Some(last) = shown.clicks().last() {
            looks[last.cell].mark = "proof";
        }
    } else if let Some(hint) = state.advice.as_ref().and_then(|advice| advice.answer())
        && !(shown.status() == Status::Lost && hint.reason == Reason::Guess)
    {
        mark_hint(&mut looks, hint);
    }
    if let Some(held) = state.pressed.filter(|&held| held < looks.len() && !state.play.game.is_over()) {
        let is_number = matches!(looks[held].cell, Cell::Open(_));
        for cell in shown.variant().size.within(held, usize::from(is_number)).chain([held]) {
            if looks[cell].cell == Cell::Egg {
                looks[cell].mark = "pressed";
            }
        }
    }
    looks
}

fn mark_hint(looks: &mut [Look], hint: &Hint) {
    let named = match hint.reason {
        Reason::Satisfied | Reason::Crowded => &hint.proof[..1],
        Reason::Pair => &hint.proof[..2],
        _ => &hint.proof,
    };
    let target = match hint.reason {
        Reason::Crowded => "target sure",
        Reason::Guess => "target",
        _ => "target safe",
    };
    for (cells, mark) in
        [(&hint.proof[..], "support"), (named, "proof"), (&hint.bones, "sure"), (&hint.targets, target)]
    {
        for &cell in cells {
            looks[cell as usize].mark = mark;
        }
    }
    for (look, &odds) in looks.iter_mut().zip(&hint.odds) {
        look.odds = Some(odds).filter(|_| !matches!(look.cell, Cell::Open(_)));
    }
}
