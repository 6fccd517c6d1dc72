//! How each cell is to be drawn.

use super::{advice::named_numbers, review::Reviewing, state::EggsState};
use crate::{
    coach::eggs::{Hint, Verdict},
    rules::{
        Rules,
        eggs::{Action, Cell, Round},
    },
};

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

/// `shown` is the state's game, or the moment of it that the review has reached.
pub fn looks(state: &EggsState, shown: &Round) -> Vec<Look> {
    let mut looks =
        Vec::from_iter(shown.cells().iter().map(|&cell| Look { cell, mark: "", letter: None, odds: None }));
    if let Some(start) = shown.marked_start() {
        looks[start].mark = "target safe";
    }
    match (&state.review, state.advice.as_ref().and_then(|advice| advice.answer())) {
        (Some(review), _) => mark_review(&mut looks, review, state.round()),
        (None, Some(Hint::Safe { egg, .. })) if state.play.game.is_over() => looks[*egg].mark = "target safe",
        (None, Some(hint)) if !state.play.game.is_over() => mark_hint(&mut looks, hint),
        (None, _) => {}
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

fn mark_review(looks: &mut [Look], review: &Reviewing, game: &Round) {
    match review.verdict() {
        Some(Verdict::Needless { instead, .. }) => mark_hint(looks, instead),
        Some(Verdict::Forced { safest, .. }) => looks[*safest].mark = "target",
        _ => {}
    }
    if let Some(click) = game.clicks().get(review.click()).filter(|click| click.action != Action::GiveUp) {
        looks[click.cell].mark = "clicked";
    }
    if let Some(odds) = review.odds.as_ref().and_then(|odds| odds.answer()) {
        show_odds(looks, odds);
    }
}

fn show_odds(looks: &mut [Look], odds: &[u32]) {
    for (look, &odds) in looks.iter_mut().zip(odds) {
        // A flag on a certain bone says so already.
        let is_news = !matches!((look.cell, odds), (Cell::Open(_), _) | (Cell::Flag, 1000));
        look.odds = is_news.then_some(odds);
    }
}
