//! The coach's answer in words.

use super::{layout::Layout, state::target_of, words};
use crate::{
    coach::eggs::{Hint, Reason},
    rules::{
        Rules, Status,
        eggs::{Cell, Round},
    },
    text::{eggs, format},
};

pub fn sentence(hint: &Hint, round: &Round, layout: Layout) -> String {
    let Some(target) = target_of(hint) else { return eggs::too_tangled().into() };
    let place = words::place(layout, target);
    let number = |index: usize| match hint.proof.get(index).map(|&cell| round.cells()[cell as usize]) {
        Some(Cell::Open(number)) => number,
        _ => 0,
    };
    let proof = match hint.reason {
        Reason::Guess if round.status() == Status::Lost => return eggs::had_to_guess().into(),
        _ if round.status() == Status::Lost => return eggs::was_safe(place),
        Reason::Guess => return eggs::guess(place, format::chance(f64::from(hint.odds[target]) / 1000.0)),
        Reason::Crowded => return eggs::crowded(place, number(0)),
        Reason::Satisfied => eggs::satisfied(place, number(0)),
        Reason::Pair => eggs::pair(place, number(0), number(1)),
        Reason::Count => eggs::count(place, round.variant().size.bones()),
        Reason::Together | Reason::TooTangled => eggs::together(place),
    };
    if round.cells()[target] == Cell::Flag { eggs::flag_is_wrong(proof) } else { proof }
}
