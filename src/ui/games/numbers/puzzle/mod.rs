//! The numbered puzzles.

mod list;
mod screen;
pub mod state;
mod steps;

use super::help;
use crate::{
    records::{Address, stats::Stats},
    rules::numbers::{
        Variant,
        puzzle::{AllPuzzles, Outcome, Puzzle},
    },
    text::{common, numbers},
    ui::{
        play::{GameUi, PageProps},
        widgets::Figure,
    },
};
use list::{GradeChart, PuzzleList};
use yew::prelude::*;

pub struct PuzzleUi;

impl GameUi for PuzzleUi {
    type Rules = Puzzle;
    type Screen = screen::PuzzleScreen;

    fn help(_: AllPuzzles) -> Html {
        help::with_goal(numbers::help_puzzle().into(), Variant::CLASSIC)
    }

    fn variant_name(_: AllPuzzles) -> String {
        numbers::puzzle().into()
    }

    fn outcome_name(Outcome { won, answers, .. }: Outcome) -> String {
        if won { numbers::solved_with(answers) } else { numbers::not_solved().into() }
    }

    fn stored_figures() -> Vec<&'static str> {
        vec![common::guesses()]
    }

    fn figures(_: &Stats<Puzzle>) -> Vec<Figure> {
        Vec::new()
    }

    fn chart(_: AllPuzzles, stats: &Stats<Puzzle>) -> Html {
        html! { <GradeChart progress={stats.totals.clone()} /> }
    }

    fn page(address: &Address, props: PageProps) -> Option<Html> {
        (*address == Address::Current).then(|| html! { <PuzzleList ..props /> })
    }
}
