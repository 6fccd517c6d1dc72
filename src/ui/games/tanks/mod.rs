//! Tanks, on the real-time screen, with its map of stages and its editor.

mod context;
mod controls;
mod drawing;
pub mod editor;
mod help;
mod links;
mod mode_controls;
mod modes;
mod pictures;
mod readout;
mod result;
mod scenery;
mod screen;
mod seats;
mod setup_choice;
mod sprites;
pub mod stages;
pub mod stars;
mod tally;
mod words;

use crate::browser::parts::{Later, in_part};
use crate::records::stats::ModeStats;
use crate::records::{Address, Id, Library};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course, GAME, Outcome, Progress};
use crate::rules::{GameOutcome, StoredOutcome};
use crate::text::tanks;
use crate::ui::play::realtime::RealtimeScreen;
use crate::ui::play::{GameUi, MainGame, PageProps, Screens, best_figure, name_variant, open_game};
use crate::ui::prelude::*;
use editor::screen::Editor;
pub use screen::Tanks;
use stages::screen::StageMap;
use stars::{Campaigns, STARS_IN_ALL};

pub const TANKS: MainGame = MainGame {
    ui: GameUi {
        info: GAME,
        pages: &[editor::state::PAGE, stages::state::PAGE],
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
    progress_on,
    start_name: Course::name_in,
    merge_rules: editor::draft::merge_rules,
};

const EDITOR: Later<fn(PageProps) -> Html> =
    in_part!(editor, fn(PageProps) -> Html = |props| html! { <Editor ..props /> });

const STAGE_MAP: Later<fn(PageProps) -> Html> =
    in_part!(editor, fn(PageProps) -> Html = |props| html! { <StageMap ..props /> });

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

/// The stars in the player's usual setup.
fn progress_on(page: &str, library: &Library, player: Id) -> Option<String> {
    if page != stages::state::PAGE {
        return None;
    }
    let campaigns = Campaigns::of(library, player);
    let count = campaigns.count(campaigns.usual_setup());
    (count > 0).then(|| tanks::stars_of(count, STARS_IN_ALL))
}

fn show(props: PageProps, address: Address) -> Html {
    let page = match address {
        Address::Page { name: stages::state::PAGE, .. } => STAGE_MAP,
        Address::Page { .. } => EDITOR,
        address => return open_game::<_, RealtimeScreen<Tanks>>(props, address),
    };
    when_loaded(page, StandIn::Screen(tanks::title()), move |show| show(props))
}
