//! The card beside the board on a wide screen.

use super::archive::use_history;
use super::game_view::GameView;
use super::history::History;
use super::mode_figures::proud_figures;
use super::play_view::PlayView;
use super::records::use_records;
use crate::browser::parts::{Later, in_part};
use crate::records::{Id, Kind, Mode};
use crate::ui::prelude::*;

const GAMES_SHOWN: usize = 4;

type ShowRecord = fn(&PlayView) -> Html;

const OWN_RECORD: Later<ShowRecord> = in_part!(
    menus,
    ShowRecord =
        |play| html! { <OwnRecord game={play.game} player={play.viewer} mode={play.mode.clone()} /> }
);

pub fn own_record(play: &PlayView) -> Html {
    let play = play.clone();
    when_loaded(OWN_RECORD, StandIn::Unasked, move |show| show(&play))
}

#[autoprops]
#[component]
fn OwnRecord(game: GameView, player: Id, mode: &Mode) -> Html {
    let records = use_records();
    let (games, _) = use_history(player, mode.game, GAMES_SHOWN);
    // Practice has no record of its own.
    let kind = if mode.kind == Kind::Practice { Kind::Regular } else { mode.kind };
    let stats = records.read().standings().in_mode(player, &Mode { kind, ..mode.clone() });
    html! {
        <div class="wide-only" hidden={games.is_empty()}>
            if !games.is_empty() {
                <Card title={common::your_record()}>
                    if stats.played > 0 {
                        <Figures figures={proud_figures(game.info, &stats)} />
                    }
                    <History {game} {games} />
                </Card>
            }
        </div>
    }
}
