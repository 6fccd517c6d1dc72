//! The screen of Eggs and Bones.

pub mod advice;
mod clock;
pub mod field;
pub mod field_settings;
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

use crate::browser::parts::in_part;
use crate::rules::eggs::{GAME, Round};
use crate::rules::{StoredOutcome, Transcript};
use crate::text::eggs;
use crate::ui::play::{GameUi, MainGame, Screens, best_figure, name_variant, open_game};
use crate::ui::prelude::*;
use screen::EggsScreen;

pub const EGGS_AND_BONES: MainGame = MainGame {
    ui: GameUi {
        info: GAME,
        pages: &[],
        variant_name: |text| name_variant(text, words::variant_name),
        outcome_name,
        computer_rival: |_| None,
        stored_figures: || vec![eggs::three_bv_cleared(), eggs::three_bv(), eggs::clicks()],
        own_figures: |stats| vec![best_figure(common::best_time(), GAME, stats)],
        chart: |_| None,
        screens: in_part!(eggs, Screens = Screens::of::<Round>(open_game::<Round, EggsScreen>)),
    },
    side_games: &[],
    title: eggs::title,
    known_as: eggs::known_as,
    tagline: eggs::tagline,
    picture,
    merge_rules: Vec::new,
};

fn outcome_name(_: &str, outcome: &StoredOutcome) -> String {
    let time = format::seconds(outcome.millis);
    if outcome.won { eggs::won_in(time) } else { eggs::lost_after(time) }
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
