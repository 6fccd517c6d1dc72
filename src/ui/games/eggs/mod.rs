//! The screen of Eggs and Bones.

pub mod advice;
mod clock;
pub mod field;
mod field_files;
pub mod field_settings;
mod figures;
mod grid;
mod help;
pub mod layout;
pub mod lessons;
mod looks;
mod mode_controls;
mod modes;
mod reasons;
mod result;
pub mod review;
mod review_view;
mod screen;
pub mod state;
mod stopwatch;
mod strip;
pub mod syllabus;
pub mod tools;
mod words;

use crate::browser::parts::in_part;
use crate::records::Address;
use crate::rules::StoredOutcome;
use crate::rules::eggs::{GAME, Round};
use crate::text::eggs;
use crate::ui::play::{
    GameUi, LESSONS_PAGE, MainGame, PageProps, Screens, best_figure, name_variant, open_game,
};
use crate::ui::prelude::*;
use screen::EggsScreen;

pub const EGGS_AND_BONES: MainGame = MainGame {
    ui: GameUi {
        info: GAME,
        pages: &[LESSONS_PAGE],
        variant_name: |text| name_variant(text, words::variant_name),
        outcome_name,
        computer_rival: |_| None,
        cost_of_leaving: |_| common::counts_as_loss(),
        stored_figures: || vec![eggs::three_bv_cleared(), eggs::three_bv(), eggs::clicks()],
        own_figures: |stats| vec![best_figure(common::best_time(), GAME, stats)],
        chart: |_| None,
        screens: in_part!(eggs, Screens = Screens::of::<Round>(show)),
    },
    side_games: &[],
    title: eggs::title,
    known_as: eggs::known_as,
    tagline: eggs::tagline,
    art: "art-eggs",
    modes: modes::offers,
    lessons: syllabus::LESSONS,
    tip: |_| Html::default(),
    picture: |_| html! { <Art name="scene-eggs" /> },
    progress_on: |_, _, _| None,
    start_name: |_| None,
    merge_rules: Vec::new,
};

fn show(props: PageProps, address: Address) -> Html {
    match address {
        Address::Page { value, .. } => lessons::show(props, &value),
        address => open_game::<Round, EggsScreen>(props, address),
    }
}

fn outcome_name(_: &str, outcome: &StoredOutcome) -> String {
    let time = format::seconds(outcome.millis);
    if outcome.won { eggs::won_in(time) } else { eggs::lost_after(time) }
}
