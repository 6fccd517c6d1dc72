use super::archive::use_history;
use super::game_view::GameView;
use super::mode_figures::mode_figures;
use super::play_view::PlayView;
use super::records::use_records;
use crate::browser::parts::{Later, in_part};
use crate::records::{Address, Id, Kind, Mode, Record};
use crate::ui::prelude::*;
use std::rc::Rc;

/// Lets a screen come back to the link by which a game was opened.
#[derive(Clone, Default, PartialEq)]
pub struct GameLinks {
    pub on_open: Callback<Id>,
    /// A game, and the reference that its link gets.
    pub marked: Option<(Id, NodeRef)>,
}

impl GameLinks {
    pub fn node(&self, id: Id) -> NodeRef {
        self.marked.clone().filter(|&(marked, _)| marked == id).map(|(_, node)| node).unwrap_or_default()
    }

    pub fn opens(&self, id: Id) -> Callback<MouseEvent> {
        self.on_open.reform(move |_| id)
    }
}

/// Finished games, each a link that opens it.
#[autoprops]
#[component]
pub fn History(game: GameView, games: &Vec<Rc<Record>>, #[prop_or_default] links: &GameLinks) -> Html {
    let records = use_records();
    if games.is_empty() {
        return html! { <p class="soft">{common::no_games()}</p> };
    }
    let library = records.read();
    let details = |record: &Record| {
        let other =
            record.other_player.as_ref().map(|other| set_apart(library.players().name_of_other(other)));
        let is_rated = record.game.is_rated_whole(&record.transcript);
        let rating = if is_rated { library.games().rating(record.id) } else { None };
        let rating = rating.map(|rating| common::rated(format::rating(rating)));
        String::from_iter(
            [record.caption(), record.late.then(|| common::late().into()), other, rating]
                .into_iter()
                .flatten()
                .map(|detail: String| format!(" · {detail}")),
        )
    };
    html! {
        <ol class="history" aria-label={common::history()}>
            for (record, game) in games.iter().map(|record| (record, game.with_rules(record.game))) {
                <li>
                    <a
                        href={game.hash(&Address::of_game(record.id))}
                        ref={links.node(record.id)}
                        onclick={links.opens(record.id)}
                    >
                        <b>{game.result_of(record)}</b>
                        <span class="soft">{game.mode_name(&record.mode())}{details(record)}</span>
                        <span class="soft">{format::date_and_time(record.at)}</span>
                    </a>
                </li>
            }
        </ol>
    }
}

type ShowRecord = fn(&PlayView) -> Html;
const OWN_RECORD: Later<ShowRecord> = in_part!(
    menus,
    ShowRecord =
        |play| html! { <OwnRecord game={play.game} player={play.viewer} mode={play.mode.clone()} /> }
);

/// The card beside the board on a wide screen.
pub fn own_record(play: &PlayView) -> Html {
    let play = play.clone();
    when_loaded(OWN_RECORD, StandIn::Unasked, move |show| show(&play))
}

#[autoprops]
#[component]
fn OwnRecord(game: GameView, player: Id, mode: &Mode) -> Html {
    const GAMES_SHOWN: usize = 4;
    let records = use_records();
    let (games, _) = use_history(player, mode.game, GAMES_SHOWN);
    let library = records.read();
    // Practice has no record of its own.
    let mode =
        &Mode { kind: if mode.kind == Kind::Practice { Kind::Regular } else { mode.kind }, ..mode.clone() };
    html! {
        <div class="wide-only">
            <Card title={common::your_record()}>
                <Figures figures={mode_figures(game, &library.standings().in_mode(player, mode))} />
                <History {game} {games} />
            </Card>
        </div>
    }
}
