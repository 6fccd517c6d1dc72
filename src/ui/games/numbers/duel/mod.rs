//! The duel, against the computer or a friend on this device.

mod screen;
mod setup;
pub mod state;
mod words;

use super::help;
use crate::{
    records::stats::Stats,
    rules::numbers::duel::{CODES, Duel, Opponent, Outcome},
    text::{common, numbers},
    ui::{play::GameUi, widgets::Figure},
};
use yew::prelude::*;

pub struct DuelUi;

impl GameUi for DuelUi {
    type Rules = Duel;
    type Screen = screen::DuelScreen;

    fn help(_: Opponent) -> Html {
        help::with_goal(numbers::help_duel().into(), CODES)
    }

    fn variant_name(opponent: Opponent) -> String {
        words::mode(opponent)
    }

    fn computer_rival(opponent: Opponent) -> Option<String> {
        words::computer(opponent)
    }

    fn outcome_name(outcome: Outcome) -> String {
        words::outcome(outcome)
    }

    fn stored_figures() -> Vec<&'static str> {
        vec![common::guesses()]
    }

    fn figures(_: &Stats<Duel>) -> Vec<Figure> {
        Vec::new()
    }
}
