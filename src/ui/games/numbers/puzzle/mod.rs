//! The numbered puzzles.

mod list;
mod screen;
pub mod state;

use crate::browser::parts::in_part;
use crate::records::Address;
use crate::rules::numbers::puzzle::{GAME, Puzzle};
use crate::text::numbers;
use crate::ui::play::{GameUi, PageProps, Screens, open_game};
use crate::ui::prelude::*;
use list::{PuzzleList, grade_chart};
use screen::PuzzleScreen;

pub const PUZZLES: GameUi = GameUi {
    info: GAME,
    pages: &[],
    variant_name: |_| numbers::puzzle().into(),
    outcome_name: |_, outcome| {
        if outcome.won { numbers::solved_with(outcome.score) } else { numbers::not_solved().into() }
    },
    computer_rival: |_| None,
    cost_of_leaving: |_| common::counts_as_loss(),
    stored_figures: || vec![common::guesses()],
    own_figures: |_| Vec::new(),
    chart: |stats| Some(grade_chart(&stats.totals())),
    screens: in_part!(numbers, Screens = Screens::of::<Puzzle>(show)),
};

fn show(props: PageProps, address: Address) -> Html {
    match address {
        Address::Current => html! { <PuzzleList ..props /> },
        address => open_game::<Puzzle, PuzzleScreen>(props, address),
    }
}
