//! The root component: it provides the records, and picks the screen for the address.

use super::{
    farewell::Farewell,
    menu::Menu,
    name_form::NameForm,
    notices::Notices,
    preferences::use_preferences,
    route::Route,
    scoreboard::{
        Scoreboard,
        place::{Place, PlaceAction},
    },
    settings::Settings,
};
use crate::{
    browser::{first_screen, input::buttons, page, sound},
    records::{Address, Id},
    text::Language,
    ui::{
        play::{PageProps, Records, use_records},
        widgets::{setter, use_listeners},
    },
};
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct AppProps {
    pub records: Records,
    /// The one that has been loaded.
    pub language: &'static Language,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    use_memo((), |_| (props.records.watch(), props.records.keep_up_archive()));
    use_memo((), |_| (buttons::listen(), sound::recover_on_presses()));
    html! {
        <ContextProvider<Records> context={props.records.clone()}>
            <Router ..props.clone() />
        </ContextProvider<Records>>
    }
}

#[component]
fn Router(props: &AppProps) -> Html {
    let records = use_records();
    let (language, has_language_failed) = use_preferences(props.language);
    let hash = use_state(page::hash);
    // The player and the visit whose summary is showing.
    let ended = use_state(|| None::<(Id, Id)>);
    // Kept here, so that Back from a past game returns to where it was opened from.
    let (place, scroller) = (use_reducer(Place::default), use_node_ref());
    use_listeners(|| {
        let (hash, ended, place) = (hash.setter(), ended.setter(), place.dispatcher());
        vec![page::listen("hashchange", move |_| {
            hash.set(page::hash());
            ended.set(None);
            if !matches!(Route::parse(&page::hash()), Route::Scores | Route::Game(..)) {
                place.dispatch(PlaceAction::Leave);
            }
        })]
    });
    let on_exit = {
        let ended = ended.setter();
        records.changes(move |library, ()| {
            let visit = library.visit();
            ended.set(visit.player.map(|player| (player, visit.id)));
            library.end_visit();
        })
    };

    let (route, player) = (Route::parse(&hash), records.read().visit().player);
    // The name form takes over from the plain one by itself.
    use_memo(player.is_some(), |has_player| has_player.then(first_screen::hand_over));
    let is_on_menu = route == Route::Menu;
    // A screen starts afresh for each address and player. Only those that offer the choice of
    // language keep their state through it.
    let offers_languages = ended.is_none() && (player.is_none() || route == Route::Settings);
    let key = format!("{player:?} {} {}", if offers_languages { "" } else { language.code }, *hash);
    let screen = match (*ended, player, route) {
        (Some((player, visit)), ..) => {
            html! { <Farewell {player} {visit} on_done={setter(&ended).reform(|()| None)} /> }
        }
        (None, None, route) => {
            html! { <NameForm is_invited={matches!(route, Route::Game(_, Address::Link(_)))} /> }
        }
        (None, Some(player), Route::Menu) => html! { <Menu {player} {on_exit} /> },
        (None, Some(player), Route::Scores) => {
            let dispatcher = place.dispatcher();
            let on_action = move |action| dispatcher.dispatch(action);
            html! { <Scoreboard viewer={player} place={(*place).clone()} {on_action} scroller={&scroller} /> }
        }
        (None, Some(player), Route::Settings) => html! { <Settings {player} /> },
        (None, Some(player), Route::Game(game, address)) => game.screen(PageProps { game, player }, address),
    };
    html! {
        <>
            <Notices key="notices" {is_on_menu} {has_language_failed} />
            <main {key} ref={scroller}>{screen}</main>
        </>
    }
}
