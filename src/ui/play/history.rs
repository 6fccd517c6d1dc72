use super::{archive::use_history, game_view::GameView, records::use_records};
use crate::{
    records::{Address, Id, Mode, Record},
    text::{common, format},
    ui::widgets::{Card, Figures},
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub game: GameView,
    pub games: Vec<Rc<Record>>,
    #[prop_or_default]
    pub on_open: Callback<Id>,
    /// A game, and the reference that its link gets.
    #[prop_or_default]
    pub marked: Option<(Id, NodeRef)>,
}

/// Finished games, each a link that opens it.
#[component]
pub fn History(HistoryProps { game, games, on_open, marked }: &HistoryProps) -> Html {
    let records = use_records();
    if games.is_empty() {
        return html! { <p class="soft">{common::no_games()}</p> };
    }
    let library = records.read();
    let details = |record: &Record| {
        let other = record.other_player.as_ref().map(|other| library.name_of_other(other).into());
        let rating = library.rating(record.id).map(|rating| common::rated(format::rating(rating)));
        String::from_iter(
            [record.caption(), other, rating]
                .into_iter()
                .flatten()
                .map(|detail: String| format!(" · {detail}")),
        )
    };
    let node =
        |id| marked.clone().filter(|&(marked, _)| marked == id).map(|(_, node)| node).unwrap_or_default();
    let open = |id| on_open.reform(move |_| id);
    html! {
        <ol class="history" aria-label={common::history()}>
            for (record, game) in games.iter().map(|record| (record, game.with_rules(record.game))) {
                <li>
                    <a href={game.hash(&Address::of_game(record.id))} ref={node(record.id)} onclick={open(record.id)}>
                        <b>{record.outcome().map(|outcome| game.result_name(outcome, record.hinted))}</b>
                        <span class="soft">{game.mode_name(&record.mode())}{details(record)}</span>
                        <span class="soft">{format::date_and_time(record.at)}</span>
                    </a>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub struct OwnRecordProps {
    pub game: GameView,
    pub player: Id,
    pub mode: Mode,
}

/// The card beside the board on a wide screen.
#[component]
pub fn OwnRecord(OwnRecordProps { game, player, mode }: &OwnRecordProps) -> Html {
    const GAMES_SHOWN: usize = 4;
    let records = use_records();
    let (games, _) = use_history(*player, mode.game, GAMES_SHOWN);
    let library = records.read();
    html! {
        <div class="wide-only">
            <Card title={common::your_record()}>
                <Figures figures={game.summary(&library, *player, mode).figures(mode.kind)} />
                <History game={*game} {games} />
            </Card>
        </div>
    }
}
