//! Falling Blocks, on the real-time screen.

mod banner;
mod controls;
mod drawing;
pub mod handling;
mod handling_sliders;
mod help;
mod mode_controls;
mod modes;
mod position;
mod readout;
mod remark;
mod result;
mod screen;
mod trial;
pub mod versus;

use crate::browser::parts::in_part;
use crate::rules::blocks::{Blocks, GAME, Outcome, Variant};
use crate::rules::realtime::Run;
use crate::rules::{GameOutcome, StoredOutcome};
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
        variant_name: |text| name_variant(text, modes::variant_name),
        outcome_name,
        computer_rival: |_| None,
        cost_of_leaving: |_| common::ends_here(),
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
    side_games: &[versus::VERSUS],
    title: blocks::title,
    known_as: blocks::known_as,
    tagline: blocks::tagline,
    art: "art-blocks",
    modes: modes::offers,
    lessons: &[],
    tip: |_| Html::default(),
    picture: |_| html! { <Art name="scene-blocks" /> },
    progress_on: |_, _, _| None,
    start_name: |_| None,
    merge_rules: Vec::new,
};

fn outcome_name(variant: &str, stored: &StoredOutcome) -> String {
    let (variant, outcome): (Variant, _) =
        (variant.parse().unwrap_or_default(), Outcome::from_stored(stored));
    if variant.goal().is_some() && !outcome.won {
        return unfinished_race(variant, outcome);
    }
    blocks::result(outcome.points, outcome.lines, format::seconds(outcome.millis))
}

fn unfinished_race(variant: Variant, outcome: Outcome) -> String {
    outcome.rows_left(variant).map_or(blocks::race_unfinished().into(), blocks::race_left)
}
