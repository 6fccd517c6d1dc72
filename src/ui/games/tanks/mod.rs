//! Tanks, on the real-time screen, and its stage editor.

pub mod campaigns;
mod controls;
mod drawing;
mod editor;
pub mod editor_state;
mod enemy_choice;
mod help;
mod map;
mod mode_controls;
mod modes;
mod pictures;
mod readout;
mod result;
mod saved_stages;
mod scenery;
mod screen;
mod seats;
mod setup_choice;
mod sprites;
mod tally;
mod words;

use crate::browser::parts::{Later, in_part};
use crate::records::Address;
use crate::records::stats::ModeStats;
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, GAME, Outcome, Progress};
use crate::rules::{GameOutcome, StoredOutcome};
use crate::text::tanks;
use crate::ui::play::realtime::RealtimeScreen;
use crate::ui::play::{GameUi, MainGame, PageProps, Screens, best_figure, name_variant, open_game};
use crate::ui::prelude::*;
use editor::Editor;
pub use screen::Tanks;

pub const TANKS: MainGame = MainGame {
    ui: GameUi {
        info: GAME,
        pages: &[editor_state::PAGE],
        variant_name: |text| name_variant(text, modes::variant_name),
        outcome_name,
        computer_rival: |_| None,
        cost_of_leaving: |_| common::ends_here(),
        stored_figures: || vec![common::score(), tanks::stage(), tanks::destroyed()],
        own_figures,
        chart: |_| None,
        screens: in_part!(tanks, Screens = Screens::of::<Run<Battle>>(show)),
    },
    side_games: &[],
    title: tanks::title,
    known_as: tanks::known_as,
    tagline: tanks::tagline,
    art: "art-tanks",
    modes: modes::offers,
    lessons: &[],
    tip: |_| Html::default(),

    picture: |_| html! { <Art name="scene-tanks" /> },
    merge_rules: editor_state::merge_rules,
};

const EDITOR: Later<fn(PageProps) -> Html> =
    in_part!(editor, fn(PageProps) -> Html = |props| html! { <Editor ..props /> });

fn outcome_name(_: &str, stored: &StoredOutcome) -> String {
    let outcome = Outcome::from_stored(stored);
    match outcome.stage {
        Some(stage) => tanks::result_at(outcome.points, stage),
        None => tanks::result(outcome.points),
    }
}

fn own_figures(stats: &ModeStats) -> Vec<Figure> {
    let furthest = stats.totals::<Progress>().furthest_stage;
    vec![best_figure(common::best_result(), GAME, stats), words::stage_figure(furthest)]
}

fn show(props: PageProps, address: Address) -> Html {
    match address {
        Address::Page { .. } => when_loaded(EDITOR, StandIn::Screen(tanks::title()), move |show| show(props)),
        address => open_game::<_, RealtimeScreen<Tanks>>(props, address),
    }
}
