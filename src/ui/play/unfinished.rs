use super::{game_view::GameView, records::use_records};
use crate::{
    records::{Address, Id, Kind, Record},
    text::{common, format},
    ui::widgets::{Button, Confirm, setter},
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct UnfinishedGamesProps {
    pub game: GameView,
    pub player: Id,
    /// The one that is on screen.
    #[prop_or_default]
    pub except: Option<Id>,
    #[prop_or(common::unfinished_games())]
    pub heading: &'static str,
}

/// A player's games in progress, newest first, each to continue or to drop.
#[component]
pub fn UnfinishedGames(
    &UnfinishedGamesProps { game, player, except, heading }: &UnfinishedGamesProps,
) -> Html {
    let records = use_records();
    // The game about to be dropped, with what that would cost.
    let dropping = use_state(|| None::<(Rc<Record>, &'static str)>);
    let mut games = records.read().unfinished_in_family(player, game.rules());
    games.retain(|record| Some(record.id) != except);

    let ask = {
        let dropping = dropping.clone();
        records.changes(move |library, record: Rc<Record>| {
            let game = game.with_rules(record.game);
            let cost = if game.costs_to_drop(library, player, record.id) {
                game.cost_of_leaving(record.kind != Kind::Practice)
            } else {
                common::nothing_counts()
            };
            dropping.set(Some((record, cost)));
        })
    };
    let drop_game = {
        let dropping = dropping.clone();
        records.changes(move |library, record: Rc<Record>| {
            game.with_rules(record.game).drop_game(library, player, record.id);
            dropping.set(None);
        })
    };
    let name_of =
        |record: &Record| game.with_rules(record.game).game_name(&record.mode(), record.caption().as_deref());
    let row = |record: &Rc<Record>| {
        let (name, record) = (name_of(record), record.clone());
        html! {
            <li key={record.id.to_string()}>
                <a class="button name" href={Address::of_game(record.id).hash(record.game)} aria-label={common::continue_game(&name)}>
                    <span>{&name}</span>
                    <small>{format!("{} · {}", common::go_on(), format::date_and_time(record.at))}</small>
                </a>
                <Button class="quiet" spoken={common::drop_game(&name)} label={common::drop()} on_press={ask.reform(move |()| record.clone())} />
            </li>
        }
    };
    html! {
        <div class="stack unfinished" hidden={games.is_empty()}>
            if !games.is_empty() {
                <h3>{heading}</h3>
                <ul class="rows" aria-label={heading}>{for games.iter().rev().map(row)}</ul>
            }
            if let Some((record, consequence)) = (*dropping).clone() {
                <Confirm
                    question={common::ask_drop(name_of(&record))}
                    {consequence}
                    yes={common::yes_drop()}
                    on_yes={drop_game.reform(move |()| record.clone())}
                    on_no={setter(&dropping).reform(|()| None)}
                />
            }
        </div>
    }
}
