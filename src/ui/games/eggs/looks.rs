//! How each cell is to be drawn.

use super::advice::steps_so_far;
use super::reasons::{letter, numbers_in_view, tint};
use crate::coach::eggs::{Hint, claims};
use crate::rules::Rules;
use crate::rules::eggs::{Cell, Round};
use std::rc::Rc;

const SUPPOSED: char = '?';

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub cell: Cell,
    /// A class for what the coach or a press says about it.
    pub mark: &'static str,
    /// A class for the colour that a named number shares with its eggs.
    pub tint: &'static str,
    /// What the coach calls it.
    pub letter: Option<char>,
    /// The chance of a bone, in thousandths.
    pub odds: Option<u32>,
}

/// What is pointed out on a position.
#[derive(Default)]
pub struct Marks<'a> {
    /// With the presses for a further step.
    pub hint: Option<(&'a Hint, usize)>,
    /// The numbers that a lesson names, and an egg that it supposes a bone in.
    pub lettered: &'a [usize],
    pub supposed: Option<usize>,
    /// Those of these cells that show a number get a ring.
    pub outlined: Vec<usize>,
    /// One egg, with the class of its mark.
    pub target: Option<(usize, &'static str)>,
    pub clicked: Option<usize>,
    /// For each cell.
    pub odds: Option<&'a [u32]>,
    /// The cell that a finger or a button is holding down.
    pub pressed: Option<usize>,
}

pub fn looks(position: &Round, marks: &Marks) -> Rc<[Look]> {
    let mut looks = Vec::from_iter(position.cells().iter().map(|&cell| Look {
        cell,
        mark: "",
        tint: "",
        letter: None,
        odds: None,
    }));
    if let Some(start) = position.marked_start() {
        looks[start].mark = "target safe";
    }
    if let Some((hint, presses)) = marks.hint {
        mark_hint(&mut looks, hint, presses);
    }
    for (place, &number) in marks.lettered.iter().enumerate() {
        let eggs =
            position.variant().size.neighbours(number).filter(|&near| position.cells()[near] == Cell::Egg);
        mark_group(&mut looks, place, number, eggs);
    }
    for &cell in &marks.outlined {
        if matches!(looks[cell].cell, Cell::Open(_)) {
            looks[cell].mark = "target";
        }
    }
    if let Some(egg) = marks.supposed {
        looks[egg].letter = Some(SUPPOSED);
    }
    for (cell, mark) in marks.target.into_iter().chain(marks.clicked.map(|cell| (cell, "clicked"))) {
        looks[cell].mark = mark;
    }
    show_odds(&mut looks, marks.odds.unwrap_or_default());
    if let Some(held) = marks.pressed.filter(|&held| held < looks.len()) {
        let is_number = matches!(looks[held].cell, Cell::Open(_));
        for cell in position.variant().size.within(held, usize::from(is_number)).chain([held]) {
            if looks[cell].cell == Cell::Egg {
                looks[cell].mark = "pressed";
            }
        }
    }
    looks.into()
}

/// An egg of two groups has a tint of its own.
fn mark_group(looks: &mut [Look], place: usize, number: usize, eggs: impl Iterator<Item = usize>) {
    let tint = tint(place);
    looks[number] = Look { mark: "proof", tint, letter: Some(letter(place)), ..looks[number] };
    for egg in eggs {
        looks[egg].tint = if looks[egg].tint.is_empty() { tint } else { "tint-shared" };
    }
}

fn mark_hint(looks: &mut [Look], hint: &Hint, presses: usize) {
    let steps = steps_so_far(hint, presses);
    for (place, number, eggs) in numbers_in_view(steps) {
        mark_group(looks, place, number, eggs.iter().copied());
    }
    match hint {
        Hint::Safe { egg, .. } => looks[*egg].mark = "target safe",
        Hint::Bone { egg, .. } => looks[*egg].mark = "target sure",
        Hint::Guess { egg, odds } => {
            looks[*egg].mark = "target";
            show_odds(looks, odds);
        }
        Hint::TooTangled => {}
    }
    for claim in claims(steps) {
        let is_target = hint.egg() == Some(claim.egg);
        looks[claim.egg].mark = match (claim.is_bone, claim.depth) {
            (true, 1..) if is_target => "target sure supposed",
            _ if is_target => continue,
            (true, 0) => "sure",
            (false, 0) => "safe",
            (true, _) => "sure supposed",
            (false, _) => "safe supposed",
        };
        if claim.is_supposed {
            looks[claim.egg].letter = Some(SUPPOSED);
        }
    }
}

fn show_odds(looks: &mut [Look], odds: &[u32]) {
    for (look, &odds) in looks.iter_mut().zip(odds) {
        // A flag on a certain bone says so already.
        let is_news = !matches!((look.cell, odds), (Cell::Open(_), _) | (Cell::Flag, 1000));
        look.odds = is_news.then_some(odds);
    }
}
