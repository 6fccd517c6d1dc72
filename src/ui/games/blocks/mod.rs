//! Falling Blocks, on the real-time screen.

mod controls;
mod drawing;
pub mod handling;
mod handling_sliders;
mod position;
mod readout;
mod remark;
mod screen;
mod trial;
mod ways_to_play;

use crate::browser::parts::in_part;
use crate::rules::blocks::{Blocks, GAME, Outcome};
use crate::rules::realtime::Run;
use crate::rules::{GameOutcome, StoredOutcome, Transcript};
use crate::text::blocks;
use crate::ui::play::realtime::RealtimeScreen;
use crate::ui::play::{GameUi, MainGame, Screens, best_figure, name_variant, open_game};
use crate::ui::prelude::*;
use readout::pieces_a_second;
pub use screen::FallingBlocks;

pub const FALLING_BLOCKS: MainGame = MainGame {
    ui: GameUi {
        info: GAME,
        pages: &[],
        variant_name: |text| name_variant(text, ways_to_play::variant_name),
        outcome_name,
        computer_rival: |_| None,
        stored_figures: || vec![common::score(), blocks::lines(), blocks::pieces(), blocks::wasted()],
        own_figures: |stats| {
            vec![best_figure(common::best_result(), GAME, stats), pieces_a_second(stats.best_outcome())]
        },
        chart: |_| None,
        screens: in_part!(
            blocks,
            Screens = Screens::of::<Run<Blocks>>(open_game::<_, RealtimeScreen<FallingBlocks>>)
        ),
    },
    side_games: &[],
    title: blocks::title,
    known_as: blocks::known_as,
    tagline: blocks::tagline,
    picture,
    merge_rules: Vec::new,
};

fn outcome_name(stored: &StoredOutcome) -> String {
    let Outcome { points, lines, millis, .. } = Outcome::from_stored(stored);
    blocks::result(points, lines, format::seconds(millis))
}

fn picture(_: Option<&Transcript>) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 48 48">
            <path
                d="M20 14h8v8h-8zM7 27h8v8H7zM20 27h8v8h-8zM33 27h8v8h-8z"
                fill="#b482e8"
                stroke="#b482e8"
                stroke-width="4"
            />
            <path d="M21 15h6M8 28h6M21 28h6M34 28h6" stroke="#fff6" />
        </svg>
    }
}
