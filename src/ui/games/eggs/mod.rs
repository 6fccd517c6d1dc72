//! The screen of Eggs and Bones.

pub mod advice;
mod clock;
mod comfort;
mod field;
mod figures;
mod grid;
pub mod layout;
mod looks;
mod result;
pub mod review;
mod review_view;
mod screen;
pub mod state;
mod stopwatch;
mod strip;
mod tools;
mod ways_to_play;
mod words;

use crate::{
    records::stats::Stats,
    rules::{
        Transcript,
        eggs::{Outcome, Round, Variant},
    },
    text::{common, eggs, format},
    ui::{
        play::{GameUi, MainGame, best_figure},
        widgets::{Figure, Paragraphs},
    },
};
use yew::prelude::*;

pub struct EggsAndBones;

impl MainGame for EggsAndBones {
    fn title() -> &'static str {
        eggs::title()
    }

    fn known_as() -> &'static str {
        eggs::known_as()
    }

    fn tagline() -> &'static str {
        eggs::tagline()
    }

    fn picture(_: Option<&Transcript>) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 48 48">
                <g stroke="#0006" stroke-width="1">
                    <path d="M17 7c7 0 12 11 12 19a12 12 0 0 1-24 0c0-8 5-19 12-19z" fill="#f5c79c" />
                    <path d="M32 12c7 0 12 11 12 19a12 12 0 0 1-24 0c0-8 5-19 12-19z" fill="#bcd9f0" />
                    <path d="M21 27l6 4 4-5 5 5 7-5" fill="none" />
                </g>
                <path d="M12 15l-2 5M28 19l-1.5 3" stroke="#fff" />
            </svg>
        }
    }
}

impl GameUi for EggsAndBones {
    type Rules = Round;
    type Screen = screen::EggsScreen;

    fn help(_: Variant) -> Html {
        html! { <Paragraphs texts={eggs::help()} /> }
    }

    fn variant_name(variant: Variant) -> String {
        words::variant_name(variant)
    }

    fn outcome_name(outcome: Outcome) -> String {
        let time = format::seconds(outcome.millis);
        if outcome.won { eggs::won_in(time) } else { eggs::lost_after(time) }
    }

    fn stored_figures() -> Vec<&'static str> {
        vec![eggs::three_bv_cleared(), eggs::three_bv(), eggs::clicks()]
    }

    fn figures(stats: &Stats<Round>) -> Vec<Figure> {
        vec![best_figure(common::best_time(), stats)]
    }
}
