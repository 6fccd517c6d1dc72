//! The root component: it provides the records, and picks the screen for the address.

use super::farewell::FarewellProps;
use super::invitation::Invitation;
use super::later::{LATER_SCREENS, LaterScreens};
use super::menu::Menu;
use super::name_form::NameForm;
use super::notices::Notices;
use super::preferences::use_preferences;
use super::route::Route;
use super::scoreboard::ScoreboardProps;
use super::scoreboard::place::{Place, PlaceAction};
use crate::browser::input::{buttons, double_taps};
use crate::browser::{first_screen, page, sound};
use crate::records::{Address, Id, Record};
use crate::text::Language;
use crate::ui::games::GAMES;
use crate::ui::play::{MainGames, PageProps, Records, Screens, use_records};
use crate::ui::prelude::*;
use std::rc::Rc;

#[derive(Clone, PartialEq, Properties)]
pub struct AppProps {
    pub records: Records,
    /// The one that has been loaded.
    pub language: &'static Language,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    use_memo((), |_| (props.records.watch(), props.records.keep_up_archive()));
    use_memo((), |_| (double_taps::listen(), buttons::listen(), sound::recover_on_presses()));
    html! {
        <ContextProvider<Records> context={props.records.clone()}>
            <ContextProvider<MainGames> context={MainGames(GAMES)}>
                <Router ..props.clone() />
            </ContextProvider<MainGames>>
        </ContextProvider<Records>>
    }
}

#[component]
fn Router(props: &AppProps) -> Html {
    let records = use_records();
    let (language, has_language_failed) = use_preferences(props.language);
    let hash = use_state(page::hash);
    // The player who has ended a visit, and its games, while its summary is showing.
    let ended = use_state(|| None::<(Id, Vec<Rc<Record>>)>);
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
            let (player, games) = (library.visit().player, library.visits().end());
            ended.set(player.map(|player| (player, games)));
        })
    };

    let (route, player) = (Route::parse(&hash), records.read().visit().player);
    // The name form takes over from the plain one by itself.
    use_memo(player.is_some(), |has_player| has_player.then(first_screen::hand_over));
    let is_on_menu = route == Route::Menu;
    // A screen starts afresh for each player, address and language. The settings outlast the choice
    // of a language, and the name form keeps what is typed through either change.
    let key = match player {
        None if ended.is_none() => "name form".to_owned(),
        Some(player) if route == Route::Settings => format!("{player} {}", *hash),
        _ => format!("{player:?} {} {}", language.code, *hash),
    };
    let later = |title, view: Box<dyn Fn(LaterScreens) -> Html>| {
        when_loaded(LATER_SCREENS, StandIn::Screen(title), view)
    };
    let screen = match ((*ended).clone(), player, route) {
        (Some((player, games)), ..) => {
            let props = FarewellProps { player, games, on_done: setter(&ended).reform(|()| None) };
            later(common::goodbye(), Box::new(move |screens| (screens.farewell)(props.clone())))
        }
        (None, None, Route::Game(game, Address::Link(token))) => {
            html! { <NameForm invitation={html! { <Invitation {game} {token} /> }} /> }
        }
        (None, None, _) => html! { <NameForm /> },
        (None, Some(player), Route::Menu) => html! { <Menu {player} {on_exit} /> },
        (None, Some(viewer), Route::Scores) => {
            let dispatcher = place.dispatcher();
            let on_action = Callback::from(move |action| dispatcher.dispatch(action));
            let props =
                ScoreboardProps { viewer, place: (*place).clone(), on_action, scroller: scroller.clone() };
            later(common::scoreboard(), Box::new(move |screens| (screens.scoreboard)(props.clone())))
        }
        (None, Some(player), Route::Settings) => {
            later(common::settings(), Box::new(move |screens| (screens.settings)(player)))
        }
        (None, Some(player), Route::Game(game, address)) => {
            let show = move |screens: Screens| (screens.show)(PageProps { game, player }, address.clone());
            when_loaded(game.screens, StandIn::Screen(game.title()), show)
        }
    };
    html! {
        <>
            <Notices key="notices" {is_on_menu} {has_language_failed} />
            <main {key} ref={scroller}>{screen}</main>
        </>
    }
}
