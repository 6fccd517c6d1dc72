use super::game_view::GameView;
use super::records::use_records;
use crate::records::{Address, Id, Kind, Record};
use crate::ui::prelude::*;
use std::rc::Rc;

/// A player's games in progress, newest first, each to continue or to drop.
#[autoprops]
#[component]
pub fn UnfinishedGames(
    game: GameView,
    player: Id,
    /// The one that is on screen.
    #[prop_or_default]
    except: Option<Id>,
    #[prop_or(common::unfinished_games())] heading: &'static str,
) -> Html {
    let records = use_records();
    let dropping = use_state(|| None::<Rc<Record>>);
    let ask = setter(&dropping);
    let mut games = records.read().attempts().unfinished_in_family(player, game.info);
    games.retain(|record| Some(record.id) != except);
    let row = |record: &Rc<Record>| {
        let (name, record) = (game.name_of(record), record.clone());
        html! {
            <li key={record.id.to_string()}>
                <a
                    class="button name"
                    href={Address::of_game(record.id).hash(record.game)}
                    aria-label={common::continue_game(&name)}
                >
                    <span>{&name}</span>
                    <small>{format!("{} · {}", common::go_on(), format::date_and_time(record.at))}</small>
                </a>
                <Button
                    class="quiet"
                    spoken={common::drop_game(&name)}
                    label={common::drop()}
                    on_press={ask.reform(move |()| Some(record.clone()))}
                />
            </li>
        }
    };
    html! {
        <div class="stack unfinished" hidden={games.is_empty()}>
            if !games.is_empty() {
                <h3>{heading}</h3>
                <ul class="rows" aria-label={heading}>{for games.iter().rev().map(row)}</ul>
            }
            if let Some(record) = (*dropping).clone() {
                {ask_to_drop(game.with_rules(record.game), record, ask.reform(|()| None))}
            }
        </div>
    }
}

/// Only the game's own rules can say what dropping it costs.
fn ask_to_drop(game: GameView, record: Rc<Record>, on_close: Callback<()>) -> Html {
    when_loaded(game.screens, StandIn::Dialog(game.title(), on_close.clone()), move |_| {
        html! { <ConfirmDrop {game} record={record.clone()} on_close={&on_close} /> }
    })
}

#[autoprops]
#[component]
fn ConfirmDrop(game: GameView, record: &Rc<Record>, on_close: &Callback<()>) -> Html {
    let (records, Record { player, id, kind, .. }) = (use_records(), &**record);
    let (screens, player, id) =
        ((game.screens.get)().expect("it is shown once they are loaded"), *player, *id);
    let costs = *use_memo(id, |_| records.change(|library| (screens.costs_to_drop)(library, player, id)));
    let on_yes =
        on_close.reform(move |()| records.change(|library| (screens.drop_game)(library, player, id)));
    let consequence = if costs {
        game.cost_of_leaving(&record.transcript.variant, *kind != Kind::Practice)
    } else {
        common::nothing_counts()
    };
    html! {
        <Confirm
            question={common::ask_drop(game.name_of(record))}
            {consequence}
            yes={common::yes_drop()}
            {on_yes}
            on_no={on_close}
        />
    }
}
