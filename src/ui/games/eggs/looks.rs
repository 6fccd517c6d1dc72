//! How each cell is to be drawn.

use super::advice::named_numbers;
use crate::coach::eggs::Hint;
use crate::rules::Rules;
use crate::rules::eggs::{Cell, Round};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub cell: Cell,
    /// A class for what the coach or a press says about it.
    pub mark: &'static str,
    /// Its place among the numbers that the coach names.
    pub letter: Option<usize>,
    /// The chance of a bone, in thousandths.
    pub odds: Option<u32>,
}

/// What is pointed out on a position.
#[derive(Default)]
pub struct Marks<'a> {
    pub hint: Option<&'a Hint>,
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
        letter: None,
        odds: None,
    }));
    if let Some(start) = position.marked_start() {
        looks[start].mark = "target safe";
    }
    if let Some(hint) = marks.hint {
        mark_hint(&mut looks, hint);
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

fn mark_hint(looks: &mut [Look], hint: &Hint) {
    for step in hint.steps() {
        for (cells, mark) in [(&step.numbers, "proof"), (&step.bones, "sure"), (&step.safe, "safe")] {
            cells.iter().for_each(|&cell| looks[cell].mark = mark);
        }
    }
    for (place, cell) in named_numbers(hint.steps()).into_iter().enumerate() {
        looks[cell].letter = Some(place);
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
}

fn show_odds(looks: &mut [Look], odds: &[u32]) {
    for (look, &odds) in looks.iter_mut().zip(odds) {
        // A flag on a certain bone says so already.
        let is_news = !matches!((look.cell, odds), (Cell::Open(_), _) | (Cell::Flag, 1000));
        look.odds = is_news.then_some(odds);
    }
}
